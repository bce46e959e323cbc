"""Running `forget` beside the bridge, and making what it is to remove."""

import asyncio
import contextlib
import json
import os
from unittest import mock

import sqlalchemy
from typer.testing import CliRunner

from bridge.cli import app
from bridge.sandbox.process import child_environment
from bridge.store.tables import Signal, Thread
from tests.approvals.support import (
    gated,
    query,
)
from tests.operations.helpers import eventually


async def command(world, *arguments):
    """Run it in a thread with connections of its own, which saves a second of imports."""
    with (
        contextlib.chdir(world.folder),
        mock.patch.dict(os.environ, child_environment(world.settings), clear=True),
        mock.patch("bridge.logs.configure_logs"),
    ):
        done = await asyncio.to_thread(CliRunner().invoke, app, arguments, catch_exceptions=False)
    return done.exit_code, done.stdout, done.stderr


async def printed(world, *arguments):
    code, out, err = await command(world, *arguments)
    assert (code, err) == (0, "")
    return out


async def report(world, *arguments):
    out = await printed(world, *arguments, "--format", "jsonl")
    return [json.loads(line) for line in out.splitlines()]


async def settled(world):
    async def is_idle():
        held = sqlalchemy.select(Thread.id).where(Thread.trusted_until.is_not(None))
        return not query(world, held) and not query(world, sqlalchemy.select(Signal.id))

    await eventually(is_idle)


async def forget(world, person):
    await settled(world)
    return await printed(world, "forget", person, "--yes")


async def at_gate(world, by, script, text="go"):
    world.agent.script = script
    question = await world.mention(text, by)
    return question, await world.card(question)


@contextlib.asynccontextmanager
async def ending(world, turns=1):
    before = len(world.logged("turn ended"))
    yield
    await world.ended(before + turns)


async def approved(world, by, order):
    async with ending(world):
        _, card = await at_gate(world, by, gated(arguments={"order": order}, gate_id=False))
        await world.slack.click(by, card, "Approve")
    return card
