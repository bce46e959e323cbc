"""Scripts that park, and ways to look at what came of it."""

import sqlalchemy

from bridge.store.audit_tables import AuditedAction, AuditEntry
from tests.world import ALICE, GENERAL

GUEST, OUTSIDER, GONE, ROBOT = "U0GUEST", "U0OUTSIDER", "U0GONE", "U0ROBOT"
OPS_GROUP = "S0OPS"  # Bob and Dana
TWO_OF_OPS = {"approvers": [OPS_GROUP], "required": 2}
STRICT = TWO_OF_OPS | {"allow_requester": False}


def gated(tool="refund_order", arguments=None, times=1, **gate):
    async def script(run):
        for _ in range(times):
            decision = await run.gate(tool, arguments or {"order": 4471}, **gate)
            await run.say("Done." if decision.approved else "Left alone.")

    return script


def parks_with(*parts, **park):
    async def script(run):
        await run.park(list(parts), **park)
        await run.say("Resumed.")

    return script


async def asks(run):
    reply = await run.ask("Which one?")
    await run.say(f"Heard: {reply if isinstance(reply, str) else reply.approved}")


async def open_gate(world, script=None, by=ALICE, channel=GENERAL, **policy):
    await world.start(script or gated(), **policy)
    question = await world.mention("go", by, channel)
    return question, await world.card(question)


async def reads(world, message, text):
    await world.until(lambda: text in message.shown)


async def next_card(world, question, *earlier):
    def card():
        replies = world.slack.replies(question)
        return next((m for m in replies if "Approve" in m.buttons and m not in earlier), None)

    return await world.until(card)


def verdicts(world):
    return [decision.approved for decision in world.agent.decisions]


def sent(world):
    """Every message for a parked task, whether or not the agent heard or took it."""
    return [call.params["message"] for call in world.agent.calls("SendMessage")]


def query(world, statement):
    default = f"sqlite:///{world.folder / 'bridge.db'}"
    url = sqlalchemy.make_url(world.settings.get("DATABASE_URL", default))
    if url.drivername != "sqlite":
        url = url.set(drivername="postgresql+psycopg")
    with sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool).begin() as connection:
        result = connection.execute(statement)
        return result.all() if result.returns_rows else None


def audit(world):
    entries, actions = AuditEntry.__table__, AuditedAction.__table__
    joined = sqlalchemy.select(entries, actions.c.parts).join(
        actions, actions.c.id == entries.c.action_hash
    )
    return query(world, joined.order_by(entries.c.at))


def events(world):
    return [row.event for row in audit(world)]


def age_open_gates(world, hours):
    """Let time pass for the gates of a bridge that is stopped."""
    for statement in (
        f"UPDATE gate SET opened_at = opened_at - {hours * 3600} WHERE state = 'open'",
        "UPDATE thread SET wake_at = 0",
    ):
        query(world, sqlalchemy.text(statement))
