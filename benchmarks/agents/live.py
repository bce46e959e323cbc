"""One cell, played between the sandbox's Slack, a fresh bridge process and a real framework."""

import asyncio
import contextlib
import json
import tempfile
import traceback
from dataclasses import dataclass
from pathlib import Path

import httpx

from benchmarks.agents.beyond import PROOFS
from benchmarks.agents.cells import CELLS
from benchmarks.agents.serving import serving
from benchmarks.agents.wire import Tap
from bridge.sandbox.agent import AgentSandbox
from bridge.sandbox.slack import SlackSandbox
from bridge.slack.manifest import SCOPES
from tests.world import World


class DefaultWorld(World):
    def configure(self):
        """Write no bridge.toml."""

    async def until(self, predicate, timeout=30):
        return await super().until(predicate, timeout)


class Stage:
    def __init__(self, world, wire, model, process):
        self.world, self.wire, self.model, self.process = world, wire, model, process

    async def midway(self, root):
        await self.world.until(lambda: self.model.paused and self.world.texts(root))
        # Nothing outside the bridge shows when it has read and stored what came so far.
        await asyncio.sleep(1)

    def resume(self):
        self.wire.next_phase()
        self.model.resumed.set()

    async def crash(self):
        await self.process.kill()
        await self.process.start()


@dataclass(frozen=True)
class Result:
    verdict: str
    exchanges: list
    details: str = ""


async def run_cell(framework, name, origin, model):
    model.reset()
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bridge-agents-")))
        tap = Tap(await enter(httpx.AsyncClient(timeout=None, trust_env=False)), origin)
        slack = await enter(SlackSandbox(scopes=set(SCOPES)))
        # The sandbox's agent only keeps Noorle's addresses on loopback.
        world = DefaultWorld(slack, await enter(AgentSandbox()), folder, None, [])
        world.settings["NOORLE_AGENT"] = await enter(serving(tap.app)) + framework.path
        del world.settings["NOORLE_TOKEN"]
        stage = Stage(world, tap, model, await world.spawn())
        stack.callback(model.resumed.set)
        stack.push_async_callback(stage.process.kill)
        try:
            if name in framework.beyond:
                await PROOFS[name](stage, world)
            else:
                await CELLS[name].play(stage, world)
                await _model_saw(CELLS[name].facts, model, world)
            world.check()
        except Exception:
            return Result("FAILS", tap.exchanges, _details(stage))
        return Result("beyond" if name in framework.beyond else "passes", tap.exchanges)


async def _model_saw(facts, model, world):
    try:
        await world.until(lambda: model.facts == facts, timeout=5)
    except AssertionError:
        raise AssertionError(f"the model saw {model.facts}, not {facts}") from None


def _details(stage):
    world = stage.world
    lines = [traceback.format_exc(limit=4).partition("; Slack holds:")[0], world.slack.dump()]
    lines += [f"log: {entry}" for entry in world.all_logs() if entry.get("level") != "info"]
    for exchange in stage.wire.exchanges:
        lines.append(f"> {exchange.call} {json.dumps(exchange.message)}: {exchange.status}")
        lines += [f"< {json.dumps(frame)}" for _, frame in exchange.frames]
    return "\n".join(lines)
