"""The command as a service manager sees it, and the files that deploy it."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import tomllib

import yaml

from bridge.config.environment import VARIABLES
from bridge.sandbox.process import COMMAND, child_environment
from tests.operations.helpers import ROOT, ask, hello, nowhere, started
from tests.world import sqlite_only


async def health_check(port, **variables):
    """The exit code of the Dockerfile's health check."""
    command = re.search(r"(?s)HEALTHCHECK.*?CMD (\[.*?\])\n", (ROOT / "Dockerfile").read_text())
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *json.loads(command[1])[1:],
        env=child_environment({"PORT": str(port), "http_proxy": nowhere()} | variables),
        stderr=subprocess.DEVNULL,
    )
    return await process.wait()


def test_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert subprocess.check_output([COMMAND, "--version"]) == f"noorle-bridge {version}\n".encode()


@sqlite_only
async def test_a_closed_terminal_lets_a_running_call_finish(world):
    release = asyncio.Event()

    async def script(run):
        await release.wait()
        await run.reply("At last.")

    world.agent.script = script
    window, terminal = os.openpty()
    default = {"preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)}
    async with started(world, "run", stderr=terminal, **default) as process:
        os.close(terminal)
        await world.until(lambda: world.slack.connections)
        question = await world.mention("hi")
        await world.until(lambda: world.agent.runs)
        os.close(window)
        process.send_signal(signal.SIGHUP)
        await world.until(lambda: not world.slack.connections)
        release.set()
        assert await process.wait() == 0
    assert world.texts(question) == ["At last."]


@sqlite_only
async def test_under_nohup_it_stays_healthy_until_sigterm(world):
    world.agent.script = hello
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        process = await world.spawn()
    finally:
        signal.signal(signal.SIGHUP, before)
    process.send(signal.SIGHUP)
    assert await ask(world) == "completed"
    assert await health_check(process.port) == 0
    assert await health_check(f'"{process.port}"', HOST="'127.0.0.1'") == 0
    assert await process.stop() == 0
    assert await health_check(process.port) == 1


def test_the_manifests_set_only_variables_that_exist():
    compose = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())
    deployment, *_ = yaml.safe_load_all((ROOT / "deploy/kubernetes.yaml").read_text())
    (container,) = deployment["spec"]["template"]["spec"]["containers"]
    names = {each["name"] for each in container["env"]}
    assert names == set(compose["services"]["bridge"]["environment"]) - {"PGPASSWORD"}
    assert "DATABASE_URL" in names <= set(VARIABLES)
