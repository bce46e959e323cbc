"""What real frameworks sent in `make agents`, replayed to the same cells."""

import pytest

from benchmarks.agents.cells import CELLS
from benchmarks.agents.frameworks import FRAMEWORKS
from benchmarks.agents.serving import serving
from benchmarks.agents.wire import Replay, load
from tests.world import sqlite_only

CASES = [
    pytest.param(framework, cell, recorded, id=f"{framework.name}-{cell}")
    for framework in FRAMEWORKS
    for cell, recorded in load(framework.name).items()
]


class Stage:
    def __init__(self, world, wire):
        self.world, self.wire = world, wire

    async def midway(self, root):
        await self.world.until(lambda: self.wire.phase and self.world.texts(root))

    def resume(self):
        self.wire.next_phase()

    async def crash(self):
        await self.world.restart()


def messages(exchanges):
    """What was sent. Of a text only the last word counts, since the rest is our own framing."""

    def gist(part):
        return part | {"text": part["text"].split()[-1]} if "text" in part else part

    return [
        (each.call, sent["contextId"], sent["taskId"], list(map(gist, sent["parts"])))
        for each in exchanges
        if (sent := each.message)
    ]


@sqlite_only
@pytest.mark.parametrize(("framework", "cell", "recorded"), CASES)
async def test_slack_shows_the_same_and_the_agent_gets_the_same(world, framework, cell, recorded):
    replay = Replay(recorded)
    async with serving(replay.app) as origin:
        world.settings["NOORLE_AGENT"] = origin + framework.path
        del world.settings["NOORLE_TOKEN"]
        await world.start()
        await CELLS[cell].play(Stage(world, replay), world)
        await world.stop()
    assert messages(replay.exchanges) == messages(recorded)
