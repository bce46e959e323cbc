"""The schema, and databases that earlier versions wrote."""

import asyncio
import time

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text
from sqlmodel import SQLModel, select

from bridge import SetupError
from bridge.a2a.answer import Answer
from bridge.store.database import Database
from bridge.store.tables import Gate
from tests.approvals.support import query
from tests.reliability.databases import write
from tests.reliability.databases.restore import load, names, restore_messages
from tests.reliability.scenes import halves, postgres_only
from tests.world import BOB, DANA

REVISIONS = names()


async def open_and_close(url):
    database = Database(url)
    try:
        await database.open()
    finally:
        await database.close()


def allow_for_an_earlier_clock(world, written_at):
    """The first fixtures were written without the clock set back, so they may lie ahead of ours."""
    if (ahead := written_at - time.time()) > -60:
        query(world, text(f"UPDATE thread SET wake_at = wake_at - {ahead + 60}"))
        query(world, text(f"UPDATE audit SET at = at - {ahead + 60}"))


async def test_the_migrations_build_exactly_the_tables(database):
    def is_ours(name, kind, _):
        return not (kind == "table" and name.startswith("procrastinate_"))

    def differences(session):
        connection = session.connection()
        context = MigrationContext.configure(connection, opts={"include_name": is_ours})
        return compare_metadata(context, SQLModel.metadata)

    assert await database.attempt(differences) == []


@postgres_only
async def test_replicas_that_start_together_migrate_once(world, database_url):
    halves(world)
    await asyncio.gather(*(world.spawn() for _ in range(3)))
    await world.shows(await world.mention("quick"), "At once.")
    with psycopg.connect(database_url) as connection:
        assert connection.execute("SELECT count(*) FROM alembic_version").fetchone() == (1,)


async def test_a_newer_version_s_database_is_refused(database, url):
    await database.attempt(lambda s: s.exec(text("UPDATE alembic_version SET version_num='x'")))
    with pytest.raises(SetupError, match="a newer version"):
        await open_and_close(url)


@pytest.mark.parametrize("revision", REVISIONS)
async def test_an_old_database_ends_with_a_new_one_s_schema(postgres, revision):
    """Procrastinate's part too, which a new database takes from the installed release."""
    old, new = postgres.new_database(), postgres.new_database()
    load(revision, old)
    for url in (old, new):
        await open_and_close(url)
    schemas = [write.postgres_dump(postgres, url, "--schema-only") for url in (old, new)]
    assert schemas[0] == schemas[1]


@pytest.mark.parametrize("revision", REVISIONS)
async def test_an_old_database_goes_on_where_it_stopped(world, url, revision, monkeypatch):
    outside = load(revision, url)
    messages = restore_messages(world.slack, outside["messages"], monkeypatch)
    (card,) = [message for message in messages if message.ts == outside["card"]]
    allow_for_an_earlier_clock(world, float(card.ts))
    halves(world)
    world.agent.open = True
    # This agent never had the parked task, and must not say so.
    world.agent.fail("GetTask", 503, times=1000)
    world.settings["BRIDGE_SECRET_KEY"] = write.SECRET_KEY
    await world.start(**write.POLICY)

    assert await world.ended() == ["completed"]
    assert world.texts(messages[0]) == ["At once."] * 2
    (run,) = world.agent.runs
    assert run.request == "Alice: quick, the one that waited"
    assert run.context_id == outside["context"]
    assert {write.credential_hash(each) for each in world.agent.requests} == {outside["credential"]}

    await world.slack.click(DANA, card, "Approve")
    await world.until(lambda: f"Approved by <@{BOB}>, <@{DANA}>" in card.shown)
    await world.stop()

    database = Database(url)
    (gate,) = await database.attempt(lambda session: session.exec(select(Gate)).all())
    audit = text(
        "SELECT event, person FROM audit JOIN audit_action ON action_hash = audit_action.id "
        "WHERE event IN ('opened', 'vote') ORDER BY at"
    )
    entries = await database.attempt(lambda session: session.exec(audit).all())
    await database.close()
    assert entries == [("opened", gate.asker), ("vote", BOB), ("vote", DANA)]
    parked = Answer()
    parked.fold({"task": outside["parked_task"]})
    assert gate.fingerprint == parked.gate_fingerprint
