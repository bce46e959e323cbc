"""A bot's turn has no asker, so its gates and questions are for the listed approvers."""

import asyncio

import pytest

from tests.approvals.support import (
    TWO_OF_OPS,
    asks,
    audit,
    gated,
    parks_with,
    reads,
    sent,
    verdicts,
)
from tests.colleague.scripts import turn_ended
from tests.triggers.alerts import ALERTS, alert
from tests.world import ALICE, APPROVALS, BOB, DANA, sqlite_only

pytestmark = sqlite_only


async def started(world, script, **policy):
    await world.start(script, triggers=[ALERTS], **policy)
    return await alert(world)


async def test_only_its_approvers_decide(world):
    root = await started(world, gated(), approvals=TWO_OF_OPS | {"channel": APPROVALS})
    (card,) = await world.until(lambda: world.slack.top_level(APPROVALS))
    assert "<@>" not in card.shown
    await world.slack.click(ALICE, card, "Reject")
    await world.told(ALICE, "Needs approval from")
    for person in (BOB, DANA):
        await world.slack.click(person, card, "Approve")
    await world.shows(root, "Done.")
    assert verdicts(world) == [True]


@pytest.mark.parametrize("text_is", ["either", "question"])
async def test_an_approver_answers_its_question_and_nobody_else_does(world, text_is):
    policy = {"approvals": {"approvers": [BOB]}, "access": {"users": [ALICE]}}
    root = await started(world, asks, gates={"text_is": text_is}, **policy)
    await world.shows(root, f"<@{BOB}>, reply in the thread and mention me")
    await world.mention("yes", ALICE, under=root)
    await world.say("hmm", BOB, under=root)
    await world.told(BOB, "mentioning me")
    assert not sent(world)
    await world.mention("db1", BOB, under=root)
    await world.shows(root, "Heard: db1")
    assert sent(world)[0]["metadata"]["slack"]["user_id"] == BOB
    assert [row.person for row in audit(world) if row.event == "replied"] == [BOB]


async def test_an_approver_s_reply_is_one_vote(world):
    root = await started(world, asks, approvals=TWO_OF_OPS)
    card = await world.card(root)
    await world.mention("yes", BOB, under=root)
    await reads(world, card, f"this reply from <@{BOB}>")
    assert not sent(world)
    await world.slack.click(DANA, card, "Approve")
    await world.shows(root, "Heard: yes")


@pytest.mark.parametrize(
    ("script", "policy", "why"),
    [
        (gated(), {}, "no approvers are listed"),
        (asks, {}, "no approvers are listed"),
        (asks, {"gates": {"text_is": "question"}}, "no approvers are listed"),
        (
            parks_with({"text": "Sign in"}, state="TASK_STATE_AUTH_REQUIRED"),
            {"approvals": TWO_OF_OPS},
            "nobody to sign in",
        ),
    ],
)
async def test_what_nobody_can_settle_is_rejected_at_once(world, script, policy, why):
    root = await started(world, script, **policy)
    await turn_ended(world, root)
    assert why in "".join(world.texts(root))
    assert True not in verdicts(world)


async def test_with_no_approvers_any_member_can_stop_it_or_try_again(world):
    async def script(run):
        await run.say("Looking")
        await asyncio.Event().wait()

    world.agent.fail("SendStreamingMessage", "unheard")
    root = await started(world, script)
    await world.slack.click(ALICE, await world.card(root, "Try again"), "Try again")
    await world.shows(root, "Looking")
    await world.mention("stop", BOB, under=root)
    await world.shows(root, f"Stopped by <@{BOB}>")


async def test_an_approver_s_refused_reply_starts_no_turn_of_their_own(world):
    root = await started(world, asks, approvals={"approvers": [BOB]}, access={"users": [ALICE]})
    await world.card(root)
    world.agent.fail("SendMessage", -32602)
    await world.mention("drop the table", BOB, under=root)
    assert await turn_ended(world, root) == "stopped"
    await world.mention("go", ALICE, under=root)
    await world.card(root)
    assert [run.request for run in world.agent.runs[1:]] == ["Alice: go"]
