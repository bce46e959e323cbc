"""The scheduler on PostgreSQL: Procrastinate gives each thread to one replica at a time."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable

import procrastinate
import structlog
from procrastinate.exceptions import AlreadyEnqueued, ConnectorException
from procrastinate.jobs import Job, Status
from procrastinate.worker import Worker

from bridge.store.jobs import Jobs, PatientConnector
from bridge.threads.runner import Services
from bridge.threads.scheduler import Scheduler

log = structlog.get_logger()

_CHANNEL = "bridge_wake"
_MOST_THREADS = 5000
# A starting worker deletes the rows of silent ones. Soon after an outage, that is all of them.
_FORGET_WORKERS_AFTER = 3600


class ReplicaScheduler(Scheduler):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._timing = services.policy.timing
        self._connector = PatientConnector(services.database.url, self._timing.retry)
        self._app = procrastinate.App(connector=self._connector)
        self._jobs = self._app.job_manager = Jobs(self._connector)
        self._task = self._app.task(name="advance", pass_context=True)(self._work)
        self._opened = asyncio.Event()
        self._worker: Worker | None = None
        self._jobs_here: set[int | None] = set()
        self._idle_jobs: set[int | None] = set()

    async def wake(self, thread_id: str) -> None:
        """The thread is already stored as due, so if this fails the next sweep wakes it."""
        await self._opened.wait()
        try:
            await self._enqueue(thread_id)
            await self._connector.execute_query_async(
                "SELECT pg_notify(%(channel)s, %(thread)s)", channel=_CHANNEL, thread=thread_id
            )
        except ConnectorException as error:
            log.warning("a wake waits for the next sweep", cause=type(error.__cause__).__name__)

    async def run(self) -> None:
        await self._connector.connections.open()
        try:
            await self._app.open_async(self._connector.connections)
            self._opened.set()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(super().run())
                for loop in (self._serve_jobs, self._hear_wakes, self._tend_jobs):
                    tasks.create_task(self._until_drained(loop))
        finally:
            await self._connector.connections.close(timeout=0.5)

    async def drain(self) -> None:
        """Each job that ends leaves another for the other replicas."""
        # Stopping the worker would stop its heartbeat, and the threads still here would be taken.
        self._jobs.takes_more = False
        await super().drain()
        self._connector.gives_up = True

    async def _enqueue(self, thread_id: str) -> None:
        # One waiting job a thread is enough, since a job drains its thread.
        with contextlib.suppress(AlreadyEnqueued):
            job = self._task.configure(lock=thread_id, queueing_lock=thread_id)
            await job.defer_async(thread_id=thread_id)

    async def _work(self, context: procrastinate.JobContext, thread_id: str) -> None:
        self._jobs_here.add(context.job.id)
        try:
            if running := self._advance(thread_id):
                await asyncio.wait([running])
        finally:
            self._jobs_here.discard(context.job.id)
            if self._draining or thread_id in self._running:
                await self.wake(thread_id)

    async def _until_drained(self, loop: Callable[[], Awaitable[None]]) -> None:
        while not self._draining:
            try:
                await loop()
            except ConnectorException as error:
                log.warning("the job queue failed", cause=type(error.__cause__).__name__)
            await asyncio.sleep(self._timing.retry)

    async def _serve_jobs(self) -> None:
        """A worker whose row was deleted fails at its next fetch, and a new one registers."""
        self._worker = Worker(
            self._app,
            concurrency=_MOST_THREADS,
            fetch_job_polling_interval=self._timing.retry,
            update_heartbeat_interval=self._timing.takeover / 5,
            stalled_worker_timeout=_FORGET_WORKERS_AFTER,
            shutdown_graceful_timeout=0.5,
            delete_jobs="always",
            install_signal_handlers=False,
        )
        await self._worker.run()  # type: ignore[no-untyped-call]

    async def _hear_wakes(self) -> None:
        async def heard(*, channel: str, payload: str) -> None:
            self._announce_arrival(payload)

        await self._connector.listen_notify(heard, [_CHANNEL])

    async def _tend_jobs(self) -> None:
        takeover, began = self._timing.takeover, time.monotonic()
        while True:
            await asyncio.sleep(takeover / 8)
            stalled = await self._jobs.get_stalled_jobs(seconds_since_heartbeat=takeover)
            # After an outage every heartbeat is old, so give the others time to beat again.
            if time.monotonic() - max(began, self._connector.failed_at) > takeover:
                for job in stalled:
                    await self._free(job)
            if self._worker and (worker_id := self._worker.worker_id):
                ours = list(await self._jobs.list_jobs_async(status="doing", worker_id=worker_id))
                await self._free_idle(ours)
                await self._absorb_wakes({job.lock for job in ours})

    async def _free_idle(self, ours: list[Job]) -> None:
        """A fetch whose reply was lost leaves a job in our name that we are not running."""
        idle = {job.id: job for job in ours if job.id not in self._jobs_here}
        for job_id in idle.keys() & self._idle_jobs:
            await self._free(idle[job_id])
        self._idle_jobs = set(idle)

    async def _absorb_wakes(self, held_here: set[str | None]) -> None:
        """Jobs blocked behind ours slow every fetch, and telling the runner does their work."""
        for job in await self._jobs.list_jobs_async(status="todo") if held_here else ():
            thread_id = str(job.lock)
            if job.id and thread_id in held_here and thread_id in self._running:
                await self._jobs.cancel_job_by_id_async(job.id, delete_job=True)
                if thread_id in self._running:
                    self._announce_arrival(thread_id)
                else:
                    await self._enqueue(thread_id)

    async def _free(self, job: Job) -> None:
        await self._enqueue(str(job.lock))
        await self._jobs.finish_job(job, Status.ABORTED, delete_job=True)
