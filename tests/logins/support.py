import json
import re

from sqlmodel import select

from bridge.config import load_config
from bridge.store.connect import database_of
from bridge.store.login_tables import Login
from tests.world import ALICE, BOB

AGENT = "You (the agent)"
ACCOUNTS = {ALICE: "alice@example.com", BOB: "bob@example.com"}


async def echo(run):
    if "refund" in run.request:
        decision = await run.gate("refund_order", {"order": 4471})
        await run.say("Refunded." if decision.approved else "Left alone.")
    else:
        await run.say(f"About {run.request.split()[-1]}.")


def codes(world, person):
    texts = (each.text for each in world.slack.ephemerals if each.user == person and each.visible)
    return [code for text in texts for code in re.findall(r"enter `(\w{4}-\w{4})`", text)]


async def code_for(world, person, number=1):
    """The code in their nth private notice that has one."""
    await world.until(lambda: len(codes(world, person)) >= number)
    return codes(world, person)[number - 1]


async def log_in(world, person=ALICE, account=None):
    def confirmations():
        return sum(e.user == person and "are logged in" in e.text for e in world.slack.ephemerals)

    before, confirmed, ended = codes(world, person), confirmations(), world.logged("turn ended")
    await world.mention("login", by=person)
    code = await code_for(world, person, len(before) + 1)
    world.agent.enter_code(code, account or ACCOUNTS[person])
    await world.until(lambda: confirmations() > confirmed)
    await world.ended(len(ended) + 1)


async def answered(world, text, by=ALICE, under=None):
    """Ask, and return the message once its turn has ended."""
    message = await world.mention(text, by=by, under=under)
    await end_of(world, message)
    return message


def history_of(run):
    lines = run.text.removesuffix(run.request).splitlines()
    return [tuple(json.loads(line).values()) for line in lines if line.startswith("{")]


async def stored(world, table=Login):
    async with database_of(load_config(world.folder, world.settings)) as database:
        return await database.run(lambda session: list(session.exec(select(table))))


async def home_of(world, person):
    world.slack.homes.pop(person, None)
    await world.slack.open_home(person)
    return await world.until(lambda: world.slack.homes.get(person))


async def end_of(world, message, number=1):
    def ends():
        return [e["outcome"] for e in world.logged("turn ended") if e["turn"].endswith(message.ts)]

    await world.until(lambda: len(ends()) >= number)
    return ends()[number - 1]


def all_sent(world):
    return "\n".join(run.text for run in world.agent.runs)


async def both_logged_in(world, **policy):
    await world.start(echo, logins="personal", **policy)
    await log_in(world, ALICE)
    await log_in(world, BOB)


def new_channel(world):
    """Replicas that post in one channel at once can get a 429 on a busy machine."""
    return world.slack.add_channel(world.slack.new_id("C"), "team").id
