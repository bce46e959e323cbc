"""Servers that mix the versions or break the protocol, and what the log and `doctor` say."""

import asyncio
import base64
import contextlib
import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bridge.a2a import client, rest, v1
from bridge.a2a.errors import Dropped, RpcError
from bridge.a2a.model import user_message
from bridge.agents.registry import Agents
from bridge.config import load_config
from bridge.network import http_client
from tests.operations.helpers import ask, doctor, hello, serving
from tests.scripts import Stepped
from tests.world import sqlite_only

STREAM = "SendStreamingMessage"
SAID = {"kind": "message", "role": "agent", "parts": [{"kind": "text", "text": "It is 42."}]}
DONE = {"id": "t", "status": {"state": "completed", "message": SAID}}


def body(result):
    return json.dumps({"jsonrpc": "2.0", "id": 1, "result": result})


@contextlib.asynccontextmanager
async def answering(world, text, content_type, status=200):
    def respond():
        return web.Response(text=text, content_type=content_type, status=status)

    async with serving(respond) as (url, _):
        world.settings["NOORLE_AGENT"] = url
        await world.start()
        yield


@sqlite_only
@pytest.mark.parametrize(
    ("text", "content_type"),
    [
        (body({"task": DONE}), "application/json"),
        (body(DONE), "text/plain"),
        (f"data: {body({'task': DONE})}", "text/event-stream"),
        (f"data: {json.dumps(SAID)}\n", "text/event-stream"),
    ],
    ids=["lower-case state", "wrong type", "no blank line", "no envelope"],
)
async def test_a_reply_is_read_leniently(world, text, content_type):
    async with answering(world, text, content_type):
        question = await world.mention("go")
        assert await world.ended() == ["completed"]
    assert world.texts(question) == ["It is 42."]


def test_every_form_of_a_frame_reads_the_same():
    file = {"raw": "AA==", "filename": "a.png", "mediaType": "image/png"}
    old_file = {"kind": "file", "file": {"bytes": "AA==", "name": "a.png", "mimeType": "image/png"}}
    message = {"role": "ROLE_AGENT", "parts": [file, {"url": "u"}, {"data": {"role": "agent"}}]}
    old = {"role": "agent", "parts": [old_file, {"file": {"uri": "u"}}, message["parts"][2]]}
    update = {"taskId": "t", "status": {"state": "TASK_STATE_INPUT_REQUIRED", "message": message}}
    mixed = {"taskId": "t", "status": {"state": "input-required", "message": old}}
    marked = {"kind": "status-update", "final": True}
    for form in ({"statusUpdate": update}, {"statusUpdate": mixed}, mixed, update | marked):
        assert v1.decode(body(form)) == rest.decode(json.dumps(form)) == {"statusUpdate": update}


@sqlite_only
@pytest.mark.parametrize(
    ("text", "content_type", "named"),
    [
        (f"{body(DONE)}\n" * 2, "application/x-ndjson", "content type is application/x-ndjson"),
        ("<p>hush</p>", "text/html", "content type is text/html"),
        (body(DONE | {"artifacts": [{"parts": "hush"}]}), "application/json", "artifacts.0.parts"),
        (body({"hush": "hush"}), "application/json", "field result holds no task"),
    ],
    ids=["ndjson", "html", "field", "unknown"],
)
async def test_the_log_and_doctor_name_what_is_wrong(world, text, content_type, named):
    async with answering(world, text, content_type):
        await world.shows(await world.mention("go"), "cannot read")
        (entry,) = world.logged("the agent failed a turn")
        assert named in entry["cause"]
        assert "hush" not in str(world.all_logs())
        if "ndjson" in content_type or "parts" in named:
            status, detail = (await doctor(world))["agent default"]
            assert (status, named in detail) == ("fail", True)


@sqlite_only
async def test_an_error_with_an_http_status_keeps_its_code(world):
    error = json.dumps({"error": {"code": -32005, "message": "No PDFs"}})
    async with answering(world, error, "application/json", status=400):
        await world.shows(await world.mention("go"), "No PDFs")


@sqlite_only
@pytest.mark.parametrize(("code", "status"), [(-32602, "ok"), (-32603, "ok"), (-32601, "warn")])
async def test_doctor_takes_any_code_for_an_unknown_task(world, code, status):
    world.agent.fail("GetTask", code)
    found, detail = (await doctor(world))["agent default"]
    assert (found, str(code) in detail) == (status, True)


@sqlite_only
@pytest.mark.parametrize("code", [-32601, -32009, -32005])
async def test_no_other_version_is_tried_once_the_agent_has_begun(world, code):
    await world.start(Stepped().then("Half.", lambda run: run.error(code, "no")))
    await world.mention("go", files=[world.slack.add_file("a.txt", b"a", "text/plain")])
    assert await world.ended() == ["failed"]
    assert [call.method for call in world.agent.requests] == [STREAM, "CancelTask"]


@sqlite_only
async def test_files_that_1_0_refuses_go_in_the_form_of_0_3(world):
    calls = []

    async def serve(request):
        calls.append(call := await request.json())
        refused = any("raw" in part for part in call["params"]["message"]["parts"])
        event = json.dumps({"error": {"code": -32005}}) if refused else body(DONE)
        return web.Response(text=f"data: {event}\n\n", content_type="text/event-stream")

    app = web.Application()
    app.router.add_post("/", serve)
    async with TestServer(app) as server:
        world.settings["NOORLE_AGENT"] = str(server.make_url("/"))
        await world.start()
        await world.mention("go", files=[world.slack.add_file("a.txt", b"abc", "text/plain")])
        assert await world.ended() + [await ask(world)] == ["completed"] * 2
    assert [call["method"] for call in calls] == [STREAM, "message/stream", STREAM]
    file = {"bytes": base64.b64encode(b"abc").decode(), "name": "a.txt", "mimeType": "text/plain"}
    assert calls[1]["params"]["message"]["parts"][0] == {"kind": "file", "file": file}


@sqlite_only
async def test_an_agent_that_takes_no_files_is_quoted_on_that(world):
    world.agent.fail(STREAM, -32005)
    await world.start(hello)
    file = world.slack.add_file("a.txt", b"a", "text/plain")
    await world.shows(await world.mention("go", files=[file]), "Try again without the files")
    assert not world.agent.runs


@sqlite_only
async def test_each_raw_frame_can_be_watched(world):
    world.agent.script, seen = hello, []
    async with http_client() as http, asyncio.timeout(10):
        agents = Agents(load_config(world.folder, world.settings), http, None)
        follower = agents.follower(agents.by_name["default"], "", on_raw=seen.append)
        await follower.start(user_message([{"text": "hi"}]))
        await follower.refresh()
    kinds = [next(iter(json.loads(raw)["result"])) for raw in seen]
    assert kinds == ["statusUpdate", "artifactUpdate", "statusUpdate", "id"]


@sqlite_only
async def test_a_look_ups_deadline_counts_only_the_agents_time(world, monkeypatch):
    monkeypatch.setattr(client, "_LOOK_UP_SECONDS", 0.3)
    async with http_client() as http:
        agents = Agents(load_config(world.folder, world.settings), http, None)
        follower = agents.follower(agents.by_name["default"], "", "t", lambda: asyncio.sleep(0.4))
        with pytest.raises(RpcError, match="-32001"):
            await follower.probe()
        world.agent.fail("GetTask", "hang")
        with pytest.raises(Dropped):
            await follower.probe()
        world.agent.fail("CancelTask", 403)
        assert not await follower.cancel()
    assert str(follower.cancel_error) == "HTTP 403"
