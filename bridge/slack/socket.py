"""Socket Mode: the SDK's client, replaced whole whenever it stops answering."""

import asyncio
import contextlib
import json
import logging
import time

import structlog
from slack_sdk.socket_mode.aiohttp import SocketModeClient

from bridge.backoff import backoff
from bridge.errors import SetupError
from bridge.proxy import proxy_for
from bridge.slack.api import BadToken, Passing, RateLimited, Refused, request
from bridge.slack.listeners import Listeners, Payload, is_echo
from bridge.slack.web_client import WebClient

log = structlog.get_logger()


async def socket_url(client: WebClient) -> str:
    try:
        return str((await request(client, "apps.connections.open"))["url"])
    except (BadToken, Refused) as error:
        raise SetupError(
            f"SLACK_APP_TOKEN: Slack refuses it ({error}). Switch Socket Mode on, and make an "
            "app-level token with connections:write under Basic Information."
        ) from None


class _Connection(SocketModeClient):
    def __init__(self, url: str, token: str, ping: float, listeners: Listeners) -> None:
        logger = logging.getLogger("slack_sdk.socket_mode")
        # The SDK would close this one before it has the next, and not try again if that failed.
        super().__init__(token, logger, auto_reconnect_enabled=False, ping_interval=ping)
        self.wss_uri = url
        # The SDK would take a proxy from the environment, and ignore NO_PROXY.
        self.proxy = proxy_for(url.replace("ws", "http", 1))
        self.is_retired = False
        self._listeners = listeners
        self._taking: set[asyncio.Task[None]] = set()

    async def connect_to_new_endpoint(self, force: bool = False) -> None:
        self.is_retired = True

    async def enqueue_message(self, message: str) -> None:
        """Most envelopes are the echo of our own edits, which is not worth a queue or a task."""
        try:
            # The SDK reports that Slack sends empty frames too.
            await self._receive(json.loads(message or "{}"))
        except Exception:
            # The SDK would stop reading for a second, and for longer each time.
            log.exception("a Socket Mode frame was not understood")

    async def _receive(self, envelope: Payload) -> None:
        if envelope.get("type") == "disconnect":
            self.is_retired = True
        elif envelope_id := envelope.get("envelope_id"):
            payload = envelope.get("payload") or {}
            if is_echo(payload.get("event") or {}, self._listeners.bot):
                await self._acknowledge(envelope_id)
            else:
                self._taking.add(task := asyncio.create_task(self._take(envelope_id, payload)))
                task.add_done_callback(self._taking.discard)

    async def _take(self, envelope_id: str, payload: Payload) -> None:
        if await self._listeners.take(payload):
            await self._acknowledge(envelope_id)

    async def _acknowledge(self, envelope_id: str) -> None:
        assert self.current_session
        try:
            await self.current_session.send_json({"envelope_id": envelope_id})
        except ConnectionError:
            log.info("the connection closed before an acknowledgement")

    async def end(self) -> None:
        # A dead peer never answers the closing handshake.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1):
                await self.disconnect()  # type: ignore[no-untyped-call]
        await self.close()  # type: ignore[no-untyped-call]


class Socket:
    def __init__(self, listeners: Listeners, client: WebClient, ping: float, retry: float) -> None:
        self.connected = asyncio.Event()
        self._listeners = listeners
        self._client = client
        self._ping = ping
        self._retry = retry
        self._open: list[_Connection] = []

    async def run(self) -> None:
        """Raises only if the token is refused before the first connection."""
        waits, has_connected = backoff(self._retry / 4), False
        try:
            while True:
                asked_wait, began = 0, time.monotonic()
                try:
                    await self._serve(await socket_url(self._client))
                except (SetupError, Passing, TimeoutError) as error:
                    if isinstance(error, SetupError) and not has_connected:
                        raise
                    log.error("cannot connect to Slack", cause=str(error) or "timeout")
                    asked_wait = error.args[0] if isinstance(error, RateLimited) else 0
                else:
                    has_connected = True
                    # One that Slack ends at once, as it does an eleventh, is no reason to hurry.
                    if time.monotonic() - began > self._ping:
                        waits = backoff(self._retry / 4)
                await asyncio.sleep(max(asked_wait, next(waits)))
        finally:
            self.connected.clear()
            await self._close(self._open)

    async def _serve(self, url: str) -> None:
        """Returns when this connection needs a successor, and leaves it open until then."""
        connection = await self._connect(url)
        self.connected.set()
        if earlier := self._open[:-1]:
            # What came by them can only be acknowledged by them.
            await asyncio.sleep(self._retry)
            await self._close(earlier)
        while not connection.is_retired:
            await asyncio.sleep(self._ping / 20)
            if not await connection.is_connected():
                log.warning("the Socket Mode connection is dead; connecting afresh")
                break
        self.connected.clear()

    async def _connect(self, url: str) -> _Connection:
        connection = _Connection(url, self._client.token, self._ping, self._listeners)
        self._open.append(connection)
        try:
            async with asyncio.timeout(10):
                await connection.connect()  # type: ignore[no-untyped-call]
        except TimeoutError:
            await self._close([connection])
            raise
        return connection

    async def _close(self, connections: list[_Connection]) -> None:
        await asyncio.gather(*(connection.end() for connection in connections))
        self._open = [each for each in self._open if each not in connections]
