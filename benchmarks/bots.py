"""The bots under test, each as processes pointed at a sandbox of its own."""

import asyncio
import contextlib
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import psutil

from bridge.sandbox.agent import AgentSandbox
from bridge.sandbox.process import BridgeProcess, settings_for
from bridge.sandbox.slack import SlackSandbox
from bridge.slack.manifest import SCOPES
from tests.postgres import Postgres

PEERS = Path(__file__).with_name("peers")
SLACK_LATENCY = 0.1


@dataclass(frozen=True)
class Bridge:
    name: str
    replicas: int = 1
    logins: str = "shared"
    scopes = SCOPES

    async def start(self, stack, folder, slack, settings):
        if self.logins == "personal":
            settings["BRIDGE_SECRET_KEY"] = secrets.token_hex()
            (folder / "bridge.toml").write_text('logins = "personal"')
        if self.replicas > 1:
            settings["DATABASE_URL"] = stack.enter_context(Postgres(durable=True)).new_database()
        processes = [BridgeProcess(folder, settings) for _ in range(self.replicas)]
        for process in processes:
            stack.push_async_callback(_stop_bridge, process)
            await process.start()
        return [process.pid for process in processes]


async def _stop_bridge(process):
    troubles = [entry for entry in process.logs if entry.get("level") != "info"]
    await process.kill()
    for entry in troubles[:5]:
        print("the bridge logged:", entry, file=sys.stderr)


@dataclass(frozen=True)
class Peer:
    name: str
    command: tuple
    scopes: tuple

    async def start(self, stack, folder, slack, settings):
        log = folder / "log"
        with log.open("w") as output:
            process = await asyncio.create_subprocess_exec(
                *self.command,
                env={"PATH": os.environ["PATH"], **settings},
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
            )
        stack.push_async_callback(_stop_peer, process)
        await slack.until(lambda: slack.connections or process.returncode is not None, 60)
        if process.returncode is not None:
            raise ChildProcessError(f"{self.name} did not start:\n{log.read_text()}")
        return [process.pid]


async def _stop_peer(process):
    if process.returncode is None:
        process.kill()
    await process.wait()


BRIDGE = Bridge("bridge")
REPLICAS = Bridge("bridge-replicas", replicas=3)

# A peer gets mentions only. Unlike the bridge, it does not pay for the echo of its own edits.
_PEER_SCOPES = ("app_mentions:read", "chat:write", "users:read", "channels:read")
BOLT, CHAT_SDK = (
    [Peer(f"{name}-{mode}", (*command, mode), _PEER_SCOPES) for mode in ("edits", "streams")]
    for name, command in [
        ("bolt", (sys.executable, PEERS / "bolt_bot.py")),
        ("chat-sdk", ("node", PEERS / "chat_sdk_bot.mjs")),
    ]
)


def install_chat_sdk():
    """False where there is no node."""
    if not (shutil.which("node") and shutil.which("npm")):
        return False
    if not (PEERS / "node_modules").exists():
        quietly = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(["npm", "install", *quietly], cwd=PEERS, check=True)
    return True


@dataclass(frozen=True)
class Stage:
    slack: SlackSandbox
    agent: AgentSandbox
    pids: list[int]

    def cpu_seconds(self):
        return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in self.pids)

    def peak_megabytes(self):
        return sum(map(peak_megabytes, self.pids))


def peak_megabytes(pid):
    """The kernel's own high-water mark, since sampling would miss a short peak."""
    status = Path(f"/proc/{pid}/status")
    if not (status.exists() and (peak := re.search(r"VmHWM:\s*(\d+)", status.read_text()))):
        raise ProcessLookupError(pid)
    return int(peak[1]) * 1024 / 1e6


@contextlib.asynccontextmanager
async def staged(bot, rate_limits=True):
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bridge-bench-")))
        slack = SlackSandbox(latency=SLACK_LATENCY, rate_limits=rate_limits, scopes=bot.scopes)
        await stack.enter_async_context(slack)
        agent = await stack.enter_async_context(AgentSandbox())
        yield Stage(slack, agent, await bot.start(stack, folder, slack, settings_for(slack, agent)))
