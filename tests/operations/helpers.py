import asyncio
import contextlib
import json
from pathlib import Path

import aiohttp
from aiohttp import web

from bridge.sandbox.process import COMMAND, child_environment, free_port

ROOT = Path(__file__).parents[2]
KEY = "0123456789abcdef" * 4


def nowhere():
    """A loopback address at which nothing listens."""
    return f"http://127.0.0.1:{free_port()}/"


async def hello(run):
    await run.say("Hello.")


async def refund(run):
    decision = await run.gate("refund_order", {"order": 4471})
    await run.say("Refunded." if decision.approved else "Left alone.")


async def ask(world, text="hi"):
    """The outcome of one more turn."""
    before = len(world.logged("turn ended"))
    await world.mention(text)
    return (await world.ended(before + 1))[-1]


async def log_in(world):
    world.settings["BRIDGE_SECRET_KEY"] = KEY
    world.agent.device_interval = 0.05
    world.agent.approve_device()
    code, out, err = await world.command("login")
    assert (code, err) == (0, "")
    return out


async def refused(world, *arguments):
    """The one line with which a command gives up."""
    code, out, err = await world.command(*arguments)
    assert (code, out) == (1, "")
    (line,) = err.splitlines()
    assert line.startswith("error: ")
    return line


async def doctor(world, *arguments):
    """The findings as {check: (status, detail)}, a check's last one winning."""
    code, out, err = await world.command("doctor", "--json", *arguments)
    assert "Traceback" not in err
    report = json.loads(out)
    failed = any(each["status"] == "fail" for each in report["checks"])
    assert (code, report["ok"]) == (int(failed), not failed)
    return {each["check"]: (each["status"], each["detail"]) for each in report["checks"]}


def with_status(findings, status):
    return {check: detail for check, (found, detail) in findings.items() if found == status}


async def fetch(port, path, method="GET", **options):
    url = f"http://127.0.0.1:{port}{path}"
    async with aiohttp.request(method, url, **options) as response:
        return response.status, await response.text()


async def eventually(probe):
    async with asyncio.timeout(30):
        while not (value := await probe()):
            await asyncio.sleep(0.05)
    return value


@contextlib.asynccontextmanager
async def started(world, *arguments, command=COMMAND, **streams):
    """A subcommand that runs while the test talks to it."""
    process = await asyncio.create_subprocess_exec(
        command, *arguments, cwd=world.folder, env=child_environment(world.settings), **streams
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.terminate()
        await process.wait()


@contextlib.asynccontextmanager
async def serving(respond, when=None):
    """A loopback server that answers everything so: (its address, the requests' headers)."""
    seen = []

    async def handle(request):
        seen.append(request.headers)
        if when:
            await when.wait()
        return respond()

    runner = web.ServerRunner(web.Server(handle))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/", seen
    finally:
        await runner.cleanup()
