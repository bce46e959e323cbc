"""A crowd's streams are read in batches. Here one stream counts as a crowd."""

import asyncio

import pytest

from bridge.a2a import doze
from tests.scripts import Stepped
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only

FOR_EVER = 3600


@pytest.fixture
def dozes(monkeypatch):
    def for_seconds(seconds):
        monkeypatch.setattr(doze, "_CROWD", 0)
        monkeypatch.setattr(doze, "_READS_A_SECOND", 1 / seconds)
        monkeypatch.setattr(doze, "_LONGEST", seconds)

    return for_seconds


async def test_only_the_first_text_and_the_end_are_read_at_once(world, dozes):
    dozes(FOR_EVER)
    agent = Stepped().then("One ")
    await world.start(agent)
    question = await world.mention("count")
    answer = await world.shows(question, "One")
    agent.end(lambda run: run.words("two three four five", 1), lambda _: asyncio.sleep(0.2))
    assert await world.ended() == ["completed"]
    assert [version.markdown for version in answer.versions] == ["One", "One two three four five"]


async def test_a_start_with_nothing_to_show_yet_does_not_delay_the_first_text(world, dozes):
    dozes(FOR_EVER)
    await world.start(Stepped().then("#", lambda _: asyncio.sleep(0.2), " Title"))
    assert await world.shows(await world.mention("go"), "# Title")


async def test_a_fast_agent_is_not_held_back(world, dozes):
    dozes(FOR_EVER)
    agent = Stepped().then("Start ")
    await world.start(agent)
    question = await world.mention("go")
    await world.shows(question, "Start")
    agent.then(*(f"w{number} " for number in range(1000)))
    assert await world.shows(question, "w500 ")


async def test_a_gate_on_a_stream_that_stays_open_is_seen_when_the_doze_ends(world, dozes):
    dozes(0.5)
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
async def test_a_stream_that_drops_during_a_doze_is_taken_up_again(world, dozes, clean):
    dozes(FOR_EVER)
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


async def test_a_stop_does_not_wait_for_the_doze(world, dozes):
    dozes(FOR_EVER)
    await world.start(Stepped().then("One "))
    question = await world.mention("count")
    await world.shows(question, "One")
    await world.mention("stop", under=question)
    assert "stopped" in await world.ended(2)
