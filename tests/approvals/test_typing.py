"""What people type at a park: never a decision, sometimes an answer."""

import pytest

from tests.approvals.support import (
    asks,
    audit,
    gated,
    open_gate,
    parks_with,
    reads,
    sent,
    verdicts,
)
from tests.world import ALICE, BOB, DANA, sqlite_only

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
    await world.until(lambda: len(world.agent.runs) == 2)
    assert len(sent(world)) == 1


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
