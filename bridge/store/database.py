"""Transactions on SQLite or PostgreSQL."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

import structlog
from sqlalchemy import Connection, Engine, create_engine, event, exc, make_url

from bridge.backoff import backoff
from bridge.errors import SetupError
from bridge.store.batches import Batches
from bridge.store.schema import migrate

T = TypeVar("T")
log = structlog.get_logger()

_POSTGRES_CONNECTIONS = 5
# A connection that dies without a word is noticed in about ten seconds, even while it waits.
POSTGRES_TIMEOUTS = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}


class DatabaseDown(Exception):
    pass


class Database:
    def __init__(self, url: str, *, retry: float = 0.5, idle_limit: float = 4) -> None:
        self.url = url
        self.is_shared = not url.startswith("sqlite")
        self._retry = retry
        self._is_down = False
        try:
            self._engine = _postgres(url, idle_limit) if self.is_shared else _sqlite(url)
        except (exc.ArgumentError, ValueError):
            raise SetupError("DATABASE_URL is not a valid URL. Copy it again.") from None
        self._workers = ThreadPoolExecutor(_POSTGRES_CONNECTIONS)
        self._batches = None if self.is_shared else Batches(self._engine)

    @property
    def file(self) -> Path:
        return Path(self._engine.url.database or "")

    async def open(self) -> None:
        try:
            await self._on_a_thread(migrate)
        except exc.DBAPIError as error:
            raise SetupError(f"DATABASE_URL: cannot use the database ({_cause(error)}).") from None

    async def close(self) -> None:
        if self._batches:
            await self._batches.close()
        await asyncio.to_thread(self._workers.shutdown, cancel_futures=True)
        self._engine.dispose()

    async def attempt(self, work: Callable[..., T], *arguments: Any) -> T:
        """One transaction: `work(connection, *arguments)`."""
        submit = self._batches.submit if self._batches else self._on_a_thread
        try:
            return cast(T, await submit(lambda connection: work(connection, *arguments)))
        except exc.DBAPIError as error:
            if isinstance(error, exc.OperationalError) or error.connection_invalidated:
                raise DatabaseDown(_cause(error)) from error
            raise

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """The same, waiting out an outage. A commit can be lost, so `work` must be repeatable."""
        waits = backoff(self._retry / 4)
        while True:
            try:
                result = await self.attempt(work, *arguments)
            except DatabaseDown as error:
                if not self._is_down:
                    log.warning("database unavailable", cause=str(error))
                self._is_down = True
                await asyncio.sleep(next(waits))
            else:
                if self._is_down:
                    log.info("the database is back")
                self._is_down = False
                return result

    async def _on_a_thread(self, work: Callable[[Connection], T]) -> T:
        def transact() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._workers, transact)


def _cause(error: exc.DBAPIError) -> str:
    return str(error.orig).partition("\n")[0]


def _sqlite(url: str) -> Engine:
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 2})

    @event.listens_for(engine, "connect")
    def _prepare(connection: Any, _: Any) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        # An acknowledged message must survive a power cut as well as a crash.
        connection.execute("PRAGMA synchronous=FULL")

    return engine


def _postgres(url: str, idle_limit: float) -> Engine:
    if not (find_spec("psycopg") and find_spec("procrastinate")):
        raise SetupError(
            "DATABASE_URL names PostgreSQL, which needs the extra: "
            'run pip install ".[postgres]" in the checkout.'
        )
    engine = create_engine(
        make_url(url).set(drivername="postgresql+psycopg"),
        hide_parameters=True,
        pool_size=_POSTGRES_CONNECTIONS,
        connect_args=POSTGRES_TIMEOUTS,
    )

    @event.listens_for(engine, "connect")
    def _prepare(connection: Any, _: Any) -> None:
        # A replica that freezes inside a transaction must not keep its row locks.
        connection.execute(f"SET idle_in_transaction_session_timeout = {int(idle_limit * 1000)}")
        connection.commit()

    return engine


def ping(connection: Connection) -> None:
    connection.exec_driver_sql("SELECT 1")
