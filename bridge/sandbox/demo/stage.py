"""What runs behind the page: the simulated Slack, an agent, and the real bridge between them."""

import asyncio
import contextlib
import json
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Literal

import structlog

from bridge import SetupError
from bridge.sandbox.agent import AgentSandbox
from bridge.sandbox.demo.own_agent import OwnAgent
from bridge.sandbox.process import BridgeProcess, settings_for
from bridge.sandbox.slack import SlackSandbox
from bridge.slack.manifest import SCOPES

log = structlog.get_logger()

# The scripted agent's gates all carry data, so its text alone is a question.
_POLICY = """\
[[approvals.rules]]
pattern = "delete_cluster"
approvers = ["S0OPS"]
required = 2

[gates]
text_is = "question"

[[triggers]]
name = "alerts"
channel = "C0OPS"
from = "B0ALERTS"
pattern = "FIRING"
prompt = "Investigate this alert."
max_per_hour = 100
"""
# Sooner than Slack's own, so that what is typed during a restart does not wait a minute.
_REDELIVERY = (1, 1, 2, 2, 4, 8, 30)
_LOGIN_RETRY_SECONDS = 30


class Stage:
    def __init__(self, slack: SlackSandbox, process: BridgeProcess, own: OwnAgent | None) -> None:
        self.slack = slack
        self.process = process
        self.own = own
        # Slack's client marks the thumb that each person chose on a message.
        self.votes: dict[tuple[str, str], str] = {}
        self._starting = asyncio.Lock()

    @property
    def state(self) -> Literal["running", "starting", "down"]:
        if self._starting.locked():
            return "starting"
        return "running" if self.process.is_running else "down"

    async def restart(self, *, kill: bool) -> None:
        async with self._starting:
            await (self.process.kill() if kill else self.process.stop())
            try:
                await self.process.start()
            except ChildProcessError as error:
                cause = str(error).removeprefix("error: ")
                raise SetupError(f"The bridge did not start: {cause}") from None

    async def pass_on_trouble(self) -> None:
        """The bridge's warnings and errors, on the demo's terminal."""
        seen = 0
        while True:
            await asyncio.sleep(0.5)
            for entry in self.process.logs[seen:]:
                if entry.get("level") in ("warning", "error"):
                    getattr(log, entry["level"])(**entry)
            seen = len(self.process.logs)

    async def follow_login(self) -> None:
        """The bridge reads its token once, so a refreshed one takes a restart."""
        while self.own and self.own.login:
            await asyncio.sleep(1)
            try:
                settings = self.process.settings | await self.own.settings()
                if settings != self.process.settings:
                    self.process.settings = settings
                    await self.restart(kill=False)
            except SetupError as error:
                log.error("the login was not renewed", cause=str(error))
                await asyncio.sleep(_LOGIN_RETRY_SECONDS)


@contextlib.asynccontextmanager
async def stage(own: OwnAgent | None) -> AsyncIterator[Stage]:
    slack = SlackSandbox(scopes=set(SCOPES), retry_delays=_REDELIVERY, keep_history=False)
    with tempfile.TemporaryDirectory(prefix="noorle-demo-") as name:
        async with slack, AgentSandbox() as agent:
            folder = Path(name)
            (folder / "bridge.toml").write_text(
                _dialect_of(own) if own else _POLICY, encoding="utf-8"
            )
            settings = settings_for(slack, agent) | (await own.settings() if own else {})
            running = Stage(slack, BridgeProcess(folder, settings), own)
            chores = []
            try:
                await running.restart(kill=True)
                chores += [
                    asyncio.create_task(running.pass_on_trouble()),
                    asyncio.create_task(running.follow_login()),
                ]
                yield running
            finally:
                for chore in chores:
                    chore.cancel()
                    await asyncio.wait([chore])
                # Its database goes with the folder, so there is nothing to hand over.
                await running.process.kill()


def _dialect_of(own: OwnAgent) -> str:
    """Of the user's policy only this applies here: the rest names their own workspace."""
    gates = own.config.policy.gates.model_dump(exclude_none=True)
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in gates.items())
    return f"[gates]\n{''.join(lines)}"
