import asyncio
import base64
import struct

import aiohttp
import pytest

from .agent_caller import calling, gist, message, next_frame, rest, take


async def hello(run):
    await run.say("Hel")
    await run.say("lo", last=True)


async def endless(run):
    await run.say("one")
    await asyncio.Event().wait()


async def test_a_stream_opens_like_noorles_sample():
    async with calling(hello) as (agent, caller):
        response = await caller.stream("hi")
        assert response.content_type == "text/event-stream"
        assert await take(response, 1) == ["WORKING"]
        assert (await next_frame(response))["result"]["artifactUpdate"] == {
            "taskId": agent.runs[0].task_id,
            "contextId": agent.runs[0].context_id,
            "artifact": {"artifactId": "answer", "parts": [{"text": "Hel"}]},
            "append": True,
            "lastChunk": False,
        }
        assert await rest(response) == ["lo", "COMPLETED"]


async def test_switches():
    async with calling(hello) as (agent, caller):
        agent.opens_with_task = True
        assert await take(await caller.stream("hi"), 2) == ["task SUBMITTED", "WORKING"]
        agent.json_replies = True
        assert gist(await caller.call("SendStreamingMessage", message("hi"))) == "task COMPLETED"
        agent.streaming = agent.subscribing = False
        assert gist(await caller.call("SendStreamingMessage", message("hi"))) == "error -32004"
        assert gist(await caller.call("SubscribeToTask", {"id": "any"})) == "error -32004"
        assert len(agent.runs) == 2


async def test_a_bare_reply_makes_no_task():
    async with calling(lambda run: run.reply("Hi")) as (agent, caller):
        assert await rest(await caller.stream("hi")) == ["message Hi"]
        assert gist(await caller.send("hi")) == "message Hi"
        assert gist(await caller.call("GetTask", {"id": agent.runs[0].task_id})) == "error -32001"


async def test_a_repeated_message_runs_again_and_a_context_remembers():
    async with calling(hello) as (agent, caller):
        params = message("history", "request")
        for _ in range(2):
            await caller.call("SendMessage", params)
        await caller.send("more", contextId=agent.runs[0].context_id)
        assert [run.earlier for run in agent.runs] == [[], [], ["history\nrequest"]]
        assert agent.runs[0].request == "request"
        assert gist(await caller.send("again", run=agent.runs[0])) == "error -32602"


async def test_a_task_outlives_a_drop_and_can_be_subscribed_to():
    subscribed = asyncio.Event()

    async def script(run):
        await run.say("draft")
        await run.drop()
        await run.say("final", append=False)
        await subscribed.wait()
        await run.say("!")

    async with calling(script) as (agent, caller):
        response = await caller.stream("hi")
        assert await take(response, 2) == ["WORKING", "draft"]
        with pytest.raises(aiohttp.ClientPayloadError):
            await rest(response)
        task = {"id": agent.runs[0].task_id}
        response = await caller.post("SubscribeToTask", task)
        snapshot = (await next_frame(response))["result"]["task"]
        assert snapshot["artifacts"] == [{"artifactId": "answer", "parts": [{"text": "final"}]}]
        subscribed.set()
        assert await rest(response) == ["!", "COMPLETED"]
        assert agent.runs[0].answer == "final!"
        assert gist(await caller.call("SubscribeToTask", task)) == "error -32004"
        agent.forget(task["id"])
        assert gist(await caller.call("GetTask", task)) == "error -32001"


async def test_a_clean_drop_ends_a_stream_and_cuts_a_waiting_send():
    async def script(run):
        await run.working()
        await run.drop(clean=True)

    async with calling(script) as (_, caller):
        assert await rest(await caller.stream("hi")) == ["WORKING"]
        with pytest.raises(aiohttp.ServerDisconnectedError):
            await caller.send("hi")


async def test_a_stalled_stream_stays_open_and_silent():
    async def script(run):
        await run.working()
        await run.stall()

    async with calling(script) as (agent, caller):
        response = await caller.stream("hi")
        assert await take(response, 1) == ["WORKING"]
        assert agent.runs[0].state == "TASK_STATE_COMPLETED"
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(next_frame(response), 0.1)


async def test_raw_frames_and_errors():
    async def script(run):
        await run.frame(": ping\n\n")
        await run.frame({"novel": {}})
        await run.error(-32603, "broken")

    async with calling(script) as (_, caller):
        response = await caller.stream("hi")
        assert await response.content.readexactly(8) == b": ping\n\n"
        assert (await next_frame(response))["result"] == {"novel": {}}
        assert await rest(response) == ["error -32603"]
        assert gist(await caller.send("hi")) == "error -32603"


async def test_cancelling():
    async with calling(endless) as (agent, caller):
        response = await caller.stream("hi")
        task = {"id": agent.runs[0].task_id}
        result = (await caller.call("CancelTask", task))["result"]
        assert result["status"]["state"] == "TASK_STATE_CANCELED"
        assert await rest(response) == ["WORKING", "one", "CANCELED"]
        assert gist(await caller.call("CancelTask", task)) == "error -32002"
        assert gist(await caller.call("CancelTask", {"id": "nope"})) == "error -32001"
        assert agent.cancelled == [task["id"]]


async def test_words_keep_their_text_and_their_schedule():
    text = " one two\n\n  three " + "word " * 500
    async with calling(lambda run: run.words(text, 0.2)) as (agent, caller):
        await caller.send("hi")
        (run,) = agent.runs
        assert run.answer == text
        assert len(run.sent) == 503
        assert 0.19 < run.sent[-1][0] - run.sent[0][0] < 2


async def test_a_scripts_exception_fails_the_task_and_the_test():
    async def script(run):
        raise LookupError("a bug in the script")

    with pytest.raises(LookupError):
        async with calling(script) as (_, caller):
            reply = await caller.send("hi")
    assert gist(reply) == "task FAILED"


async def test_tasks_live_through_an_outage():
    async with calling(endless) as (agent, caller):
        response = await caller.stream("hi")
        await agent.stop_listening()
        with pytest.raises(aiohttp.ClientPayloadError):
            await rest(response)
        with pytest.raises(aiohttp.ClientConnectorError):
            await caller.send("hi")
        await agent.listen()
        response = await caller.post("SubscribeToTask", {"id": agent.runs[0].task_id})
        assert await take(response, 1) == ["task WORKING"]


def raw(content):
    return {"raw": base64.b64encode(content).decode(), "filename": "a.bin"}


WIDE_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 4097, 10)


@pytest.mark.parametrize(
    ("method", "params", "code"),
    [
        ("message/send", message("hi"), -32601),
        (None, message("hi"), -32600),
        ("GetTask", {"taskId": "x"}, -32602),
        ("SendMessage", message(), -32602),
        ("SendMessage", message("hi", role="user"), -32602),
        ("SendMessage", message("hi", contextId=None), -32602),
        ("SendMessage", message({"kind": "text", "text": "hi"}), -32602),
        ("SendMessage", message({"text": "hi", "data": {}}), -32602),
        ("SendMessage", message({"raw": "not base64"}), -32602),
        ("SendStreamingMessage", message(raw(WIDE_PNG)), -32602),
    ],
)
async def test_bad_requests_run_nothing(method, params, code):
    async with calling(hello) as (agent, caller):
        assert gist(await caller.call(method, params)) == f"error {code}"
        assert [refusal.code for refusal in agent.refused] == [code]
        assert not agent.runs


async def test_the_version_header_and_json_are_required():
    async with calling(hello) as (agent, caller):
        response = await caller.http.post(agent.url, data="{", headers=caller.headers)
        assert gist(await response.json()) == "error -32700"
        del caller.headers["A2A-Version"]
        assert gist(await caller.send("hi")) == "error -32009"


@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_a_file_may_have_20_mib():
    content = bytes(20 * 1024 * 1024)
    async with calling(hello) as (agent, caller):
        assert gist(await caller.send(raw(content))) == "task COMPLETED"
        assert agent.runs[0].files == {"a.bin": content}
        assert gist(await caller.send(raw(content + b"!"))) == "error -32602"


async def test_faults_play_in_order_and_only_a_lost_call_runs():
    async with calling(hello) as (agent, caller):
        agent.fail("SendMessage", 429, times=2, skip=1, headers={"Retry-After": "3"})
        for kind in (-32603, "unheard", "lost", "hang"):
            agent.fail("SendMessage", kind)
        await caller.send("skipped")
        for _ in range(2):
            response = await caller.post("SendMessage", message("limited"))
            assert (response.status, response.headers["Retry-After"]) == (429, "3")
        assert gist(await caller.send("error")) == "error -32603"
        for text in ("unheard", "lost"):
            with pytest.raises(aiohttp.ServerDisconnectedError):
                await caller.send(text)
        hanging = asyncio.create_task(caller.send("hang"))
        await agent.until(lambda: len(agent.calls("SendMessage")) == 7)
        await caller.send("well")
        assert hanging.cancel()
        assert [run.text for run in agent.runs] == ["skipped", "lost", "well"]


async def test_faults_can_be_withdrawn_and_not_misspelt():
    async with calling(hello) as (agent, caller):
        agent.fail("SendMessage", 500)
        agent.heal()
        assert gist(await caller.send("hi")) == "task COMPLETED"
        for method, kind in (("Send", 500), ("SendMessage", "lots"), ("token", -32603)):
            with pytest.raises(ValueError, match=method):
                agent.fail(method, kind)
        with pytest.raises(TimeoutError):
            await agent.until(lambda: agent.cancelled, timeout=0.01)
