"""What happens to a gate while nobody clicks."""

import pytest

from tests.approvals.support import (
    TWO_OF_OPS,
    age_open_gates,
    asks,
    events,
    gated,
    next_card,
    open_gate,
    reads,
    sent,
    verdicts,
)
from tests.world import ALICE, BOB, DANA, sqlite_only


async def pass_hours(world, hours):
    await world.stop()
    age_open_gates(world, hours)
    await world.start()


async def test_a_gate_and_its_votes_survive_a_restart(world):
    question, card = await open_gate(world, approvals=TWO_OF_OPS)
    await world.slack.click(BOB, card, "Approve")
    await reads(world, card, "so far")
    await world.restart()
    await world.slack.click(DANA, card, "Approve")
    await world.ended()
    assert [d.task_id for d in world.agent.decisions] == [run.task_id for run in world.agent.runs]
    assert world.texts(question) == [card.shown, "Done."]


async def test_one_reminder_then_expiry_as_a_rejection_after_72_hours(world):
    question, card = await open_gate(world)
    await pass_hours(world, 25)
    assert f"<@{ALICE}>" in (await world.shows(question, "still open")).text
    looks = len(world.agent.calls("GetTask"))
    await pass_hours(world, 46.9)
    await world.say("hello?", under=question)
    await world.until(lambda: len(world.agent.calls("GetTask")) > looks)
    assert not sent(world)
    await pass_hours(world, 0.2)
    await world.shows(question, "Left alone.")
    await reads(world, card, "Nobody decided in time")
    await world.slack.click(ALICE, card, "Approve", version=0)
    await world.told(ALICE, "already settled")
    assert verdicts(world) == [False]
    assert not card.buttons
    assert sum("still open" in text for text in world.texts(question)) == 1


@sqlite_only
async def test_an_unanswered_question_expires_on_a_running_bridge_and_is_cancelled(world):
    await world.start(asks, approvals={"expire_hours": 0.5 / 3600}, gates={"text_is": "question"})
    question = await world.mention("go")
    await world.ended()
    await world.shows(question, "Nobody decided in time")
    assert world.agent.cancelled
    assert not sent(world)


@sqlite_only
@pytest.mark.parametrize("noticed_by", ["watching", "a click"])
@pytest.mark.parametrize("fate", ["settled elsewhere", "failed", "forgotten"])
async def test_a_gate_that_is_overtaken_loses_its_buttons_and_says_why(world, fate, noticed_by):
    timing = {"gate_check": 0.1} if noticed_by == "watching" else {}
    question, card = await open_gate(world, gated(times=2, gate_id=False), timing=timing)
    (run,) = world.agent.runs
    if fate == "settled elsewhere":
        run.unpark()
    elif fate == "failed":
        await run.fail()
    else:
        world.agent.forget(run.task_id)
    if noticed_by == "a click":
        await world.slack.click(ALICE, card, "Approve")
    await reads(world, card, "outside Slack" if fate == "settled elsewhere" else "task has ended")
    await (next_card(world, question, card) if fate == "settled elsewhere" else world.ended())
    assert not card.buttons
    assert "Approved" not in card.shown
    assert not sent(world)
    assert "overtaken" in events(world)


@sqlite_only
async def test_a_rejection_that_came_too_late_does_not_read_as_one(world):
    _, card = await open_gate(world)
    world.agent.runs[0].unpark()
    await world.slack.click(ALICE, card, "Reject")
    await world.ended()
    assert f"<@{ALICE}> had chosen to reject" in card.shown
    assert "Rejected" not in card.shown
