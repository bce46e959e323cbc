"""Starting, stopping, and whom the page's server answers."""

import asyncio
import signal
import socket

import aiohttp
import psutil
import pytest
from yarl import URL

from tests.demo.running import launch, running_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")

SAY = "say?person=U0ALICE&channel=C0GENERAL"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
async def test_a_signal_leaves_no_child_and_no_files(tmp_path, number):
    async with running_demo(tmp_path) as demo:
        child = demo.bridge
        assert list(demo.temporary.glob("*/bridge.db"))
        demo.process.send_signal(number)
        await demo.process.wait()
    assert not child.is_running()
    assert list(tmp_path.rglob("*")) == [demo.temporary]


async def test_under_nohup_it_and_its_bridge_outlive_the_terminal(tmp_path):
    async with running_demo(tmp_path, on_hangup=signal.SIG_IGN) as demo:
        child = demo.bridge
        for process in (demo.process, child):
            process.send_signal(signal.SIGHUP)
        await asyncio.sleep(0.5)
        (port,) = [each.laddr.port for each in child.net_connections() if each.status == "LISTEN"]
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/readyz") as reply:
            assert (reply.status, demo.process.returncode) == (200, None)


async def refusal(folder, *arguments):
    process = await launch(folder, *arguments)
    out, errors = await process.communicate()
    assert (process.returncode, out) == (1, b"")
    (line,) = errors.decode().splitlines()
    return line


async def test_a_taken_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = await refusal(tmp_path, "--port", port)
    assert port in line
    assert "--port" in line


@pytest.mark.parametrize("address", ["", "http://me:secret@127.0.0.1:1/"])
async def test_a_wrong_agent_is_one_line(tmp_path, address):
    assert (await refusal(tmp_path, "--agent", address)).startswith("error: --agent: must")


async def test_it_listens_on_loopback_only(demo):
    sockets = [*psutil.Process(demo.process.pid).net_connections(), *demo.bridge.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("GET", "", {}, 200),
        ("GET", "", {"Host": "localhost:{port}"}, 200),
        ("GET", "", {"Host": "other.invalid:{port}"}, 403),
        ("GET", "feed?person=U0ALICE", {"Origin": "http://other.invalid"}, 403),
        ("POST", SAY, {"Origin": "http://127.0.0.1:1"}, 403),
        ("POST", SAY, {"Origin": "null"}, 403),
        ("POST", SAY, {}, 403),
        ("POST", SAY, {"Origin": "http://127.0.0.1:{port}"}, 200),
    ],
)
async def test_only_its_own_page_is_answered(demo, method, path, headers, status):
    headers = {name: value.format(port=URL(demo.url).port) for name, value in headers.items()}
    body = {"text": "hello"} if method == "POST" else None
    async with aiohttp.request(method, demo.url + path, headers=headers, data=body) as reply:
        assert reply.status == status
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("path", "text", "problem"),
    [
        (SAY, " ", "1 to 40,000 characters"),
        ("say?person=U0BOT&channel=C0GENERAL", "hi", "no such person"),
        ("say?person=U0BOB&channel=D0ALICE", "hi", "no such channel"),
        (f"{SAY}&ts=1.0", "hi", "message is gone"),
        ("submit?person=U0ALICE", "hi", "no modal open"),
    ],
)
async def test_a_wrong_request_is_told_why(demo, path, text, problem):
    origin = {"Origin": demo.url.rstrip("/")}
    async with aiohttp.request(
        "POST", demo.url + path, headers=origin, data={"text": text}
    ) as reply:
        assert 400 <= reply.status < 500
        assert problem in await reply.text()
