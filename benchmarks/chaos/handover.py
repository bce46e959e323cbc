"""How long a takeover and an exit take, with the default timing and Slack's real minute."""

import asyncio
import itertools
import time

from benchmarks.chaos.stage import DATABASES, staged
from tests.world import GENERAL, OPS

TAKEOVER_TARGET, EXIT_TARGET = 7, 10
_KILLS = 5


async def _endless(run):
    if "silent" in run.request:
        await asyncio.Event().wait()
    for number in itertools.count():
        await run.say(f"w{number} ")
        await asyncio.sleep(0.2)


async def _two_answers(stage):
    stage.agent.script = _endless
    (stage.folder / "bridge.toml").unlink()
    process = await stage.spawn()
    questions = [await stage.mention("talk", channel=channel) for channel in (GENERAL, OPS)]
    return process, [await stage.shows(question, "w0") for question in questions]


async def _takeover(stage, holder, answers):
    """From the kill until every answer shows a word that the agent said after it."""
    await holder.kill()
    killed = time.monotonic()
    words = [f"w{len(run.sent)} " for run in stage.agent.runs]
    pairs = list(zip(words, answers, strict=True))
    await stage.until(lambda: all(word in answer.markdown for word, answer in pairs), 60)
    return time.monotonic() - killed


async def _takeovers():
    async with staged("postgres") as stage:
        holder, answers = await _two_answers(stage)
        seconds = []
        for index in range(_KILLS):
            heir = await stage.spawn()
            # Kills fall at different points between two heartbeats.
            await asyncio.sleep(1 + index / _KILLS)
            seconds.append(await _takeover(stage, holder, answers))
            holder = heir
        return seconds


async def _exits(database):
    """In mid-answer; then at worst, waiting for an agent that never gives a task id."""
    async with staged(database) as stage:
        process, _ = await _two_answers(stage)
        seconds = [await _exit(process)]
        await process.start()
        await stage.mention("silent")
        await stage.until(lambda: len(stage.agent.runs) == 3)
        return [*seconds, await _exit(process)]


async def _exit(process):
    began = time.monotonic()
    code = await asyncio.wait_for(process.stop(), 60)
    assert code == 0, f"exit code {code}"
    return time.monotonic() - began


async def measure_handover():
    met = _show("takeover after kill -9", await _takeovers(), TAKEOVER_TARGET)
    for database in DATABASES:
        title = f"exit on SIGTERM, {database} (mid-answer, no task id)"
        met &= _show(title, await _exits(database), EXIT_TARGET)
    return met


def _show(title, seconds, target):
    met = max(seconds) <= target
    each = ", ".join(f"{value:.1f}" for value in seconds)
    print(f"{title}: {each} s; target {target} s {'met' if met else 'MISSED'}", flush=True)
    return met
