"""Transactions, run off the event loop, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import structlog
from sqlalchemy import Connection, Engine, create_engine, event, exc, make_url

from bridge.backoff import backoff
from bridge.errors import SetupError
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
        try:
            self._engine = _postgres(url, idle_limit) if self.is_shared else _sqlite(url)
        except (exc.ArgumentError, ValueError):
            raise SetupError("DATABASE_URL is not a valid URL. Copy it again.") from None
        # SQLite has one writer, so one thread also keeps events in their order of arrival.
        self._workers = ThreadPoolExecutor(_POSTGRES_CONNECTIONS if self.is_shared else 1)

    @property
    def file(self) -> Path:
        return Path(self._engine.url.database or "")

    async def open(self) -> None:
        try:
            await self.attempt(migrate)
        except DatabaseDown as error:
            raise SetupError(f"DATABASE_URL: cannot use the database ({error}).") from None
        except exc.DatabaseError as error:
            raise SetupError(f"DATABASE_URL: cannot migrate ({_cause(error)}).") from None

    async def close(self) -> None:
        await asyncio.to_thread(self._workers.shutdown, cancel_futures=True)
        self._engine.dispose()

    async def attempt(self, work: Callable[..., T], *arguments: Any) -> T:
        """One transaction: `work(connection, *arguments)`."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._workers, self._transact, work, arguments)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """The same, waiting out an outage. A commit can be lost, so `work` must be repeatable."""
        waits = backoff(self._retry / 4)
        while True:
            try:
                return await self.attempt(work, *arguments)
            except DatabaseDown as error:
                log.warning("database unavailable", cause=str(error))
                await asyncio.sleep(next(waits))

    def _transact(self, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        try:
            with self._engine.begin() as connection:
                return work(connection, *arguments)
        except exc.DBAPIError as error:
            if isinstance(error, exc.OperationalError) or error.connection_invalidated:
                raise DatabaseDown(_cause(error)) from error
            raise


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
