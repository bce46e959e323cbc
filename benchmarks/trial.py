"""One scene played against one bot, and judged only by what Slack and the agent hold."""

import asyncio
import contextlib
import gc
import itertools
import math
import re
import time
from dataclasses import dataclass
from statistics import fmean

from benchmarks.bots import staged
from benchmarks.scenes import WORDS_A_SECOND
from benchmarks.words import account, first_seen, prose, words_in
from bridge.sandbox.agent.wire import State

# How long a bot may go on after the last question, or the agent's last word.
PATIENCE = 90
READING_A_CARD = 2
# So that bots side by side do not all get a question in the same instant.
_STAGGER = 0.27
_TOOL = re.compile(r"tool_\d+")


@dataclass(frozen=True)
class Result:
    scene: str
    bot: str
    answers: int
    whole: int
    lost: int
    doubled: int
    lag: float
    first_text_p95: float
    finish_p95: float
    sign_of_life_p95: float
    # It is None where no answer has steps.
    step_p95: float | None
    messages: float
    rate_limited: int
    calls: int
    cpu: float
    megabytes: float
    ack_p99_ms: float
    # How late the benchmark's own event loop ran. Every time above includes it.
    harness_p99_ms: float


def percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share) - 1]


def report_tool(run, tool, kind):
    """Report a tool's call or its response, as an agent built on ADK does."""
    part = {"data": {"id": tool, "name": tool}, "metadata": {"adk_type": kind}}
    run.task.move(State.WORKING, [part])


class Trial:
    def __init__(self, scene, bot, stage):
        self._scene, self._bot, self._stage = scene, bot, stage
        self._slack = stage.slack
        self._answers = dict(zip(scene.questions, scene.answers(), strict=True))
        self._asked = {}
        self._called_at = {}
        self._touched = set()
        self._lateness = []
        self._last_news = 0
        self._slack.on_change.append(self._touched.add)
        stage.agent.script = self._answer
        for question in scene.questions:
            self._slack.add_user(question.asker, f"Person {question.asker}")
            other_party = question.asker if question.channel.startswith("D") else None
            self._slack.add_channel(question.channel, question.channel.lower(), user=other_party)

    async def play(self, delay):
        await asyncio.sleep(delay)
        cpu = self._stage.cpu_seconds()
        start = time.time()
        asking = asyncio.gather(*(self._ask(start, *q) for q in enumerate(self._scene.questions)))
        self._last_news = start + self._scene.questions[-1].at
        while not asking.done() and time.time() < self._last_news + PATIENCE:
            due = time.monotonic() + 0.05
            await asyncio.sleep(0.05)
            self._lateness.append(time.monotonic() - due)
        asking.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await asking
        # Anything doubled would come now.
        await asyncio.sleep(1)
        self._ended_at = time.time()
        self._cpu = self._stage.cpu_seconds() - cpu
        self._megabytes = self._stage.peak_megabytes()
        self._rate_limited = self._slack.rate_limited
        self._calls = self._slack.call_counts.total()
        # An ack that never came took at least as long as Slack waits for one.
        self._acks = self._slack.ack_times + [self._slack.ack_timeout] * self._slack.missed_acks
        self._held = {
            question: [reply.markdown for reply in self._slack.replies(message)]
            for question, message in self._asked.items()
        }

    async def _ask(self, start, number, question):
        slack, last_word = self._slack, self._answers[question][-1]
        await asyncio.sleep(start + question.at - time.time())
        text, thread_ts = f"{slack.mention} question {number}", None
        if earlier := self._asked.get(question.follows):
            text, thread_ts = f"question {number}", earlier.thread_ts or earlier.ts
        message = await slack.say(question.asker, question.channel, text, thread_ts)
        self._asked[question] = message
        await asyncio.sleep(question.thinks + question.seconds / 2)
        while not any(last_word in reply.markdown for reply in slack.replies(message)):
            await asyncio.sleep(0.5)
            if question.gated:
                await self._approve(question, message)

    async def _approve(self, question, message):
        for card in self._slack.replies(message):
            if "Approve" in card.buttons:
                shown = card.versions[-1]
                await asyncio.sleep(READING_A_CARD)
                await self._slack.click(question.asker, card, "Approve", version=shown)

    async def _answer(self, run):
        question = self._scene.questions[int(re.search(r"question (\d+)", run.request)[1])]
        words = self._answers[question]
        self._last_news = max(self._last_news, time.time() + question.thinks + question.seconds)
        if question.thinks:
            await run.working()
            await asyncio.sleep(question.thinks)
        if question.steps:
            await self._work(run, question.steps, iter(words))
        elif question.gated:
            half = len(words) // 2
            await run.words(prose(words[:half]) + "\n\n", question.seconds / 2)
            await run.gate("refund_order", {"order": 4471})
            await run.words(prose(words[half:]), question.seconds / 2)
        else:
            await run.words(prose(words), question.seconds)
        self._last_news = max(self._last_news, time.time())

    async def _work(self, run, steps, words):
        await run.working()
        for step in steps:
            await asyncio.sleep(step.after)
            self._called_at[step.tool] = time.time()
            report_tool(run, step.tool, "function_call")
            await asyncio.sleep(step.takes)
            report_tool(run, step.tool, "function_response")
            if burst := list(itertools.islice(words, step.words)):
                await run.words(prose(burst) + "\n\n", step.words / WORDS_A_SECOND)

    def _signs_of_life(self):
        """For each question, how long it took until the bot showed anything in its thread."""
        for question in self._asked.values():
            asked_at, thread = question.versions[0].time, question.thread_ts or question.ts
            times = (
                message.versions[0].time
                for message in self._touched
                if (message.user, message.thread_ts) == (self._slack.bot_user_id, thread)
            )
            yield min((at for at in times if at > asked_at), default=self._ended_at) - asked_at

    def _step_waits(self):
        versions = ((v.time, v.shown) for message in self._touched for v in message.versions)
        seen = first_seen(versions, _TOOL.findall)
        return [seen.get(tool, self._ended_at) - at for tool, at in self._called_at.items()]

    def result(self):
        runs = reversed(self._stage.agent.runs)
        sent = {word: at for run in runs for at, text in run.sent for word in words_in(text)}
        seen = first_seen(
            (version.time, version.markdown)
            for message in self._touched
            for version in message.versions
        )
        deliveries = [
            account(
                words,
                asked_at=self._asked[question].versions[0].time,
                sent=sent,
                seen=seen,
                messages=self._held[question],
                ended_at=self._ended_at,
            )
            for question, words in self._answers.items()
        ]
        return Result(
            scene=self._scene.name,
            bot=self._bot.name,
            answers=len(deliveries),
            whole=sum(each.whole for each in deliveries),
            lost=sum(each.lost for each in deliveries),
            doubled=sum(each.doubled for each in deliveries),
            lag=fmean(lag for each in deliveries for lag in each.lags),
            first_text_p95=percentile([each.first_text for each in deliveries], 0.95),
            finish_p95=percentile([each.finish for each in deliveries], 0.95),
            sign_of_life_p95=percentile(list(self._signs_of_life()), 0.95),
            step_p95=percentile(self._step_waits(), 0.95) if self._called_at else None,
            messages=fmean(each.messages for each in deliveries),
            rate_limited=self._rate_limited,
            calls=self._calls,
            cpu=self._cpu,
            megabytes=self._megabytes,
            ack_p99_ms=1000 * percentile(self._acks, 0.99),
            harness_p99_ms=1000 * percentile(self._lateness, 0.99),
        )


async def side_by_side(pairs):
    """Play (scene, bot) pairs at once. Starting and counting happen while no clock runs."""
    async with contextlib.AsyncExitStack() as stack:
        trials = [
            Trial(scene, bot, await stack.enter_async_context(staged(bot, scene.rate_limits)))
            for scene, bot in pairs
        ]
        # A collection in this process would show up as a slow bot.
        gc.collect()
        gc.disable()
        stack.callback(gc.enable)
        await asyncio.gather(*(each.play(1 + n * _STAGGER) for n, each in enumerate(trials)))
    return [trial.result() for trial in trials]
