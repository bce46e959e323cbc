"""An earlier version was killed with work under way, and this one starts on its database."""

import asyncio
import json

from bridge.sandbox.agent.accounts import Caller
from bridge.sandbox.agent.connection import Connection
from bridge.sandbox.slack.message import Stream
from tests.reliability.databases.write import POLICY
from tests.reliability.databases.write_midway import LIMITS, NAME
from tests.reliability.scenes import ended
from tests.reliability.test_migrations import load, restore_messages
from tests.scripts import says
from tests.world import ALICE, BOB, DANA

RUNNING = ("edited", "streamed", "placeholder", "approved", "moved_on")
AT_A_SECOND_GATE = ("taken", "not_taken", "overtaken")


async def restore_task(agent, task, go_on, monkeypatch):
    """Play the task up to where it stood, under the ids that the database knows it by."""
    gate = task["status"].get("message", {})

    async def script(run):
        await run.working()
        for artifact in task.get("artifacts", []):
            await run.send_parts(artifact["parts"], artifact["artifactId"])
        ready.set()
        if gate:
            await run.park(gate["parts"])
            await run.say("Refunded.")
        else:
            await go_on.wait()
            await run.say(" second half." if run.answer else "First half, second half.")

    agent.script, ready = script, asyncio.Event()
    with monkeypatch.context() as patch:
        ids = iter([task["id"], gate.get("messageId")])
        patch.setattr("bridge.sandbox.agent.task.uuid4", ids.__next__)
        message = {"contextId": task["contextId"], "parts": []}
        agent._start(message, Connection(0, streams=False), Caller(is_user=True))
        await ready.wait()


def content(message):
    return message.text, message.blocks


async def test_work_that_was_under_way_goes_on(world, url, monkeypatch):
    slack, agent, go_on = world.slack, world.agent, asyncio.Event()
    outside = load(NAME, url)
    messages = {m.ts: m for m in restore_messages(slack, outside["messages"], monkeypatch)}
    for ts, mode in outside["streams"].items():
        messages[ts].stream = Stream(slack, mode)
    for task in outside["tasks"]:
        await restore_task(agent, task, go_on, monkeypatch)
    asked = {name: messages[ts] for name, ts in outside["asked"].items()}
    before = {name: slack.replies(question) for name, question in asked.items()}
    # All that is above a thread's last message was final. The last is an answer or an open card.
    final = {m: content(m) for replies in before.values() for m in replies[:-1]}
    # The exception is a card whose decision was on its way, which gains a remark.
    in_doubt = before["approved"][-2]
    del final[in_doubt]
    await world.start(says("At once."), **POLICY, limits=LIMITS)

    # The tasks go on only once they are followed again, so the rest has to arrive live.
    running = [run for run in agent.runs if not run.parked]
    await world.until(lambda: all(run.task.streams() for run in running), 40)
    go_on.set()
    await ended(world, 7)
    for name in RUNNING:
        assert slack.replies(asked[name]) == before[name], name
        assert before[name][-1].shown == "First half, second half.", name
        assert not before[name][-1].streaming
    assert f"Approved by <@{BOB}>, <@{DANA}>" in in_doubt.shown

    _, muted = world.texts(asked["mute"])
    assert "answer only mentions in this thread" in muted
    assert slack.ephemerals == [await world.told(BOB, "These are commands")]
    assert not slack.replies(asked["help"])
    assert not agent.calls("SendStreamingMessage") + agent.calls("SendMessage")

    # Bob's vote on the first of these is stored. His votes on earlier gates must not carry over.
    gated = ("one_vote", *AT_A_SECOND_GATE)
    for name in gated:
        await slack.click(DANA, before[name][-1], "Approve")
    for name in AT_A_SECOND_GATE:
        await world.shows(asked[name], f"Approvals so far: <@{DANA}>.")
        await slack.click(BOB, before[name][-1], "Approve")
    await ended(world, 11)
    for name in gated:
        *earlier, card, answer = slack.replies(asked[name])
        assert [*earlier, card] == before[name], name
        assert "Approved by" in card.shown and not card.buttons, name
        assert answer.shown == "Refunded.", name
    assert [decision.approved for decision in agent.decisions] == [True] * 4

    (notice,) = before["doubtful"]
    await slack.click(ALICE, notice, "Try again")
    assert sorted(await ended(world, 12)) == ["command"] * 2 + ["completed"] * 10
    assert world.texts(asked["doubtful"])[1:] == ["At once."]
    assert not notice.buttons
    (retried,) = agent.runs[len(outside["tasks"]) :]
    assert retried.request == "Alice: quick, the one that was not heard"

    for message, was in final.items():
        if any(block["type"] == "rich_text" for block in message.blocks):
            # A card may be drawn again in a later layout, but says the same of the same action.
            assert message.text == message.versions[0].text
            assert "Tool: refund_order" in message.shown
        else:
            assert content(message) == was

    code, out, error = await world.command("audit", "--format", "jsonl")
    assert code == 0, error
    rows, earlier_rows = [json.loads(line) for line in out.splitlines()], outside["audit"]
    kept = len(earlier_rows)
    # A later version may add columns.
    assert [{key: row[key] for key in earlier_rows[0]} for row in rows[:kept]] == earlier_rows
    assert [row["event"] for row in rows[kept:]].count("taken") == 4
