"""For a cell that is said to be beyond a framework: proof that the bridge got nothing to work with.

A proof fails once the framework offers the thing, so that it cannot excuse a fault of the bridge.
"""

import asyncio
import base64
import json
import re
from functools import partial

from benchmarks.agents import model
from benchmarks.agents.cells import completes, send_picture, shows_once

PICTURE = base64.b64encode(model.PICTURE).decode()


def frames(stage):
    calls = [each for each in stage.wire.exchanges if "well-known" not in each.call]
    return json.dumps([exchange.frames for exchange in calls])


async def no_frame_has(pattern, prompt, answer, stage, world):
    stage.resume()
    root = await world.mention(prompt)
    await world.ended()
    assert not re.search(pattern, frames(stage), re.IGNORECASE), f"the agent sent {pattern}"
    if answer:
        shows_once(world, root, answer)


async def no_tokens(stage, world):
    root = await world.mention("count")
    await stage.midway(root)
    assert "One" not in frames(stage), "the agent sent tokens"
    stage.resume()
    await completes(world)
    shows_once(world, root, model.FIRST_HALF + model.SECOND_HALF)


async def file_is_dropped(stage, world):
    await send_picture(world)
    await completes(world)
    assert PICTURE in json.dumps([exchange.message for exchange in stage.wire.exchanges])
    assert stage.model.facts == model.Facts(1, files=[])


async def cancel_is_ignored(stage, world):
    root = await world.mention("count")
    await stage.midway(root)
    await world.say("stop", under=root)
    await world.until(lambda: any("cancel" in e.call.lower() for e in stage.wire.exchanges))
    await world.shows(root, "Stopped by")
    await world.shows(root, "could not cancel")
    await asyncio.sleep(1)
    assert not stage.model.facts.abandoned, "the agent stopped"


_never_parks = partial(no_frame_has, "input.required")
_never_asks_approval = partial(_never_parks, "refund", None)
PROOFS = {
    "growth": no_tokens,
    "file-in": file_is_dropped,
    "file-out": partial(no_frame_has, re.escape(PICTURE), "draw", model.DRAWN),
    "question": partial(_never_parks, "paint", None),
    "approval": _never_asks_approval,
    "rejection": _never_asks_approval,
    "kill-at-card": _never_asks_approval,
    "steps": partial(no_frame_has, "find_order|track_parcel", "track", model.TRACKED),
    "stop": cancel_is_ignored,
}
