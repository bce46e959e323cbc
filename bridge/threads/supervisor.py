"""A held thread's background tasks. The thread is not released until they are done."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import structlog

from bridge.slack.api import ChannelUnavailable, Refused
from bridge.store.lease import Fenced

log = structlog.get_logger()


class Supervisor:
    def __init__(self, on_done: Callable[[], None]) -> None:
        self.running: set[asyncio.Task[None]] = set()
        self.lost_the_thread = False
        self._on_done = on_done

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        task.add_done_callback(self._report)
        self.running.add(task)

    def _report(self, task: asyncio.Task[None]) -> None:
        self.running.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Fenced):
            self.lost_the_thread = True
        elif isinstance(error, ChannelUnavailable | Refused):
            log.info("Slack refused a side call", cause=str(error))
        elif error:
            log.error("a side task failed", exc_info=error)
        self._on_done()
