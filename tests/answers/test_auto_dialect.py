"""With no setting, each park is read by the dialect that recognizes it."""

import pytest

from tests.approvals.support import STRICT, next_card, open_gate, parks_with, reads, sent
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
    question, card = await open_gate(world, script)
    assert "refund" in card.shown
    assert world.slack.replies(question) == [card]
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


@pytest.mark.parametrize("for_noorle", [{}, {"text_is": "question"}])
async def test_a_reply_to_a_question_follows_the_policy_under_auto(world, for_noorle):
    await world.start(parks_with(ADK_QUESTION), approvals=STRICT, gates=for_noorle)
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


def with_statuses(run, **fields):
    """Have the task's statuses lose their timestamps, and its frames gain these fields."""
    publish, snapshot = run.task.publish, run.task.snapshot

    def changed(holder):
        holder["status"].pop("timestamp", None)
        return holder | fields

    run.task.publish = lambda f: publish(
        {k: changed(v) if "status" in v else v for k, v in f.items()}
    )
    run.task.snapshot = lambda: changed(snapshot())


async def test_two_bare_parks_in_a_row_each_get_their_own_card(world):
    async def script(run):
        with_statuses(run)
        for tool in ("read_report", "drop_database"):
            await run.send_parts([{"data": {"type": "noorle.gate_request", "tool": tool}}], tool)
            await run.park([])

    rule = {"pattern": "drop_database", **STRICT}
    question, first = await open_gate(world, script, approvals={"rules": [rule]})
    await world.slack.click(ALICE, first, "Approve")
    second = await next_card(world, question, first)
    assert "drop_database" in second.shown
    assert "2 of" in second.shown


@pytest.mark.parametrize(
    ("metadata", "is_a_request"),
    [({"last_step": {"tool": "search"}}, False), ({"gate": NOORLE_REQUEST}, True)],
)
async def test_metadata_is_a_request_only_where_it_names_a_gate(world, metadata, is_a_request):
    async def script(run):
        with_statuses(run, metadata=metadata)
        await run.park([{"text": "Shall I?"}])

    _, card = await open_gate(world, script, approvals={"rules": [{"pattern": "drop", **STRICT}]})
    assert ("Tool: " in card.shown, "2 of" in card.shown) == (is_a_request, not is_a_request)
