"""One caller waiting on a task, for a stream of frames or for a single reply."""

import asyncio

from aiohttp import web

from .wire import Json, envelope

# Clients discard what they have buffered when a body breaks off. This pause lets them read it
# first, so that a script decides what arrives before a drop, and not the scheduler.
READING_TIME = 0.03


class Connection:
    """Buffers what a task sends, so that a slow reader never holds up the script."""

    def __init__(self, request_id: object, streams: bool) -> None:
        self.streams = streams
        self.ended = False
        self._request_id = request_id
        self._clean = True
        self._pending: list[bytes] = []
        self._changed = asyncio.Event()

    def send(self, value: Json, key: str = "result") -> None:
        body = envelope(self._request_id, key, value)
        self.write(b"data: %b\n\n" % body if self.streams else body)

    def write(self, data: bytes) -> None:
        self._pending.append(data)
        self._changed.set()

    def finish(self, value: Json, key: str = "result") -> None:
        self.send(value, key)
        self.end()

    def end(self, clean: bool = True) -> None:
        self.ended = True
        self._clean = clean
        self._changed.set()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        try:
            return await (self._stream(request) if self.streams else self._reply(request))
        except ConnectionError:
            # Callers may leave at any moment; the task goes on without them.
            return cut(request)
        finally:
            self.ended = True

    async def _reply(self, request: web.Request) -> web.StreamResponse:
        await self._changed.wait()
        if not self._pending:
            return cut(request)
        return web.Response(body=self._pending[0], content_type="application/json")

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        while self._pending or not self.ended:
            await self._changed.wait()
            self._changed.clear()
            data, self._pending = b"".join(self._pending), []
            await response.write(data)
        if not self._clean:
            await asyncio.sleep(READING_TIME)
            cut(request)
        return response


def cut(request: web.Request) -> web.Response:
    """Close the socket. The response satisfies aiohttp and is never sent."""
    if request.transport is not None:
        request.transport.close()
    return web.Response()
