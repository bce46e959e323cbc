import asyncio
import random
import threading
import time

import pytest
from sqlalchemy import exc, func, select

from bridge.store import inbox, queries
from bridge.store.database import DatabaseDown
from bridge.store.lease import Fenced, Lease
from bridge.store.tables import Signal, SignalKind, Thread, Turn, TurnState
from tests.reliability.scenes import halves, postgres_only
from tests.world import ALICE

THREAD = "T:C:1.0"


async def store(database, ts="1.0", event=None):
    turn = Turn(
        id=f"C:{ts}", thread_id=THREAD, ts=ts, author=ALICE, addressed=True, event=event or {}
    )
    thread = Thread(id=THREAD, channel="C", ts="1.0")
    return await database.attempt(inbox.store_message, thread, turn, lambda _: True, 60)


async def count(database, table):
    query = select(func.count()).select_from(Thread.metadata.tables[table])
    return await database.attempt(lambda session: session.scalar(query))


async def test_deliveries_that_race_store_one_turn(database):
    woken = await asyncio.gather(*(store(database) for _ in range(10)))
    assert woken.count(THREAD) == 1
    assert await count(database, "turn") == 1


async def test_any_text_comes_back_as_it_was(database):
    event = {"text": "nul \0, half a pair \ud83d, 100% 'quoted' 🙂"}
    await store(database, event=event)
    _, work = await Lease.claim(database, THREAD, 1)
    assert work.turns[0].event == event
    assert work.turns[0].state is TurnState.NEW


async def test_every_save_stores_the_rows_as_they_are(database):
    await store(database)
    await store(database, "2.0")
    lease, work = await Lease.claim(database, THREAD, 1)
    dice = random.Random(1)
    for _ in range(20):
        # Several are under way at once, and a value often returns to an earlier one.
        saves = []
        for turn in dice.choices(work.turns, k=3):
            turn.task_id, lease.thread.context_id = dice.choices([None, "a"], k=2)
            turn.posts.setdefault("0.0", {})["digest"] = dice.choice("xy")
            saves.append(asyncio.create_task(lease.save(*[turn] * dice.choice([1, 2]))))
            await asyncio.sleep(0)
        await asyncio.gather(*saves)
        for turn in work.turns:
            assert (await lease.turn(turn.id)).model_dump() == turn.model_dump()
        thread = await database.attempt(lambda session: session.get(Thread, THREAD))
        assert thread.context_id == lease.thread.context_id


async def test_what_a_failed_save_held_is_stored_by_the_next(database):
    await store(database)
    lease, work = await Lease.claim(database, THREAD, 1)
    (turn,) = work.turns
    await lease.save(turn)
    turn.task_id = lease.thread.context_id = "new"
    with pytest.raises(exc.IntegrityError):
        await lease.save(turn, Signal(thread_id=None, kind=SignalKind.REPAIR))
    await lease.save(turn)
    lease, work = await Lease.claim(database, THREAD, 0)
    assert (work.turns[0].task_id, lease.thread.context_id) == ("new", "new")


async def test_an_old_holder_commits_nothing(database):
    await store(database)
    old, work = await Lease.claim(database, THREAD, 1)
    await Lease.claim(database, THREAD, 1)
    work.turns[0].state, old.thread.context_id = TurnState.DONE, "stale"
    for write in (lambda: old.save(*work.turns), old.arrivals, lambda: old.release(None)):
        with pytest.raises(Fenced):
            await write()
    lease, work = await Lease.claim(database, THREAD, 1)
    assert (work.turns[0].state, lease.thread.context_id) == (TurnState.NEW, None)


@postgres_only
async def test_once_a_claim_returns_the_old_holder_may_start_no_call(database):
    await store(database)
    old, _ = await Lease.claim(database, THREAD, 0.5)
    await old.check()
    new, _ = await Lease.claim(database, THREAD, 0.5)
    with pytest.raises(Fenced):
        await old.check()
    await new.check()


@postgres_only
async def test_a_cancelled_save_still_commits_before_the_next(database):
    await store(database)
    lease, work = await Lease.claim(database, THREAD, 1)
    (turn,) = work.turns
    locked, unlock = threading.Event(), threading.Event()

    def hold_the_row(session):
        session.get(Thread, THREAD, with_for_update=True)
        locked.set()
        unlock.wait(10)

    holding = asyncio.create_task(database.attempt(hold_the_row))
    await asyncio.to_thread(locked.wait, 10)
    saves = []
    for task_id, changed in (("first", [turn, signal()]), ("second", [turn])):
        turn.task_id = task_id
        saves.append(asyncio.create_task(lease.save(*changed)))
        await asyncio.sleep(0)
    saves[0].cancel()
    unlock.set()
    await asyncio.gather(holding, saves[1])
    assert (await lease.turn(turn.id)).task_id == "second"
    assert await count(database, "signal") == 1


def signal():
    return Signal(thread_id=THREAD, kind=SignalKind.REPAIR)


async def test_a_thread_is_not_released_over_an_arrival(database):
    await store(database)
    lease, work = await Lease.claim(database, THREAD, 1)
    work.turns[0].state = TurnState.DONE
    await lease.save(*work.turns)
    await database.attempt(inbox.store_signal, signal())
    assert not await lease.release(None)
    # Should the holder die now, the arrival is not forgotten.
    assert await database.attempt(queries.take_due_threads, 0, 1) == [THREAD]
    await lease.save(handled=(await lease.arrivals()).signals[0])
    assert await lease.release(None)
    assert await database.attempt(queries.take_due_threads, 1e9, 1) == []


async def test_a_due_thread_that_nobody_claims_falls_due_again(database):
    await store(database)
    assert await database.attempt(queries.take_due_threads, 0, 30) == [THREAD]
    assert await database.attempt(queries.take_due_threads, 0, 30) == []
    assert await database.attempt(queries.take_due_threads, 31, 30) == [THREAD]


async def test_pruning_keeps_the_audit_the_context_and_what_is_open(world, database):
    halves(world)
    await world.start()
    settled, still_open = await world.mention("refund"), await world.mention("refund")
    await world.slack.click(ALICE, await world.card(settled), "Approve")
    card = await world.card(still_open)
    await world.ended()
    await world.stop()
    audit = await count(database, "audit")
    await database.attempt(queries.prune, 3600, 60)
    assert await count(database, "turn") == 2

    await world.start(timing={"keep": 0.01, "minute": 1})
    deadline = time.monotonic() + 10
    while await count(database, "turn") > 1 and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    assert [await count(database, table) for table in ("turn", "gate", "audit")] == [1, 1, audit]

    await world.restart(timing={})
    await world.say("quick", under=settled)
    await world.shows(settled, "At once.")
    assert world.agent.runs[-1].earlier == ["Alice: refund"]
    await world.slack.click(ALICE, card, "Approve")
    await world.shows(still_open, "Refunded.")


async def test_work_that_outlasts_the_shutdown_finds_the_database_down(database):
    await database.close()
    for transact in (database.attempt, database.run):
        with pytest.raises(DatabaseDown):
            await transact(lambda _: None)


async def test_a_listener_s_transaction_passes_those_of_busy_threads(database):
    order = []

    def note(_, who):
        time.sleep(0.002)
        order.append(who)

    threads = [database.run(note, "thread") for _ in range(100)]
    await asyncio.gather(*threads, database.attempt(note, "listener"))
    assert order.index("listener") < 50
