"""Socket Mode: Bolt's handler, replaced whole whenever its connection retires or dies."""

import asyncio
import contextlib
import time

import structlog
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient

from bridge import SetupError
from bridge.backoff import backoff
from bridge.config.policy import Timing
from bridge.network import proxy_for
from bridge.slack.api import BadToken, RateLimited, Refused, Retryable, request

log = structlog.get_logger()


async def socket_url(client: AsyncWebClient, app_token: str) -> str:
    try:
        return str((await request(client, "apps.connections.open", app_token=app_token))["url"])
    except (BadToken, Refused) as error:
        raise SetupError(
            f"SLACK_APP_TOKEN: Slack refuses it ({error}). Switch Socket Mode on, and make an "
            "app-level token with connections:write under Basic Information."
        ) from None


class _Connection(AsyncSocketModeHandler):
    def __init__(self, app: AsyncApp, app_token: str, url: str, ping: float) -> None:
        super().__init__(app, app_token, ping_interval=ping)
        self.is_retired = False
        self.client.wss_uri, self.client.proxy = url, proxy_for(url)
        self.client.message_listeners.append(_log_if_unreadable)
        # The SDK would close this connection before it has the next, and clicks would be lost.
        self.client.connect_to_new_endpoint = self._retire  # type: ignore[method-assign]

    async def handle(self, client: SocketModeClient, req: SocketModeRequest) -> None:  # type: ignore[override]
        try:
            await super().handle(client, req)
        except ConnectionError:
            log.info("the connection closed before an acknowledgement")

    async def end(self) -> None:
        # A dead peer never answers the closing handshake.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1):
                await self.disconnect_async()  # type: ignore[no-untyped-call]
        await self.close_async()  # type: ignore[no-untyped-call]

    async def _retire(self, force: bool = False) -> None:
        self.is_retired = True


async def _log_if_unreadable(_: object, envelope: object, frame: str | None) -> None:
    if frame and not envelope:
        log.warning("a Socket Mode frame was not understood")


class Socket:
    def __init__(
        self, app: AsyncApp, client: AsyncWebClient, app_token: str, timing: Timing
    ) -> None:
        self.connected = asyncio.Event()
        self._app = app
        self._app_token = app_token
        self._client = client
        self._ping = timing.ping
        self._retry = timing.retry
        self._open: list[_Connection] = []

    async def run(self) -> None:
        """Stay connected. It raises only if the token is refused before the first connection."""
        waits, has_connected = backoff(self._retry / 4), False
        try:
            while True:
                asked_wait, began = 0, time.monotonic()
                try:
                    await self._serve(await socket_url(self._client, self._app_token))
                except (SetupError, Retryable, TimeoutError) as error:
                    if isinstance(error, SetupError) and not has_connected:
                        raise
                    log.error("cannot connect to Slack", cause=str(error) or "timeout")
                    asked_wait = error.seconds if isinstance(error, RateLimited) else 0
                else:
                    has_connected = True
                    # Slack ends an eleventh connection at once, so a short life keeps the wait.
                    if time.monotonic() - began > self._ping:
                        waits = backoff(self._retry / 4)
                await asyncio.sleep(max(asked_wait, next(waits)))
        finally:
            self.connected.clear()
            await self._close(self._open)

    async def _serve(self, url: str) -> None:
        """Connect, close the earlier connections, and return when this one needs a successor."""
        connection = await self._connect(url)
        self.connected.set()
        if earlier := self._open[:-1]:
            # An event can be acknowledged only on the connection that brought it.
            await asyncio.sleep(self._retry)
            await self._close(earlier)
        while not connection.is_retired:
            await asyncio.sleep(self._ping / 20)
            if not await connection.client.is_connected():
                log.warning("the Socket Mode connection is dead; connecting afresh")
                break
        self.connected.clear()

    async def _connect(self, url: str) -> _Connection:
        connection = _Connection(self._app, self._app_token, url, self._ping)
        self._open.append(connection)
        try:
            async with asyncio.timeout(10):
                await connection.connect_async()  # type: ignore[no-untyped-call]
        except TimeoutError:
            await self._close([connection])
            raise
        return connection

    async def _close(self, connections: list[_Connection]) -> None:
        await asyncio.gather(*(connection.end() for connection in connections))
        self._open = [each for each in self._open if each not in connections]
