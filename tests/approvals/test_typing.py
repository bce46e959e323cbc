"""What people type at a park: never a decision, sometimes an answer."""

import asyncio

import pytest
import sqlalchemy

from tests.approvals.support import (
    asks,
    audit,
    gated,
    open_gate,
    parks_with,
    query,
    reads,
    sent,
    verdicts,
)
from tests.scripts import Stepped, says
from tests.world import ALICE, APPROVALS, BOB, DANA, sqlite_only

pytestmark = sqlite_only

SIGN_IN_LINK = "http://127.0.0.1/sign-in?state=s3cret"


async def signs_in(run):
    await run.authorize(f"Open {SIGN_IN_LINK}")
    await run.say("Connected.")


@pytest.mark.parametrize("delivered", ["at once", "after the decision"])
async def test_yes_do_it_is_neither_sent_nor_queued(world, delivered):
    question, card = await open_gate(world)
    yes = await world.slack.say(
        ALICE, question.channel, "yes, do it", question.ts, deliver=delivered == "at once"
    )
    if delivered == "at once":
        await world.told(ALICE, "Use the buttons")
    await world.slack.click(ALICE, card, "Reject")
    await world.shows(question, "Left alone.")
    await world.slack.redeliver(yes)
    await world.told(ALICE, "Use the buttons")
    assert sorted(await world.ended(2)) == ["completed", "declined"]
    assert verdicts(world) == [False]
    assert len(world.agent.runs) == 1


@pytest.mark.parametrize(("command", "person"), [("stop", ALICE), ("stop", BOB), ("reset", ALICE)])
async def test_stop_and_reset_reject_the_gate(world, command, person):
    question, card = await open_gate(world, approvals={"approvers": [BOB]})
    await world.mention(command, DANA, under=question)
    await world.told(DANA, "Only the person who asked")
    assert not sent(world)
    await world.mention(command, person, under=question)
    await world.ended(3)
    assert verdicts(world) == [False]
    assert f"Rejected by <@{person}>" in card.shown
    assert not card.buttons
    await world.mention("again", under=question)
    await world.until(lambda: len(world.agent.runs) == 2)
    assert len({run.context_id for run in world.agent.runs}) == (2 if command == "reset" else 1)


async def test_the_askers_reply_answers_a_question_on_the_same_task(world):
    async def script(run):
        if run.earlier:
            await run.say("Another turn.")
        else:
            await run.say("Found two accounts.")
            await asks(run)

    question, card = await open_gate(world, script)
    assert world.texts(question)[0] == "Found two accounts."
    assert "Which one?" in card.shown
    await world.mention("the first", BOB, under=question)
    await world.say("the second", under=question)
    await world.shows(question, "Another turn.")
    (reply,) = sent(world)
    assert reply["parts"] == [{"text": "the second"}]
    assert "decided_by" not in reply["metadata"]["slack"]
    assert reply["taskId"] == world.agent.runs[0].task_id
    assert f"Answered by <@{ALICE}>" in card.shown
    assert not card.buttons
    assert ("replied", ALICE, "the second") in [(r.event, r.person, r.detail) for r in audit(world)]


async def test_what_was_typed_before_the_question_is_not_its_answer(world):
    await world.start(asks)
    question = await world.mention("go")
    early = await world.slack.say(ALICE, question.channel, "yes", question.ts, deliver=False)
    card = await world.card(question)
    await (await world.slack.redeliver(early)).acked()
    await world.slack.click(ALICE, card, "Reject")
    await world.shows(question, "Heard: False")
    await world.told(ALICE, "I did not send it")
    assert len(sent(world)) == len(world.agent.runs) == 1


async def test_text_alone_can_be_approved_by_its_button(world):
    question, card = await open_gate(world, asks)
    await world.slack.click(ALICE, card, "Approve")
    await world.shows(question, "Heard: True")


async def test_a_reply_that_may_not_have_arrived_is_not_sent_again(world):
    question, card = await open_gate(world, asks)
    world.agent.fail("SendMessage", "unheard")
    await world.say("the second", under=question)
    await reads(world, card, "could not confirm")
    assert len(sent(world)) == 1


@pytest.mark.parametrize("done_by", ["the agent noticing", "the button", "a reply"])
async def test_a_sign_in_is_private_and_the_task_carries_on(world, done_by):
    await world.start(signs_in, timing={"gate_check": 2})
    question = await world.mention("go")
    card = await world.card(question, "I have signed in")
    await world.told(ALICE, SIGN_IN_LINK)
    for label in card.buttons:
        await world.slack.click(BOB, card, label)
    await world.slack.click(ALICE, card, "Show instructions")
    await world.until(lambda: len(world.slack.ephemerals) == 4)
    assert not sent(world)
    if done_by == "the button":
        await world.slack.click(ALICE, card, "I have signed in")
    elif done_by == "a reply":
        await world.say("code 918273", under=question)
    else:
        world.agent.runs[0].unpark()
    await world.shows(question, "Connected.")
    await world.until(lambda: not card.buttons)
    assert {e.user for e in world.slack.ephemerals if "s3cret" in e.text} == {ALICE}
    assert "s3cret" not in str([m.versions for m in world.slack.replies(question)])
    assert "code 918273" not in [row.detail for row in audit(world)]


async def test_sign_in_instructions_in_data_and_links_are_shown_too(world):
    parts = [{"url": SIGN_IN_LINK}, {"data": {"user_code": "WDJB-MJHT"}}]
    await world.start(parks_with(*parts, state="TASK_STATE_AUTH_REQUIRED"))
    await world.mention("go")
    await world.told(ALICE, SIGN_IN_LINK)
    assert "WDJB-MJHT" in str(world.slack.ephemerals)


async def test_a_sign_in_right_after_a_gate_gets_its_instructions(world):
    async def script(run):
        await gated()(run)
        await signs_in(run)

    _, card = await open_gate(world, script)
    await world.slack.click(ALICE, card, "Approve")
    await world.told(ALICE, SIGN_IN_LINK)


@pytest.mark.parametrize("refusal", ["Reject", "stop"])
async def test_what_was_typed_just_before_a_card_does_not_restart_a_refused_action(world, refusal):
    agent = Stepped().then("Checking.")
    await world.start(agent)
    question = await world.mention("refund")
    await world.shows(question, "Checking.")
    await world.say("yes, do it", under=question)
    agrees = await world.mention("I agree", BOB, under=question)
    await world.until(lambda: agrees.reactions)
    agent.end(lambda run: run.gate("refund_order", {}))
    card = await world.card(question)
    if refusal == "stop":
        await world.say("stop", under=question)
    else:
        await world.slack.click(ALICE, card, "Reject")
    for person in (ALICE, BOB):
        await world.told(person, "I did not send it")
    world.agent.script = says("Next.")
    await world.say("something else", under=question)
    await world.shows(question, "Next.")
    assert [run.text for run in world.agent.runs[1:]] == ["Alice: something else"]


async def test_a_tool_request_parked_as_a_sign_in_is_a_gate(world):
    request = {"data": {"tool": "drop_table", "arguments": {"name": "users"}}}
    script = parks_with(request, state="TASK_STATE_AUTH_REQUIRED")
    question, card = await open_gate(world, script, approvals={"approvers": [BOB]})
    assert "Tool: drop_table" in card.shown
    await world.say("yes", under=question)
    await world.told(ALICE, "Use the buttons")
    assert not sent(world)
    await world.slack.click(BOB, card, "Approve")
    await world.shows(question, "Resumed.")


async def test_a_password_is_never_held_or_shown_and_is_gone_once_sent(world):
    async def script(run):
        await run.authorize("Your password?")
        await asyncio.Event().wait()

    await world.start(script, approvals={"approvers": [BOB], "channel": APPROVALS})
    question = await world.mention("go")
    await world.card(question, "I have signed in")
    world.agent.fail("SendMessage", 429)
    await world.say("hunter2", under=question)
    await world.until(lambda: len(sent(world)) == 2)
    assert sent(world)[1]["parts"] == [{"text": "hunter2"}]
    assert "decided_by" not in sent(world)[1]["metadata"]["slack"]
    for table in ("gate", "turn", "audit", "signal"):
        assert "hunter2" not in str(query(world, sqlalchemy.text(f"SELECT * FROM {table}")))
    assert "hunter2" not in str([call.args for call in world.slack.calls])


async def test_a_file_alone_is_the_reply(world):
    await world.start(parks_with({"text": "Which file?"}))
    question = await world.mention("go")
    await world.card(question)
    await world.say("", under=question, files=[world.slack.add_file("a.txt", b"a", "text/plain")])
    await world.shows(question, "Resumed.")
    assert [part.get("filename") for part in sent(world)[0]["parts"]] == ["a.txt"]


async def test_a_reply_that_opens_with_somebody_s_mention_is_told_how_to_reply(world):
    question, _ = await open_gate(world, asks)
    await world.say(f"<@{ALICE}> which is it?", BOB, under=question)
    await world.say(f"<@{BOB}> is the owner", under=question)
    await world.told(ALICE, "start your message by mentioning me")
    assert len(world.slack.ephemerals) == 1
    assert not sent(world)
    await world.mention(f"<@{BOB}> is the owner", under=question)
    await world.shows(question, "Heard: @Bob is the owner")
