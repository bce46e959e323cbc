"""Holding a thread. Each claim raises its epoch, and writes under an older one are refused."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import structlog
from sqlalchemy import Connection, bindparam, select
from sqlmodel import SQLModel

from bridge.store import rows
from bridge.store.database import Database
from bridge.store.tables import (
    AuditedAction,
    AuditEntry,
    Gate,
    Outcome,
    Signal,
    Thread,
    Turn,
    TurnState,
)

T = TypeVar("T")
Values = dict[str, Any]
# The last row of each kind.
Saved = dict[type[SQLModel], Values]
log = structlog.get_logger()

# A held thread falls due again after this long, in case everything else forgets it.
RECHECK_SECONDS = 60

_threads, _turns = rows.table(Thread), rows.table(Turn)
_signals, _gates = rows.table(Signal), rows.table(Gate)
_HOLDER_COLUMNS = {"agent", "context_id", "muted", "seen_ts", "gated"}

_CLAIM = (
    _threads.update()
    .where(_threads.c.id == bindparam("key"))
    .values(epoch=_threads.c.epoch + 1)
    .returning(_threads)
)
_OURS = (_threads.c.id == bindparam("key")) & (_threads.c.epoch == bindparam("held"))
_FENCE = _threads.update().where(_OURS)
_IN_THREAD = _turns.select().where(_turns.c.thread_id == bindparam("key"))
_OPEN_TURNS = _IN_THREAD.where((_turns.c.state != TurnState.DONE.value) | _turns.c.shows_waiting)
_NEW_TURNS = _IN_THREAD.where(_turns.c.state == TurnState.NEW.value)
_SIGNALS = _signals.select().where(_signals.c.thread_id == bindparam("key"))
_HAS_ARRIVALS = select(_NEW_TURNS.exists() | _SIGNALS.exists())
_GATES = _gates.select().where(_gates.c.turn_id == bindparam("key")).order_by(_gates.c.opened_at)
_TURN_TIMES = select(_turns.c.ts).where(
    _turns.c.thread_id == bindparam("key"), _turns.c.outcome.is_distinct_from(Outcome.UNSENT.value)
)


class Fenced(Exception):
    """Another process holds the thread now."""


@dataclass
class Work:
    turns: list[Turn]
    signals: list[Signal]
    gates: list[Gate] = field(default_factory=list)


class Lease:
    def __init__(self, database: Database, thread: Thread, trust_seconds: float) -> None:
        self.thread = thread
        self._database = database
        self._trust_seconds = trust_seconds
        self._trusted_until = 0.0
        self._ours = {"key": thread.id, "held": thread.epoch}
        self._writes: set[asyncio.Task[Any]] = set()
        self._in_order = asyncio.Lock()
        # A turn is saved five times or more, mostly for a column or two.
        self._last_saved: Saved = {Thread: thread.model_dump(include=_HOLDER_COLUMNS)}

    @classmethod
    async def claim(
        cls, database: Database, thread_id: str, trust_seconds: float
    ) -> tuple["Lease", Work]:
        thread, work = await database.run(_claim, thread_id)
        if database.is_shared and thread.trusted_until:
            # The last holder did not let go and may be alive. Its clock may also be ahead.
            await asyncio.sleep(min(thread.trusted_until - time.time(), trust_seconds))
        return cls(database, thread, trust_seconds), work

    @property
    def is_writing(self) -> bool:
        return bool(self._writes)

    async def check(self) -> None:
        """Before an outside call. A write vouches for the thread for a short while after it."""
        while self._database.is_shared and time.time() >= self._trusted_until:
            await self._write(lambda _: None, {})

    async def save(self, *changed: SQLModel, handled: Signal | None = None) -> None:
        """One transaction, of the rows as they are now. Saves commit in the order of calling."""
        values = [(type(row), row.model_dump()) for row in changed]
        holder = self.thread.model_dump(include=_HOLDER_COLUMNS)

        def store(connection: Connection) -> None:
            stored = self._last_saved.copy()
            for model, row in values:
                if model in (AuditEntry, AuditedAction):
                    rows.insert_once(connection, model, row)
                else:
                    rows.put(connection, model, row, stored.pop(model, {}))
            if handled:
                connection.execute(_signals.delete().where(_signals.c.id == handled.id))

        await self._write(store, holder, saves=dict(values) | {Thread: holder})

    async def settled(self) -> None:
        """Wait for the writes that are under way."""
        if self._writes:
            await asyncio.wait(self._writes)

    async def arrivals(self) -> Work:
        return await self._write(self._arrived, {"wake_at": time.time() + RECHECK_SECONDS})

    async def release(self, wake_at: float | None) -> bool:
        """Let go, unless something has arrived."""

        def let_go(connection: Connection) -> bool:
            # Only now that the fence has locked the row is the answer sure to last.
            if not connection.scalar(_HAS_ARRIVALS, {"key": self.thread.id}):
                return True
            now = time.time()
            kept = {"wake_at": now, "trusted_until": now + self._trust_seconds}
            rows.update(connection, Thread, self.thread.id, **kept)
            return False

        return await self._write(let_go, {"wake_at": wake_at, "trusted_until": None})

    async def turn(self, turn_id: str) -> Turn | None:
        turn = await self._database.run(rows.get, Turn, turn_id)
        return turn if turn and turn.thread_id == self.thread.id else None

    async def gate(self, gate_id: str) -> Gate | None:
        return await self._database.run(rows.get, Gate, gate_id)

    async def gates_of(self, turn: Turn) -> list[Gate]:
        return await self._database.run(lambda c: rows.fetch(c, Gate, _GATES, key=turn.id))

    async def stored_messages(self) -> set[str]:
        """The ts of each message here that was sent to the agent, or kept from it on purpose."""
        key = {"key": self.thread.id}
        return await self._database.run(lambda c: set(c.scalars(_TURN_TIMES, key)))

    def _arrived(self, connection: Connection) -> Work:
        return _work(connection, self.thread.id, _NEW_TURNS)

    async def _write(
        self, work: Callable[[Connection], T], columns: Values, saves: Saved | None = None
    ) -> T:
        # A cancelled caller cannot call back its transaction, so the next must still wait for it.
        writing = asyncio.create_task(self._fenced(work, columns, saves or {}))
        self._writes.add(writing)
        writing.add_done_callback(self._writes.discard)
        try:
            return await asyncio.shield(writing)
        except asyncio.CancelledError:
            writing.add_done_callback(_report_unheard)
            raise

    async def _fenced(self, work: Callable[[Connection], T], columns: Values, saves: Saved) -> T:
        def if_ours(connection: Connection) -> tuple[float, T]:
            until = time.time() + self._trust_seconds
            # This also locks the thread's row, so no listener adds to the thread meanwhile.
            news = rows.changed(columns, self._last_saved[Thread])
            fence = self._ours | {"trusted_until": until} | news
            # A process that has the database to itself has nobody to fence out.
            needed = news or self._database.is_shared
            if needed and not connection.execute(_FENCE, fence).rowcount:
                raise Fenced
            return until, work(connection)

        async with self._in_order:
            try:
                self._trusted_until, result = await self._database.run(if_ours)
            except Fenced:
                self._trusted_until = 0
                raise
            self._last_saved |= saves
        return result


def _report_unheard(writing: asyncio.Task[Any]) -> None:
    # The next write or check raises Fenced again, to somebody who listens.
    error = None if writing.cancelled() else writing.exception()
    if error and not isinstance(error, Fenced):
        log.error("a write failed after its caller had left", exc_info=error)


def _work(connection: Connection, thread_id: str, turns: Any) -> Work:
    return Work(
        rows.fetch(connection, Turn, turns, key=thread_id),
        rows.fetch(connection, Signal, _SIGNALS, key=thread_id),
    )


def _claim(connection: Connection, thread_id: str) -> tuple[Thread, Work]:
    due = time.time() + RECHECK_SECONDS
    (thread,) = rows.fetch(connection, Thread, _CLAIM, key=thread_id, wake_at=due)
    work = _work(connection, thread_id, _OPEN_TURNS)
    for turn in work.turns:
        if turn.marks:
            work.gates += rows.fetch(connection, Gate, _GATES, key=turn.id)
    return thread, work
