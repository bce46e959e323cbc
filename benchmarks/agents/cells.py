"""The columns of the table: what a person does, and what Slack must then show.

Each is played on a stage, which is a live framework (live.py) or a replay of one.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.agents import model
from benchmarks.agents.model import Facts
from tests.world import ALICE

COUNTED = model.FIRST_HALF + model.SECOND_HALF


async def chat(stage, world):
    root = await world.mention("hello")
    await world.ended()
    await world.say("hello again", under=root)
    assert await world.ended(2) == ["completed"] * 2
    shows_only(world, root, model.GREETING, model.GREETING)
    never_shows(world, model.THOUGHT)


async def growth(stage, world):
    root = await world.mention("count")
    growing = await world.shows(root, model.FIRST_HALF)
    assert growing.shown.count("One") == 1
    stage.resume()
    await completes(world)
    shows_only(world, root, COUNTED)
    assert world.slack.replies(root) == [growing]


async def send_picture(world):
    return await world.mention(
        "read", files=[world.slack.add_file("a.png", model.PICTURE, "image/png")]
    )


async def file_in(stage, world):
    root = await send_picture(world)
    await completes(world)
    shows_only(world, root, model.READ)


async def file_out(stage, world):
    root = await world.mention("draw")
    await completes(world)
    shows_once(world, root, model.DRAWN)
    [file] = [file for message in world.slack.replies(root) for file in message.files]
    assert file["name"].endswith(".png")
    assert world.slack.file_bytes(file) == model.PICTURE


async def question(stage, world):
    root = await world.mention("paint")
    card = await world.shows(root, model.QUESTION)
    assert '":' not in card.shown, "the question shows as JSON"
    await world.say(model.COLOUR, under=root)
    await completes(world, turns=2)
    shows_once(world, root, model.QUESTION, model.PAINTED)


async def decide(world, button, outcome, meanwhile=None):
    root = await world.mention("refund")
    card = await world.card(root)
    assert "refund_order" in card.shown and model.ORDER in card.shown
    if meanwhile:
        await meanwhile()
    await world.slack.click(ALICE, card, button)
    await completes(world)
    shows_once(world, root, model.QUALIFIES, outcome)
    never_shows(world, model.RESULT)
    assert not any(message.buttons for message in world.slack.replies(root))


async def approval(stage, world):
    await decide(world, "Approve", model.REFUNDED)


async def rejection(stage, world):
    await decide(world, "Reject", model.NOT_REFUNDED)


async def steps(stage, world):
    root = await world.mention("track")
    await world.shows(root, "track_parcel")
    await world.shows(root, "find_order")
    stage.resume()
    await completes(world)
    shows_once(world, root, model.TRACKED)
    shown = "\n".join(world.texts(root))
    assert re.search(r"2 steps · \d+ s", shown) and "find_order" not in shown
    assert shown.count(model.FOUND) <= 1
    never_shows(world, model.ORDER, model.RESULT)


async def stop(stage, world):
    root = await world.mention("count")
    await stage.midway(root)
    await world.say("stop", under=root)
    await world.shows(root, "Stopped by")
    await world.ended()
    never_shows(world, "could not cancel")


async def kill(stage, world):
    root = await world.mention("count")
    await stage.midway(root)
    before = len(stage.wire.exchanges)
    await stage.crash()
    await world.until(
        lambda: any("well-known" not in e.call for e in stage.wire.exchanges[before:])
    )
    await stage.midway(root)
    stage.resume()
    await completes(world)
    shows_only(world, root, COUNTED)


async def kill_at_card(stage, world):
    await decide(world, "Approve", model.REFUNDED, meanwhile=stage.crash)


async def completes(world, turns=1):
    outcomes = await world.ended(turns)
    assert "completed" in outcomes, f"the turn ended as {outcomes}"


def shows_only(world, root, *texts):
    assert [text.strip() for text in world.texts(root)] == list(texts)


def shows_once(world, root, *texts):
    for text in texts:
        count = "\n".join(world.texts(root)).count(text)
        assert count == 1, f"{text!r} shows {count} times"


def never_shows(world, *texts):
    written = json.dumps([call.args for call in world.slack.calls], default=str)
    for text in texts:
        assert text not in written, f"{text!r} reached Slack"


@dataclass(frozen=True)
class Cell:
    title: str
    play: Callable
    # What the model must have seen by the end. Its count of replies shows that nothing ran twice.
    facts: Facts


def _ran(*tools):
    return [(tool, model.ORDER) for tool in tools]


CELLS = {
    "chat": Cell("Chat", chat, Facts(2)),
    "growth": Cell("Growth", growth, Facts(1)),
    "file-in": Cell("File in", file_in, Facts(1, files=[model.PICTURE])),
    "file-out": Cell("File out", file_out, Facts(1)),
    "question": Cell("Question", question, Facts(2)),
    "approval": Cell("Approval", approval, Facts(2, _ran("refund_order"))),
    "rejection": Cell("Rejection", rejection, Facts(2)),
    "steps": Cell("Steps", steps, Facts(3, _ran("find_order", "track_parcel"))),
    "stop": Cell("Stop", stop, Facts(1, abandoned=True)),
    "kill": Cell("Kill", kill, Facts(1)),
    "kill-at-card": Cell("Kill at a card", kill_at_card, Facts(2, _ran("refund_order"))),
}
