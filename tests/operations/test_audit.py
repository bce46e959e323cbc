import csv
import io
import json
from datetime import UTC, datetime

import pytest

from bridge.config import load_config
from bridge.store.audit_tables import AuditedAction, AuditEntry
from bridge.store.connect import database_of
from tests.operations.helpers import refund, refused
from tests.world import ALICE, BOB, GENERAL, OPS, sqlite_only

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC).timestamp()
DAY = 86400


async def record(world, entries, parts=()):
    same = dict.fromkeys(["gate_id", "agent", "task_id", "action_hash", "link"], "x")
    usual = same | {
        "at": NOON,
        "event": "opened",
        "person": ALICE,
        "asker": ALICE,
        "channel": GENERAL,
    }

    def write(session):
        session.merge(AuditedAction(id="x", parts=list(parts)))
        session.add_all(AuditEntry(**usual | entry) for entry in entries)

    async with database_of(load_config(world.folder, world.settings)) as database:
        await database.open()
        await database.attempt(write)


async def audit(world, *options):
    code, out, err = await world.command("audit", *options)
    assert (code, err) == (0, "")
    return out


async def entries(world, *options):
    return list(map(json.loads, (await audit(world, "--format", "jsonl", *options)).splitlines()))


async def test_a_decision_can_be_read_beside_the_running_bridge(world):
    await world.start(refund)
    question = await world.mention("refund it")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    await world.ended()
    trail = await entries(world, "--since", "1h")
    events = [entry["event"] for entry in trail]
    assert (events[0], events[-1]) == ("opened", "taken")
    approved = trail[events.index("approved")]
    assert approved["person"] == ALICE
    assert approved["action"][1]["data"]["arguments"] == {"order": 4471}
    assert approved["link"].endswith(f"/{GENERAL}/p{question.ts.replace('.', '')}")


async def test_pages_lose_and_repeat_nothing_among_equal_times(world):
    await record(world, [{"at": NOON + n // 700 / 3, "detail": str(n)} for n in range(2500)])
    assert sorted(int(entry["detail"]) for entry in await entries(world)) == list(range(2500))


@sqlite_only
async def test_filters(world):
    await record(
        world,
        [
            {"detail": "a", "at": NOON - DAY},
            {"detail": "b", "person": BOB},
            {"detail": "c", "at": NOON + 3600, "asker": BOB, "channel": OPS},
            {"detail": "d", "at": NOON + DAY, "channel": OPS},
        ],
    )

    async def found(*options):
        return "".join(entry["detail"] for entry in await entries(world, *options))

    assert await found("--since", "2026-03-02", "--until", "2026-03-02") == "bc"
    assert await found("--until", "2026-03-02T14:30+02:00", "--person", BOB) == "b"
    assert await found("--person", BOB, "--channel", OPS) == "c"


@sqlite_only
async def test_text_stays_text_in_every_format(world):
    reasons = ["=1+1", " @SUM(A1)", "007", 'a;=b,"c"\nd', "[red]x[/] \x1b[2J\x9b\u202e\r\ud800"]
    parts = [{"data": {"amount": 2**70, "note": "\x1b]0;title\x07 日本"}}]
    await record(world, [{"at": NOON + n, "detail": r} for n, r in enumerate(reasons)], parts)
    table, sheet, lines = [await audit(world, "--format", f) for f in ("table", "csv", "jsonl")]
    assert not set("\x1b\x9b\x07\u202e") & set(table + sheet + lines)

    exact = list(map(json.loads, lines.splitlines()))
    assert [(entry["detail"], entry["action"]) for entry in exact] == [(r, parts) for r in reasons]
    shown = "[red]x[/] ⟨U+001B⟩[2J⟨U+009B⟩⟨U+202E⟩⟨U+000D⟩⟨U+D800⟩"
    cells = list(csv.DictReader(io.StringIO(sheet)))
    assert [row["detail"] for row in cells] == ["'=1+1", "' @SUM(A1)", "'007", reasons[3], shown]
    assert json.loads(cells[0]["action"]) == parts
    assert shown in table
    assert '"c"⟨U+000A⟩d' in table
    assert f"{2**70}" in table


async def test_it_creates_no_database(world):
    assert "no bridge has used this database" in await refused(world, "audit")
    assert not list(world.folder.glob("bridge.db*"))


@sqlite_only
@pytest.mark.parametrize(
    "options",
    [
        ("--since", "01/02/2026"),
        ("--until", "2026-01-01", "--since", "2026-02-01"),
        ("--person", "@alice"),
        ("--channel", ""),
    ],
)
async def test_a_filter_that_could_match_nothing_is_refused(world, options):
    assert (await refused(world, "audit", *options)).startswith(f"error: {options[0]} must")
