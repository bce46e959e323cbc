"""Gates that are large, slow to judge, or many."""

import asyncio
import sqlite3
import time
from contextlib import closing

from benchmarks.stress.scene import scene
from benchmarks.stress.scenes.large_answers import is_refused
from bridge.approvals.parks import MAX_PARK_BYTES, MAX_PARK_FILES, MAX_PARK_VALUES, MAX_REQUESTS
from tests.approvals.support import gated, parks_with
from tests.colleague.scripts import turn_ended
from tests.world import ALICE, BOB


async def approved_by(stage, script, *people):
    """Say whether the action runs after these people's clicks, and not before the last."""
    stage.script, before = script, len(stage.agent.calls("SendMessage"))
    question = await stage.mention("go")
    card = await stage.card(question)
    await stage.slack.open_home(ALICE)
    for person in people:
        if len(stage.agent.calls("SendMessage")) > before:
            return False
        versions = len(card.versions)
        await stage.slack.click(person, card, "Approve")
        await stage.until(lambda seen=versions: len(card.versions) > seen)
    return await turn_ended(stage, question) == "completed"


@scene(alone=True)
async def slow_patterns(stage):
    """The rules `.*delete.*` and `^(a|aa)+$`, and arguments of 60,000 characters."""
    rules = [{"pattern": pattern, "approvers": [BOB]} for pattern in (".*delete.*", "^(a|aa)+$")]
    await stage.start(approvals={"rules": rules})
    for what, text, people in [
        ("one without the word needs only the asker", "x" * 60_000, [ALICE]),
        ("one with it needs the approver", "x" * 60_000 + "delete", [ALICE, BOB]),
        ("so does one that times out", "a" * 60_000 + "!", [ALICE, BOB]),
    ]:
        stage.expect(what, await approved_by(stage, gated("run", {"text": text}), *people))
    named = {entry["pattern"] for entry in stage.logged("ran out of time")}
    stage.expect("the log names only the second rule", named == {"^(a|aa)+$"})


@scene(alone=True, replicas=2)
async def patterns_on_replicas(stage):
    """The same rules on two replicas."""
    await slow_patterns.play(stage)
    stage.expect("neither takes it from the other", not stage.logged("taken this thread over"))


def requests(count, arguments):
    each = ({"gate_id": f"g{n}", "tool": "run", "arguments": arguments} for n in range(count))
    return parks_with(*({"data": request} for request in each))


@scene(alone=True)
async def large_parks(stage):
    """A park at all of its limits, then 5,000 requests, and ten times its values and its files."""
    arguments = {
        "rows": list(range(MAX_PARK_VALUES // MAX_REQUESTS - 20)),
        "text": "é" * (MAX_PARK_BYTES // MAX_REQUESTS // 2 - 1000),
    }
    await stage.start(approvals={"rules": [{"pattern": "delete", "approvers": [ALICE]}]})
    is_approved = await approved_by(stage, requests(MAX_REQUESTS, arguments), ALICE)
    stage.expect("the first can be approved", is_approved)
    await is_refused(stage, "the second", requests(5000, {}), "more than I can")
    rows = {"rows": list(range(10 * MAX_PARK_VALUES))}
    await is_refused(stage, "the third", requests(1, rows), f"over {MAX_PARK_VALUES:,} values")
    files = parks_with(*[{"raw": "aGk=", "filename": "a.txt"}] * 10 * MAX_PARK_FILES)
    await is_refused(stage, "the fourth", files, f"over {MAX_PARK_FILES} files")


def copy_the_gate(file, copies):
    """Copy the one open gate into more threads, and let an hour pass for all of them."""
    with closing(sqlite3.connect(file)) as database, database:
        for table, ids in [("thread", ""), ("turn", "thread_id"), ("gate", "thread_id turn_id")]:
            rows = database.execute(f"SELECT * FROM {table}")
            names, row = [column[0] for column in rows.description], rows.fetchone()
            marked = [(v, name in ("id", *ids.split())) for name, v in zip(names, row, strict=True)]
            database.executemany(
                f"INSERT INTO {table} VALUES ({', '.join('?' * len(names))})",
                ([f"{v}-{n}" if m else v for v, m in marked] for n in range(copies)),
            )
        (gate,) = database.execute("SELECT id FROM gate ORDER BY length(id)").fetchone()
        database.execute(
            "UPDATE turn SET posts = replace(posts, ?, gate.id) FROM gate WHERE turn_id = turn.id",
            [gate],
        )
        database.execute("UPDATE gate SET check_at = check_at - 3600")
        database.execute("UPDATE thread SET wake_at = wake_at - 3600")


@scene(alone=True)
async def open_gates(stage):
    """A restart with 2,000 open gates, all overdue for a check, and a look at the Home tab."""
    await stage.start(gated(), bystanders=False)
    card = await stage.card(await stage.mention("go"))
    await asyncio.sleep(0.5)
    await stage.stop()
    copy_the_gate(stage.folder / "bridge.db", 1999)
    await stage.start()
    await stage.slack.open_home(ALICE)
    await asyncio.sleep(6)
    checks = [call.time for call in stage.agent.calls("GetTask")]
    most = max(sum(at <= other < at + 1 for other in checks) for at in checks)
    stage.expect("most calls to the agent in a second", most <= 40, most)
    began = time.time()
    await stage.slack.click(ALICE, card, "Approve")
    await stage.until(lambda: stage.agent.decisions)
    stage.within("a click reaches the agent", time.time() - began, 5)
