"""Calls that are held up between their permit and Slack. The clock is fake."""

import asyncio

import pytest

from bridge.slack.ratelimit.budget import POST, Rank
from tests.budget.test_pacer import all_of
from tests.budget.workspace import SlowLedger, Workspace, now

pytestmark = pytest.mark.looptime(noop_cycles=0)

METHOD = "reactions.add"


def slow_commits(monkeypatch, seconds):
    append = SlowLedger.append

    async def slowly(ledger, entry):
        await asyncio.sleep(seconds())
        return await append(ledger, entry)

    monkeypatch.setattr(SlowLedger, "append", slowly)


@pytest.mark.parametrize("replicas", [1, 3])
@pytest.mark.parametrize("seed", range(2))
async def test_a_crowd_that_is_held_up_keeps_every_limit(seed, replicas):
    async with Workspace(seed, is_shared=replicas > 1) as workspace:
        workspace.hold_up = lambda: workspace.dice.choice([0, 0, 0, 0, 0.3, 0.8, 5, 70])
        pacers = [workspace.pacer() for _ in range(replicas)]
        await all_of(workspace.crowd(pacers, count=80, within=70))
    workspace.assert_within_limits()


@pytest.mark.parametrize("held_up_by", ["its caller", "its round's commit"])
@pytest.mark.parametrize("seconds", [5, 70])
async def test_a_late_call_counts_from_when_it_leaves(monkeypatch, held_up_by, seconds):
    delays = [seconds]

    def once():
        return delays.pop() if delays else 0

    async with Workspace(limits={METHOD: 1}) as workspace:
        if held_up_by == "its caller":
            workspace.hold_up = once
        else:
            slow_commits(monkeypatch, once)
        pacer = workspace.pacer()
        await all_of(workspace.call(pacer, METHOD) for _ in range(3))
    workspace.assert_within_limits()


async def test_a_late_post_keeps_its_distance_from_another_replicas():
    async with Workspace(is_shared=True) as workspace:
        delays = [0, 1]
        workspace.hold_up = delays.pop
        await all_of(workspace.call(workspace.pacer(), POST, "C0") for _ in range(2))
    workspace.assert_within_limits()


async def test_booking_again_costs_no_second_call_and_no_wait():
    async with Workspace(limits={POST: 2}, is_shared=True) as workspace:
        workspace.hold_up = lambda: 0.5
        pacer, start = workspace.pacer(), now()
        await workspace.call(pacer, POST, "C0")
        assert pacer.left()[POST] == 1
        await workspace.call(pacer, POST, "C1")
        assert now() - start < 1.5


async def test_a_call_gets_out_though_every_commit_is_slow(monkeypatch):
    slow_commits(monkeypatch, lambda: 1)
    async with Workspace(is_shared=True) as workspace, asyncio.timeout(10):
        await workspace.call(workspace.pacer(), POST, "C0")
    assert len(workspace.times(POST)) == 1


async def test_a_call_that_is_given_back_frees_its_own_place_and_not_a_later_one():
    async with Workspace(limits={METHOD: 2}) as workspace:
        pacer = workspace.pacer()
        await pacer.take(METHOD)
        booked_at = await pacer.before_call(METHOD)
        await asyncio.sleep(10)
        await workspace.call(pacer, METHOD)
        pacer.give_back(METHOD, booked_at)
        await asyncio.sleep(1)
        assert await workspace.call(pacer, METHOD, rank=Rank.OPTIONAL)
        await workspace.call(pacer, METHOD)
    workspace.assert_within_limits()
