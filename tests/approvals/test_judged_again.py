"""What resumes a task meets the policy at the moment when it is sent."""

import sqlalchemy

from tests.approvals.support import (
    OPS_GROUP,
    TWO_OF_OPS,
    asks,
    events,
    open_gate,
    query,
    reads,
    sent,
    verdicts,
)
from tests.world import ALICE, BOB, DANA, DM, sqlite_only


async def approved_while_the_agent_is_down(world, *people, **policy):
    question, card = await open_gate(world, **policy)
    await world.agent.stop_listening()
    for person in people:
        await world.slack.click(person, card, "Approve")
    await reads(world, card, "Approved by")
    return question, card


async def test_an_approval_is_judged_again_under_a_stricter_policy(world):
    question, card = await approved_while_the_agent_is_down(world, ALICE)
    await world.stop()
    await world.agent.listen()
    await world.start(approvals={"approvers": [ALICE, BOB], "required": 2})
    await reads(world, card, f"Still needed: <@{BOB}>.")
    assert not sent(world)
    await world.slack.click(BOB, card, "Approve")
    await world.shows(question, "Done.")
    assert world.agent.decisions[0].metadata["slack"]["decided_by"] == [ALICE, BOB]
    assert events(world)[2:5] == ["approved", "reopened", "vote"]


@sqlite_only
async def test_an_approval_is_not_sent_after_the_expiry(world):
    _, card = await approved_while_the_agent_is_down(world, ALICE)
    await world.stop()
    query(world, sqlalchemy.text("UPDATE gate SET opened_at = opened_at - 73 * 3600"))
    await world.agent.listen()
    await world.start()
    await world.ended()
    assert verdicts(world) == [False]
    assert "Nobody decided in time" in card.shown


@sqlite_only
async def test_an_approval_is_not_sent_once_a_voter_has_left_the_group(world):
    _, card = await approved_while_the_agent_is_down(world, BOB, DANA, approvals=TWO_OF_OPS)
    world.slack.groups[OPS_GROUP][:] = [DANA, ALICE]
    await world.until(lambda: len(world.logged("out of reach")) >= 4)
    await world.agent.listen()
    await reads(world, card, f"so far: <@{DANA}>.")
    assert not sent(world)


@sqlite_only
async def test_a_reply_that_had_not_gone_yet_is_held_under_a_stricter_policy(world):
    question, card = await open_gate(world, asks)
    await world.agent.stop_listening()
    await world.say("yes", under=question)
    await reads(world, card, "Answered by")
    await world.stop()
    await world.agent.listen()
    await world.start(approvals={"approvers": [BOB]})
    await reads(world, card, "Reply: yes")
    assert not sent(world)
    await world.slack.click(BOB, card, "Approve")
    await world.shows(question, "Heard: yes")


@sqlite_only
async def test_a_policy_that_an_open_gate_can_no_longer_meet_ends_it(world):
    question, card = await open_gate(world, channel=DM)
    await world.restart(approvals={"approvers": [BOB]})
    await world.say("hello?", under=question)
    await reads(world, card, "cannot see this DM")
    await world.shows(question, "Left alone.")
