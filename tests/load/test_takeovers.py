"""A turn that keeps taking its process down is ended, and no other is."""

import pytest
import sqlalchemy

from tests.approvals.support import query
from tests.colleague.scripts import busy_thread
from tests.world import sqlite_only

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
