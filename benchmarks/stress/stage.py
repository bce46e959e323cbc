"""The installed command between the two sandboxes, with default settings and Slack's minute."""

import asyncio
import contextlib
import tempfile
import time
import traceback
from pathlib import Path

import tomli_w

from benchmarks.bots import SLACK_LATENCY
from benchmarks.stress import bystanders, verdict
from benchmarks.stress.gauges import Gauges
from benchmarks.stress.verdict import Check, Verdict
from bridge.sandbox.agent import AgentSandbox
from bridge.sandbox.slack import SlackSandbox
from bridge.slack.manifest import SCOPES
from tests.postgres import Postgres
from tests.world import World

LONGEST_SCENE = 240


class Stage(World):
    """The tests' world, but for how it starts and how long it waits."""

    def __init__(self, scene, slack, agent, folder, database_url):
        super().__init__(slack, agent, folder, database_url, logs=[])
        self.verdict = Verdict(scene.name, scene.title)
        self.bystanders = bystanders.Bystanders(slack, agent)
        self.script = None
        self.processes = self._processes
        self._replicas = scene.replicas
        self._gauges, self._watching, self._coming = [], [], None
        self._outages, self._stops = [], []
        self._excused_acks = 0
        agent.script = self._answer

    def configure(self, **policy):
        if policy:
            (self.folder / "bridge.toml").write_text(tomli_w.dumps(policy))

    async def start(self, script=None, *, bystanders=True, **policy):
        self.script = script or self.script
        self.configure(**policy)
        for _ in range(self._replicas):
            process = await self.spawn()
            self.port = process.port
            self._gauges.append(Gauges(process))
            self._watching.append(asyncio.create_task(self._gauges[-1].watch()))
        if bystanders:
            self.let_bystanders_in()

    def let_bystanders_in(self):
        self._coming = self._coming or asyncio.create_task(self.bystanders.come())

    async def stop(self):
        for process in self.processes:
            await process.stop()

    async def until(self, predicate, timeout=60):
        return await super().until(predicate, timeout)

    def expect(self, what, is_met, measured=""):
        self.verdict.own.append(Check(what, bool(is_met), str(measured)))

    def within(self, what, seconds, limit):
        self.verdict.own.append(verdict.within(what, seconds, limit))

    def stopped(self, began, ended):
        """Counts a `stop` of the scene's own among the bystanders'."""
        self._stops.append((began, ended))

    @contextlib.contextmanager
    def slack_is_down(self):
        began = time.time()
        yield
        self._outages.append((began, time.time()))

    @contextlib.contextmanager
    def acks_may_be_missed(self):
        before = self.slack.missed_acks
        yield
        self._excused_acks += self.slack.missed_acks - before

    async def _answer(self, run):
        if bystanders.QUESTION not in run.request:
            return await self.script(run)
        self.bystanders.tasks[run.request] = run.task_id
        return await bystanders.answer(run)

    async def finish(self):
        self.bystanders.leave()
        if self._coming:
            await self._coming
        for gauges in self._gauges:
            gauges.read_memory()
        for process in self.processes:
            await process.kill()
        await asyncio.gather(*self._watching)
        self._judge()

    def _judge(self):
        texts, stops = self.bystanders.first_texts, self.bystanders.stops + self._stops
        missed = self.slack.missed_acks - self._excused_acks
        stall = max((each.stall for each in self._gauges), default=0)
        megabytes = max((each.megabytes for each in self._gauges), default=0)
        checks = [
            verdict.worst_wait("First text", texts, verdict.FIRST_TEXT, self._outages),
            verdict.worst_wait("Stop", stops, verdict.STOP, self._outages),
            Check("Missed acks", not missed, str(missed)),
            Check("Stall", stall <= verdict.STALL, f"{stall * 1000:.0f} ms"),
            Check("Memory", megabytes <= verdict.MEGABYTES, f"{megabytes:.0f} MB"),
        ]
        self.verdict.common = {check.what: check for check in checks}
        if not texts:
            self.expect("a bystander asked", False)
        if self.slack.rate_limited:
            over = [call.method for call in self.slack.calls if call.error == "ratelimited"]
            self.expect("no call goes over Slack's limits", False, ", ".join(sorted(set(over))))
        crashes = [entry for entry in self.all_logs() if "exception" in entry]
        if crashes and not self.expects_bugs:
            print(crashes[0]["exception"])
            self.expect("no crash is logged", False, crashes[0]["event"])


async def play(scene):
    began = time.monotonic()
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bridge-stress-")))
        slack = await stack.enter_async_context(SlackSandbox(latency=SLACK_LATENCY, scopes=SCOPES))
        agent = await stack.enter_async_context(AgentSandbox())
        database_url = None
        if scene.replicas > 1:
            database_url = stack.enter_context(Postgres(durable=True)).new_database()
        stage = Stage(scene, slack, agent, folder, database_url)
        stack.push_async_callback(stage.finish)
        try:
            async with asyncio.timeout(LONGEST_SCENE):
                await scene.play(stage)
        except (AssertionError, TimeoutError):
            traceback.print_exc()
            stage.expect("the scene comes to its end", False)
    stage.verdict.seconds = time.monotonic() - began
    return stage.verdict
