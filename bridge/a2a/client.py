"""JSON-RPC calls to one agent. Nothing here repeats a call that the agent may have taken."""

import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Protocol

import aiohttp

from bridge.a2a.errors import Dropped, HttpError, Malformed, RpcError, TooLarge, Unavailable
from bridge.a2a.sse import MAX_FRAME_BYTES, EventSplitter
from bridge.a2a.wire import FRAME, Frame, Message

OnFrame = Callable[[Frame], bool]
"""Takes a frame and says whether to stop reading."""

# A thinking agent is silent for as long as it likes; only look-ups have a deadline.
_NO_DEADLINE = aiohttp.ClientTimeout(sock_connect=10)
_LOOK_UP = aiohttp.ClientTimeout(total=30, sock_connect=10)
_NOT_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)


class Credential(Protocol):
    async def headers(self) -> dict[str, str]: ...

    async def renew(self, refused: dict[str, str]) -> bool:
        """After a 401: whether there are now other headers to try."""


def agent_session() -> aiohttp.ClientSession:
    # A connection that the server has just closed would look like a message that may have run,
    # so idle ones are given up well before any server's own timeout.
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=1)
    return aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar(), trust_env=True
    )


@dataclass(frozen=True)
class AgentClient:
    http: aiohttp.ClientSession
    url: str
    credential: Credential
    before_call: Callable[[], Awaitable[None]] | None = None

    async def stream(self, message: Message, on_frame: OnFrame) -> None:
        await self._frames("SendStreamingMessage", {"message": message}, on_frame)

    async def subscribe(self, task_id: str, on_frame: OnFrame) -> None:
        await self._frames("SubscribeToTask", {"id": task_id}, on_frame)

    async def send(self, message: Message) -> Frame:
        return await self._call("SendMessage", {"message": message}, _NO_DEADLINE)

    async def get_task(self, task_id: str) -> Frame:
        frame = await self._call("GetTask", {"id": task_id}, _LOOK_UP)
        if not frame.get("task"):
            raise Malformed("GetTask gave no task")
        return frame

    async def cancel(self, task_id: str) -> Frame:
        return await self._call("CancelTask", {"id": task_id}, _LOOK_UP)

    async def _call(self, method: str, params: Any, timeout: aiohttp.ClientTimeout) -> Frame:
        async with self._post(method, params, timeout) as response:
            return _parse(await _body(response))

    async def _frames(self, method: str, params: Any, on_frame: OnFrame) -> None:
        async with self._post(method, params, _NO_DEADLINE) as response:
            if response.content_type != "text/event-stream":
                on_frame(_parse(await _body(response)))
                return
            splitter = EventSplitter()
            while chunk := await response.content.readany():
                for event in splitter.feed(chunk):
                    if on_frame(_parse(event)):
                        return

    @asynccontextmanager
    async def _post(
        self, method: str, params: Any, timeout: aiohttp.ClientTimeout
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        async def attempt(identity: dict[str, str]) -> aiohttp.ClientResponse:
            if self.before_call:
                await self.before_call()
            return await self.http.post(
                self.url,
                json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params},
                headers={"A2A-Version": "1.0", **identity},
                allow_redirects=False,
                timeout=timeout,
            )

        try:
            identity = await self.credential.headers()
            response = await attempt(identity)
            if response.status == 401:
                response.close()
                if await self.credential.renew(identity):
                    response = await attempt(await self.credential.headers())
            async with response:
                _check_status(response)
                yield response
        except _NOT_CONNECTED as error:
            raise Unavailable from error
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Dropped(type(error).__name__) from error


def _check_status(response: aiohttp.ClientResponse) -> None:
    status = response.status
    if status == 429 or (status == 503 and "Retry-After" in response.headers):
        raise Unavailable(status, _seconds_to_wait(response.headers))
    if status != 200:
        raise HttpError(status)


def _seconds_to_wait(headers: Mapping[str, str]) -> float:
    value = headers.get("Retry-After") or headers.get("X-RateLimit-Reset") or ""
    seconds = float(value) if value.isdecimal() else 0
    # X-RateLimit-Reset is a wait on some servers and a moment on others.
    return seconds - time.time() if seconds > 10**9 else seconds


async def _body(response: aiohttp.ClientResponse) -> bytearray:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_FRAME_BYTES:
            raise TooLarge("a reply is over 32 MiB")
    return body


def _exact(number: str) -> float | str:
    """A card must show the amount that the agent wrote, so one that no float holds stays text."""
    return float(number) if Decimal(repr(float(number))) == Decimal(number) else number


_DECODER = json.JSONDecoder(parse_float=_exact, parse_constant=str)


def _parse(data: bytes | bytearray) -> Frame:
    try:
        envelope = _DECODER.decode(data.decode())
        if error := envelope.get("error"):
            raise RpcError(int(error["code"]), str(error.get("message", "")))
        result = envelope.get("result") or {}
        # GetTask and CancelTask give a bare Task.
        return FRAME.validate_python({"task": result} if "status" in result else result)
    except (
        ValueError,
        TypeError,
        KeyError,
        AttributeError,
        ArithmeticError,
        RecursionError,
    ) as error:
        raise Malformed(type(error).__name__) from error
