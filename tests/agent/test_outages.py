"""A dropped stream is picked up again, and only a send that certainly failed is repeated."""

import pytest

from bridge.a2a import client, follower
from bridge.a2a.answer import Answer
from bridge.sandbox.agent import State
from bridge.sandbox.agent.task import Task
from tests.scripts import Stepped, says
from tests.world import ALICE, DM, GENERAL, sqlite_only

STREAM = "SendStreamingMessage"
BREAKS = {
    "cut": lambda run: run.drop(),
    "closed": lambda run: run.drop(clean=True),
    "stalled": lambda run: run.stall(),
}


@sqlite_only
@pytest.mark.parametrize("subscribing", [True, False])
@pytest.mark.parametrize("how", BREAKS)
async def test_a_broken_stream_resumes_without_resending(world, how, subscribing):
    world.agent.subscribing = subscribing
    agent = Stepped().then("One ")
    await world.start(agent, timing={"silence": 0.2})
    question = await world.mention("go")
    await world.shows(question, "One")
    agent.then(BREAKS[how], "two ")
    await world.shows(question, "One two")
    agent.end(BREAKS[how], "three.")
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["One two three."]
    assert len(world.agent.calls(STREAM)) == len(world.agent.runs) == 1


@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_an_answer_outlasts_an_outage_of_the_agent(world, channel):
    agent = Stepped().then("One ")
    await world.start(agent)
    question = await world.mention("go", channel=channel)
    await world.shows(question, "One")
    await world.agent.stop_listening()
    agent.end("two.")
    await world.until(lambda: world.logged("out of reach"))
    await world.agent.listen()
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["One two."]


@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_text_stays_when_the_task_is_gone_after_a_restart(world, channel):
    agent = Stepped().then("Kept.")
    await world.start(agent)
    question = await world.mention("go", channel=channel)
    await world.shows(question, "Kept.")
    if channel == GENERAL:
        agent.then(lambda run: run.working("Still at it"))
        await world.shows(question, "Still at it")
    await world.stop()
    world.agent.forget(world.agent.runs[0].task_id)
    await world.start()
    assert await world.ended() == ["failed"]
    kept, notice = world.slack.replies(question)
    assert (kept.shown, kept.streaming) == ("Kept.", False)
    assert "The answer is incomplete" in notice.shown


@pytest.mark.parametrize("streaming", ["auto", "off"])
async def test_an_agent_that_is_down_is_waited_for_in_sight(world, streaming):
    await world.agent.stop_listening()
    await world.start(says("Back."), streaming=streaming)
    question = await world.mention("go")
    await world.shows(question, "Waiting and trying again")
    await world.restart()
    await world.agent.listen()
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["Back."]
    assert len(world.agent.runs) == 1


@sqlite_only
@pytest.mark.parametrize(
    ("status", "headers"),
    [(429, {}), (429, {"X-RateLimit-Reset": "1"}), (503, {"Retry-After": "1"})],
)
async def test_an_agent_that_asks_us_to_come_back(world, status, headers):
    world.agent.fail(STREAM, status, headers=headers)
    await world.start(says("Now."))
    question = await world.mention("go")
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["Now."]
    first, second = world.agent.requests
    assert second.time - first.time >= 0.99 * len(headers)


@sqlite_only
async def test_waiting_has_an_end(world):
    world.agent.fail(STREAM, 429, times=10_000)
    await world.start(timing={"patience": 0.5})
    question = await world.mention("go")
    assert await world.ended() == ["unsent"]
    (notice,) = world.slack.replies(question)
    assert "HTTP 429). Try again in a while" in notice.shown
    assert not notice.buttons


@sqlite_only
async def test_an_agent_that_never_comes_back_leaves_an_answer_marked_incomplete(world):
    await world.start(Stepped().then("Half."), timing={"patience": 0.5})
    question = await world.mention("go")
    await world.shows(question, "Half.")
    await world.agent.stop_listening()
    assert await world.ended() == ["failed"]
    kept, notice = world.texts(question)
    assert kept == "Half."
    assert "incomplete" in notice
    assert "may still be working" in notice


@sqlite_only
@pytest.mark.parametrize(
    ("method", "fault"), [("GetTask", -32603), ("GetTask", 502), ("SubscribeToTask", 405)]
)
async def test_a_fault_while_resuming_does_not_end_the_task(world, method, fault):
    world.agent.subscribing = False
    world.agent.fail(method, fault)
    agent = Stepped().then("One ", BREAKS["cut"])
    await world.start(agent)
    question = await world.mention("go")
    await world.until(lambda: len(world.agent.calls("GetTask")) > 1)
    agent.end("two.")
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["One two."]


@sqlite_only
@pytest.mark.parametrize("kept", ["at the end", "never"])
async def test_an_agent_whose_snapshots_lack_the_text(world, monkeypatch, kept):
    whole = Task.snapshot

    def snapshot(task):
        ended = task.state == State.COMPLETED and kept == "at the end"
        return whole(task) | ({} if ended else {"artifacts": []})

    monkeypatch.setattr(Task, "snapshot", snapshot)
    agent = Stepped().then("One ")
    await world.start(agent)
    question = await world.mention("go")
    await world.shows(question, "One")
    agent.then(BREAKS["cut"], "two ")
    await world.until(lambda: world.agent.calls("SubscribeToTask"))
    agent.end("three.")
    await world.ended()
    if kept == "never":
        assert "may be missing" in world.texts(question)[-1]
    else:
        assert world.texts(question) == ["One two three."]


def test_a_message_that_we_missed_is_found_in_the_history():
    def said(name, text):
        return {"messageId": name, "role": "ROLE_AGENT", "parts": [{"text": text}]}

    def answer_after(*history):
        answer, working = Answer(), {"state": State.WORKING, "message": said("1", "Looking")}
        answer.fold({"statusUpdate": {"status": working}})
        answer.fold({"task": {"id": "t", "status": {"state": State.COMPLETED}, "history": history}})
        return answer.sections({})

    assert answer_after(said("1", "Looking"), said("2", "It is 42.")) == ["It is 42."]
    assert answer_after(said("1", "Looking")) == ["Looking"]


@sqlite_only
async def test_a_restart_keeps_a_message_that_no_snapshot_holds(world):
    agent = Stepped().then("One ", lambda run: run.reply("A note."))
    await world.start(agent)
    question = await world.mention("count")
    await world.shows(question, "A note.")
    await world.restart()
    agent.end("two")
    assert await world.ended() == ["completed"]
    assert "A note." in world.texts(question)[0]


@sqlite_only
async def test_a_second_gate_keeps_the_messages_before_it(world):
    async def script(run):
        await run.gate("refund", {"order": 1})
        await world.until(lambda: len(run.task.streams()) and world.agent.calls("SubscribeToTask"))
        await run.reply("The first refund went through.")
        await run.gate("refund", {"order": 2})

    await world.start(script)
    question = await world.mention("refund both")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    assert await world.shows(question, "The first refund went through.")


@sqlite_only
@pytest.mark.parametrize(("how", "calls"), [("hangs", 1), ("goes on", 3)])
async def test_a_stop_that_the_agent_does_not_confirm_says_so_soon(world, monkeypatch, how, calls):
    if how == "hangs":
        world.agent.fail("CancelTask", "hang", times=3)
        for module in (client, follower):
            monkeypatch.setattr(module, "CANCEL_SECONDS", 0.3)
    else:
        monkeypatch.setattr(world.agent, "_cancel", Task.snapshot)
    await world.start(Stepped().then("One "))
    question = await world.mention("go")
    await world.shows(question, "One")
    await world.mention("stop", under=question)
    assert "may still be working" in (await world.shows(question, "Stopped by")).shown
    assert len(world.agent.calls("CancelTask")) == calls
