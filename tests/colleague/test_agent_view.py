"""Slack's agent view: the session's status, and the stop button that goes with it."""

import asyncio

import pytest

from bridge.slack.manifest import AGENT_VIEW_SCOPE
from tests.colleague.scripts import Busy, echo, turn_ended
from tests.world import ALICE, BOB, DM, sqlite_only

pytestmark = sqlite_only


@pytest.fixture
def view(world):
    """Waits for a thread's status."""
    world.slack.agent_view = True
    world.slack.scopes.add(AGENT_VIEW_SCOPE)
    statuses = world.slack.statuses
    return lambda root, status: world.until(lambda: statuses.get((root.channel, root.ts)) == status)


async def test_the_status_follows_a_turn_through_a_gate_and_a_restart(world, view):
    before, after = asyncio.Event(), asyncio.Event()

    async def script(run):
        await before.wait()
        await run.gate("refund", {})
        await after.wait()
        await run.fail()

    await world.start(script)
    root = await world.say("refund", channel=DM)
    await view(root, "processing")
    before.set()
    await view(root, "suspended")
    await world.restart()
    await world.slack.click(ALICE, await world.card(root), "Approve")
    await view(root, "processing")
    after.set()
    await view(root, "active")
    assert await world.ended() == ["failed"]


async def test_a_turn_that_waited_behind_a_stream_has_the_stop_button_too(world, view):
    busy = Busy()

    async def script(run):
        await run.working()
        await (asyncio.Event().wait() if run.earlier else busy(run))

    await world.start(script)
    root = await world.say("slow", channel=DM)
    assert (await world.shows(root, "So far")).streaming
    behind = await world.say("think", under=root)
    await world.until(lambda: behind.reactions)
    busy.finish()
    await world.until(lambda: len(world.agent.runs) == 2)
    await view(root, "processing")


async def test_the_button_ends_a_stream_keeps_its_text_and_lowers_the_status(world, view):
    world.expects_refusals = True
    await world.start(Busy())
    root = await world.say("slow", channel=DM)
    assert (await world.shows(root, "So far")).streaming
    await world.slack.press_stop(ALICE, DM, root.ts)
    assert await turn_ended(world, root) == "stopped"
    await view(root, "active")
    assert world.texts(root) == ["So far", f"Stopped by <@{ALICE}>."]
    assert len(world.agent.calls("CancelTask")) == 1


async def test_an_answer_goes_on_after_a_strangers_press_has_ended_its_stream(world, view):
    world.expects_refusals = True
    busy = Busy()
    await world.start(busy)
    root = await world.say("slow", channel=DM)
    await world.shows(root, "So far")
    await world.slack.press_stop(BOB, DM, root.ts)
    await world.until(lambda: world.slack.call_counts["chat.postEphemeral"])
    busy.finish()
    assert await turn_ended(world, root) == "completed"
    assert world.texts(root) == ["So far and the rest."]


async def test_the_button_lowers_a_status_that_was_left_behind(world, view):
    await world.start(echo)
    root = await world.mention("hello")
    await world.ended()
    await world.restart()
    world.slack.statuses[root.channel, root.ts] = "processing"
    await world.slack.press_stop(ALICE, root.channel, root.ts)
    await view(root, "active")


@pytest.mark.parametrize("has_scope", [False, True])
async def test_answers_need_no_agent_view(world, has_scope):
    world.expects_refusals = has_scope
    if has_scope:
        world.slack.scopes.add(AGENT_VIEW_SCOPE)
    await world.start(echo)
    root = await world.mention("hello")
    assert await world.ended() == ["completed"]
    assert world.texts(root) == ["Heard Alice: hello"]
    assert bool(world.slack.call_counts["agents.sessions.setStatus"]) == has_scope
