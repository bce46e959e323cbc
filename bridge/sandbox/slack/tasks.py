"""Background work whose errors surface when the sandbox closes."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Tasks:
    """Not a TaskGroup: a pytest fixture enters and leaves the sandbox in different tasks."""

    def __init__(self) -> None:
        self.errors: list[BaseException] = []
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def cancel(self) -> None:
        for task in self._running:
            task.cancel()
        if self._running:
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.errors.append(error)
