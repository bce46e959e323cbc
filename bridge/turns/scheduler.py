"""The threads that this process is advancing. On SQLite it is the whole scheduler."""

import asyncio
import time

import structlog

from bridge.store import upkeep
from bridge.store.lease import RECHECK_SECONDS
from bridge.turns.held import Services
from bridge.turns.runner import Runner

log = structlog.get_logger()

_DRAIN_SECONDS = 7


class Scheduler:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._running: dict[str, tuple[Runner, asyncio.Task[None]]] = {}
        self._draining = False

    async def wake(self, thread_id: str) -> None:
        self._advance(thread_id)

    async def run(self) -> None:
        """Wake the threads that fall due. At the start, also those that the last process held."""
        database, timing = self._services.database, self._services.policy.timing
        ahead: float = 0 if database.is_shared else RECHECK_SECONDS
        while True:
            for thread_id in await database.run(upkeep.take_due_threads, ahead, timing.takeover):
                await self.wake(thread_id)
            # One that has only just fallen due is being woken already.
            ahead = -timing.retry
            await asyncio.sleep(2 * timing.retry)

    async def drain(self) -> None:
        """Start nothing new, let the calls that cannot be resumed finish, and leave the rest."""
        self._draining = True
        await self._services.agents.crowd.catch_up()
        await asyncio.gather(*(_hand_over(*run) for run in self._running.values()))

    def _poke(self, thread_id: str) -> None:
        if running := self._running.get(thread_id):
            running[0].poke()

    def _advance(self, thread_id: str) -> asyncio.Task[None] | None:
        if thread_id in self._running:
            self._poke(thread_id)
        elif not self._draining:
            runner = Runner(self._services, thread_id)
            self._running[thread_id] = runner, asyncio.create_task(self._run(thread_id, runner))
        return self._running[thread_id][1] if thread_id in self._running else None

    async def _run(self, thread_id: str, runner: Runner) -> None:
        again = False
        try:
            # A wake that came while the runner was letting go would otherwise be missed.
            again = await runner.run() or runner.has_arrivals
        except Exception:
            log.exception("a thread hit a bug; it will be tried again in a minute")
        finally:
            del self._running[thread_id]
        if again:
            await self.wake(thread_id)


async def _hand_over(runner: Runner, task: asyncio.Task[None]) -> None:
    runner.draining = True
    deadline = time.monotonic() + _DRAIN_SECONDS
    while runner.has_no_way_back and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    task.cancel()
    await asyncio.wait([task], timeout=0.5)
