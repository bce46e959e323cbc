"""Writes this version's fixtures, here or into the folder that is given.

    faketime -f -5y python -m tests.reliability.databases.write [FOLDER]

They are named for the newest migration, so run it, `write_midway` and `write_personal` once for
each release that adds one. The clock is set back because a thread that falls due in a reader's
future never wakes.
"""

import asyncio
import contextlib
import hashlib
import json
import os
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

from benchmarks.chaos.stage import DATABASES, staged
from bridge.store.schema import MIGRATIONS
from tests.reliability.scenes import Halves
from tests.world import BOB, DANA, OPS

FOLDER = Path(__file__).parent
SECRET_KEY = "a-key-that-guards-nothing-but-these-fixtures"
# Centuries, so that the fixtures' gate and login never run out and no row is pruned.
FOREVER = 1e10
POLICY = {
    "approvals": {"approvers": [BOB, DANA], "required": 2, "expire_hours": FOREVER / 3600},
    "timing": {"keep": FOREVER},
}


def postgres_dump(server, url, *options):
    command = [server.tool("pg_dump"), "--no-owner", "--no-privileges", *options, url]
    dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    # Comments, psql's own commands and session settings all vary with the server's version.
    dump = re.sub(r"(?m)^(--|\\|SET (?!check_function_bodies)).*\n", "", dump)
    return re.sub(r"\n{3,}", "\n\n", dump).strip() + "\n"


def credential_hash(request):
    return hashlib.sha256(request.headers["Authorization"].encode()).hexdigest()


async def printed_rows(stage, *arguments):
    code, out, error = await stage.command(*arguments, "--format", "jsonl")
    assert code == 0, error
    return [json.loads(line) for line in out.splitlines()]


async def _play(stage):
    stage.agent.script = Halves()
    stage.agent.token_lifetime, stage.agent.device_interval = FOREVER, 0.1
    stage.agent.approve_device()
    stage.settings |= {"BRIDGE_SECRET_KEY": SECRET_KEY, "NOORLE_CLIENT_ID": "fixture"}
    stage.configure(**POLICY)
    code, _, error = await stage.command("login")
    assert code == 0, error
    process = await stage.spawn()

    finished = await stage.mention("quick")
    await stage.ended()
    gated = await stage.mention("refund", channel=OPS)
    await stage.slack.click(BOB, await stage.card(gated), "Approve")
    card = await stage.shows(gated, "Approvals so far")
    stage.agent.fail("SendStreamingMessage", 429, times=1000)
    await stage.say("quick, the one that waited", under=finished)
    await stage.shows(finished, "not available right now")
    assert await process.stop() == 0

    first, parked = stage.agent.runs
    return {
        "context": first.context_id,
        "parked_task": parked.task.snapshot(),
        "credential": credential_hash(stage.agent.requests[-1]),
        "card": card.ts,
    }


def _dump(stage):
    if stage.postgres:
        return postgres_dump(stage.postgres, stage.settings["DATABASE_URL"], "--inserts")
    with contextlib.closing(sqlite3.connect(stage.folder / "bridge.db")) as connection:
        return "".join(f"{line}\n" for line in connection.iterdump())


async def write_fixtures(play, suffix=""):
    """Save each engine's database after the play, and what Slack and the agent then held."""
    if "FAKETIME" not in os.environ:
        sys.exit("Set the clock back: put `faketime -f -5y` before this command.")
    folder = Path(sys.argv[1]) if sys.argv[1:] else FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    revision = max(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    for database in DATABASES:
        async with staged(database, minute=6) as stage:
            # The bridge inherits few variables, and has to share our clock.
            stage.settings |= {name: os.environ[name] for name in ("LD_PRELOAD", "FAKETIME")}
            outside = await play(stage)
            outside["messages"] = [
                {"channel": message.channel, **message.wire(), "blocks": message.blocks}
                for message in stage.slack.messages.values()
            ]
            dump = _dump(stage).replace(str(stage.folder), "/srv/bridge")
        path = folder / f"{revision}{suffix}-{database}.sql"
        path.write_text(dump)
        path.with_suffix(".json").write_text(json.dumps(outside, indent=1) + "\n")
        print(f"Wrote {path} and its .json")


if __name__ == "__main__":
    asyncio.run(write_fixtures(_play))
