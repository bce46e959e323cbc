"""A snapshot holds the whole task: its files, and the parts that are never shown."""

import asyncio
import base64

import pytest

from bridge.sandbox.agent import State
from bridge.sandbox.agent.task import Task
from tests.scripts import Stepped
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only

MIB = 2**20


async def two_files(run):
    for name in "ab":
        file = {"raw": base64.b64encode(name.encode() * 13 * MIB).decode(), "filename": name}
        await run.send_parts([file], artifact=name)


def uploads(world, root):
    files = [file for message in world.slack.replies(root) for file in message.files]
    return [(file["name"], len(world.slack.file_bytes(file))) for file in files]


@pytest.fixture
def over_the_limit(monkeypatch):
    whole, padding = Task.snapshot, {"metadata": {"padding": "x" * 48 * MIB}}
    monkeypatch.setattr(Task, "snapshot", lambda task: whole(task) | padding)


async def test_a_gate_after_two_large_files_can_be_approved(world):
    async def script(run):
        await two_files(run)
        await run.say("Sent." if (await run.gate("send", {})).approved else "Kept.")

    await world.start(script)
    question = await world.mention("export")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    assert await world.ended() == ["completed"]
    assert world.texts(question)[-1] == "Sent."
    assert uploads(world, question) == [("a", 13 * MIB), ("b", 13 * MIB)]


async def test_a_stream_that_drops_after_two_large_files_resumes(world):
    agent = Stepped().then("One ", two_files, lambda run: run.drop(clean=True))
    await world.start(agent)
    question = await world.mention("export")
    await world.until(lambda: world.agent.calls("SubscribeToTask"))
    agent.end("two.")
    assert await world.ended() == ["completed"]
    assert world.texts(question)[0] == "One two."
    assert uploads(world, question) == [("a", 13 * MIB), ("b", 13 * MIB)]


async def test_a_drop_past_the_limit_names_it_and_cancels_the_task(world, over_the_limit):
    await world.start(Stepped().then("One ", lambda run: run.drop()))
    notice = await world.shows(await world.mention("export"), "over 48 MiB")
    assert len(world.agent.cancelled) == 1
    assert "may still be working" not in notice.shown


async def test_a_gate_past_the_limit_names_it_and_can_be_rejected(world, over_the_limit):
    await world.start(lambda run: run.gate("send", {}))
    question = await world.mention("export")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    await world.shows(question, "over 48 MiB")
    await world.slack.click(ALICE, await world.card(question), "Reject")
    await world.ended()
    assert (world.agent.decisions, len(world.agent.cancelled)) == ([], 1)


async def test_a_quiet_stream_is_kept_though_its_snapshot_holds_hidden_parts(world):
    thought = {"text": "Let me think.", "metadata": {"adk_thought": True}}
    agent = Stepped().then("One ", lambda run: run.send_parts([thought]))
    await world.start(agent, timing={"silence": 0.1}, gates={"dialect": "adk"})
    question = await world.mention("go")
    await world.until(lambda: len(world.agent.calls("GetTask")) >= 3)
    agent.end("two.")
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["One two."]
    assert not world.agent.calls("SubscribeToTask")


async def test_a_task_that_is_taking_our_decision_is_not_at_a_new_gate(world, monkeypatch):
    whole = Task.snapshot

    def snapshot(task):
        if task.state != State.WORKING:
            return whole(task)
        # So a2a-sdk 0.3 shows a task between taking a reply and its executor's first status.
        history = [call.params["message"] for call in world.agent.calls("SendMessage")]
        return whole(task) | {"status": {"state": State.INPUT_REQUIRED}, "history": history}

    async def script(run):
        await run.gate("refund", {})
        # Longer than a decision's reply is waited for once the task seems to have halted.
        await asyncio.sleep(2.5)
        await run.say("Refunded.")

    monkeypatch.setattr(Task, "snapshot", snapshot)
    world.agent.subscribing = False
    await world.start(script)
    question = await world.mention("refund")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    assert await world.ended() == ["completed"]
    assert world.texts(question)[1:] == ["Refunded."]
