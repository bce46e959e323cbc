"""The main job, through the installed command."""

import asyncio

import pytest

from tests.world import ALICE, BOB, DM


@pytest.mark.parametrize("transport", ["socket", "http"])
async def test_mention_grow_approve_restart_and_go_on(world, transport):
    more = asyncio.Event()

    async def script(run):
        if run.earlier:
            await run.say(f"You asked {len(run.earlier)} thing before.")
            return
        await run.say("Order 4471")
        await more.wait()
        await run.say(" qualifies.")
        decision = await run.gate("refund_order", {"order": 4471})
        await run.say("Refunded." if decision.approved else "Left alone.")

    world.agent.script = script
    if transport == "http":
        world.use_http()
    process = await world.spawn()

    question = await world.mention("refund order 4471")
    answer = await world.shows(question, "Order 4471")
    more.set()
    card = await world.card(question)
    assert answer.markdown == "Order 4471 qualifies."
    assert [run.request for run in world.agent.runs] == ["Alice: refund order 4471"]

    await world.slack.click(BOB, card, "Approve")
    await world.told(BOB, "You cannot decide this")
    assert not world.agent.decisions

    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert world.slack.replies(question)[:2] == [answer, card]
    assert world.texts(question)[2:] == ["Refunded."]
    assert f"Approved by <@{ALICE}>" in card.shown
    assert not card.buttons
    (sent,) = world.agent.calls("SendMessage")
    first = world.agent.runs[0]
    assert sent.params["message"]["taskId"] == first.task_id
    assert sent.params["message"]["contextId"] == first.context_id
    assert sent.params["message"]["parts"][0]["data"]["type"] == "noorle.gate_decision"

    assert await process.stop() == 0
    await process.start()
    await world.say("and now?", under=question)
    await world.shows(question, "You asked 1 thing before.")
    assert [run.context_id for run in world.agent.runs] == [first.context_id] * 2
    assert "4471" not in str([entry["event"] for entry in process.logs])


async def test_a_dm_is_answered_in_its_thread_by_a_native_stream(world):
    async def script(run):
        await run.words("one two three four", 0.4)

    await world.start(script)
    question = await world.say("count", channel=DM)
    assert await world.ended() == ["completed"]
    (answer,) = world.slack.replies(question)
    assert (answer.markdown, answer.streaming) == ("one two three four", False)
    assert world.slack.call_counts["chat.startStream"] == 1
