"""JSON-RPC calls to one agent. Nothing here repeats a call that the agent may have taken."""

import socket
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, Protocol

import aiohttp

from bridge.a2a.doze import Doze
from bridge.a2a.errors import Dropped, HttpError, Malformed, TooLarge, Unavailable
from bridge.a2a.parsing import StreamParser, parse
from bridge.a2a.sse import MAX_FRAME_BYTES, EventSplitter
from bridge.a2a.wire import Frame, Message
from bridge.proxy import proxy_for

OnFrame = Callable[[Frame], bool]
"""Takes a frame and says whether to stop reading."""

# A thinking agent is silent for as long as it likes; only look-ups have a deadline.
_NO_DEADLINE = aiohttp.ClientTimeout(sock_connect=10)
_LOOK_UP = aiohttp.ClientTimeout(total=30, sock_connect=10)
_NOT_CONNECTED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)

# Linux has the first name for the idle time, and macOS the second.
_KEEPALIVE = {"TCP_KEEPIDLE": 30, "TCP_KEEPALIVE": 30, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3}


class Credential(Protocol):
    async def headers(self) -> dict[str, str]: ...

    async def renew(self, refused: dict[str, str]) -> bool:
        """After a 401: whether there are now other headers to try."""


def _probed_socket(address: aiohttp.AddrInfoType) -> socket.socket:
    """Silence has no deadline, so TCP itself must notice a peer that is gone, in about a minute."""
    probed = socket.socket(*address[:3])
    probed.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _KEEPALIVE.items():
        if hasattr(socket, name):
            probed.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return probed


def agent_session() -> aiohttp.ClientSession:
    # A connection that the server has just closed would look like a message that may have run,
    # so idle ones are given up well before any server's own timeout.
    connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=1, socket_factory=_probed_socket)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())


@dataclass(frozen=True)
class AgentClient:
    http: aiohttp.ClientSession
    url: str
    credential: Credential
    doze: Doze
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
            return parse(await _body(response))

    async def _frames(self, method: str, params: Any, on_frame: OnFrame) -> None:
        async with self._post(method, params, _NO_DEADLINE) as response:
            if response.content_type != "text/event-stream":
                on_frame(parse(await _body(response)))
                return
            splitter, parser = EventSplitter(), StreamParser()
            with self.doze.over(response):
                while chunk := await response.content.readany():
                    if any(map(on_frame, parser.frames(splitter.feed(chunk)))):
                        return
                    # Or every waiting stream would keep its last batch in memory.
                    del chunk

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
                proxy=proxy_for(self.url),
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
