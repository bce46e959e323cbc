"""Procrastinate's way to PostgreSQL, made to wait out an outage.

Left alone, its worker aborts every job at the first failed fetch, and runs on without a heartbeat
after the first failed beat. Either would take threads away from a replica that is alive.
"""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from typing import Any, LiteralString, TypeVar

import procrastinate
import psycopg
import structlog
from procrastinate.connector import Notify
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.manager import JobManager
from psycopg_pool import AsyncConnectionPool

from bridge.store.database import POSTGRES_TIMEOUTS

T = TypeVar("T")
log = structlog.get_logger()


class PatientConnector(procrastinate.PsycopgConnector):
    def __init__(self, url: str, retry: float) -> None:
        super().__init__()
        # When a query last found the database out of reach.
        self.failed_at = -math.inf
        # A process that is stopping cannot wait.
        self.gives_up = False
        self._retry = retry
        # It warns of every connection that it drops or cannot make; `Database` reports outages.
        logging.getLogger("psycopg.pool").setLevel(logging.ERROR)
        self.connections = AsyncConnectionPool(
            url,
            # Without a transaction to leave open, a frozen replica holds no lock.
            configure=lambda connection: connection.set_autocommit(True),
            kwargs=POSTGRES_TIMEOUTS,
            min_size=2,
            max_size=4,
            timeout=1,
            reconnect_timeout=retry,
            open=False,
        )

    async def execute_query_async(self, query: LiteralString, **arguments: Any) -> None:
        await self._patiently(partial(super().execute_query_async, query, **arguments))

    async def execute_query_one_async(
        self, query: LiteralString, **arguments: Any
    ) -> dict[str, Any]:
        return dict(
            await self._patiently(partial(super().execute_query_one_async, query, **arguments))
        )

    async def execute_query_all_async(
        self, query: LiteralString, **arguments: Any
    ) -> list[dict[str, Any]]:
        return list(
            await self._patiently(partial(super().execute_query_all_async, query, **arguments))
        )

    async def listen_notify(self, on_notification: Notify, channels: Iterable[str]) -> None:
        listener = asyncio.current_task()

        async def heard(*, channel: str, payload: str) -> None:
            # Python 3.11's wait_for swallows a cancellation that comes with a notification.
            if listener and listener.cancelling():
                raise asyncio.CancelledError
            await on_notification(channel=channel, payload=payload)

        listen = partial(super().listen_notify, heard, channels)
        await self._patiently(listen, is_query=False)

    async def _patiently(self, call: Callable[[], Awaitable[T]], *, is_query: bool = True) -> T:
        while True:
            try:
                return await call()
            except ConnectorException as error:
                if not isinstance(error.__cause__, psycopg.OperationalError):
                    raise
                if is_query:
                    self.failed_at = time.monotonic()
                    if self.gives_up:
                        raise
            await asyncio.sleep(self._retry / 4)


class Jobs(JobManager):
    takes_more = True

    async def fetch_job(self, queues: Iterable[str] | None, worker_id: int) -> Job | None:
        return await super().fetch_job(queues, worker_id) if self.takes_more else None

    async def update_heartbeat(self, worker_id: int) -> None:
        try:
            await super().update_heartbeat(worker_id)
        except ConnectorException as error:
            log.warning("a heartbeat failed", cause=type(error.__cause__).__name__)

    async def finish_job_by_id_async(self, job_id: int, status: Status, delete_job: bool) -> None:
        """Another replica may have freed the job first, and will if we cannot."""
        try:
            await super().finish_job_by_id_async(job_id, status, delete_job)
        except ConnectorException as error:
            log.info("a job was not ours to end", cause=type(error.__cause__).__name__)
