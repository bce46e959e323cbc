"""Puts a fixture's database in place, and Slack and the agent as they were when it was written."""

import asyncio
import contextlib
import json
import sqlite3

import psycopg

from bridge.sandbox.agent.accounts import Caller
from bridge.sandbox.agent.connection import Connection
from bridge.sandbox.slack.message import Version
from tests.reliability.databases.write import FOLDER


def names(suffix=""):
    """One play's fixtures, of every release that has them."""
    paths = sorted(FOLDER.glob(f"????{suffix}-sqlite.sql"))
    assert paths
    return [path.name.removesuffix("-sqlite.sql") for path in paths]


def load(name, url):
    """Returns what Slack and the agent held when it was written."""
    engine = "sqlite" if url.startswith("sqlite") else "postgres"
    dump = FOLDER / f"{name}-{engine}.sql"
    if engine == "sqlite":
        with contextlib.closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump.read_text())
    else:
        with psycopg.connect(url) as connection:
            connection.execute(dump.read_text())
    return json.loads(dump.with_suffix(".json").read_text())


def restore_messages(slack, messages, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(slack, "new_ts", iter(message["ts"] for message in messages).__next__)
        return [
            slack.add(
                message["channel"],
                message.get("thread_ts"),
                message.get("user"),
                Version(message["text"], message["blocks"]),
                {key: message[key] for key in message.keys() & {"subtype", "bot_id", "username"}},
                metadata=message.get("metadata"),
            )
            for message in messages
        ]


async def restore_task(agent, task, monkeypatch, go_on=None, account=""):
    """Play the task up to where it stood, under the ids that the database knows it by."""
    gate = task["status"].get("message", {})

    async def script(run):
        await run.working()
        for artifact in task.get("artifacts", []):
            await run.send_parts(artifact["parts"], artifact["artifactId"])
        ready.set()
        if gate:
            await run.park(gate["parts"])
            await run.say("Refunded.")
        else:
            await go_on.wait()
            await run.say(" second half." if run.answer else "First half, second half.")

    agent.script, ready = script, asyncio.Event()
    with monkeypatch.context() as patch:
        ids = iter([task["id"], gate.get("messageId")])
        patch.setattr("bridge.sandbox.agent.task.uuid4", ids.__next__)
        message = {"contextId": task["contextId"], "parts": []}
        agent._start(message, Connection(0, streams=False), Caller(is_user=True, account=account))
        await ready.wait()


def cut_to(earlier, rows):
    """A report without the rows and the columns that have come since an earlier one."""
    return [{key: row[key] for key in earlier[0]} for row in rows[: len(earlier)]]
