"""Single operations of the bridge, each timed a few times on an otherwise idle process."""

import asyncio
import random
import re
import time
from dataclasses import dataclass, replace
from statistics import median

from benchmarks.bots import BRIDGE, staged
from benchmarks.words import numbered, prose
from bridge.slack.paging.pages import Pager

REPEATS = 5
_ASKER = "U0ALICE"


@dataclass(frozen=True)
class Timing:
    what: str
    seconds: list[float]
    note: str = ""

    @property
    def median(self):
        return median(self.seconds)


async def timings():
    found = [paging("10 KB", 10_000), paging("1 MB", 1_000_000)]
    for measure in (click, long_thread, big_file):
        async with staged(BRIDGE) as stage:
            found.append(await measure(stage))
    async with staged(replace(BRIDGE, logins="personal")) as stage:
        found += await personal_logins(stage)
    return found


def paging(label, size):
    section = (
        "## Heading\n\n{}\n\n- one\n- two\n\n```\ncode\n```\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n"
    )
    section = section.format(prose(numbered(0, 120)))
    text = (section * (size // len(section) + 1))[:size]
    seconds = []
    for _ in range(REPEATS):
        start, pager = time.perf_counter(), Pager()
        pages = pager.pages([text], final=True)
        seconds.append(time.perf_counter() - start)
    rest = ", the rest left for the file" if pager.overflowed else ""
    return Timing(f"Paging {label} of Markdown", seconds, f"pages: {len(pages)}{rest}")


async def click(stage):
    slack = stage.slack

    async def script(run):
        await run.gate("refund_order", {"order": 4471})
        await run.say("Refunded.")

    stage.agent.script = script
    seconds = []
    for channel in _fresh_channels(slack):
        question = await slack.say(_ASKER, channel, f"{slack.mention} refund it")
        card = await _reply(slack, question, "Approve")
        # No person clicks within the second in which a channel takes no other post.
        await slack.until(lambda card=card: time.time() > card.versions[0].time + 1.5)
        start = time.time()
        await slack.click(_ASKER, card, "Approve")
        seconds.append(await _shown_at(slack, question, "Refunded.") - start)
    return Timing("A click to the resumed text", seconds)


async def long_thread(stage):
    slack = stage.slack

    async def script(run):
        await run.say("Read it." if "remark 999" in run.text else "No history.")

    stage.agent.script = script
    seconds = []
    for channel in _fresh_channels(slack):
        people = [slack.add_user(f"U{channel}{n}", f"Person {n}")["id"] for n in range(12)]
        root = await slack.say(people[0], channel, "The incident thread", deliver=False)
        for number in range(1000):
            remark = f"remark {number} {prose(numbered(0, 20))}"
            await slack.say(people[number % 12], channel, remark, root.ts, deliver=False)
        start = time.time()
        await slack.say(people[0], channel, f"{slack.mention} sum up", root.ts)
        seconds.append(await _shown_at(slack, root, "Read it.") - start)
    return Timing("A first mention in a 1,000-reply thread, to text", seconds, "12 new speakers")


async def big_file(stage):
    slack, data = stage.slack, random.Random(0).randbytes(20 * 1024 * 1024)

    async def script(run):
        await run.say("Got it." if run.files == {"big.pdf": data} else "No file.")

    stage.agent.script = script
    idle, seconds = stage.peak_megabytes(), []
    for channel in _fresh_channels(slack):
        file = slack.add_file("big.pdf", data, "application/pdf")
        start = time.time()
        question = await slack.say(_ASKER, channel, f"{slack.mention} read this", files=[file])
        seconds.append(await _shown_at(slack, question, "Got it.") - start)
    memory = f"peak memory {stage.peak_megabytes():.0f} MB, from {idle:.0f} MB"
    return Timing("A mention with a 20 MiB file, to text", seconds, memory)


async def personal_logins(stage):
    slack, agent = stage.slack, stage.agent
    agent.script = lambda run: run.say(f"About {run.request.split()[-1]}.")
    to_code, to_answer, later = [], [], []
    for channel in _fresh_channels(slack):
        person, start = slack.add_user(f"U{channel}", channel)["id"], time.time()
        question = await slack.say(person, channel, f"{slack.mention} owls")
        [notice] = await slack.until(
            lambda me=person: [e for e in slack.ephemerals if e.user == me]
        )
        to_code.append(time.time() - start)
        start = time.time()
        agent.enter_code(re.search("`(.+?)`", notice.text)[1], person)
        to_answer.append(await _shown_at(slack, question, "About owls.") - start)
        # A channel takes one post a second.
        await asyncio.sleep(1.5)
        start = time.time()
        await slack.say(person, channel, "bats", question.ts)
        later.append(await _shown_at(slack, question, "About bats.") - start)
    return [
        Timing("A first mention to the code for a personal login", to_code),
        Timing(
            "Entering that code, to text", to_answer, f"{agent.device_interval} s between polls"
        ),
        Timing("A follow-up under that login, to text", later),
    ]


def _fresh_channels(slack):
    return [slack.add_channel(f"C{number}", f"room-{number}").id for number in range(REPEATS)]


async def _reply(slack, root, text):
    return await slack.until(
        lambda: next((reply for reply in slack.replies(root) if text in reply.shown), None), 30
    )


async def _shown_at(slack, root, text):
    reply = await _reply(slack, root, text)
    return next(version.time for version in reply.versions if text in version.shown)
