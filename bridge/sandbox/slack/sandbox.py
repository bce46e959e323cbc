"""The object that tests, benchmarks and the demo hold."""

import asyncio
import time
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Self, TypeVar

from .faults import Fault
from .methods import METHODS
from .people import People
from .server import Server
from .wire import Json

T = TypeVar("T")

POLL_INTERVAL = 0.005
DUMP_LINES = 40


class SlackSandbox(People):
    """One workspace with one app in it. The keyword arguments are the fields of `Settings`.

    async with SlackSandbox() as slack:
        ...  # point the app at slack.api_url
        question = await slack.say("U0ALICE", "C0GENERAL", f"{slack.mention} hello")
        [answer] = await slack.until(lambda: slack.replies(question))
    """

    def __post_init__(self) -> None:
        super().__post_init__()
        self._server = Server(self)
        self.calls = self._server.calls
        self.refusals = self._server.refusals
        self.call_counts = self._server.call_counts
        self.ack_times = self.delivery.ack_times

    async def __aenter__(self) -> Self:
        self.url = await self._server.start()
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self._server.close()
        await self.tasks.cancel()
        await self.delivery.close()
        if self.tasks.errors:
            raise BaseExceptionGroup("the Slack sandbox itself failed", self.tasks.errors)

    @property
    def api_url(self) -> str:
        return f"{self.url}/api/"

    @property
    def rate_limited(self) -> int:
        """How many calls went over a limit. Injected 429s are not among them."""
        return self._server.rate_limited

    @property
    def missed_acks(self) -> int:
        """Attempts that timed out, and so have no entry in `ack_times`."""
        return self.delivery.missed_acks

    @property
    def connections(self) -> int:
        """Socket Mode connections that are neither muted nor told to go."""
        return len(self.delivery.sockets.live)

    async def recycle_sockets(self) -> None:
        await self.delivery.sockets.recycle()

    def mute_sockets(self) -> None:
        self.delivery.sockets.mute()

    def file_bytes(self, file: Json) -> bytes | None:
        return self.files[file["id"]].data

    def fail(
        self, method: str, kind: str, times: int = 1, skip: int = 0, retry_after: int = 1
    ) -> None:
        """Let `skip` calls of a method (or "upload", or "download") pass, then fail `times`.

        These have no effect: an HTTP status such as "429" or "500", "hang", "latin-1" (a
        proxy's error page), or a Slack error.
        These take effect: "lost" (the connection drops), "partial" (answers internal_error)
        and "unshared" (an upload completes but reaches no channel).
        """
        if method not in (*METHODS, "upload", "download"):
            raise ValueError(f"the sandbox has no method {method!r}")
        self._server.faults.plan(method, Fault(kind, times, skip, retry_after))

    def fail_randomly(
        self, rate: float, seed: int = 0, kinds: Sequence[str] = ("429", "500", "lost", "partial")
    ) -> None:
        self._server.faults.scatter(rate, seed, kinds)

    def heal(self) -> None:
        """Cancel all faults that are still to come."""
        self._server.faults.clear()

    async def until(self, predicate: Callable[[], T | None], timeout: float = 10) -> T:
        # Polled, since a predicate may also look at the agent or the database.
        deadline = time.monotonic() + timeout
        while not (value := predicate()):
            if time.monotonic() >= deadline:
                raise AssertionError(f"still not so after {timeout} s; Slack holds:\n{self.dump()}")
            await asyncio.sleep(POLL_INTERVAL)
        return value

    def dump(self) -> str:
        """The newest of everything, for a person to read."""
        newest = list(islice(reversed(self.messages.values()), DUMP_LINES))
        newest.sort(key=lambda message: (message.thread_ts or message.ts, message.ts))
        sections: dict[str, Sequence[object]] = {
            "messages": [f"{'  ↳ ' if each.thread_ts else ''}{each!r}" for each in newest],
            "ephemerals": self.ephemerals,
            "modals": [f"{modal.user} open={modal.open} {modal.shown!r}" for modal in self.modals],
            "statuses": list(self.statuses.items()),
            "refusals": [f"{call.method}: {call.error} {call.detail}" for call in self.refusals],
            "calls": [f"{method} × {count}" for method, count in self.call_counts.items()],
        }
        lines = [f"connections: {self.connections}, missed acks: {self.missed_acks}"]
        for title, items in sections.items():
            if items:
                lines += [f"{title}:", *(f"  {item}" for item in items[-DUMP_LINES:])]
        return "\n".join(lines)
