"""Where a card goes, and gates that nobody could approve there."""

import asyncio

import pytest

from tests.approvals.support import (
    GONE,
    GUEST,
    OPS_GROUP,
    TWO_OF_OPS,
    asks,
    events,
    gated,
    open_gate,
    reads,
    sent,
    verdicts,
)
from tests.colleague.scripts import turn_ended
from tests.world import ALICE, APPROVALS, BOB, DANA, DM, GENERAL, sqlite_only

pytestmark = sqlite_only


async def card_in_channel(world):
    top_level = world.slack.top_level
    return await world.until(lambda: next((m for m in top_level(APPROVALS) if m.buttons), None))


@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_the_card_goes_to_the_approvals_channel_and_the_thread_follows(world, channel):
    await world.start(gated(), approvals=TWO_OF_OPS | {"channel": APPROVALS})
    question = await world.mention("go", channel=channel)
    card = await card_in_channel(world)
    status = await world.shows(question, f"Waiting for a decision in <#{APPROVALS}>")
    assert "refund_order" in card.shown
    assert question.ts.replace(".", "") in card.shown
    await world.slack.click(ALICE, card, "Approve")
    assert (await world.told(ALICE, "You cannot approve")).channel == APPROVALS
    await world.slack.click(BOB, card, "Approve")
    await reads(world, status, f"so far: <@{BOB}>")
    await world.slack.click(DANA, card, "Approve")
    await world.ended()
    assert all("Approved by" in m.shown and not m.buttons for m in (card, status))
    assert world.texts(question)[-1] == "Done."
    assert world.slack.top_level(APPROVALS) == [card]


async def test_an_approvals_channel_that_we_cannot_post_in_rejects(world):
    world.expects_refusals = True
    world.slack.channels[APPROVALS].is_member = False
    await world.start(gated(), approvals={"channel": APPROVALS})
    question = await world.mention("go")
    await world.ended()
    assert verdicts(world) == [False]
    await world.shows(question, "could not show the whole request")
    assert not any(v.buttons for m in world.slack.replies(question) for v in m.versions)


async def test_a_card_stays_put_when_an_approvals_channel_is_set_later(world):
    question, card = await open_gate(world)
    await world.restart(approvals={"channel": APPROVALS})
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert [text for text in world.texts(question) if "Approved" in text] == [card.shown]


async def test_the_asker_can_approve_in_a_dm(world):
    _, card = await open_gate(world, channel=DM)
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert verdicts(world) == [True]


@pytest.mark.parametrize(
    ("asker", "channel", "approvals", "reason"),
    [
        (ALICE, DM, {"approvers": [OPS_GROUP]}, "cannot see this DM"),
        (BOB, GENERAL, TWO_OF_OPS | {"allow_requester": False}, "more approvers than there are"),
        (GUEST, GENERAL, {}, "more approvers than there are"),
        (ALICE, GENERAL, {"approvers": [BOB, GONE], "required": 2}, "more approvers than there"),
    ],
)
async def test_a_gate_that_nobody_can_approve_is_rejected_with_the_reason(
    world, asker, channel, approvals, reason
):
    await world.start(gated(), approvals=approvals, access={"guests": True})
    question = await world.mention("go", asker, channel)
    await world.ended()
    (decision,) = world.agent.decisions
    assert not decision.approved
    assert reason in decision.reason
    card = await world.shows(question, reason)
    assert not any(version.buttons for version in card.versions)


@pytest.mark.parametrize(
    ("approvals", "reason"),
    [({"approvers": [BOB]}, "cannot see this DM"), ({"channel": APPROVALS}, "could not show")],
)
async def test_text_alone_that_nobody_can_approve_cancels_the_task_and_says_why(
    world, approvals, reason
):
    world.expects_refusals = True
    world.slack.channels[APPROVALS].is_member = False
    await world.start(asks, approvals=approvals)
    question = await world.say("go", channel=DM)
    await world.ended()
    card, notice = world.slack.replies(question)
    assert reason in card.shown
    assert not any(version.buttons for version in card.versions)
    assert "I cancelled the task" in notice.shown
    assert world.agent.cancelled
    assert not sent(world)
    await world.until(lambda: events(world) == ["opened", "rejected", "cancelled"])


async def test_a_question_in_the_approvals_channel_is_also_put_to_the_asker(world):
    await world.start(asks, approvals={"approvers": [BOB], "channel": APPROVALS})
    question = await world.mention("go")
    card = await card_in_channel(world)
    status = await world.shows(question, "Which one?")
    assert f"Your reply will be shown to everybody in <#{APPROVALS}>" in status.shown
    await world.say("the second", under=question)
    await reads(world, card, "Reply: the second")
    await world.slack.click(BOB, card, "Approve")
    await world.shows(question, "Heard: the second")
    await reads(world, card, f"Approved by <@{BOB}>, for the reply from <@{ALICE}>")


async def test_an_agent_that_keeps_asking_in_a_dm_is_cancelled_after_three(world):
    await world.start(gated(times=100), approvals=TWO_OF_OPS)
    question = await world.say("go", channel=DM)
    assert await world.ended() == ["stopped"]
    assert verdicts(world) == [False] * 3
    assert world.agent.cancelled
    assert "keeps asking" in world.texts(question)[-1]


async def test_an_agent_s_own_approvals_override_the_keys_that_they_set(world):
    del world.settings["NOORLE_AGENT"]
    agent = {"address": world.agent.url, "credential": "noorle"}
    own = {"approvers": [BOB], "channel": APPROVALS}
    await world.start(
        gated(),
        default_agent="sre",
        agents={"support": agent, "sre": agent | {"approvals": own}},
        approvals={"approvers": [ALICE], "rules": [{"pattern": "refund", "approvers": [DANA]}]},
    )
    await world.mention("go")
    card = await card_in_channel(world)
    assert "`sre`" in card.shown
    assert f"Still needed: <@{BOB}>, and <@{DANA}>." in card.shown
    other = await world.card(await world.mention("support: go"))
    assert f"Still needed: <@{ALICE}>, and <@{DANA}>." in other.shown
    for person in (BOB, DANA):
        await world.slack.click(person, card, "Approve")
    assert await world.ended() == ["completed"]


@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_stop_under_a_card_in_the_approvals_channel_stops_its_task(world, channel):
    await world.start(gated(), approvals=TWO_OF_OPS | {"channel": APPROVALS})
    await world.mention("go", channel=channel)
    card = await card_in_channel(world)
    await world.say("stop", GUEST, under=card)
    await world.told(GUEST, "Only the person who asked")
    await world.say("stop", BOB, under=card)
    await world.ended()
    assert verdicts(world) == [False]
    assert f"Rejected by <@{BOB}>" in card.shown


@pytest.mark.parametrize("with_mention", [False, True])
async def test_stop_under_an_approved_card_stops_the_task_that_runs_on(world, with_mention):
    async def script(run):
        await run.gate("refund_order", {"order": 4471})
        await run.say("Refunding")
        await asyncio.Event().wait()

    await world.start(script, approvals={"approvers": [BOB], "channel": APPROVALS})
    question = await world.mention("go")
    card = await card_in_channel(world)
    await world.slack.click(BOB, card, "Approve")
    await world.shows(question, "Refunding")
    waiting = await world.mention("and do it again", under=question)
    await (world.mention if with_mention else world.say)("stop", BOB, APPROVALS, under=card)
    assert await turn_ended(world, question) == "stopped"
    assert await turn_ended(world, waiting) == "withdrawn"
    assert len(world.agent.runs) == 1
