"""Lets one call to Slack serve everybody for whom it is recent enough."""

import asyncio
import math
import time
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from bridge.slack.api import Slack

T = TypeVar("T")

_MOST_KEPT = 1000


@dataclass
class _Read(Generic[T]):
    task: asyncio.Task[T]
    # A read that still waits for the budget begins after anybody who joins it.
    began: float = math.inf
    callers: int = 0


class SharedReads(Generic[T]):
    def __init__(self, slack: Slack) -> None:
        self._slack = slack
        self._running: dict[Hashable, _Read[T]] = {}
        self._done = LRUCache[Hashable, _Read[T]](_MOST_KEPT)

    def at_hand(self, key: Hashable, max_age: float) -> T | None:
        done = self._done.get(key)
        return done.task.result() if done and _is_recent(done, max_age) else None

    async def get(
        self, key: Hashable, max_age: float, read: Callable[[Slack], Coroutine[Any, Any, T]]
    ) -> T:
        """Share a read that began at most `max_age` seconds ago. One that all leave is dropped."""
        if (found := self.at_hand(key, max_age)) is not None:
            return found
        shared = self._running.get(key)
        if shared is None or shared.task.done() or not _is_recent(shared, max_age):
            shared = self._running[key] = self._start(read)
        shared.callers += 1
        try:
            found = await asyncio.shield(shared.task)
        finally:
            shared.callers -= 1
            if not shared.callers:
                shared.task.cancel()
                if self._running.get(key) is shared:
                    del self._running[key]
        # Replies may come out of order.
        if self._done.get(key, shared).began <= shared.began:
            self._done[key] = shared
        return found

    def _start(self, read: Callable[[Slack], Coroutine[Any, Any, T]]) -> _Read[T]:
        async def note_start() -> None:
            shared.began = time.monotonic()

        shared = _Read(asyncio.create_task(read(replace(self._slack, before_call=note_start))))
        return shared


def _is_recent(read: _Read[Any], max_age: float) -> bool:
    return time.monotonic() - read.began < max_age
