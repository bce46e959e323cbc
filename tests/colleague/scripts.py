"""Agents' scripts, and ways to read what they were sent."""

import asyncio
import json
from collections import defaultdict

import sqlalchemy

HOURGLASS = ["hourglass_flowing_sand"]


async def echo(run):
    await run.say(f"Heard {run.request[:200]}")


class Busy:
    """A request that ends in "slow" gets half its answer, and the rest once it is let go."""

    def __init__(self):
        self.go = defaultdict(asyncio.Event)

    async def __call__(self, run):
        if not run.request.endswith("slow"):
            await echo(run)
            return
        await run.say("So far")
        await self.go[run.request].wait()
        await run.say(" and the rest.")

    def finish(self, request="Alice: slow"):
        self.go[request].set()


async def busy_thread(world, **policy):
    """A thread in which Alice's request is running."""
    busy = Busy()
    await world.start(busy, **policy)
    root = await world.mention("slow")
    await world.shows(root, "So far")
    return root, busy


async def joined_thread(world, **policy):
    """A thread in which Alice's "hello" has been answered."""
    await world.start(echo, **policy)
    root = await world.mention("hello")
    await world.ended()
    return root


async def ask(world, text, **where):
    """Mention the bot, and return the run once its answer shows."""
    question = await world.mention(text, **where)
    await turn_ended(world, question)
    (run,) = [r for r in world.agent.runs if r.metadata["slack"]["message_ts"] == question.ts]
    return run


async def turn_ended(world, message):
    """Its outcome."""
    turn = f"{message.channel}:{message.ts}"
    entry = await world.until(
        lambda: next((e for e in world.logged("turn ended") if e["turn"] == turn), None), 30
    )
    return entry["outcome"]


def requests(world):
    return [run.request for run in world.agent.runs]


def history(run):
    lines = run.text.partition("</thread_history>")[0].splitlines()
    said = [json.loads(line) for line in lines if line.startswith("{")]
    return [(each["from"], each["text"]) for each in said]


def everything_stored(world):
    url = world.settings.get("DATABASE_URL") or f"sqlite:///{next(world.folder.glob('*.db'))}"
    engine = sqlalchemy.create_engine(url.replace("postgresql://", "postgresql+psycopg://"))
    tables = sqlalchemy.MetaData()
    with engine.connect() as connection:
        tables.reflect(connection)
        rows = [connection.execute(table.select()).all() for table in tables.tables.values()]
    engine.dispose()
    return repr([tuple(row) for table in rows for row in table])
