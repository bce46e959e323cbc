"""Calls to one agent. Nothing here repeats a call that the agent may have taken."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from typing import Protocol

import httpx

from bridge.a2a import v1
from bridge.a2a.errors import Dropped, HttpError, Malformed, TooLarge, Unavailable
from bridge.a2a.model import Call, Frame, Message
from bridge.a2a.sse import MAX_FRAME_BYTES, event_data
from bridge.network import NETWORK_ERRORS, never_connected

OnFrame = Callable[[Frame], bool]
"""Takes a frame and says whether to stop reading."""

_LOOK_UP_SECONDS = 30


class Credential(Protocol):
    async def headers(self) -> dict[str, str]: ...

    async def renew(self, refused: dict[str, str]) -> bool:
        """Try to replace headers that got a 401, and say whether there are others to try."""


@dataclass
class Endpoint:
    """Where an agent is, and what we have learnt of how it speaks."""

    url: str
    refuses_streams: bool = False


@dataclass(frozen=True)
class AgentClient:
    http: httpx.AsyncClient
    endpoint: Endpoint
    credential: Credential
    before_call: Callable[[], Awaitable[None]] | None = None

    async def stream(self, message: Message, on_frame: OnFrame) -> None:
        await self._frames(Call.STREAM, message, on_frame)

    async def subscribe(self, task_id: str, on_frame: OnFrame) -> None:
        await self._frames(Call.SUBSCRIBE, task_id, on_frame)

    async def send(self, message: Message) -> Frame:
        return await self._frame(Call.SEND, message)

    async def get_task(self, task_id: str) -> Frame:
        frame = await self._frame(Call.GET, task_id, _LOOK_UP_SECONDS)
        if not frame.get("task"):
            raise Malformed("GetTask gave no task")
        return frame

    async def cancel(self, task_id: str) -> Frame:
        return await self._frame(Call.CANCEL, task_id, _LOOK_UP_SECONDS)

    async def _frame(self, call: Call, subject: Message | str, limit: float | None = None) -> Frame:
        async with self._reply(call, subject, limit) as response:
            return v1.decode(await _body(response))

    async def _frames(self, call: Call, subject: Message | str, on_frame: OnFrame) -> None:
        async with self._reply(call, subject) as response:
            # An error comes as a plain JSON body, with status 200.
            if "text/event-stream" not in response.headers.get("Content-Type", "").lower():
                on_frame(v1.decode(await _body(response)))
                return
            async with aclosing(event_data(response.aiter_bytes())) as events:
                async for data in events:
                    if on_frame(v1.decode(data)):
                        return

    @asynccontextmanager
    async def _reply(
        self, call: Call, subject: Message | str, limit: float | None = None
    ) -> AsyncIterator[httpx.Response]:
        try:
            async with asyncio.timeout(limit):
                identity = await self.credential.headers()
                response = await self._post(call, subject, identity)
                if response.status_code == 401:
                    await response.aclose()
                    if await self.credential.renew(identity):
                        response = await self._post(call, subject, await self.credential.headers())
                async with aclosing(response):
                    _check_status(response)
                    yield response
        except NETWORK_ERRORS as error:
            if never_connected(error):
                raise Unavailable from error
            raise Dropped(type(error).__name__) from error

    async def _post(
        self, call: Call, subject: Message | str, identity: dict[str, str]
    ) -> httpx.Response:
        body = v1.encode(call, subject)
        headers = v1.HEADERS | identity | {"Content-Length": str(len(body))}
        request = self.http.build_request(
            "POST", self.endpoint.url, headers=headers, content=_once(body)
        )
        if self.before_call:
            await self.before_call()
        return await self.http.send(request, stream=True)


async def _once(body: bytes) -> AsyncIterator[bytes]:
    # Given as bytes, a request's files would stay in memory for as long as its answer runs.
    yield body


def _check_status(response: httpx.Response) -> None:
    status = response.status_code
    if status == 429 or (status == 503 and "Retry-After" in response.headers):
        raise Unavailable(status, _seconds_to_wait(response.headers))
    if status != 200:
        raise HttpError(status)


def _seconds_to_wait(headers: httpx.Headers) -> float:
    value = headers.get("Retry-After") or headers.get("X-RateLimit-Reset") or ""
    seconds = float(value) if value.isdecimal() else 0
    # X-RateLimit-Reset is a wait on some servers and a moment on others.
    return seconds - time.time() if seconds > 10**9 else seconds


async def _body(response: httpx.Response) -> bytearray:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_FRAME_BYTES:
            raise TooLarge(f"a reply is over {MAX_FRAME_BYTES >> 20} MiB")
    return body
