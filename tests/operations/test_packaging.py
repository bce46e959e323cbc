import asyncio
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bridge.sandbox.process import BridgeProcess, free_port
from tests.operations.helpers import ROOT, fetch, hello, started
from tests.world import sqlite_only

UV = Path(sys.executable).with_name("uv")


@pytest.fixture
def installed(tmp_path_factory):
    """The command from a wheel, with no extra, in an environment of its own."""
    folder = tmp_path_factory.mktemp("wheel")

    def uv(*arguments):
        subprocess.run([UV, "--quiet", *arguments], cwd=folder, check=True)

    uv("build", ROOT, "--wheel", "--out-dir", folder, "--python", sys.executable)
    uv("venv", "env", "--python", sys.executable)
    (wheel,) = folder.glob("*.whl")
    uv("pip", "install", "--python", "env", "--constraints", ROOT / "requirements.txt", wheel)
    return folder / "env" / "bin" / "noorle-bridge"


@sqlite_only
@pytest.mark.timeout(400)
async def test_the_wheel_runs_outside_the_checkout(installed, world):
    pipe = asyncio.subprocess.PIPE
    async with started(world, "manifest", command=installed, stdout=pipe) as manifest:
        assert (await manifest.communicate())[0] == (ROOT / "manifest.yaml").read_bytes()

    world.agent.script = hello
    process = BridgeProcess(world.folder, world.settings, installed)
    try:
        await process.start()
        await world.shows(await world.mention("hi"), "Hello.")
    finally:
        await process.kill()

    port = free_port()
    options = ("--port", str(port), "--no-browser")
    async with started(world, "demo", *options, command=installed, stdout=pipe) as demo:
        assert f"127.0.0.1:{port}".encode() in await demo.stdout.readline()
        status, page = await fetch(port, "/")
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert status == 200
        assert {(await fetch(port, path))[0] for path in files} == {200}

    world.settings["DATABASE_URL"] = "postgresql://127.0.0.1:1/bridge"
    async with started(world, "run", command=installed, stderr=pipe) as run:
        assert b"needs the extra" in (await run.communicate())[1]


def test_help_imports_none_of_the_service():
    command = [sys.executable, "-X", "importtime", "-m", "bridge", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"aiohttp", "pydantic", "sqlalchemy", "structlog", "slack_sdk"}
    listed = re.findall(r"(?m)^  (\w+)  ", done.stdout)
    assert listed == ["run", "demo", "doctor", "login", "manifest", "audit", "usage", "forget"]
