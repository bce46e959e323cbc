"""The pacer's promises under seeded crowds. The clock is fake, so no time here is real."""

import asyncio

import pytest

from bridge.slack.ratelimit.budget import POST, RESERVATIONS_LAST, CallRequest, Mode, Rank
from tests.budget.workspace import Workspace, gaps, now

# looptime idles 42 turns of the loop before each jump in time, for I/O that we do not have.
pytestmark = pytest.mark.looptime(noop_cycles=0)

EDITS = (Mode.EDIT,)
WRITING = sorted({method for mode in Mode for method in mode.value})


async def all_of(turns):
    async with asyncio.timeout(3600):
        await asyncio.gather(*turns)


@pytest.mark.parametrize("replicas", [1, 3])
@pytest.mark.parametrize("seed", range(4))
async def test_a_crowd_keeps_every_limit_and_no_finish_waits(seed, replicas):
    async with Workspace(seed, is_shared=replicas > 1) as workspace:
        pacers = [workspace.pacer() for _ in range(replicas)]
        await all_of(workspace.crowd(pacers, count=40 * (seed + 1), within=70))
    workspace.assert_within_limits()
    assert {call.method for call in workspace.calls} == set(WRITING)
    assert max(workspace.finish_waits) < 0.5


@pytest.mark.parametrize("seed", range(3))
async def test_a_restart_does_not_spend_what_the_last_process_spent(seed):
    async with Workspace(seed) as workspace:
        for _ in range(3):
            workspace.crowd([workspace.pacer()], count=60, within=5)
            await asyncio.sleep(workspace.dice.uniform(5, 25))
            await workspace.crash()
        await all_of(workspace.crowd([workspace.pacer()], count=30, within=5))
    workspace.assert_within_limits()
    assert len(workspace.times(Mode.STREAM.start)) > 10


@pytest.mark.parametrize("limit", [1, 2, 3])
async def test_tiny_limits_hold_and_everything_still_gets_through(limit):
    async with Workspace(limit, dict.fromkeys([*WRITING, "users.info"], limit)) as workspace:
        pacer = workspace.pacer()
        lookups = [workspace.call(pacer, "users.info", rank=Rank.FIRST_TEXT) for _ in range(4)]
        await all_of(workspace.crowd([pacer], count=6, within=20) + lookups)
    workspace.assert_within_limits()
    assert len(workspace.times("users.info")) == 4


@pytest.mark.parametrize("limit", [1, 5, 50])
async def test_endless_answers_do_not_starve_a_card(limit):
    async with Workspace(limits={"chat.update": limit}) as workspace:
        pacer = workspace.pacer()
        for number in range(60):
            workspace.spawn(workspace.answer(pacer, 10_000, f"C{number}", EDITS))
        await asyncio.sleep(70)
        async with asyncio.timeout(2):
            await workspace.call(pacer, POST, "C0")
        async with asyncio.timeout(63):
            await all_of(workspace.call(pacer, "chat.update") for _ in range(max(1, limit // 5)))
    workspace.assert_within_limits()


async def test_a_card_goes_ahead_of_first_text_in_its_channel():
    async with Workspace() as workspace:
        pacer = workspace.pacer()
        for _ in range(10):
            workspace.spawn(workspace.answer(pacer, 60, "C0", EDITS))
        await asyncio.sleep(0.5)
        await workspace.call(pacer, POST, "C0")
        assert len(workspace.times(POST)) == 2


@pytest.mark.parametrize("told", ["the same replica", "another replica"])
@pytest.mark.parametrize("mode", Mode)
async def test_a_429_is_obeyed_then_slows_refreshes_for_a_minute(mode, told):
    async with Workspace(limits={mode.refresh: 1000}, is_shared=True) as workspace:
        pacer, other = workspace.pacer(), workspace.pacer()
        start = now()
        answer = workspace.spawn(workspace.answer(pacer, 100, modes=(mode,)))
        await asyncio.sleep(5)
        (pacer if told == "the same replica" else other).pause(mode.refresh, 20)
        await answer

    def refreshes(after, before):
        return [at for at in workspace.times(mode.refresh) if after < at - start < before]

    assert max(gaps(refreshes(0, 5))) < 1
    assert not refreshes(5.3, 25)
    assert min(gaps(refreshes(25, 85))) > 2.85
    assert max(gaps(refreshes(86, 99))) < 1


async def test_a_429_holds_back_even_a_reserved_call_but_no_other_method():
    async with Workspace() as workspace:
        pacer, start = workspace.pacer(), now()
        pacer.pause("chat.update", 30)
        await workspace.call(pacer, "users.info")
        assert now() - start < 1
        await workspace.call(pacer, "chat.update")
        reservation = await pacer.ask(
            CallRequest(Rank.FIRST_TEXT, now(), channel="C0", modes=EDITS)
        )
        pacer.pause("chat.update", 30)
        await workspace.call(pacer, "chat.update", reservation=reservation)
    first, reserved = workspace.times("chat.update")
    assert first - start >= 30
    assert reserved - first >= 30


async def test_a_courtesy_is_skipped_when_short_and_leaves_room_for_what_matters():
    async with Workspace() as workspace:
        pacer, start = workspace.pacer(), now()
        method = "chat.postEphemeral"
        asked = [workspace.call(pacer, method, rank=Rank.OPTIONAL) for _ in range(150)]
        assert 90 < sum(await asyncio.gather(*asked)) < 100
        await workspace.call(pacer, method)
        assert now() - start < 1


async def test_a_dead_replicas_reservations_lapse():
    async with Workspace(is_shared=True) as workspace:
        dying = workspace.pacer()
        for number in range(10):
            await dying.ask(CallRequest(Rank.FIRST_TEXT, now(), channel=f"C{number}", modes=EDITS))
        await workspace.crash()
        survivor = workspace.pacer()
        await asyncio.sleep(1)
        assert survivor.left()["chat.update"] == 40
        await asyncio.sleep(RESERVATIONS_LAST)
        assert survivor.left()["chat.update"] == 50


async def test_a_withdrawn_or_released_reservation_reserves_nothing():
    async with Workspace() as workspace:
        pacer = workspace.pacer()
        kept, withdrawn = (
            pacer.ask(CallRequest(Rank.FIRST_TEXT, now(), channel=channel, modes=EDITS))
            for channel in ("C0", "C1")
        )
        # While the round that grants both is being recorded.
        await asyncio.sleep(0.0005)
        withdrawn.cancel()
        reservation = await kept
        assert pacer.left()["chat.update"] == 49
        pacer.release(reservation)
        pacer.release(reservation)
        assert pacer.left()["chat.update"] == 50


async def test_posts_held_up_after_their_permits_still_leave_a_second_apart():
    async with Workspace() as workspace:
        pacer, channels = workspace.pacer(), ["C0", "C0", "C0", "C1"]
        for channel in channels:
            await pacer.take(POST, channel)
        start = now()

        async def post(channel):
            await pacer.before_call(POST, channel)
            return now() - start

        *same_channel, elsewhere = await asyncio.gather(*map(post, channels))
    assert min(gaps(same_channel)) >= 1
    assert same_channel[0] == elsewhere == 0


async def test_an_answer_that_ends_as_its_start_is_recorded_can_post_at_once():
    async with Workspace() as workspace:
        pacer, start = workspace.pacer(), now()
        first_text = pacer.ask(CallRequest(Rank.FIRST_TEXT, start, channel="C0", modes=EDITS))
        await asyncio.sleep(0.0005)
        first_text.set_result(False)
        await workspace.call(pacer, POST, "C0")
        assert now() - start < 0.5


async def test_a_method_without_a_listed_limit_gets_twenty_calls_a_minute():
    async with Workspace() as workspace:
        pacer = workspace.pacer()
        await all_of(workspace.call(pacer, "pins.add") for _ in range(21))
    first, *_, twentieth, last = sorted(workspace.times("pins.add"))
    assert twentieth - first < 5
    assert last - first > 60
