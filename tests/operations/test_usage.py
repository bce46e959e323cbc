import asyncio
import csv
import io
import json
from datetime import UTC, datetime

import sqlalchemy

from bridge.config import load_config
from bridge.store.audit_tables import AuditEntry
from bridge.store.connect import database_of
from bridge.store.tables import Rating, Usage
from tests.approvals.support import GUEST, query
from tests.operations.helpers import refund, refused
from tests.reliability.databases.restore import load
from tests.scripts import says
from tests.world import ALICE, BOB, GENERAL, sqlite_only

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC).timestamp()
DAY = 86400


async def usage(world, *options):
    code, out, err = await world.command("usage", *options)
    assert (code, err) == (0, "")
    return out


async def rows(world, *options):
    return list(map(json.loads, (await usage(world, "--format", "jsonl", *options)).splitlines()))


async def record(world, *stored):
    async with database_of(load_config(world.folder, world.settings)) as database:
        await database.open()
        await database.attempt(lambda session: session.add_all(stored))


def turn(name, **fields):
    usual = {"at": NOON, "agent": "sre", "asker": ALICE, "outcome": "completed", "seconds": 5}
    return Usage(id=name, **usual | fields)


def gate(name, kind, *steps):
    """Each step is its seconds after noon, its event and its person."""
    same = dict.fromkeys(["asker", "channel", "task_id", "action_hash", "link"], "x")
    same |= {"gate_id": name, "agent": "sre", "detail": kind}
    return [
        AuditEntry(at=NOON + after, event=event, person=person, **same)
        for after, event, person in [(0, "opened", ALICE), *steps]
    ]


async def test_a_day_s_work_is_reported_beside_the_running_bridge(world):
    async def script(run):
        await asyncio.sleep(0.2)
        if "fail" in run.request:
            await run.fail()
        else:
            await (refund if "refund" in run.request else says("A secret answer."))(run)

    await world.start(script)
    question = await world.mention("a secret question")
    await world.mention("fail", BOB)
    await world.mention("help")
    await world.mention("hi", GUEST)
    card = await world.card(await world.mention("refund it"))
    await world.ended(4)
    await world.restart()
    await asyncio.sleep(0.3)
    await world.slack.click(ALICE, card, "Approve")
    await world.ended(5)
    (answer,) = world.slack.replies(question)
    await world.slack.rate(ALICE, answer, up=True)
    await world.slack.rate(BOB, answer, up=False)
    await world.slack.submit(BOB, "Out of date.")

    (row,) = await rows(world, "--since", "1h")
    counts = {"turns": 3, "people": 2, "completed": 2, "failed": 1, "approvals": 1, "approved": 1}
    assert row.items() >= (counts | {"agent": "default", "helpful": 1, "unhelpful": 1}).items()
    assert 0.2 <= row["first_text_s"] < 30
    assert 0.3 <= row["approval_wait_s"] < 30
    (disliked,) = await rows(world, "--disliked")
    assert (disliked["person"], disliked["comment"]) == (BOB, "Out of date.")
    assert f"/{GENERAL}/p{answer.ts.replace('.', '')}?thread_ts={question.ts}" in disliked["link"]

    kept = query(world, sqlalchemy.select(Usage.__table__))
    assert "secret" not in str(kept)
    assert sum(each.first_text_seconds is not None for each in kept) == 1
    ended = {entry["outcome"]: entry for entry in world.logged("turn ended")}
    assert (ended["failed"]["agent"], ended["command"]["agent"]) == ("default", None)
    assert ended["completed"]["seconds"] >= 0.5


@sqlite_only
async def test_try_again_does_not_hide_the_first_try(world):
    world.agent.fail("SendStreamingMessage", "unheard")
    await world.start(says("Done."))
    question = await world.mention("hi")
    await world.slack.click(ALICE, await world.card(question, "Try again"), "Try again")
    await world.ended(2)
    await world.slack.rate(ALICE, world.slack.replies(question)[-1], up=True)
    (row,) = await rows(world)
    assert row.items() >= {"turns": 2, "doubtful": 1, "completed": 1, "helpful": 1}.items()


@sqlite_only
async def test_days_agents_medians_and_approvals(world):
    await record(
        world,
        turn("a", first_text_seconds=1),
        turn("b", first_text_seconds=2, asker=""),
        turn("c", first_text_seconds=60, outcome="stopped"),
        turn("d", agent="desk"),
        turn("e", at=NOON + DAY / 2),
        Rating(run_id="a", person=BOB, at=NOON + 9 * DAY, is_helpful=True, link="x"),
        *gate("next day", "action", (DAY, "approved", BOB), (DAY + 1, "stopped", BOB)),
        *gate("twice", "either", (1, "approved", BOB), (2, "reopened", ""), (40, "rejected", BOB)),
        *gate("quick", "action", (10, "approved", BOB)),
        *gate("expired", "action", (3 * DAY, "rejected", "")),
        *gate("open", "action"),
        *gate("answered", "either", (1, "replied", ALICE)),
        *gate("asked", "question"),
    )
    table = [line.split() for line in (await usage(world, "--until", "2026-03-02")).splitlines()]
    desk, sre = (dict(zip(map(str.lower, table[0]), line, strict=True)) for line in table[1:])
    assert (desk["agent"], desk["turns"], desk["first_text_s"]) == ("desk", "1", "-")
    assert sre == {
        "day": "2026-03-02",
        "agent": "sre",
        "turns": "3",
        "people": "1",
        "completed": "2",
        "stopped": "1",
        "first_text_s": "2.0",
        "duration_s": "5.0",
        "approvals": "5",
        "approved": "2",
        "rejected": "2",
        "approval_wait_s": "40.0",
        "helpful": "1",
        "unhelpful": "0",
    }
    sheet = await usage(world, "--since", "2026-03-03", "--format", "csv")
    (row,) = csv.DictReader(io.StringIO(sheet))
    # A spreadsheet must be able to add these up.
    assert row.items() >= {"day": "2026-03-03", "turns": "1", "first_text_s": ""}.items()


@sqlite_only
async def test_a_comment_drives_no_terminal_or_spreadsheet(world):
    comment = "=1+1\n\x1b[2J\u202eU0FAKE"
    rating = Rating(run_id="a", person=BOB, is_helpful=False, comment=comment, link="x")
    await record(world, turn("a"), rating)
    _, line = (await usage(world, "--disliked")).splitlines()
    assert line.endswith("=1+1⟨U+000A⟩⟨U+001B⟩[2J⟨U+202E⟩U0FAKE")
    (row,) = csv.DictReader(io.StringIO(await usage(world, "--disliked", "--format", "csv")))
    assert row["comment"] == "'=1+1\n⟨U+001B⟩[2J⟨U+202E⟩U0FAKE"


@sqlite_only
async def test_what_cannot_be_reported_is_refused(world):
    assert "--since must read like" in await refused(world, "usage", "--since", "soon")
    assert "no bridge has used this database" in await refused(world, "usage")
    load("0001", f"sqlite:///{world.folder / 'bridge.db'}")
    assert "an earlier version wrote this database" in await refused(world, "usage")
    await record(world)
    assert sum(row["approvals"] for row in await rows(world)) > 0
