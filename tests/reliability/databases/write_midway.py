"""Writes the fixtures of a bridge that was killed with work of every kind under way.

    faketime -f -5y python -m tests.reliability.databases.write_midway [FOLDER]

`write` says when to run it.
"""

import asyncio

from tests.reliability.databases.write import POLICY, printed_rows, write_fixtures
from tests.world import BOB, DANA, DM, OPS

# When edits are scarce, a channel's answer goes as a stream, which also replaces its placeholder.
LIMITS = {"chat.update": 1000}


async def _script(run):
    await run.working()
    if "quick" in run.request:
        await run.say("At once.")
        return
    for order in range(run.request.count("refund")):
        await run.say(f"Checked order {order}.")
        await run.gate("refund_order", {"order": order})
    if "silent" not in run.request:
        await run.words("First half,", seconds=0.5)
    await asyncio.Event().wait()


async def _one_vote(stage, text):
    question = await stage.mention(text, channel=OPS)
    card = await stage.card(question)
    await stage.slack.click(BOB, card, "Approve")
    await stage.shows(question, "Approvals so far")
    return question, card


async def _second_vote(stage, question, card, then):
    await stage.slack.click(DANA, card, "Approve")
    await stage.until(lambda: not card.buttons)
    await stage.shows(question, then)
    return question


async def _play(stage):
    slack, agent, asked = stage.slack, stage.agent, {}
    agent.script = _script
    stage.configure(**POLICY, limits=LIMITS)
    process = await stage.spawn()

    finished = await stage.mention("quick")
    await stage.ended()
    agent.fail("SendStreamingMessage", "unheard")
    asked["doubtful"] = await stage.mention("quick, the one that was not heard")
    await stage.card(asked["doubtful"], "Try again")

    # In a channel that has just had a post, the answer would go as a stream.
    asked["edited"] = await stage.mention("talk", channel=OPS)
    edited = await stage.shows(asked["edited"], "First half,")
    assert len(edited.versions) > 1 and not edited.stream

    asked["one_vote"], _ = await _one_vote(stage, "refund")
    gate = await _one_vote(stage, "refund and refund")
    asked["taken"] = await _second_vote(stage, *gate, then="Checked order 1.")
    gate = await _one_vote(stage, "refund")
    agent.fail("SendMessage", -32603)
    asked["not_taken"] = await _second_vote(stage, *gate, then="had chosen to approve")
    gate = await _one_vote(stage, "refund and refund")
    agent.runs[-1].unpark()
    asked["overtaken"] = await _second_vote(stage, *gate, then="had chosen to approve")
    for name in ("taken", "not_taken", "overtaken"):
        await stage.card(asked[name])

    # A decision's reply comes only at the task's next halt, so this gate is still being sent.
    gate = await _one_vote(stage, "refund")
    asked["approved"] = await _second_vote(stage, *gate, then="First half,")
    gate = await _one_vote(stage, "refund")
    agent.fail("SendMessage", "lost")
    asked["moved_on"] = await _second_vote(stage, *gate, then="its task has moved on")
    await stage.shows(asked["moved_on"], "First half,")

    asked["streamed"] = await stage.say("talk", channel=DM)
    assert (await stage.shows(asked["streamed"], "First half,")).streaming
    asked["placeholder"] = await stage.mention("silent")
    await stage.shows(asked["placeholder"], "Working on it…")

    slack.fail("chat.postMessage", "hang")
    slack.fail("chat.postEphemeral", "hang")
    asked["mute"] = await stage.mention("mute", under=finished)
    asked["help"] = await stage.mention("help", by=BOB)
    await stage.until(lambda: sum(call.fault == "hang" for call in slack.calls) == 2)
    await process.kill()

    return {
        "asked": {name: question.ts for name, question in asked.items()},
        "tasks": [run.task.snapshot() for run in agent.runs if "quick" not in run.request],
        "audit": await printed_rows(stage, "audit"),
        "streams": {m.ts: m.stream.mode for m in slack.messages.values() if m.streaming},
    }


if __name__ == "__main__":
    asyncio.run(write_fixtures(_play, "-midway"))
