"""Slack's retries, and the connection that they come by."""

import asyncio

import pytest

from tests.reliability.scenes import halves
from tests.world import ALICE, GENERAL, sqlite_only


async def deliver(world, message, retry):
    for payload in message.payloads:
        await world.slack.fire([payload], retry=retry).acked()


async def test_a_message_is_answered_once_whichever_delivery_comes_first(world):
    halves(world)
    await world.start()
    questions = []
    for first in range(4):
        text = f"{world.slack.mention} quick {first}"
        questions.append(await world.slack.say(ALICE, GENERAL, text, deliver=False))
        for retry in range(first, 4):
            await deliver(world, questions[-1], retry)
    await world.ended(4)

    await world.restart()
    for retry, question in enumerate(questions):
        await deliver(world, question, retry)
        # A thread's turns run in order, so a second run would come before this one.
        await world.say("quick again", under=question)
    await world.ended(8)
    assert [world.texts(question) for question in questions] == [["At once."] * 2] * 4
    assert len(world.agent.runs) == 8


@pytest.mark.parametrize("transport", ["socket", "http"])
async def test_what_the_database_cannot_take_is_not_acknowledged(world, outage, transport):
    halves(world)
    world.expects_bugs = True
    world.slack.ack_timeout = 1
    if transport == "http":
        world.use_http()
    await world.start()
    async with outage():
        question = await world.slack.say(ALICE, "D0ALICE", "quick")
        await world.until(lambda: world.logged("not acknowledged"), 30)
        assert not question.is_acked
    await world.until(lambda: question.is_acked, 30)
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["At once."]


@sqlite_only
@pytest.mark.parametrize("trouble", ["muted", "recycled", "recycled, and refused at first"])
async def test_a_socket_is_replaced(world, trouble):
    halves(world)
    await world.start(timing={"ping": 0.3})
    if "refused" in trouble:
        world.slack.fail("apps.connections.open", "500", times=2)
    if trouble == "muted":
        world.slack.mute_sockets()
    else:
        await world.slack.recycle_sockets()
    await world.shows(await world.mention("quick"), "At once.")
    await world.until(lambda: world.slack.connections == 1)


@sqlite_only
async def test_frames_that_are_no_envelope_hold_nothing_up(world):
    halves(world)
    world.expects_bugs = True
    await world.start()
    (socket,) = world.slack.delivery.sockets.live
    for frame in ["", "", "not JSON", "[]"] * 10:
        await socket.send_str(frame)
    await world.shows(await world.mention("quick"), "At once.")
    assert len(world.logged("was not understood")) == 20


@sqlite_only
@pytest.mark.parametrize("transport", ["socket", "http"])
async def test_what_no_listener_wants_is_acknowledged_and_stores_nothing(world, transport):
    halves(world)
    if transport == "http":
        world.use_http()
    await world.start()
    event = await world.slack.send_event({"type": "emoji_changed", "subtype": "add"})
    await asyncio.wait_for(event.acked(), 10)
    button = {"type": "button", "text": {"type": "plain_text", "text": "Go"}, "action_id": "other"}
    post = await world.say("a form", blocks=[{"type": "actions", "elements": [button]}])
    assert (await world.slack.click(ALICE, post, "Go")).acked
    await world.shows(await world.mention("quick"), "At once.")
    assert await world.ended() == ["completed"]
    assert not world.slack.ephemerals
