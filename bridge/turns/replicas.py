"""The scheduler on PostgreSQL: Procrastinate gives each thread to one replica at a time."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import NoReturn

import procrastinate
import psycopg
import structlog
from procrastinate.exceptions import AlreadyEnqueued, ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.worker import Worker
from psycopg_pool import AsyncConnectionPool

from bridge.turns.held import Services
from bridge.turns.scheduler import Scheduler

log = structlog.get_logger()

_CHANNEL = "bridge_wake"
_MOST_THREADS = 5000
_DATABASE_TROUBLE = (ConnectorException, psycopg.Error)


class ReplicaScheduler(Scheduler):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._timing = services.policy.timing
        self._app = procrastinate.App(connector=procrastinate.PsycopgConnector())
        self._job = self._app.task(name="advance", pass_context=True)(self._work)
        self._pool = AsyncConnectionPool(
            services.database.url,
            # Without a transaction to leave open, a frozen replica holds no lock.
            configure=lambda connection: connection.set_autocommit(True),
            kwargs={"connect_timeout": 5, "tcp_user_timeout": 10_000},
            min_size=2,
            max_size=4,
            timeout=2,
            reconnect_timeout=2,
            open=False,
        )
        self._opened = asyncio.Event()
        self._worker: Worker | None = None
        self._jobs_here: set[int | None] = set()

    async def wake(self, thread_id: str) -> None:
        """The thread is already stored as due, so if this fails the next sweep wakes it."""
        await self._opened.wait()
        try:
            await self._enqueue(thread_id)
            await self._app.connector.execute_query_async(
                "SELECT pg_notify(%(channel)s, %(thread)s)", channel=_CHANNEL, thread=thread_id
            )
        except _DATABASE_TROUBLE as error:
            log.warning("a wake waits for the next sweep", cause=type(error).__name__)

    async def run(self) -> None:
        await self._pool.open()
        try:
            await self._app.open_async(self._pool)
            self._opened.set()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(super().run())
                for loop in (self._serve_jobs, self._hear_wakes, self._rescue):
                    tasks.create_task(self._through_outages(loop))
        finally:
            await self._pool.close(timeout=1)

    async def drain(self) -> None:
        if self._worker:
            # It takes no more jobs, and each one that ends leaves another for the other replicas.
            self._worker.shutdown_graceful_timeout = 10
            self._worker.stop()  # type: ignore[no-untyped-call]
        await super().drain()

    async def _enqueue(self, thread_id: str) -> None:
        # One waiting job a thread is enough, since a job drains its thread.
        with contextlib.suppress(AlreadyEnqueued):
            job = self._job.configure(lock=thread_id, queueing_lock=thread_id)
            await job.defer_async(thread_id=thread_id)

    async def _work(self, context: procrastinate.JobContext, thread_id: str) -> None:
        self._jobs_here.add(context.job.id)
        try:
            # A worker that loses the database aborts its jobs, but the thread can run on.
            if running := self._advance(thread_id):
                await asyncio.wait([running])
        finally:
            self._jobs_here.discard(context.job.id)
            if self._draining or thread_id in self._running:
                await self._enqueue(thread_id)

    async def _through_outages(self, loop: Callable[[], Awaitable[None]]) -> NoReturn:
        while True:
            try:
                await loop()
            except _DATABASE_TROUBLE as error:
                log.warning("database unavailable", cause=type(error).__name__)
            await asyncio.sleep(self._timing.retry)

    async def _serve_jobs(self) -> None:
        if self._draining:
            return
        self._worker = Worker(
            self._app,
            concurrency=_MOST_THREADS,
            fetch_job_polling_interval=self._timing.retry,
            update_heartbeat_interval=self._timing.takeover / 5,
            stalled_worker_timeout=self._timing.takeover,
            shutdown_graceful_timeout=0,
            delete_jobs="always",
            install_signal_handlers=False,
        )
        await self._worker.run()  # type: ignore[no-untyped-call]

    async def _hear_wakes(self) -> None:
        url = self._services.database.url
        async with await psycopg.AsyncConnection.connect(url, autocommit=True) as connection:
            await connection.execute(f"LISTEN {_CHANNEL}")
            # Whatever was said while we were not listening.
            for thread_id in self._running:
                self._poke(thread_id)
            async for wake in connection.notifies():
                self._poke(wake.payload)

    async def _rescue(self) -> None:
        """Free the threads of dead replicas, and of jobs whose end was never recorded."""
        manager, suspects = self._app.job_manager, set[int | None]()
        # After an outage every heartbeat is old, so give the others time to beat again.
        await asyncio.sleep(self._timing.takeover / 2)
        while True:
            for job in await manager.get_stalled_jobs(
                seconds_since_heartbeat=self._timing.takeover
            ):
                await self._free(job)
            if self._worker and (worker_id := self._worker.worker_id):
                ours = await manager.list_jobs_async(status="doing", worker_id=worker_id)
                idle = [job for job in ours if job.id not in self._jobs_here]
                for job in idle:
                    if job.id in suspects:
                        await self._free(job)
                suspects = {job.id for job in idle}
            await asyncio.sleep(self._timing.takeover / 5)

    async def _free(self, job: Job) -> None:
        await self._enqueue(str(job.lock))
        try:
            await self._app.job_manager.finish_job(job, Status.ABORTED, delete_job=True)
        except ConnectorException as error:
            if not isinstance(error.__cause__, psycopg.errors.RaiseException):
                raise
            log.info("another replica freed this thread first", thread=job.lock)
