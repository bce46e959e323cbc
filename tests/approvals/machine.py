"""What the stateful tests share: a world for each example, and a seeded way to explore."""

import asyncio
import contextlib
import tempfile
from pathlib import Path

from hypothesis import Phase, seed, settings
from hypothesis.stateful import RuleBasedStateMachine, run_state_machine_as_test

from bridge.sandbox.agent import AgentSandbox
from bridge.sandbox.slack import SlackSandbox
from bridge.slack.manifest import SCOPES
from tests.world import MINUTE, World


class WorldMachine(RuleBasedStateMachine):
    """Hypothesis calls plain functions, so the world runs only while a step is in `loop.run`."""

    def __init__(self, logs):
        super().__init__()
        self.logs = logs
        self.loop = asyncio.Runner()
        self.stack = contextlib.AsyncExitStack()
        self.world = None

    async def make_world(self, minute=MINUTE):
        self.logs.clear()
        folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        sandbox = SlackSandbox(scopes=set(SCOPES), minute=minute)
        slack = await self.stack.enter_async_context(sandbox)
        agent = await self.stack.enter_async_context(AgentSandbox())
        self.world = World(slack, agent, folder, None, self.logs)
        self.stack.push_async_callback(self.world.close)

    def teardown(self):
        with self.loop:
            self.loop.run(self.stack.aclose())
        if self.world:
            self.world.check()


def run_seeded(make_machine, number, examples, steps):
    limits = settings(
        max_examples=examples,
        stateful_step_count=steps,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(seed(number)(make_machine), settings=limits)
