"""The threads that this process is advancing. On SQLite it is the whole scheduler."""

import asyncio
import time
from dataclasses import dataclass

import structlog

from bridge.store import queries
from bridge.store.lease import RECHECK_SECONDS, Lease
from bridge.threads.runner import Services, ThreadRunner, Wakeup

log = structlog.get_logger()

_DRAIN_SECONDS = 7


@dataclass
class _Running:
    wakeup: Wakeup
    task: asyncio.Task[None]
    # It is None until the thread is claimed.
    runner: ThreadRunner | None = None


class Scheduler:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._running: dict[str, _Running] = {}
        self._draining = False

    async def wake(self, thread_id: str) -> None:
        self._advance(thread_id)

    async def run(self) -> None:
        """Wake the threads that fall due. At the start, also those that the last process held."""
        database, timing = self._services.database, self._services.policy.timing
        ahead: float = 0 if database.is_shared else RECHECK_SECONDS
        while True:
            for thread_id in await database.run(queries.take_due_threads, ahead, timing.takeover):
                await self.wake(thread_id)
            # One that has only just fallen due is being woken already.
            ahead = -timing.retry
            await asyncio.sleep(2 * timing.retry)

    async def drain(self) -> None:
        """Start nothing new, let the calls that cannot be resumed finish, and leave the rest."""
        self._draining = True
        await asyncio.gather(*map(_hand_over, self._running.values()))

    def _announce_arrival(self, thread_id: str) -> None:
        if running := self._running.get(thread_id):
            running.wakeup.announce_arrival()

    def _advance(self, thread_id: str) -> asyncio.Task[None] | None:
        if thread_id in self._running:
            self._announce_arrival(thread_id)
        elif not self._draining:
            self._running[thread_id] = _Running(Wakeup(), asyncio.create_task(self._run(thread_id)))
        return self._running[thread_id].task if thread_id in self._running else None

    async def _run(self, thread_id: str) -> None:
        structlog.contextvars.clear_contextvars()
        structlog.contextvars.bind_contextvars(thread=thread_id)
        services, running, again = self._services, self._running[thread_id], False
        trust = services.policy.timing.takeover / 2
        try:
            lease, work = await Lease.claim(services.database, thread_id, trust)
            running.runner = ThreadRunner(services, running.wakeup, lease, work)
            # A wake that came while the runner was letting go would otherwise be missed.
            again = await running.runner.run() or running.wakeup.has_arrivals
        except Exception:
            log.exception("a thread hit a bug; it will be tried again in a minute")
        finally:
            del self._running[thread_id]
        if again:
            await self.wake(thread_id)


async def _hand_over(running: _Running) -> None:
    running.wakeup.is_draining = True
    deadline = time.monotonic() + _DRAIN_SECONDS
    while running.runner and running.runner.has_call_in_flight and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    running.task.cancel()
    await asyncio.wait([running.task], timeout=0.5)
