"""A turn that keeps taking its process down is ended, and no other is."""

import asyncio
import json

import pytest
import sqlalchemy

from bridge.threads.takeovers import MOST_REPRIEVES
from tests.approvals.support import query
from tests.colleague.scripts import busy_thread
from tests.world import DM, GENERAL, OPS, sqlite_only

pytestmark = sqlite_only


def takeovers(world):
    return query(world, sqlalchemy.text("SELECT max(takeovers) FROM turn"))[0][0]


async def stopped_after(world, crashes):
    root, busy = await busy_thread(world, timing={"takeover": 30})
    await world.stop()
    query(world, sqlalchemy.text(f"UPDATE turn SET takeovers = {crashes}"))
    return root, busy


async def test_the_third_fatal_takeover_ends_the_turn_and_frees_its_thread(world):
    root, _ = await stopped_after(world, crashes=2)
    process = await world.spawn()
    await world.until(lambda: world.agent.calls("SubscribeToTask"))
    await process.kill()
    await world.start()
    await world.shows(root, "went down three times")
    assert world.agent.cancelled == [world.agent.runs[0].task_id]
    await world.say("again", under=root)
    assert await world.ended(2) == ["failed", "completed"]


async def test_a_turn_whose_process_lasts_is_cleared(world):
    root, busy = await stopped_after(world, crashes=2)
    await world.start(timing={"takeover": 0.1})
    await world.until(lambda: takeovers(world) == 0)
    busy.finish()
    await world.shows(root, "and the rest")


async def test_an_orderly_restart_does_not_count(world):
    _, busy = await stopped_after(world, crashes=2)
    await world.start()
    await world.until(lambda: takeovers(world) == 3)
    await world.restart()
    busy.finish()
    assert await world.ended() == ["completed"]


async def test_a_turn_whose_very_ending_is_fatal_just_ends(world):
    await stopped_after(world, crashes=6)
    await world.start()
    assert await world.ended() == ["failed"]
    assert not world.agent.calls("CancelTask")


@pytest.mark.parametrize("freed_by", ["stop", "the culprit's end"])
async def test_a_turn_that_waits_for_its_last_try_is_freed(world, freed_by):
    root, busy = await busy_thread(world, timing={"takeover": 30})
    roots = [root, *[await world.mention("slow") for _ in range(2)]]
    for each in roots:
        await world.shows(each, "So far")
    await world.stop()
    query(world, sqlalchemy.text("UPDATE turn SET takeovers = 2"))
    if freed_by != "stop":
        query(world, sqlalchemy.text(f"UPDATE turn SET takeovers = 3 WHERE ts = '{root.ts}'"))
    await world.start()
    if freed_by == "stop":
        for each in roots[1:]:
            await world.mention("stop", under=each)
        await world.until(lambda: len(world.agent.cancelled) == 2)
    else:
        await world.until(lambda: len(world.agent.calls("SubscribeToTask")) == 2)
        busy.finish()
        assert sorted(await world.ended(3)) == ["completed", "completed", "failed"]


class Talker:
    """An answer that grows by a word whenever the test says so."""

    def __init__(self, world):
        self._world, self._words = world, asyncio.Queue()

    async def __call__(self, run):
        await run.say("So far")
        while "talk" in run.request and (word := await self._words.get()):
            await run.say(f" {word}")
        if "quiet" in run.request:
            await asyncio.Event().wait()

    async def begin(self, channel=GENERAL):
        await self._world.start(self, timing={"takeover": 30})
        self.root = await self._world.mention("talk", channel=channel)
        await self._world.shows(self.root, "So far")

    async def add(self, word):
        self._words.put_nowait(word)
        await self._world.shows(self.root, word)

    def finish(self):
        self._words.put_nowait("")


async def crash(world):
    """Leave the turns' rows as a kill would, which is quicker than a process for each life."""
    stored = sqlalchemy.text("SELECT id, takeovers, posts FROM turn")
    # A post that is found only after the crash would count as progress.
    await world.until(lambda: all('"ts"' in posts for *_, posts in query(world, stored)))
    rows = query(world, stored)
    await world.stop()
    put_back = sqlalchemy.text("UPDATE turn SET takeovers = :count, posts = :posts WHERE id = :id")
    for turn, count, posts in rows:
        query(world, put_back.bindparams(id=turn, count=count, posts=posts))
    await world.start()


def standing(world, root):
    """A turn's takeovers, and its reprieves."""
    row = sqlalchemy.text("SELECT takeovers, posts FROM turn WHERE ts = :ts")
    ((count, posts),) = query(world, row.bindparams(ts=root.ts))
    return count, sum(post.get("reprieves", 0) for post in json.loads(posts).values())


async def grow_through(world, talker, crashes):
    for number in range(1, crashes + 1):
        await crash(world)
        await talker.add(f"w{number}")
        await world.until(lambda n=number: standing(world, talker.root) == (0, n))


@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_an_answer_that_keeps_growing_outlives_quick_crashes(world, channel):
    talker = Talker(world)
    await talker.begin(channel)
    await grow_through(world, talker, crashes=5)
    talker.finish()
    assert await world.ended() == ["completed"]
    assert world.texts(talker.root) == ["So far w1 w2 w3 w4 w5"]


async def test_showing_the_same_text_again_is_no_progress(world):
    talker = Talker(world)
    await talker.begin()
    await grow_through(world, talker, crashes=1)
    for count in (1, 2, 3):
        edits = world.slack.call_counts["chat.update"]
        await crash(world)
        await world.until(lambda before=edits: world.slack.call_counts["chat.update"] > before)
        # Progress is looked for every 0.05 s.
        await asyncio.sleep(0.15)
        assert standing(world, talker.root) == (count, 1)
    await crash(world)
    await world.shows(talker.root, "went down three times")


async def test_a_fatal_turn_that_keeps_growing_ends_too(world):
    talker = Talker(world)
    await talker.begin()
    await grow_through(world, talker, crashes=MOST_REPRIEVES)
    for number in range(3):
        await crash(world)
        await talker.add(f"more{number}")
    await crash(world)
    await world.shows(talker.root, "went down three times")


async def test_a_last_try_never_runs_beside_a_turn_that_was_only_reprieved(world):
    talker = Talker(world)
    await talker.begin()
    quiet = await world.mention("quiet", channel=OPS)
    await world.shows(quiet, "So far")
    await grow_through(world, talker, crashes=2)
    await world.until(lambda: standing(world, quiet) == (2, 0))
    await crash(world)
    await world.until(lambda: standing(world, talker.root)[0] or standing(world, quiet)[0] == 3)
    await asyncio.sleep(0.3)
    # Either may go first, and the other's takeover is not counted while it waits.
    counts = standing(world, talker.root)[0], standing(world, quiet)[0]
    assert counts in [(1, 2), (0, 3)]
