"""Failures that a test orders in advance, queued per method."""

import asyncio
from collections import defaultdict, deque
from dataclasses import dataclass

from aiohttp import web

from .connection import cut
from .methods import METHODS

NETWORK_FAULTS = ("lost", "unheard", "hang")
OAUTH_METHODS = ("token", "device")
OAUTH_FAULTS = ("slow_down", "expired_token", "invalid_grant", "invalid_client")


@dataclass
class Fault:
    kind: int | str
    times: int
    skip: int
    headers: dict[str, str] | None

    async def intercept(self, request: web.Request) -> web.Response | None:
        """Play a fault that strikes before the service sees the request, if this is one."""
        if self.kind == "hang":
            await asyncio.Event().wait()
        if self.kind == "unheard":
            return cut(request)
        if isinstance(self.kind, int) and self.kind > 0:
            return web.Response(status=self.kind, headers=self.headers, text="injected fault")
        return None


class Faults:
    def __init__(self) -> None:
        self._queues: defaultdict[str, deque[Fault]] = defaultdict(deque)

    def add(self, method: str, fault: Fault) -> None:
        # A misspelt fault would never fire, and its test would pass for the wrong reason.
        if method not in (*METHODS, *OAUTH_METHODS, "card"):
            raise ValueError(f"there is no method {method!r}")
        if isinstance(fault.kind, int):
            known = fault.kind >= 200 or (fault.kind < 0 and method in METHODS)
        else:
            known = fault.kind in NETWORK_FAULTS + (OAUTH_FAULTS if method == "token" else ())
        if not known:
            raise ValueError(f"{method} cannot fail with {fault.kind!r}")
        if fault.times > 0:
            self._queues[method].append(fault)

    def take(self, method: str) -> Fault | None:
        queue = self._queues.get(method)
        if not queue:
            return None
        fault = queue[0]
        if fault.skip:
            fault.skip -= 1
            return None
        fault.times -= 1
        return fault if fault.times else queue.popleft()

    def clear(self) -> None:
        self._queues.clear()
