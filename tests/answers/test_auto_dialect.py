"""With no setting, each park is read by the dialect that recognizes it."""

import pytest

from tests.approvals.support import STRICT, open_gate, parks_with, reads, sent
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only

LONG_RUNNING = {"adk_type": "function_call", "adk_is_long_running": True}
REFUND = {"name": "refund", "args": {"order": 4471}}
ADK_REQUEST = {
    "data": {
        "id": "c1",
        "name": "adk_request_confirmation",
        "args": {"originalFunctionCall": REFUND},
    },
    "metadata": LONG_RUNNING,
}
ADK_QUESTION = {
    "data": {"id": "q1", "name": "ask_user", "args": {"question": "Which colour?"}},
    "metadata": LONG_RUNNING,
}
NOORLE_REQUEST = {"gate_id": "g1", "tool": "refund", "arguments": {"order": 4471}}
NOORLE_APPROVAL = {"type": "noorle.gate_decision", "decision": "approve", "gate_id": "g1"}


def in_an_artifact(data, name):
    async def script(run):
        await run.working()
        artifact = {"artifactId": "a1", "name": name, "parts": [{"data": data}]}
        ids = {"taskId": run.task_id, "contextId": run.context_id}
        await run.frame({"artifactUpdate": ids | {"artifact": artifact}})
        await run.park([])

    return script


@pytest.mark.parametrize(
    ("script", "approval"),
    [
        (
            parks_with(ADK_REQUEST),
            {"id": "c1", "name": "adk_request_confirmation", "response": {"confirmed": True}},
        ),
        (parks_with({"data": NOORLE_REQUEST}), NOORLE_APPROVAL),
        (in_an_artifact(NOORLE_REQUEST, "gate"), NOORLE_APPROVAL),
        (
            in_an_artifact({"id": "f" * 32, "value": {"action_requests": [REFUND]}}, "Interrupt"),
            {"resume": {"decisions": [{"type": "approve"}]}},
        ),
    ],
    ids=["adk", "noorle", "noorle in an artifact", "langgraph"],
)
async def test_an_approval_goes_in_the_form_of_its_request(world, script, approval):
    _, card = await open_gate(world, script)
    assert "refund" in card.shown
    assert "4471" in card.shown
    await world.slack.click(ALICE, card, "Approve")
    await world.until(lambda: sent(world))
    assert [part["data"] for part in sent(world)[0]["parts"]] == [approval]


async def test_overrides_with_no_dialect_are_for_noorle_alone(world):
    async def script(run):
        await run.park([{"data": NOORLE_REQUEST}])
        await run.park([ADK_REQUEST])

    question, card = await open_gate(world, script, gates={"approve": "{data: {yes: id}}"})
    await world.slack.click(ALICE, card, "Approve")
    await reads(world, card, "Approved")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    await world.ended()
    first, second = (message["parts"][0]["data"] for message in sent(world))
    assert (first, second["response"]) == ({"yes": "g1"}, {"confirmed": True})


async def test_an_adk_question_is_answered_as_a_function_response(world):
    await world.start(parks_with(ADK_QUESTION))
    question = await world.mention("go")
    await world.shows(question, "Which colour?")
    await world.say("Blue", under=question)
    await world.shows(question, "Resumed.")
    assert sent(world)[0]["parts"][0]["data"] == {
        "id": "q1",
        "name": "ask_user",
        "response": {"result": "Blue"},
    }


async def test_a_reply_to_a_question_follows_the_policy_under_auto(world):
    await world.start(parks_with(ADK_QUESTION), approvals=STRICT)
    question = await world.mention("go")
    card = await world.shows(question, "Which colour?")
    await world.say("Blue", under=question)
    await reads(world, card, "Blue")
    assert "Approve" in card.buttons
    assert not sent(world)


async def test_a_reply_that_the_agent_refuses_goes_on_as_a_new_message(world):
    async def script(run):
        if run.request.endswith("go"):
            await run.ask("Which one?")
        await run.say(f"Heard {run.request}")

    await world.start(script)
    question = await world.mention("go")
    await world.shows(question, "Which one?")
    world.agent.fail("SendMessage", -32602)
    await world.say("The blue one", under=question)
    await world.shows(question, "Heard Alice: The blue one")
    first, second = world.agent.runs
    assert (first.state, second.context_id) == ("TASK_STATE_CANCELED", first.context_id)
