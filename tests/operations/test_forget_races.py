"""What the bridge, or another command, writes while `forget` is under way."""

import asyncio
import contextlib

import pytest
import sqlalchemy

from bridge.store import erasure, queries
from bridge.store.database import Database
from bridge.store.lease import Lease
from bridge.store.tables import Gate, Signal, Turn
from tests.approvals.support import TWO_OF_OPS, audit, gated, query, reads
from tests.colleague.scripts import everything_stored
from tests.operations.forgetting import approved, at_gate, command, ending, forget, settled
from tests.operations.helpers import hello
from tests.world import ALICE, BOB, DANA, sqlite_only

# On SQLite, nobody else can write until it has finished.
postgres_only = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


@contextlib.asynccontextmanager
async def meanwhile(statement, act, patience=0.4):
    """Hold up the first statement with these words until `act` is done, or seems to be blocked."""
    loop, acts = asyncio.get_running_loop(), []

    def pause(connection, cursor, sql, *_):
        if not acts and all(words in sql for words in statement):
            acts.append(asyncio.run_coroutine_threadsafe(act(), loop))
            with contextlib.suppress(TimeoutError):
                acts[0].result(patience)

    sqlalchemy.event.listen(sqlalchemy.Engine, "before_cursor_execute", pause)
    try:
        yield
        await asyncio.wrap_future(acts[0])
    finally:
        sqlalchemy.event.remove(sqlalchemy.Engine, "before_cursor_execute", pause)


async def elsewhere(world, work, *arguments):
    database = Database(world.settings["DATABASE_URL"])
    try:
        await database.attempt(work, *arguments)
    finally:
        await database.close()


@postgres_only
async def test_a_vote_that_arrives_during_its_check_keeps_its_name(world):
    await world.start(approvals=TWO_OF_OPS)
    _, card = await at_gate(world, ALICE, gated())

    async def vote():
        await world.slack.click(BOB, card, "Approve")
        await reads(world, card, "so far")

    async with meanwhile(["FROM audit", "LIKE"], vote, patience=10):
        code, _, err = await command(world, "forget", BOB, "--yes")
    assert (code, "a vote or a reply on an open gate" in err) == (1, True)
    assert [row.person for row in audit(world)] == [ALICE, BOB]


@postgres_only
async def test_a_comment_that_arrives_during_it_is_not_kept_under_the_new_name(world):
    await world.start(hello, streaming="off")
    async with ending(world):
        question = await world.mention("hi")
    await world.slack.rate(BOB, await world.shows(question, "Hello."), up=False)
    await world.until(lambda: world.slack.modals)
    async with meanwhile(["UPDATE rating SET person"], lambda: world.slack.submit(BOB, "private")):
        await forget(world, BOB)
    assert "private" not in everything_stored(world)


@postgres_only
async def test_a_message_that_arrives_during_it_is_answered(world):
    await world.start(hello)
    async with ending(world):
        question = await world.mention("hi", BOB)
    await settled(world)
    async with meanwhile(["UPDATE turn SET"], lambda: world.mention("more", BOB, under=question)):
        assert (await command(world, "forget", BOB, "--yes"))[0] == 0
    assert await world.ended(2) == ["completed"] * 2
    first, second = query(world, sqlalchemy.select(Turn.author).order_by(Turn.ts))
    assert (first.author[:5], second.author) == ("anon-", BOB)


@postgres_only
@pytest.mark.parametrize("pruning", [(queries.prune_audit, 0), (queries.prune, 0, 60)])
async def test_pruning_during_it_does_not_fail_it(world, pruning):
    await world.start()
    await approved(world, BOB, "private")
    async with meanwhile(["UPDATE audit SET"], lambda: elsewhere(world, *pruning)):
        await forget(world, BOB)
    assert BOB not in everything_stored(world)


@postgres_only
async def test_two_at_once_do_not_write_each_other_back(world):
    await world.start(approvals=TWO_OF_OPS)
    async with ending(world):
        _, card = await at_gate(world, ALICE, gated())
        for person in (BOB, DANA):
            await world.slack.click(person, card, "Approve")
    await settled(world)
    # After a week only the audit names them, so no thread's lock keeps the two apart.
    await elsewhere(world, queries.prune, 0, 60)
    async with meanwhile(["UPDATE audit SET"], lambda: elsewhere(world, erasure.forget, DANA)):
        await forget(world, BOB)
    stored = everything_stored(world)
    assert (BOB in stored, DANA in stored) == (False, False)


@sqlite_only
async def test_it_waits_for_anothers_click_on_their_card(world):
    await world.start()
    await approved(world, BOB, "private")
    await settled(world)
    await world.stop()
    # A holder reads the gate before its first write, and then audits the click with its asker.
    ((gate_id, thread_id),) = query(world, sqlalchemy.select(Gate.id, Gate.thread_id))
    click = Signal(thread_id=thread_id, kind="approve", author=ALICE, target=f"{gate_id}/1")
    query(world, sqlalchemy.insert(Signal).values(click.model_dump()))
    code, _, err = await command(world, "forget", BOB, "--yes")
    assert (code, "has yet to act on" in err) == (1, True)


@postgres_only
async def test_it_tries_again_after_losing_its_connection(world):
    await world.start()
    await approved(world, BOB, "private")
    await settled(world)
    await world.stop()

    async def cut():
        ours = "datname = current_database() AND state = 'idle in transaction'"
        end = f"SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity WHERE {ours}"
        assert query(world, sqlalchemy.text(end))

    async with meanwhile(["UPDATE audit SET"], cut, patience=10):
        assert "Removed" in await forget(world, BOB)
    assert BOB not in everything_stored(world)


@sqlite_only
async def test_a_holder_cannot_write_their_ended_turn_back(world):
    await world.start(hello)
    async with ending(world):
        question = await world.mention("hi", BOB)
    await settled(world)
    await world.stop()
    database = Database(f"sqlite:///{world.folder / 'bridge.db'}")
    turn = await database.run(
        lambda session: session.get(Turn, f"{question.channel}:{question.ts}")
    )
    lease, _ = await Lease.claim(database, turn.thread_id, 1)
    await forget(world, BOB)
    # As it does just after the end of a turn that it took over.
    await lease.save(turn)
    await database.close()
    assert BOB not in everything_stored(world)
