"""Socket Mode: the SDK's client, replaced whole whenever it stops answering."""

import asyncio
import contextlib
import logging
import time

import structlog
from slack_bolt.adapter.socket_mode.async_internals import run_async_bolt_app, send_async_response
from slack_bolt.async_app import AsyncApp
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.async_client import AsyncBaseSocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient

from bridge.backoff import backoff
from bridge.errors import SetupError
from bridge.slack.api import BadToken, Passing, RateLimited, Refused, request

log = structlog.get_logger()


async def socket_url(client: AsyncWebClient) -> str:
    try:
        return str((await request(client, "apps.connections.open"))["url"])
    except (BadToken, Refused) as error:
        raise SetupError(
            f"SLACK_APP_TOKEN: Slack refuses it ({error}). Switch Socket Mode on, and make an "
            "app-level token with connections:write under Basic Information."
        ) from None


class Socket:
    def __init__(self, app: AsyncApp, client: AsyncWebClient, ping: float, retry: float) -> None:
        self.connected = asyncio.Event()
        self._app = app
        self._client = client
        self._ping = ping
        self._retry = retry

    async def run(self) -> None:
        """Raises only if the token is refused before the first connection."""
        waits, has_connected = backoff(self._retry), False
        while True:
            asked_wait = 0
            try:
                url = await socket_url(self._client)
                await self._serve(url)
                has_connected, waits = True, backoff(self._retry / 4)
                log.warning("the Socket Mode connection is dead; connecting afresh")
            except (SetupError, Passing, TimeoutError) as error:
                if isinstance(error, SetupError) and not has_connected:
                    raise
                log.error("cannot connect to Slack", cause=str(error))
                asked_wait = error.args[0] if isinstance(error, RateLimited) else 0
            await asyncio.sleep(max(asked_wait, next(waits)))

    async def _serve(self, url: str) -> None:
        socket = SocketModeClient(
            str(self._client.token),
            logging.getLogger("slack_sdk.socket_mode"),
            self._client,
            auto_reconnect_enabled=False,
            ping_interval=self._ping,
        )
        socket.wss_uri = url
        socket.socket_mode_request_listeners.append(self._handle)
        try:
            async with asyncio.timeout(10):
                await socket.connect()  # type: ignore[no-untyped-call]
            self.connected.set()
            # The SDK swaps connections when Slack recycles one, so one miss is not yet death.
            misses = 0
            while misses < 2:
                await asyncio.sleep(self._ping / 10)
                misses = 0 if await socket.is_connected() else misses + 1
        finally:
            self.connected.clear()
            await self._close(socket)

    @staticmethod
    async def _close(socket: SocketModeClient) -> None:
        # A dead peer never answers the closing handshake.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1):
                await socket.disconnect()  # type: ignore[no-untyped-call]
        await socket.close()  # type: ignore[no-untyped-call]

    async def _handle(self, socket: AsyncBaseSocketModeClient, envelope: SocketModeRequest) -> None:
        response = await run_async_bolt_app(self._app, envelope)
        await send_async_response(socket, envelope, response, time.time())
