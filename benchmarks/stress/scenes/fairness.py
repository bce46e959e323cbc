"""Crowds, and single people, who want more of one of Slack's limits than there is."""

import asyncio
import time

from benchmarks.stress.scene import scene

GUEST, GROUP = "U0GUEST", "S0OPS"
ALICE, BOB, DANA = "U0ALICE", "U0BOB", "U0DANA"


def members(slack, count):
    return [slack.add_user(f"U1M{n:04d}", f"Member{n}")["id"] for n in range(count)]


def channels(slack, count):
    return [slack.add_channel(f"C1T{n:04d}", f"team-{n}").id for n in range(count)]


async def says_done(run):
    await run.say("Done.")


async def gated(run):
    await run.gate("refund_order", {"order": 4471})
    await run.say("Done.")


@scene()
async def many_mentions(stage):
    """Seven messages with 30 mentions each."""
    people = members(stage.slack, 210)
    await stage.start(says_done)
    for first in range(0, 210, 30):
        await stage.mention(" ".join(f"<@{each}>" for each in people[first : first + 30]))
    await asyncio.sleep(6)
    named = sum(run.request.count("Member") for run in stage.agent.runs)
    stage.expect("the agent gets all 210 names", named == 210, named)


@scene(alone=True)
async def first_time_askers(stage):
    """200 first-time askers in 20 s, of 1,000 members."""
    slack, asked, reached = stage.slack, {}, {}
    askers = members(slack, 1000)[::5]
    guests = askers[5::20]
    for guest in guests:
        slack.users[guest]["is_restricted"] = True

    async def script(run):
        reached[run.metadata["slack"]["user_id"]] = time.time()
        await says_done(run)

    await stage.start(script)
    began = time.time()
    for number, (asker, channel) in enumerate(zip(askers, channels(slack, 200), strict=True)):
        await asyncio.sleep(began + number / 10 - time.time())
        asked[asker] = time.time()
        await slack.say(asker, channel, f"{slack.mention} hello")
    await stage.until(lambda: len(reached) + len(slack.ephemerals) >= len(askers))
    stage.within("each reaches the agent", max(reached[p] - asked[p] for p in reached), 2)
    told = {notice.user for notice in slack.ephemerals if "guests" in notice.text}
    stage.expect("guests are refused", told == set(guests) == set(askers) - reached.keys())


@scene(alone=True)
async def group_gates(stage):
    """25 gates at once, in 25 channels, with a group as approvers."""
    slack, clicked = stage.slack, {}
    await stage.start(gated, approvals={"approvers": [GROUP]})
    places = zip(members(slack, 25), channels(slack, 25), strict=True)
    began = time.time()
    questions = await asyncio.gather(*(stage.mention("refund", *place) for place in places))
    cards = await asyncio.gather(*map(stage.card, questions))
    stage.within("every card", time.time() - began, 5)

    async def approve(number):
        # Ten come at once, and the rest one by one, which no single read can serve.
        await asyncio.sleep(max(0, number - 9) * 0.7)
        clicked[questions[number].ts] = time.time()
        await slack.click((BOB, DANA)[number % 2], cards[number], "Approve")

    await asyncio.gather(*map(approve, range(25)))
    await stage.until(lambda: len(stage.agent.decisions) == 25)
    waits = [d.time - clicked[d.metadata["slack"]["message_ts"]] for d in stage.agent.decisions]
    stage.within("each decision at the agent", max(waits), 5)


@scene()
async def guest_clicks(stage):
    """A guest clicks Approve 45 times."""
    await stage.start(gated, approvals={"approvers": [GROUP]})
    question = await stage.mention("refund")
    card = await stage.card(question)
    for _ in range(45):
        await stage.slack.click(GUEST, card, "Approve")
    began = time.time()
    await stage.say("stop", under=question)
    (decision,) = await stage.until(lambda: stage.agent.decisions)
    stage.stopped(began, decision.time)
    stage.expect("nothing is approved", not decision.approved)
    await stage.told(GUEST, "cannot decide this")
    await stage.bystanders.visit()


@scene()
async def guest_dms(stage):
    """A refused guest sends 210 DMs."""

    async def signs_in(run):
        await run.authorize("Open the sign-in page.")

    dm = stage.slack.add_channel("D0GUEST", "guest", user=GUEST).id
    await stage.start(signs_in)
    for _ in range(210):
        await stage.say("hello?", GUEST, dm)
        await asyncio.sleep(0.03)
    began = time.time()
    await stage.mention("connect")
    await stage.told(ALICE, "sign-in page")
    stage.within("somebody else's sign-in instructions", time.time() - began, 2)
    await stage.told(GUEST, "guests")
