"""The installed command as a child process, pointed at the sandbox by its ordinary settings."""

import asyncio
import json
import os
import signal
import socket
import sys
from pathlib import Path
from typing import Any

from bridge.sandbox.agent import AgentSandbox
from bridge.sandbox.slack import SlackSandbox

COMMAND = Path(sys.executable).with_name("noorle-bridge")
_INHERITED = ("PATH", "HOME", "LANG", "TMPDIR", "SSL_CERT_FILE", "HTTPS_PROXY", "https_proxy")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def settings_for(slack: SlackSandbox, agent: AgentSandbox, *, http: bool = False) -> dict[str, str]:
    """Every address is on loopback. With `http`, Slack is also told where to deliver."""
    settings = {
        "SLACK_BOT_TOKEN": slack.bot_token,
        "SLACK_API_URL": slack.api_url,
        "NOORLE_AGENT": agent.url,
        "NOORLE_TOKEN": agent.user_token,
        "NOORLE_API_URL": agent.api_url,
        "HOST": "127.0.0.1",
    }
    if not http:
        return settings | {"SLACK_APP_TOKEN": slack.app_token, "PORT": "0"}
    port = free_port()
    slack.request_urls.append(f"http://127.0.0.1:{port}/slack/events")
    return settings | {"SLACK_SIGNING_SECRET": slack.signing_secret, "PORT": str(port)}


def child_environment(settings: dict[str, str]) -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | settings


class BridgeProcess:
    def __init__(self, folder: Path, settings: dict[str, str], command: Path = COMMAND) -> None:
        self.folder = folder
        self.settings = settings
        self.port = 0
        # Of every run so far.
        self.logs: list[dict[str, Any]] = []
        self._command = command
        self._process: asyncio.subprocess.Process | None = None
        self._reading: asyncio.Task[None] | None = None

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def start(self) -> None:
        """Returns once it takes events."""
        self._process = await asyncio.create_subprocess_exec(
            self._command,
            "run",
            cwd=self.folder,
            env=child_environment(self.settings),
            stdin=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.PIPE,
        )
        ready = asyncio.get_running_loop().create_future()
        self._reading = asyncio.create_task(self._read_logs(self._process, ready))
        await asyncio.wait([ready, self._reading], return_when="FIRST_COMPLETED")
        if not ready.done():
            raise ChildProcessError(self.logs[-1]["event"] if self.logs else "it printed nothing")

    def send(self, number: signal.Signals) -> None:
        if self._process and self.is_running:
            self._process.send_signal(number)

    async def stop(self, number: signal.Signals = signal.SIGTERM) -> int | None:
        self.send(number)
        if self._reading:
            await self._reading
        return self._process.returncode if self._process else None

    async def kill(self) -> None:
        await self.stop(signal.SIGKILL)

    async def _read_logs(
        self, process: asyncio.subprocess.Process, ready: asyncio.Future[None]
    ) -> None:
        assert process.stderr
        async for line in process.stderr:
            text = line.decode(errors="replace").rstrip()
            self.logs.append(json.loads(text) if text.startswith('{"') else {"event": text})
            if self.logs[-1]["event"] == "ready":
                self.port = self.logs[-1]["port"]
                ready.set_result(None)
        await process.wait()
