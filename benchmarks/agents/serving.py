"""Starting servers on loopback: a framework's as a process, and ours in this one."""

import asyncio
import contextlib
import os
import shutil
import signal
import tempfile
from pathlib import Path

import httpx
from aiohttp import web

from benchmarks.agents.installs import HERE, PINS
from bridge.sandbox.process import free_port

NO_CALLING_HOME = {
    "OTEL_SDK_DISABLED": "true",
    "DO_NOT_TRACK": "1",
    "LANGSMITH_TRACING": "false",
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_GCE_CHECK": "true",
}


@contextlib.asynccontextmanager
async def serving(app):
    """Yields the app's address. A handler is cancelled when its caller hangs up."""
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


@contextlib.asynccontextmanager
async def running(framework, model_url):
    """Yields the server's origin."""
    command, port = framework.install.install(), free_port()
    with tempfile.TemporaryDirectory(prefix="bridge-agents-") as home:
        # A copy, since some servers leave files where they run.
        folder = shutil.copytree(HERE / "servers", Path(home, "servers"))
        (folder / "node_modules").symlink_to(PINS / "node_modules")
        settings = {"PORT": str(port), "MODEL_URL": model_url, "VARIANT": framework.variant}
        log = Path(home, "log")
        with log.open("w") as output:
            process = await asyncio.create_subprocess_exec(
                *(str(word).replace("{port}", str(port)) for word in command),
                cwd=folder,
                env={"PATH": os.environ["PATH"], "HOME": home, **NO_CALLING_HOME, **settings},
                stdin=asyncio.subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            origin = f"http://127.0.0.1:{port}"
            if not await _has_card(origin + framework.path, process):
                raise ChildProcessError(f"{framework.name} did not start:\n{log.read_text()}")
            yield origin
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGKILL)
            await process.wait()


async def _has_card(address, process):
    async with httpx.AsyncClient(trust_env=False) as http:
        for _ in range(600):
            with contextlib.suppress(httpx.TransportError):
                if (await http.get(f"{address}/.well-known/agent-card.json")).is_success:
                    return True
            if process.returncode is not None:
                break
            await asyncio.sleep(0.2)
    return False
