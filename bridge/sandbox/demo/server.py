"""Serves the page, on loopback only."""

import asyncio
import contextlib
import os
import socket
from collections.abc import AsyncIterator
from pathlib import Path
from urllib.parse import quote

from aiohttp import web

from bridge import SetupError
from bridge.sandbox.demo.actions import Actions, person_of
from bridge.sandbox.demo.feed import Feed, Views, workspace
from bridge.sandbox.demo.guard import guard
from bridge.sandbox.demo.stage import Stage

_STATIC = Path(__file__).with_name("static")
# Above the bridge's own limits, so that what it says about a large file can be seen.
_MAX_UPLOAD = 64 * 1024 * 1024
_FRAME_SECONDS = 0.05


def claim_port(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise SetupError(f"cannot use port {port} ({cause}). Pick another with --port.") from None


@contextlib.asynccontextmanager
async def serve_page(stage: Stage, listener: socket.socket) -> AsyncIterator[str]:
    """Gives the page's address."""
    port = listener.getsockname()[1]
    page, actions = _Page(stage), Actions(stage)
    app = web.Application(client_max_size=_MAX_UPLOAD)
    guard(app, port)
    posts = [actions.say, actions.click, actions.submit, actions.dismiss]
    posts += [actions.alert, actions.home, actions.kill]
    app.add_routes(
        [
            web.get("/", page.index),
            web.get("/workspace", page.workspace),
            web.get("/feed", page.feed),
            web.get("/files/{id}", page.download),
            web.static("/static", _STATIC),
            *(web.post(f"/{action.__name__}", action) for action in posts),
        ]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield f"http://127.0.0.1:{port}/"
    finally:
        await runner.cleanup()


class _Page:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._views = Views(stage.slack)

    async def index(self, _: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    async def workspace(self, _: web.Request) -> web.Response:
        return web.json_response(workspace(self._stage))

    async def feed(self, request: web.Request) -> web.WebSocketResponse:
        feed = Feed(self._stage, self._views, person_of(request))
        page = web.WebSocketResponse(timeout=0.2)
        await page.prepare(request)
        # The page sends nothing, so this ends when it leaves.
        leaving = asyncio.create_task(page.receive())
        try:
            with contextlib.suppress(ConnectionResetError):
                while not leaving.done():
                    if news := feed.news():
                        await page.send_json(news)
                    await asyncio.wait([leaving], timeout=_FRAME_SECONDS)
        finally:
            leaving.cancel()
        return page

    async def download(self, request: web.Request) -> web.Response:
        file = self._stage.slack.files.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound(text="There is no such file.")
        # Never shown in place: an uploaded page would run as this origin.
        name = quote(file.info["name"], safe="", errors="replace")
        return web.Response(
            body=file.data,
            content_type="application/octet-stream",
            headers={"Content-Disposition": f"attachment; filename*=UTF-8''{name}"},
        )
