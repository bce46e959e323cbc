"""However the clicks come, a gate gets one decision, and the audit trail says how."""

import asyncio

import pytest

from bridge.a2a.answer import digest
from tests.approvals.support import (
    TWO_OF_OPS,
    audit,
    events,
    gated,
    next_card,
    open_gate,
    reads,
    sent,
    verdicts,
)
from tests.world import ALICE, BOB, DANA, GENERAL, sqlite_only


@pytest.mark.parametrize("second", ["Approve", "Reject"])
async def test_two_clicks_at_once_make_one_decision(world, second):
    _, card = await open_gate(world)
    clicks = [world.slack.click(ALICE, card, label, version=0) for label in ("Approve", second)]
    await asyncio.gather(*clicks)
    await world.told(ALICE, "already settled")
    await world.ended()
    (approved,) = verdicts(world)
    assert len(sent(world)) == 1
    assert f"{'Approved' if approved else 'Rejected'} by <@{ALICE}>" in card.shown
    assert not card.buttons


async def test_a_replay_or_an_old_button_never_decides_an_identical_next_gate(world):
    question, first = await open_gate(world, gated(times=2, gate_id=False))
    click = await world.slack.click(ALICE, first, "Approve")
    second = await next_card(world, question, first)
    await world.slack.replay(click)
    await world.slack.click(ALICE, first, "Approve", version=0)
    await world.until(lambda: len(world.slack.ephemerals) == 2)
    assert len(sent(world)) == 1
    await world.slack.click(ALICE, second, "Reject")
    await world.ended()
    assert verdicts(world) == [True, False]
    assert "Approved by" in first.shown
    assert "Rejected by" in second.shown


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_clicks_on_two_replicas_make_one_decision(world):
    world.agent.script = gated(times=3, gate_id=False)
    world.configure(approvals={"approvers": [ALICE, BOB]})
    await asyncio.gather(world.spawn(), world.spawn())
    assert world.slack.connections == 2
    question, cards = await world.mention("go"), []
    for _ in range(3):
        cards.append(card := await next_card(world, question, *cards))
        await asyncio.gather(
            *(
                world.slack.click(person, card, label, version=0)
                for person in (ALICE, BOB)
                for label in ("Approve", "Reject")
            )
        )
    await world.ended()
    await world.until(lambda: len(world.slack.ephemerals) == 9)
    assert len(sent(world)) == 3
    assert verdicts(world) == ["Approved by" in card.shown for card in cards]


@sqlite_only
async def test_the_reason_from_the_modal_reaches_the_agent_and_stays_text(world):
    reason = "Wrong order <!channel> & *more*\n" + "x" * 1900
    _, card = await open_gate(world)
    for person in (BOB, ALICE):
        await world.slack.click(person, card, "Reject with reason…")
    refusal, _ = world.slack.modals
    assert (refusal.user, "submit" in refusal.view) == (BOB, False)
    assert "You cannot decide this" in refusal.shown
    await world.until(lambda: "refused" in events(world))
    assert not sent(world)
    await world.slack.submit(ALICE, reason)
    await world.ended()
    assert [(d.approved, d.reason) for d in world.agent.decisions] == [(False, reason)]
    assert "Wrong order" in card.shown
    assert [row.detail for row in audit(world) if row.event == "rejected"] == [reason]


@sqlite_only
async def test_a_modal_left_open_does_not_reject_the_next_gate(world):
    question, first = await open_gate(world, gated(times=2))
    await world.slack.click(ALICE, first, "Reject with reason…")
    await world.slack.click(ALICE, first, "Approve")
    await next_card(world, question, first)
    await world.slack.submit(ALICE, "too late")
    await world.told(ALICE, "already settled")
    assert len(sent(world)) == 1


async def test_every_step_is_audited_before_the_agent_hears_of_it(world):
    seen_by_agent = []

    async def script(run):
        await run.gate("refund_order", {"order": 4471})
        seen_by_agent.extend(events(world))
        await run.say("Done.")

    question, card = await open_gate(world, script, approvals=TWO_OF_OPS)
    await world.slack.click(ALICE, card, "Approve")
    await world.told(ALICE, "You cannot approve")
    await world.slack.click(BOB, card, "Approve")
    await reads(world, card, "so far")
    await world.slack.click(DANA, card, "Approve")
    await world.ended()
    rows = audit(world)
    assert [(row.event, row.person) for row in rows] == [
        ("opened", ALICE),
        ("refused", ALICE),
        ("vote", BOB),
        ("vote", DANA),
        ("approved", DANA),
        ("sending", ""),
        ("taken", ""),
    ]
    assert seen_by_agent == events(world)[:-1]
    assert rows[4].detail == f"{BOB} {DANA}"
    for row in rows:
        assert row.parts[1]["data"]["arguments"] == {"order": 4471}
        assert row.action_hash == digest(row.parts)
        assert (row.asker, row.channel) == (ALICE, GENERAL)
        assert row.task_id == world.agent.runs[0].task_id
        assert row.link.endswith(f"/archives/{GENERAL}/p{question.ts.replace('.', '')}")


@sqlite_only
async def test_a_form_that_opened_unchecked_is_judged_when_it_comes_back(world):
    _, card = await open_gate(world)
    world.slack.fail("users.info", "500", times=4)
    await world.slack.click(BOB, card, "Reject with reason…")
    await world.slack.submit(BOB, "not mine to say")
    await world.told(BOB, "You cannot decide this")
    assert not sent(world)


@sqlite_only
async def test_a_reason_of_spaces_is_no_reason(world):
    _, card = await open_gate(world)
    await world.slack.click(ALICE, card, "Reject with reason…")
    await world.slack.submit(ALICE, " \n ")
    await world.ended()
    assert "reason" not in sent(world)[0]["parts"][0]["data"]


async def test_each_audit_row_is_also_logged_without_its_text(world):
    _, card = await open_gate(world, gated("hush_tool", {"hush": 1}))
    await world.slack.click(ALICE, card, "Reject with reason…")
    await world.slack.submit(ALICE, "hush reason")
    await world.ended()
    logged = [(e["id"], e["step"], e["person"], e["action_hash"]) for e in world.logged("audit")]
    assert logged == [(row.id, row.event, row.person, row.action_hash) for row in audit(world)]
    assert len(logged) == 4
    assert "hush" not in str(world.logs)
