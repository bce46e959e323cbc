"""`noorle-bridge demo` as a process."""

import asyncio
import contextlib
import re
import signal
from dataclasses import dataclass
from pathlib import Path

import psutil

from bridge.sandbox.process import COMMAND, child_environment


@dataclass
class Demo:
    process: asyncio.subprocess.Process
    url: str
    temporary: Path

    @property
    def bridge(self):
        (child,) = psutil.Process(self.process.pid).children()
        return child


async def launch(folder, *arguments, on_hangup=signal.SIG_DFL, **variables):
    (folder / "tmp").mkdir(exist_ok=True)
    # The defaults are the real services, which no test may reach.
    nowhere = {"SLACK_API_URL": "http://127.0.0.1:1/", "TMPDIR": str(folder / "tmp")}
    if not (folder / ".env").exists():
        nowhere["NOORLE_API_URL"] = "http://127.0.0.1:1/"
    return await asyncio.create_subprocess_exec(
        *(COMMAND, "demo", "--no-browser", "--port", "0", *arguments),
        cwd=folder,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, on_hangup),
        env=child_environment(nowhere | variables),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )


@contextlib.asynccontextmanager
async def running_demo(folder, *arguments, **variables):
    process = await launch(folder, *arguments, **variables)
    try:
        address = re.search(r"http://\S+", (await process.stdout.readline()).decode())
        assert address, await process.stderr.read()
        yield Demo(process, address[0], folder / "tmp")
    finally:
        if process.returncode is None:
            process.terminate()
        errors = (await process.communicate())[1].decode()
        print(errors)
    assert process.returncode == 0
    assert "Traceback" not in errors
    assert '"exception"' not in errors
