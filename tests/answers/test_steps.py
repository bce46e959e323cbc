"""People see what a running agent is doing."""

import asyncio
import re

import pytest

from tests.answers.frames import call, result, working
from tests.colleague.scripts import busy_thread
from tests.world import DM, GENERAL, sqlite_only

pytestmark = sqlite_only


def with_tools(go):
    async def script(run):
        working(run, call("find_order", "1", card="SECRET"))
        await go.get()
        working(run, result("find_order", "1", owner="SECRET"))
        await run.say("I found it. ")
        await go.get()
        working(run, call("check_stock", "2"), result("check_stock", "2", error="SECRET"))
        await go.get()
        await run.say("It is sold out.")

    return script


@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_steps_show_before_and_after_text_and_fold_at_the_end(world, channel):
    go = asyncio.Queue()
    await world.start(with_tools(go))
    root = await world.mention("hi", channel=channel)
    for step in ("`find_order` running", "`find_order` done", "`check_stock` failed"):
        await world.shows(root, step)
        go.put_nowait(None)
    await world.ended()
    (text,) = world.texts(root)
    assert re.fullmatch(r"I found it\. It is sold out\.\s+2 steps, 1 failed · \d+ s", text)
    assert "SECRET" not in repr(world.slack.calls)


async def test_steps_can_be_hidden(world):
    go = asyncio.Queue()
    for _ in range(3):
        go.put_nowait(None)
    await world.start(with_tools(go), steps="off")
    root = await world.mention("hi")
    await world.ended()
    assert world.texts(root) == ["I found it. It is sold out."]
    assert "find_order" not in repr(world.slack.calls)


async def test_a_tools_name_stays_text(world):
    async def script(run):
        working(run, call("`<!channel> <https://a.invalid|here>", "1"))
        await asyncio.Event().wait()

    await world.start(script)
    await world.shows(await world.mention("hi"), "running")
    assert not world.slack.pings


async def test_a_running_answer_does_not_look_finished(world):
    root, busy = await busy_thread(world)
    assert "Working on it" in world.texts(root)[0]
    busy.finish()
    await world.ended()
    assert world.texts(root) == ["So far and the rest."]


@pytest.mark.parametrize("channel", [GENERAL, DM])
@pytest.mark.parametrize("has_spoken", [True, False])
async def test_a_long_silence_says_since_when_and_how_to_stop(world, channel, has_spoken):
    async def script(run):
        if has_spoken:
            await run.say("All of it.", last=True)
        await asyncio.Event().wait()

    await world.start(script, timing={"silence": 0.4})
    root = await world.mention("hi", channel=channel)
    assert "`stop`" in (await world.shows(root, "Nothing from the agent since")).shown
    assert world.logged("the agent is silent")
    await world.mention("stop", channel=channel, under=root)
    await world.ended(2)
    assert "Nothing from" not in "".join(world.texts(root))
