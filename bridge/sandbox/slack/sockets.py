"""Socket Mode: connections, envelopes and their acks."""

import asyncio
import contextlib
import itertools
import json
import random

from aiohttp import WSMsgType, web

from .settings import Settings
from .tasks import Tasks
from .wire import Json

MAX_CONNECTIONS = 10
PING_INTERVAL = 10.0
RECYCLE_GRACE = 10.0


class Sockets:
    def __init__(self, settings: Settings, tasks: Tasks) -> None:
        self.live: list[web.WebSocketResponse] = []  # those that payloads may go to
        self.tickets: set[str] = set()
        self._settings = settings
        self._tasks = tasks
        self._open: set[web.WebSocketResponse] = set()
        self._muted: set[web.WebSocketResponse] = set()
        self._awaited: dict[str, asyncio.Future[Json]] = {}
        self._ids = itertools.count(1)
        self._random = random.Random(0)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if request.query.get("ticket") not in self.tickets:
            raise web.HTTPUnauthorized
        # Pings are answered by hand, so that a muted connection can ignore them.
        socket = web.WebSocketResponse(autoping=False, compress=False, timeout=0.5)
        await socket.prepare(request)
        self._open.add(socket)
        pinger = self._tasks.spawn(self._ping(socket))
        try:
            # An app that is killed mid-write has simply hung up.
            with contextlib.suppress(ConnectionError):
                await self._converse(socket)
        finally:
            pinger.cancel()
            self._open.discard(socket)
            self._muted.discard(socket)
            if socket in self.live:
                self.live.remove(socket)
        return socket

    async def send(self, envelope: Json) -> Json:
        """Send on any one connection, and return the payload of the ack."""
        if not self.live:
            raise ConnectionError("no Socket Mode connection")
        envelope_id = f"envelope-{next(self._ids)}"
        ack: asyncio.Future[Json] = asyncio.Future()
        self._awaited[envelope_id] = ack
        try:
            await self._random.choice(self.live).send_json({"envelope_id": envelope_id, **envelope})
            return await ack
        finally:
            del self._awaited[envelope_id]

    async def recycle(self) -> None:
        retiring, self.live = self.live, []
        for socket in retiring:
            self._tasks.spawn(self._close_after_grace(socket))
            if not socket.closed:
                await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    def mute(self) -> None:
        self._muted |= self._open
        self.live = []

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._open))

    async def _converse(self, socket: web.WebSocketResponse) -> None:
        if len(self.live) >= MAX_CONNECTIONS:
            await socket.send_json({"type": "disconnect", "reason": "too_many_websockets"})
            return
        self.live.append(socket)
        await socket.send_json(
            {
                "type": "hello",
                "num_connections": len(self.live),
                "connection_info": {"app_id": self._settings.app_id},
            }
        )
        async for frame in socket:
            if socket in self._muted:
                continue
            if frame.type is WSMsgType.PING:
                await socket.pong(frame.data)
            elif frame.type is WSMsgType.TEXT:
                reply = json.loads(frame.data)
                ack = self._awaited.get(reply.get("envelope_id"))
                if ack and not ack.done():
                    ack.set_result(reply.get("payload") or {})

    async def _ping(self, socket: web.WebSocketResponse) -> None:
        with contextlib.suppress(ConnectionError):  # `serve` sees the same hang-up and tidies
            await asyncio.sleep(PING_INTERVAL)
            while socket not in self._muted:
                await socket.ping()
                await asyncio.sleep(PING_INTERVAL)

    async def _close_after_grace(self, socket: web.WebSocketResponse) -> None:
        await asyncio.sleep(RECYCLE_GRACE)
        await socket.close()
