import asyncio
import signal

from tests.reliability.scenes import ended, halves, postgres_only


async def test_it_finishes_what_cannot_be_resumed_and_hands_over_the_rest(world):
    release_silent, release_talk = asyncio.Event(), asyncio.Event()

    async def script(run):
        if "silent" in run.request:
            await release_silent.wait()
            await run.reply("At last.")
        else:
            await run.say("First half,")
            await release_talk.wait()
            await run.say(" second half.")

    world.agent.script = script
    process = await world.spawn()
    talk, silent = await world.mention("talk"), await world.mention("silent")
    answer = await world.shows(talk, "First half,")
    await world.until(lambda: len(world.agent.runs) == 2)
    await world.say("talk on", under=silent)

    process.send(signal.SIGTERM)
    await world.until(lambda: not world.slack.connections)
    release_silent.set()
    assert await process.stop() == 0
    assert world.texts(silent)[0] == "At last."

    release_talk.set()
    # A takeover would need a minute, so this shows that the threads were handed over.
    await world.start(timing={"takeover": 60})
    assert await ended(world, 3) == ["completed"] * 3
    assert world.slack.replies(talk) == [answer]
    assert answer.markdown == "First half, second half."
    assert world.texts(silent) == ["At last.", "First half, second half."]
    assert len(world.agent.runs) == 3


@postgres_only
async def test_it_exits_by_itself_while_the_database_is_down(world, outage):
    go_on = halves(world)
    process = await world.spawn()
    question = await world.mention("talk")
    await world.shows(question, "First half,")
    async with outage():
        go_on.set()
        await world.until(lambda: world.logged("database unavailable"))
        assert await asyncio.wait_for(process.stop(), 30) == 0
    await world.start()
    await world.until(lambda: world.texts(question) == ["First half, second half."], 40)


@postgres_only
async def test_what_it_is_finishing_is_not_taken_from_it(world):
    go_on = halves(world)
    process = await world.spawn()
    question = await world.mention("silent")
    await world.until(lambda: world.agent.runs)
    await world.start()
    process.send(signal.SIGTERM)
    # Longer than a takeover, and shorter than the wait for a task id.
    await asyncio.sleep(3.5)
    go_on.set()
    assert await process.stop() == 0
    assert world.texts(question) == ["At last."]
