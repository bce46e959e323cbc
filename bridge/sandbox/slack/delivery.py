"""Getting events and clicks to the app, by either transport, with Slack's retries."""

import asyncio
import hmac
import json
import random
import time
from urllib.parse import urlencode

import aiohttp

from .message import Receipt
from .settings import Settings
from .sockets import Sockets
from .tasks import Tasks
from .wire import Json

_EVENTS = ("event_callback", "app_rate_limited")


class Unacked(Exception):
    """One attempt failed; the argument is the reason that the retry will carry."""


class Delivery:
    def __init__(self, settings: Settings, tasks: Tasks) -> None:
        self.sockets = Sockets(settings, tasks)
        self.ack_times: list[float] = []
        self.missed_acks = 0
        self._settings = settings
        self._tasks = tasks
        self._random = random.Random(0)
        self._http: aiohttp.ClientSession | None = None

    def event(self, payload: Json, *receipts: Receipt, retry: int = 0) -> None:
        self._tasks.spawn(self._persist(payload, receipts, retry))

    async def interaction(self, payload: Json) -> Json | None:
        """One attempt only. Returns what came with the ack, or None without an ack."""
        try:
            return await self._attempt(payload, 0, "")
        except Unacked:
            return None

    async def close(self) -> None:
        if self._http:
            await self._http.close()

    async def _persist(self, payload: Json, receipts: tuple[Receipt, ...], retry: int) -> None:
        reason = "http_timeout" if retry else ""
        while True:
            try:
                await self._attempt(payload, retry, reason)
                break
            except Unacked as failure:
                reason = str(failure)
            if retry >= len(self._settings.retry_delays):
                return
            await asyncio.sleep(self._settings.retry_delays[retry])
            retry += 1
        for receipt in receipts:
            receipt.set()

    async def _attempt(self, payload: Json, retry: int, reason: str) -> Json:
        send = self._by_http if self._settings.request_urls else self._by_socket
        started = time.monotonic()
        try:
            async with asyncio.timeout(self._settings.ack_timeout):
                response = await send(payload, retry, reason)
        except TimeoutError:
            self.missed_acks += 1
            raise Unacked("http_timeout") from None
        except (ConnectionError, aiohttp.ClientError) as error:
            raise Unacked("connection_failed") from error
        self.ack_times.append(time.monotonic() - started)
        return response

    async def _by_socket(self, payload: Json, retry: int, reason: str) -> Json:
        envelope: Json = {
            "type": "interactive",
            "payload": payload,
            "accepts_response_payload": payload["type"] == "view_submission",
        }
        if payload["type"] in _EVENTS:
            envelope |= {
                "type": "events_api",
                "retry_attempt": retry,
                "retry_reason": reason.removeprefix("http_"),
            }
        return await self.sockets.send(envelope)

    async def _by_http(self, payload: Json, retry: int, reason: str) -> Json:
        body, content_type = json.dumps(payload), "application/json"
        if payload["type"] not in _EVENTS:
            body, content_type = urlencode({"payload": body}), "application/x-www-form-urlencoded"
        now = int(time.time())
        secret = self._settings.signing_secret.encode()
        signature = hmac.digest(secret, f"v0:{now}:{body}".encode(), "sha256").hex()
        headers = {
            "content-type": content_type,
            "x-slack-request-timestamp": str(now),
            "x-slack-signature": f"v0={signature}",
        }
        if retry:
            headers |= {"x-slack-retry-num": str(retry), "x-slack-retry-reason": reason}
        # No pool limit: time spent queueing here would be blamed on the app.
        self._http = self._http or aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        url = self._random.choice(self._settings.request_urls)
        async with self._http.post(url, data=body, headers=headers, allow_redirects=False) as reply:
            text = await reply.text()
        if not 200 <= reply.status < 300:
            raise Unacked("http_error")
        return dict(json.loads(text)) if text.startswith("{") else {}
