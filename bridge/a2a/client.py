"""Calls to one agent. Nothing here repeats a call that the agent may have taken."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Protocol

import httpx

from bridge.a2a import errors, v03, v1
from bridge.a2a.content import PartReader
from bridge.a2a.endpoint import Endpoint, Route, under
from bridge.a2a.errors import AgentError, Dropped, Malformed, RpcError, Unavailable
from bridge.a2a.model import Call, Frame, Message
from bridge.a2a.responses import OnFrame, OnRaw, read_frames
from bridge.a2a.spool import json_body
from bridge.network import NETWORK_ERRORS, never_connected

_LOOK_UP_SECONDS = 30
# Somebody waits to hear that a task has stopped, and some agents reply only when its run is over.
CANCEL_SECONDS = 5
_FIRST_CARD_SECONDS = 2


class Credential(Protocol):
    async def headers(self) -> dict[str, str]: ...

    async def renew(self, refused: dict[str, str]) -> bool:
        """Try to replace headers that got a 401, and say whether there are others to try."""


@dataclass
class _Exchange:
    """One call, on however many routes it is tried."""

    call: Call
    subject: Message | str
    on_frame: OnFrame
    is_answered: bool = False

    def take(self, frame: Frame) -> bool:
        self.is_answered = True
        return self.on_frame(frame)

    @property
    def has_files(self) -> bool:
        parts = [] if isinstance(self.subject, str) else self.subject.get("parts") or []
        return any("raw" in part for part in parts)

    def was_misdirected(self, error: AgentError) -> bool:
        is_unread = errors.is_wrong_path(error) or errors.is_wrong_version(error)
        return is_unread and not self.is_answered


@dataclass
class AgentClient:
    http: httpx.AsyncClient
    endpoint: Endpoint
    credential: Credential
    headers: dict[str, str]
    # Puts the agent's card into the endpoint, if it can within so many seconds.
    read_card: Callable[[float], Awaitable[None]]
    before_call: Callable[[], Awaitable[None]] | None = None
    on_raw: OnRaw | None = None
    # That of the answer which the frames are for.
    reader: PartReader = field(default_factory=PartReader)
    _has_waited_for_card: bool = False

    async def can_stream(self) -> bool:
        await self._meet()
        return self.endpoint.streams

    async def can_subscribe(self) -> bool:
        await self._meet()
        card, version = self.endpoint.card, self.endpoint.route.wire.VERSION
        # In 0.3 a subscription need not open with a snapshot, which would leave a hole in the text.
        return version != v03.VERSION and not (card and card.streams is False)

    async def stream(self, message: Message, on_frame: OnFrame) -> None:
        await self._call(_Exchange(Call.STREAM, message, on_frame))

    async def subscribe(self, task_id: str, on_frame: OnFrame) -> None:
        # An agent may lack this one method, so a refusal says nothing about the route.
        await self._call_on(self.endpoint.route, _Exchange(Call.SUBSCRIBE, task_id, on_frame))

    async def start(self, message: Message) -> Frame:
        """Send a message, and ask for its task at once, so that it can be stopped and resumed."""
        return await self._frame(Call.START, message)

    async def send(self, message: Message) -> Frame:
        """Send a message, and wait for the task's next halt."""
        return await self._frame(Call.SEND, message)

    async def get_task(self, task_id: str) -> Frame:
        frame = await self._frame(Call.GET, task_id)
        if not frame.get("task"):
            raise Malformed("the field result holds no task")
        return frame

    async def cancel(self, task_id: str) -> Frame:
        return await self._frame(Call.CANCEL, task_id)

    async def _meet(self) -> None:
        """Wait a moment for the card of an agent that we know nothing about yet."""
        is_known = self.endpoint.was_asked_for_card or self.endpoint.working
        if not (is_known or self._has_waited_for_card):
            self._has_waited_for_card = True
            await self.read_card(_FIRST_CARD_SECONDS)

    async def _frame(self, call: Call, subject: Message | str) -> Frame:
        frames: list[Frame] = []

        def keep(frame: Frame) -> bool:
            frames.append(frame)
            return True

        await self._call(_Exchange(call, subject, keep))
        if not frames:
            raise Dropped("the reply is an empty stream")
        return frames[0]

    async def _call(self, exchange: _Exchange) -> None:
        """Try the likeliest route, and another only after an error that proves that nothing ran."""
        await self._meet()
        failures: dict[Route, AgentError] = {}
        route: Route | None = self.endpoint.route
        while route:
            try:
                return await self._call_with_files_on(route, exchange)
            except AgentError as error:
                if not exchange.was_misdirected(error):
                    if isinstance(error, RpcError) and not exchange.is_answered:
                        self.endpoint.working = route
                    raise
                if errors.is_wrong_path(error) and not failures:
                    await self.read_card(_LOOK_UP_SECONDS)
                failures[route] = error
            route = self.endpoint.next_route(failures)
        # An agent's own refusal says more than a 404.
        raise max(failures.values(), key=lambda error: isinstance(error, RpcError))

    async def _call_with_files_on(self, route: Route, exchange: _Exchange) -> None:
        """Offer files that 1.0 refuses once more in 0.3, since some servers know only its form."""
        try:
            await self._call_on(route, exchange, is_trial=True)
        except RpcError as refusal:
            may_be_the_form = refusal.code in errors.BAD_PARTS and exchange.has_files
            if exchange.is_answered or route.wire is not v1 or not may_be_the_form:
                raise
            # It is a whole 0.3 call, as a 1.0 server might drop a `file` part unread and run.
            try:
                await self._call_on(Route(route.url, v03), exchange)
            except AgentError as error:
                if exchange.is_answered or error.may_have_run or error.retryable:
                    raise
                raise refusal from error

    async def _call_on(self, route: Route, exchange: _Exchange, *, is_trial: bool = False) -> None:
        def on_frame(frame: Frame) -> bool:
            if is_trial and frame and not exchange.is_answered:
                self.endpoint.working = route
            return exchange.take(frame)

        try:
            async with asyncio.timeout(None) as deadline:
                identity = await self.credential.headers()
                response = await self._request(route, exchange, identity, deadline)
                if response.status_code == 401:
                    await response.aclose()
                    deadline.reschedule(None)
                    if await self.credential.renew(identity):
                        identity = await self.credential.headers()
                        response = await self._request(route, exchange, identity, deadline)
                async with aclosing(response):
                    await read_frames(response, route.wire, on_frame, self.on_raw, self.reader)
        except NETWORK_ERRORS as error:
            if never_connected(error):
                raise Unavailable from error
            raise Dropped(type(error).__name__) from error

    async def _request(
        self, route: Route, exchange: _Exchange, identity: dict[str, str], deadline: asyncio.Timeout
    ) -> httpx.Response:
        method, path, fields = route.wire.request(exchange.call, exchange.subject)
        headers, content = httpx.Headers(self.headers), None
        headers.update(identity | {"A2A-Version": route.wire.VERSION})
        if exchange.call in (Call.STREAM, Call.SUBSCRIBE):
            headers["Accept"] = "text/event-stream, */*"
        if fields is not None:
            length, content = json_body(fields)
            headers.update({"Content-Type": "application/json", "Content-Length": str(length)})
        url = under(route.url, path)
        request = self.http.build_request(method, url, headers=headers, content=content)
        if self.before_call:
            await self.before_call()
        if limit := {Call.GET: _LOOK_UP_SECONDS, Call.CANCEL: CANCEL_SECONDS}.get(exchange.call):
            # It starts only now, so that a wait for our own database is not blamed on the agent.
            deadline.reschedule(asyncio.get_running_loop().time() + limit)
        return await self.http.send(request, stream=True)
