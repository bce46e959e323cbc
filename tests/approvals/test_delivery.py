"""Decisions that are lost, unheard, refused or cut off by a crash."""

import asyncio

import pytest

from tests.approvals.support import (
    TWO_OF_OPS,
    events,
    gated,
    next_card,
    open_gate,
    reads,
    sent,
    verdicts,
)
from tests.world import ALICE, BOB, DANA, sqlite_only


@sqlite_only
@pytest.mark.parametrize("gate_id", [True, False])
async def test_a_lost_reply_never_lands_on_an_identical_next_gate(world, gate_id):
    question, first = await open_gate(world, gated(times=2, gate_id=gate_id))
    world.agent.subscribing = False
    world.agent.fail("SendMessage", "lost")
    await world.slack.click(ALICE, first, "Approve")
    second = await next_card(world, question, first)
    assert "Approved by" in first.shown
    await world.slack.click(ALICE, second, "Reject")
    await world.ended()
    assert verdicts(world) == [True, False]
    assert len(sent(world)) == 2


@sqlite_only
@pytest.mark.parametrize("fault", ["unheard", 502])
async def test_an_unheard_decision_that_names_its_gate_is_sent_again(world, fault):
    _, card = await open_gate(world)
    world.agent.fail("SendMessage", fault)
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert verdicts(world) == [True]
    assert len(sent(world)) == 2


async def test_an_unheard_decision_that_names_no_gate_needs_fresh_votes(world):
    question, first = await open_gate(world, gated(gate_id=False), approvals=TWO_OF_OPS)
    world.agent.fail("SendMessage", "unheard")
    for person in (BOB, DANA):
        await world.slack.click(person, first, "Approve", version=0)
    second = await next_card(world, question, first)
    assert "could not confirm" in first.shown
    assert "so far" not in second.shown
    await world.slack.click(DANA, second, "Approve")
    await reads(world, second, f"so far: <@{DANA}>.")
    assert len(sent(world)) == 1
    await world.slack.click(BOB, second, "Approve")
    await world.ended()
    assert verdicts(world) == [True]


@sqlite_only
async def test_a_decision_that_certainly_did_not_start_waits_and_goes(world):
    _, card = await open_gate(world, gated(gate_id=False))
    world.agent.fail("SendMessage", 429)
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert verdicts(world) == [True]


@sqlite_only
@pytest.mark.parametrize("fault", [403, -32602])
async def test_a_decision_whose_fate_is_unknown_is_not_called_refused(world, fault):
    question, card = await open_gate(world)
    world.agent.subscribing = False
    world.agent.fail("SendMessage", "lost")
    world.agent.fail("GetTask", fault, times=50, skip=1)
    await world.slack.click(ALICE, card, "Approve")
    second = await next_card(world, question, card)
    assert verdicts(world) == [True]
    assert "could not confirm" in card.shown
    world.agent.heal()
    await world.slack.click(ALICE, second, "Approve")
    await world.shows(question, "Done.")
    assert len(sent(world)) == 1


@sqlite_only
@pytest.mark.parametrize("refusal", ["an error", "the same gate"])
async def test_an_approval_that_is_not_taken_is_asked_again(world, refusal):
    wrong = {"approve": "{data: {type: 'something.else'}}"} if refusal == "the same gate" else {}
    question, first = await open_gate(world, gates=wrong)
    if refusal == "an error":
        world.agent.fail("SendMessage", -32603)
    await world.slack.click(ALICE, first, "Approve")
    await next_card(world, question, first)
    assert "did not take this decision" in first.shown
    assert f"<@{ALICE}> had chosen to approve" in first.shown
    assert "Approved" not in first.shown + first.text
    assert not first.buttons
    assert len(sent(world)) == 1
    assert events(world)[-2:] == ["not_taken", "opened"]


@sqlite_only
async def test_a_service_account_is_told_the_fix_and_its_rejection_cancels(world):
    world.settings["NOORLE_TOKEN"] = world.agent.service_token
    question, first = await open_gate(world)
    await world.slack.click(ALICE, first, "Approve")
    second = await next_card(world, question, first)
    assert "noorle-bridge login" in first.shown
    await world.slack.click(ALICE, second, "Reject")
    await world.ended()
    await world.shows(question, "I cancelled the task")
    assert world.agent.cancelled == [world.agent.runs[0].task_id]
    assert not verdicts(world)


@sqlite_only
async def test_text_after_an_approval_shows_while_the_task_runs_and_stop_ends_it(world):
    async def script(run):
        await run.gate("deploy", {})
        await run.say("Rolling out")
        await asyncio.Event().wait()

    question, card = await open_gate(world, script)
    await world.slack.click(ALICE, card, "Approve")
    await world.shows(question, "Rolling out")
    await world.say("stop", under=question)
    await world.shows(question, "Stopped by")
    await world.ended(2)
    assert world.agent.cancelled
    assert "Approved by" in card.shown


@pytest.mark.parametrize(
    ("database_url", "moment"),
    [("sqlite", "before the send"), ("sqlite", "unheard"), ("postgres", "taken")],
    indirect=["database_url"],
)
async def test_kill_9_around_a_decision(world, moment):
    go_on = asyncio.Event()

    async def script(run):
        await run.gate("refund_order", {}, gate_id=False)
        await go_on.wait()
        await run.gate("refund_order", {}, gate_id=False)
        await run.say("Finished.")

    world.agent.script = script
    process = await world.spawn()
    question = await world.mention("go")
    first = await world.card(question)
    method = "GetTask" if moment == "before the send" else "SendMessage"
    if moment != "taken":
        world.agent.fail(method, "hang")
    await world.slack.click(ALICE, first, "Approve")
    await world.until(lambda: world.agent.calls(method))
    await process.kill()
    go_on.set()
    await world.start()

    await world.until(lambda: "opened" in events(world)[1:], timeout=30)
    second = await next_card(world, question, first)
    assert len(sent(world)) == 1
    assert verdicts(world) == ([] if moment == "unheard" else [True])
    assert ("Approved by" in first.shown) == (moment != "unheard")
    assert second.buttons
    assert not first.buttons
