"""Raw JSON-RPC for the agent sandbox's tests, independent of the bridge's own client."""

import contextlib
import json
from uuid import uuid4

import aiohttp

from bridge.sandbox.agent import AgentSandbox


def message(*parts, run=None, **fields):
    parts = [{"text": part} if isinstance(part, str) else part for part in parts]
    ids = {"taskId": run.task_id, "contextId": run.context_id} if run else {}
    body = {"messageId": str(uuid4()), "role": "ROLE_USER", "parts": parts}
    return {"message": body | ids | fields}


def decision(verdict, **fields):
    return {"data": {"type": "noorle.gate_decision", "decision": verdict, **fields}}


def gate_of(task):
    return task["status"]["message"]["parts"][1]["data"]


def gist(frame):
    """A frame as a short string: its state, its text or its error code."""
    if "error" in frame:
        return f"error {frame['error']['code']}"
    ((kind, body),) = frame["result"].items()
    if kind == "artifactUpdate":
        return body["artifact"]["parts"][0]["text"]
    if kind == "message":
        return f"message {body['parts'][0]['text']}"
    state = body["status"]["state"].removeprefix("TASK_STATE_")
    return f"task {state}" if kind == "task" else state


async def next_frame(response):
    event = await response.content.readuntil(b"\n\n")
    return json.loads(event.removeprefix(b"data: ")) if event else None


async def take(response, count):
    return [gist(await next_frame(response)) for _ in range(count)]


async def rest(response):
    frames = []
    while frame := await next_frame(response):
        frames.append(gist(frame))
    return frames


class Caller:
    def __init__(self, agent, http):
        self.agent = agent
        self.http = http
        self.headers = {"A2A-Version": "1.0", "Authorization": f"Bearer {agent.user_token}"}

    async def post(self, method, params):
        call = {"jsonrpc": "2.0", "id": 7, "method": method, "params": params}
        return await self.http.post(
            self.agent.url, json=call, headers=self.headers, allow_redirects=False
        )

    async def call(self, method, params):
        response = await self.post(method, params)
        assert response.status == 200
        body = await response.json()
        assert body["id"] == 7
        return body

    async def send(self, *parts, **fields):
        return await self.call("SendMessage", message(*parts, **fields))

    async def stream(self, *parts, **fields):
        return await self.post("SendStreamingMessage", message(*parts, **fields))

    async def oauth(self, path="token", **body):
        response = await self.http.post(f"{self.agent.api_url}/oauth/{path}", json=body)
        return await response.json()


@contextlib.asynccontextmanager
async def calling(script):
    async with AgentSandbox(script) as agent, aiohttp.ClientSession() as http:
        yield agent, Caller(agent, http)
