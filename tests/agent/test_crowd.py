"""A crowd's streams are read in batches. Here one stream counts as a crowd."""

import asyncio
import itertools
import sys

import pytest

from bridge.a2a import doze
from tests.scripts import Stepped
from tests.world import ALICE, sqlite_only

pytestmark = [sqlite_only, pytest.mark.skipif(sys.platform != "linux", reason="only Linux dozes")]

FOR_EVER = 3600


@pytest.fixture(autouse=True)
def endless_doze(monkeypatch):
    monkeypatch.setattr(doze, "_CROWD", 0)
    monkeypatch.setattr(doze, "_READS_A_SECOND", 1 / FOR_EVER)
    monkeypatch.setattr(doze, "_LONGEST", FOR_EVER)


@pytest.fixture
def never_quiet(monkeypatch):
    monkeypatch.setattr(doze, "_BEAT", FOR_EVER)


async def test_text_that_keeps_coming_is_read_when_it_stops(world):
    text = " ".join(f"w{number}" for number in range(100))
    await world.start(lambda run: run.words(text, 2))
    question = await world.mention("count")
    assert await world.ended() == ["completed"]
    (answer,) = world.slack.replies(question)
    assert answer.markdown == text
    # Without the doze there would be dozens.
    assert len(answer.versions) <= 4


async def test_a_doze_ends_though_text_keeps_coming(world, monkeypatch):
    async def endless(run):
        for number in itertools.count():
            await run.say(f"w{number} ")
            await asyncio.sleep(0.05)

    monkeypatch.setattr(doze, "_LONGEST", 0.5)
    await world.start(endless)
    assert await world.shows(await world.mention("count"), "w20 ")


async def test_a_start_with_nothing_to_show_yet_does_not_delay_the_first_text(world, never_quiet):
    await world.start(Stepped().then("#", lambda _: asyncio.sleep(0.2), " Title"))
    assert await world.shows(await world.mention("go"), "# Title")


async def test_a_fast_agent_is_not_held_back(world, never_quiet):
    agent = Stepped().then("Start ")
    await world.start(agent)
    question = await world.mention("go")
    await world.shows(question, "Start")
    agent.then(*(f"w{number} " for number in range(1000)))
    assert await world.shows(question, "w500 ")


async def test_a_gate_on_a_stream_that_stays_open_is_seen(world):
    agent = Stepped().then("Checking. ")
    await world.start(agent)
    question = await world.mention("refund")
    await world.shows(question, "Checking.")
    agent.end("Found it.", lambda run: run.gate("refund", {"order": 1}), "Refunded.")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    assert await world.ended() == ["completed"]
    first, _, last = world.texts(question)
    assert (first, last) == ("Checking. Found it.", "Refunded.")


@pytest.mark.parametrize("clean", [True, False])
async def test_a_stream_that_drops_during_a_doze_is_taken_up_again(world, clean):
    agent = Stepped().then("One ")
    await world.start(agent)
    question = await world.mention("count")
    await world.shows(question, "One")
    agent.then("two ", lambda run: run.drop(clean))
    await world.until(lambda: world.agent.calls("SubscribeToTask"))
    agent.end("three")
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["One two three"]
    assert len(world.agent.runs) == 1


async def test_a_write_that_waited_shows_what_gathered_meanwhile(world, never_quiet):
    agent = Stepped().then("One ")
    world.slack.fail("chat.postMessage", "429", retry_after=2)
    await world.start(agent, streaming="edits")
    question = await world.mention("count")
    await world.until(lambda: world.logged("Slack answered 429"))
    agent.then("two")
    answer = await world.shows(question, "One")
    assert answer.versions[0].markdown == "One two"


async def test_a_stop_keeps_what_had_gathered(world, never_quiet):
    agent = Stepped().then("One ")
    await world.start(agent)
    question = await world.mention("count")
    await world.shows(question, "One")
    agent.then("two")
    await world.mention("stop", under=question)
    assert "stopped" in await world.ended(2)
    assert world.texts(question)[0] == "One two"


async def test_a_restart_keeps_a_message_that_had_gathered(world, never_quiet, monkeypatch):
    agent = Stepped().then("One ")
    await world.start(agent)
    question = await world.mention("count")
    await world.shows(question, "One")
    agent.then(lambda run: run.reply("A note."))
    await asyncio.sleep(0.1)
    await world.stop()
    monkeypatch.undo()
    await world.start()
    agent.end("two")
    assert await world.ended() == ["completed"]
    assert "A note." in world.texts(question)[0]


async def test_a_second_gate_keeps_the_messages_before_it(world, never_quiet):
    async def script(run):
        await run.gate("refund", {"order": 1})
        await world.until(lambda: run.task.streams())
        await run.reply("Refunding.")
        await world.shows(question, "Refunding.")
        await run.reply("The first refund went through.")
        await run.gate("refund", {"order": 2})

    await world.start(script)
    question = await world.mention("refund both")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    assert await world.shows(question, "The first refund went through.")


async def test_the_next_call_after_a_doze_is_heard(world, never_quiet, monkeypatch):
    """A fast agent's stream ends with the mark still up."""
    monkeypatch.setattr(doze, "_A_LOT", 3000)
    agent = Stepped().then("Start ")
    await world.start(agent)
    await world.shows(await world.mention("go"), "Start")
    agent.end("x" * 3000)
    await world.ended()
    agent.end("Again.")
    assert await world.shows(await world.mention("go"), "Again.")
