"""The agent and its OAuth service behind one HTTP port."""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, TypeVar

from aiohttp import web

from .accounts import Accounts, OAuthError
from .connection import Connection, cut
from .demo import demo_script
from .faults import OAUTH_FAULTS, Fault, Faults
from .methods import Agent
from .run import Script
from .validation import check_call
from .wire import Json, Refusal, RpcError

T = TypeVar("T")

MAX_REQUEST_BYTES = 150 * 1024 * 1024


@dataclass(frozen=True)
class Request:
    method: str  # a JSON-RPC method, "token", "device" or "card"
    params: Any
    headers: Mapping[str, str]
    time: float


class AgentSandbox(Agent, Accounts):
    """Serves for the length of an `async with`, and raises what a script raised on leaving it."""

    def __init__(self, script: Script | None = None) -> None:
        Agent.__init__(self, script or demo_script)
        Accounts.__init__(self)
        self.requests: list[Request] = []
        # Noorle's pages mention no card, so there is none unless a test gives one.
        self.card: Json | None = None
        self.card_requests: list[Request] = []
        # Its pages say JSON, and RFC 8628 says forms. Any other body is refused unread.
        self.oauth_type = "application/json"
        self._faults = Faults()
        self._port = 0
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_post("/", self._serve_rpc)
        app.router.add_get("/.well-known/agent-card.json", self._serve_card)
        app.router.add_post("/oauth/token", partial(self._serve_oauth, "token"))
        app.router.add_post("/oauth/device/authorize", partial(self._serve_oauth, "device"))
        # Cancellation is what frees the handler of a stalled stream once its caller leaves.
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await self.listen()
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.stop_listening()
        await self._stop_scripts()
        await self._runner.cleanup()
        if self._script_errors:
            first, *others = self._script_errors
            for other in others:
                first.add_note(f"another script raised {other!r}")
            raise first

    @property
    def api_url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    @property
    def url(self) -> str:
        return f"{self.api_url}/"

    async def listen(self) -> None:
        await web.TCPSite(self._runner, "127.0.0.1", self._port, backlog=2048).start()
        self._port = self._runner.addresses[0][1]

    async def stop_listening(self) -> None:
        """Refuse new connections and cut the open ones. Tasks go on."""
        for site in self._runner.sites:
            await site.stop()
        assert self._runner.server is not None
        # A connection accepted a moment ago takes two turns of the loop to be listed.
        for _ in range(2):
            await asyncio.sleep(0)
        for handler in self._runner.server.connections:
            if handler.transport is not None:
                handler.transport.abort()

    def fail(
        self,
        method: str,
        kind: int | str,
        times: int = 1,
        skip: int = 0,
        headers: dict[str, str] | None = None,
    ) -> None:
        """Let `skip` calls of a method through, then fail the next `times`.

        `kind` is an HTTP status, a JSON-RPC code, an OAuth error (for "token"), "hang",
        "unheard" (a cut connection) or "lost". Only with "lost" does the call take effect.
        One method's faults play in the order given.
        """
        self._faults.add(method, Fault(kind, times, skip, headers))

    def heal(self) -> None:
        """Withdraw the faults that have not played yet."""
        self._faults.clear()

    def calls(self, method: str) -> list[Request]:
        return [request for request in self.requests if request.method == method]

    async def until(self, predicate: Callable[[], T], timeout: float = 10) -> T:
        """Wait until the predicate gives something true, and return that."""
        deadline = time.monotonic() + timeout
        while not (value := predicate()):
            if time.monotonic() > deadline:
                recent = [request.method for request in self.requests[-10:]]
                raise TimeoutError(f"not true after {timeout} s; the last calls were {recent}")
            await asyncio.sleep(0.005)
        return value

    def _note(self, request: web.Request, method: str, params: object) -> Fault | None:
        self.requests.append(Request(method, params, request.headers, time.time()))
        return self._faults.take(method)

    async def _serve_rpc(self, request: web.Request) -> web.StreamResponse:
        body = await _json_object(request)
        call = body or {}
        fault = self._note(request, str(call.get("method")), call.get("params"))
        if fault and (response := await fault.intercept(request)) is not None:
            return response
        headers = request.headers
        caller = self._caller(headers.get("Authorization", ""), headers.get("X-API-Key"))
        if caller is None:
            return web.json_response({"error": "unauthorized"}, status=401)
        try:
            if fault and isinstance(fault.kind, int):
                raise RpcError(fault.kind, "injected fault")
            check_call(body, headers.get("A2A-Version"))
            connection = self._dispatch(call, caller)
        except RpcError as error:
            if isinstance(error, Refusal):
                self.refused.append(error)
            connection = Connection(call.get("id"), streams=False)
            connection.finish(error.body(), key="error")
        if fault and fault.kind == "lost":
            connection.end()
            return cut(request)
        return await connection.serve(request)

    async def _serve_card(self, request: web.Request) -> web.Response:
        self.card_requests.append(Request("card", None, request.headers, time.time()))
        fault = self._faults.take("card")
        if fault and (response := await fault.intercept(request)) is not None:
            return response
        return web.Response(status=404) if self.card is None else web.json_response(self.card)

    async def _serve_oauth(self, method: str, request: web.Request) -> web.Response:
        body = None
        if request.content_type == self.oauth_type:
            body = await _json_object(request) or dict(await request.post()) or None
        fault = self._note(request, method, body)
        if fault and (response := await fault.intercept(request)) is not None:
            return response
        try:
            if fault and fault.kind in OAUTH_FAULTS:
                raise OAuthError(fault.kind)
            if body is None:
                raise OAuthError("invalid_request")
            if method == "token":
                response = web.json_response(self._grant(body))
            else:
                response = web.json_response(self._authorize_device(body, self.api_url))
        except OAuthError as error:
            response = web.json_response({"error": str(error)}, status=400)
        return cut(request) if fault and fault.kind == "lost" else response


async def _json_object(request: web.Request) -> Json | None:
    """The body, or None where it is anything but a JSON object sent as one."""
    try:
        body = json.loads(await request.read())
    except ValueError:
        return None
    return body if isinstance(body, dict) and request.content_type == "application/json" else None
