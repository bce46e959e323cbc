"""An earlier version was killed with work under way, and this one starts on its database."""

import asyncio

import pytest

from bridge.sandbox.slack.message import Stream
from tests.operations.forgetting import report
from tests.reliability.databases.restore import (
    cut_to,
    load,
    names,
    restore_messages,
    restore_task,
)
from tests.reliability.databases.write import POLICY
from tests.reliability.databases.write_midway import LIMITS
from tests.reliability.scenes import ended
from tests.scripts import says
from tests.world import ALICE, BOB, DANA

RUNNING = ("edited", "streamed", "placeholder", "approved", "moved_on")
AT_A_SECOND_GATE = ("taken", "not_taken", "overtaken")


def content(message):
    return message.text, message.blocks


@pytest.mark.parametrize("fixture", names("-midway"))
async def test_work_that_was_under_way_goes_on(world, url, fixture, monkeypatch):
    slack, agent, go_on = world.slack, world.agent, asyncio.Event()
    outside = load(fixture, url)
    messages = {m.ts: m for m in restore_messages(slack, outside["messages"], monkeypatch)}
    for ts, mode in outside["streams"].items():
        messages[ts].stream = Stream(slack, mode)
    for task in outside["tasks"]:
        await restore_task(agent, task, monkeypatch, go_on)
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

    await world.stop()
    rows, earlier = await report(world, "audit"), outside["audit"]
    assert cut_to(earlier, rows) == earlier
    assert [row["event"] for row in rows[len(earlier) :]].count("taken") == 4
