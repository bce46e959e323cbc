"""SQLite's transactions, in order of arrival, many to a commit.

Statements run on the event loop, where each takes microseconds; on a thread, each would wait
milliseconds for the interpreter lock. Only the commit, which waits for the disk, leaves the loop.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Engine, exc

Job = tuple[Callable[[Connection], Any], asyncio.Future[Any]]

# While another process has the file locked, the loop stands still for this long.
_BUSY_MILLISECONDS = 200
# Under load, work gathers for a while: one commit serves more, and like work runs together.
_BUSY_JOBS_A_SECOND = 100
_GATHER_SECONDS = 0.06


class Batches:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None
        self._waiting: list[Job] = []
        self._recent: deque[float] = deque(maxlen=_BUSY_JOBS_A_SECOND)
        self._running: asyncio.Task[None] | None = None

    def submit(self, work: Callable[[Connection], Any]) -> asyncio.Future[Any]:
        """The future settles only after the commit."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        self._recent.append(time.monotonic())
        if self._running is None or self._running.done():
            self._running = asyncio.create_task(self._run())
        return done

    async def close(self) -> None:
        if self._running:
            await self._running
        if self._connection:
            self._connection.close()

    async def _run(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
            if (
                len(self._recent) == _BUSY_JOBS_A_SECOND
                and time.monotonic() - self._recent[0] < 1
                and len(batch) > 1
            ):
                await asyncio.sleep(_GATHER_SECONDS)

    async def _commit(self, batch: list[Job]) -> None:
        try:
            results = await self._transact(batch)
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, exc.OperationalError):
                # One job's fault must not fail the others.
                for job in batch:
                    await self._commit([job])
            for _, done in batch:
                if not done.done():
                    done.set_exception(error)
        else:
            for (_, done), result in zip(batch, results, strict=True):
                if not done.done():
                    done.set_result(result)

    async def _transact(self, batch: list[Job]) -> list[Any]:
        if self._connection is None:
            self._connection = self._engine.connect()
            self._connection.exec_driver_sql(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
        connection = self._connection
        try:
            results = [work(connection) for work, _ in batch]
            if connection.connection.in_transaction:
                await asyncio.to_thread(connection.commit)
            return results
        finally:
            connection.rollback()
