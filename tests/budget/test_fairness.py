"""Nobody's calls hold up anybody else's. The clock is fake, so no time here is real."""

import asyncio

import pytest

from bridge.slack.ratelimit.budget import POST, Rank
from bridge.slack.ratelimit.fairness import on_behalf_of
from tests.budget.workspace import Workspace, gaps, now

pytestmark = pytest.mark.looptime(noop_cycles=0)

LOOK_UP = "users.info"


def ask_for(workspace, pacer, person, count, method=LOOK_UP, **how):
    with on_behalf_of(person):
        return [workspace.spawn(workspace.call(pacer, method, **how)) for _ in range(count)]


@pytest.mark.parametrize("rank", [Rank.URGENT, Rank.FIRST_TEXT, Rank.COURTESY])
@pytest.mark.parametrize("after", [5, 50, 100])
async def test_one_person_s_flood_leaves_room_for_another_s_call_of_the_same_rank(rank, after):
    async with Workspace() as workspace:
        pacer = workspace.pacer()
        ask_for(workspace, pacer, "U0PEST", 200, rank=rank)
        await asyncio.sleep(after)
        async with asyncio.timeout(1):
            await asyncio.gather(*ask_for(workspace, pacer, "U0OTHER", 5, rank=rank))
    workspace.assert_within_limits()


async def test_whoever_floods_is_slowed_but_never_left_waiting():
    async with Workspace() as workspace:
        await asyncio.gather(*ask_for(workspace, workspace.pacer(), "U0PEST", 150))
    assert max(gaps(workspace.times(LOOK_UP))) < 3


async def test_a_crowd_s_courtesies_leave_room_for_author_checks():
    async with Workspace() as workspace:
        pacer = workspace.pacer()
        for number in range(150):
            ask_for(workspace, pacer, f"U{number}", 1, rank=Rank.COURTESY)
        await asyncio.sleep(10)
        async with asyncio.timeout(1):
            await asyncio.gather(*ask_for(workspace, pacer, "U0NEW", 5, rank=Rank.FIRST_TEXT))


async def test_people_take_turns_in_a_channel():
    async with Workspace() as workspace:
        pacer = workspace.pacer()
        ask_for(workspace, pacer, "U0PEST", 30, POST, channel="C0")
        await asyncio.sleep(3)
        async with asyncio.timeout(1.5):
            await asyncio.gather(*ask_for(workspace, pacer, "U0OTHER", 1, POST, channel="C0"))


@pytest.mark.parametrize("replicas", [1, 3])
async def test_reads_of_the_groups_are_spread_so_that_they_never_run_out(replicas):
    async with Workspace(is_shared=replicas > 1) as workspace:
        pacers = [workspace.pacer() for _ in range(replicas)]
        for number in range(50):
            await workspace.call(pacers[number % replicas], "usergroups.list")
    workspace.assert_within_limits()
    assert max(gaps(workspace.times("usergroups.list"))) < 4


async def test_while_slack_is_down_only_the_probe_goes_and_no_budget_is_lost():
    async with Workspace(is_shared=True) as workspace:
        pacer, other, start = workspace.pacer(), workspace.pacer(), now()

        async def probe():
            return now() > start + 20

        for _ in range(3):
            await pacer.take("chat.update")
            booked_at = await pacer.before_call("chat.update")
            pacer.note_failure("chat.update", probe)
            pacer.give_back("chat.update", booked_at)
        waiting = ask_for(workspace, pacer, "U0ALICE", 1, "chat.update")
        assert not await pacer.take(LOOK_UP, gives_up=True)
        await asyncio.sleep(5)
        assert pacer.left()["chat.update"] == other.left()["chat.update"] == 50
        await asyncio.gather(*waiting)
    assert 20 < now() - start < 22


async def test_a_method_that_fails_alone_gets_one_call_a_second_and_holds_up_no_other():
    async def probe():
        return True

    async with Workspace() as workspace:
        pacer, posts = workspace.pacer(), []

        async def post(channel):
            await pacer.take(POST, channel)
            posts.append(now())
            await asyncio.sleep(0.1)
            pacer.note_failure(POST, probe)

        for number in range(100):
            workspace.spawn(post(f"C{number}"))
        await asyncio.sleep(9.5)
        assert 10 < len(posts) <= 20
        async with asyncio.timeout(1):
            await asyncio.gather(*ask_for(workspace, pacer, "U0ALICE", 10))
