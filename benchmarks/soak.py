"""Memory over many turns, and a turn's time beside a million old rows. Exits with 1 on a miss."""

import argparse
import asyncio
import contextlib
import statistics
import sys
import time

import psutil
from sqlalchemy import text

from benchmarks.chaos.checks import crashes
from benchmarks.chaos.stage import DATABASES, staged
from tests.world import ALICE, BOB, DANA, GENERAL

MOST_GROWTH_MIB = 5
MOST_SLOWDOWN = 1.2
_SAMPLES = 10
# Caches and the allocator's pools fill during the first samples.
_WARM_UP_SAMPLES = 2
_AT_ONCE = 20
_TIMED_TURNS = 150
# Enough that no turn waits for its channel's next post.
_CHANNELS = [f"C{number}" for number in range(50)]

_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :count) "
_OLD_THREADS = """
    INSERT INTO thread (id, channel, ts, participants, epoch, context_id, muted, gated)
    SELECT 'old:' || i, :channel, '1.' || i, '[]', 1, 'context-' || i, false, '[]' FROM n"""
_OLD_TURNS = """
    INSERT INTO turn (
        id, thread_id, ts, author, addressed, event, received_at, sent_in_last_minute, state,
        shows_waiting, bare_messages, marks, posts, notice, outcome, ended_at)
    SELECT 'old:' || i, 'old:' || (i / 4), '1.' || i, :author, true, '{}', :at - i * 0.1, 0, 'done',
        false, '[]', '[]', '{}', '""', 'completed', :at - i * 0.1 FROM n"""


async def script(run):
    if "refund" in run.request:
        await run.gate("refund_order", {"order": run.task_id})
    await run.words("a few words and then the end", 0.1 if "slowly" in run.request else 0)


@contextlib.asynccontextmanager
async def running(database):
    # The bridge paces itself to a very short minute; the sandbox need not judge that here.
    async with staged(database, rate_limits=False, keep_history=False) as stage:
        stage.agent.script = script
        stage.configure(timing={"minute": 0.5, "retry": 0.5, "takeover": 4})
        for channel in _CHANNELS:
            stage.slack.add_channel(channel, channel.lower())
        await stage.spawn()
        yield stage
        assert not list(crashes(stage.all_logs()))


async def turn(stage, words, person, channel, under=None):
    """The question, and the seconds from it to the whole answer."""
    replies = stage.slack.replies
    earlier = len(replies(under)) if under else 0
    question = await stage.mention(words, person, channel, under)
    if "refund" in words:
        await stage.slack.click(person, await stage.card(question), "Approve")

    def answered():
        return [m for m in replies(question)[earlier:] if m.markdown.endswith("the end")]

    (answer,) = await stage.until(answered, 60)
    return question, answer.versions[-1].time - question.versions[0].time


async def _converse(stage, numbers):
    """Of ten turns, three follow another, one grows in place and one passes a gate."""
    root = None
    for index, number in enumerate(numbers):
        words = {0: "refund", 5: "slowly"}.get(number % 10, "hello")
        under = root if index % 10 in (2, 3, 7) and words != "refund" else None
        channel = under.channel if under else _CHANNELS[number % len(_CHANNELS)]
        root, _ = await turn(stage, words, (ALICE, BOB, DANA)[number % 3], channel, under)


async def memory(database, turns):
    samples, began = [], time.monotonic()
    async with running(database) as stage:
        process = psutil.Process(stage.processes[0].pid)
        for _ in range(_SAMPLES):
            numbers = iter(range(turns // _SAMPLES))
            await asyncio.gather(*(_converse(stage, numbers) for _ in range(_AT_ONCE)))
            samples.append(process.memory_info().rss / 2**20)
        done = len(stage.agent.runs)
    growth = max(samples) - samples[_WARM_UP_SAMPLES - 1]
    print(f"{database}: {done} turns in {time.monotonic() - began:.0f} s")
    print(f"  resident MiB after each tenth: {' '.join(f'{each:.1f}' for each in samples)}")
    return _judge("growth in MiB after the first fifth", growth, MOST_GROWTH_MIB)


def _fill(stage, count):
    """Finished in the last two days, so not pruned, and by the person who will ask."""
    with stage.engine.begin() as connection:
        connection.execute(text(_NUMBERS + _OLD_THREADS), {"count": count // 4, "channel": GENERAL})
        old = {"count": count, "author": ALICE, "at": time.time() - 3600}
        connection.execute(text(_NUMBERS + _OLD_TURNS), old)


async def turn_time(database, old_rows):
    async with running(database) as empty, running(database) as full:
        # Nothing else may write while SQLite takes the rows.
        await full.processes[0].stop()
        await asyncio.to_thread(_fill, full, old_rows)
        await full.processes[0].start()
        seconds = {empty: [], full: []}
        # In alternation, so that a busy moment on the machine slows both.
        for number in range(_TIMED_TURNS):
            for stage, times in seconds.items():
                channel = _CHANNELS[number % len(_CHANNELS)]
                times.append((await turn(stage, "hello", ALICE, channel))[1])
                # The end of this turn must not slow the next, nor may Alice ask too often.
                await asyncio.sleep(0.02)
    without, beside = (1000 * statistics.median(times) for times in seconds.values())
    print(f"  median turn: {without:.1f} ms when empty, {beside:.1f} ms with {old_rows} old turns")
    return _judge("ratio", beside / without, MOST_SLOWDOWN)


def _judge(title, value, most):
    print(f"  {title}: {value:.2f}; at most {most}: {'met' if value <= most else 'MISSED'}")
    sys.stdout.flush()
    return value <= most


async def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000)
    parser.add_argument("--old-rows", type=int, default=1_000_000)
    parser.add_argument("--database", choices=DATABASES, help="default: both")
    given = parser.parse_args()
    if given.turns < _SAMPLES or given.old_rows < 1:
        parser.error(f"--turns must be at least {_SAMPLES}, and --old-rows at least 1")
    met = True
    for database in [given.database] if given.database else DATABASES:
        met &= await memory(database, given.turns)
        met &= await turn_time(database, given.old_rows)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
