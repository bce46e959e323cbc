"""Transactions on SQLite or PostgreSQL, each in a session of its own and off the event loop."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar

import structlog
from sqlalchemy import Engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import Session, SQLModel, create_engine

from bridge import SetupError
from bridge.backoff import backoff
from bridge.store.schema import migrate

T = TypeVar("T")
log = structlog.get_logger()

_POSTGRES_CONNECTIONS = 5
_MOST_RUNS_AT_ONCE = 8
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
        self._is_down = self._is_closed = False
        self._failed_at = self._probed_at = -math.inf
        try:
            self._engine = _postgres(url, idle_limit) if self.is_shared else _sqlite(url)
        except (exc.ArgumentError, ValueError):
            raise SetupError("DATABASE_URL is not a valid URL. Copy it again.") from None
        # SQLite has no row locks, so its transactions run one after another.
        self._workers = ThreadPoolExecutor(_POSTGRES_CONNECTIONS if self.is_shared else 1)
        # Slack waits for a listener's `attempt`, which must not queue behind every thread's `run`.
        self._ahead_of_listeners = asyncio.Semaphore(_MOST_RUNS_AT_ONCE)

    @property
    def file(self) -> Path:
        return Path(self._engine.url.database or "")

    async def open(self) -> None:
        try:
            await self._transact(lambda session: migrate(session.connection()))
        except exc.DBAPIError as error:
            raise SetupError(f"DATABASE_URL: cannot use the database ({_cause(error)}).") from None

    async def close(self) -> None:
        self._is_closed = True
        await asyncio.to_thread(self._workers.shutdown, cancel_futures=True)
        self._engine.dispose()

    async def attempt(self, work: Callable[..., T], *arguments: Any) -> T:
        """Run `work(session, *arguments)` as one transaction."""
        if self._is_closed:
            # A listener can outlast the shutdown. Its event stays unacknowledged.
            raise DatabaseDown("the bridge is shutting down")
        try:
            return await self._transact(lambda session: work(session, *arguments))
        except exc.DBAPIError as error:
            if isinstance(error, exc.OperationalError) or error.connection_invalidated:
                self._failed_at = time.monotonic()
                raise DatabaseDown(_cause(error)) from error
            raise

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Attempt it until an outage is over. A commit can be lost, so it must be repeatable."""
        waits = backoff(self._retry / 4)
        while True:
            try:
                async with self._ahead_of_listeners:
                    result = await self.attempt(work, *arguments)
            except DatabaseDown as error:
                if self._is_closed:
                    raise
                if not self._is_down:
                    log.warning("database unavailable", cause=str(error))
                self._is_down = True
                await asyncio.sleep(next(waits))
            else:
                if self._is_down:
                    log.info("the database is back")
                self._is_down = False
                return result

    async def check_writable(self) -> None:
        """Raise DatabaseDown unless a message could be stored now."""
        if self.is_shared:
            # It changes no row, and yet a read-only server refuses it.
            await self.attempt(_execute, "UPDATE thread SET epoch = epoch WHERE false")
            return
        if time.monotonic() > self._probed_at + 2 * self._retry:
            # Only a real write finds a full disk. Nothing reads this number.
            await self.attempt(_execute, "PRAGMA user_version = 0")
            self._probed_at = time.monotonic()
        # A nearly full disk may take so small a write, and refuse a message.
        if time.monotonic() < self._failed_at + 10 * self._retry:
            raise DatabaseDown("a transaction has just failed")

    async def _transact(self, work: Callable[[Session], T]) -> T:
        def transact() -> T:
            # The rows that it reads stay usable after the session has closed.
            with Session(self._engine, expire_on_commit=False) as session, session.begin():
                return work(session)

        return await asyncio.get_running_loop().run_in_executor(self._workers, transact)


def add_if_new(session: Session, row: SQLModel) -> bool:
    """Insert a row unless its id is taken, also by a racing replica. Says whether it was new."""
    insert = sqlite.insert if session.get_bind().dialect.name == "sqlite" else postgresql.insert
    statement = insert(type(row)).on_conflict_do_nothing().returning(type(row))
    return session.exec(statement, params=row.model_dump()).first() is not None


def _execute(session: Session, statement: str) -> None:
    session.connection().exec_driver_sql(statement)


def _cause(error: exc.DBAPIError) -> str:
    return str(error.orig).partition("\n")[0]


def _sqlite(url: str) -> Engine:
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 2})

    @event.listens_for(engine, "connect")
    def _prepare(connection: Any, _: Any) -> None:
        connection.execute("PRAGMA journal_mode=WAL")
        # An acknowledged message must survive a power cut as well as a crash.
        connection.execute("PRAGMA synchronous=FULL")
        # Text that we delete, such as a password, must not linger in the file's free space.
        connection.execute("PRAGMA secure_delete=ON")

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
