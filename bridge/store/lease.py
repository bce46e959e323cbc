"""Holding a thread. Each claim raises its epoch, and writes under an older one are refused."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import structlog
from sqlmodel import Session, SQLModel, col, delete, or_, select, update

from bridge.store.actions import ANONYMOUS, store_action
from bridge.store.audit_tables import AuditedAction, AuditEntry, AuditEvent
from bridge.store.database import Database
from bridge.store.login_tables import Conversation
from bridge.store.tables import (
    Closure,
    Gate,
    GateKind,
    Outcome,
    Signal,
    Thread,
    Turn,
    TurnState,
    Verdict,
)

T = TypeVar("T")
log = structlog.get_logger()

# A held thread falls due again after this long, in case everything else forgets it.
RECHECK_SECONDS = 60

_HOLDER_COLUMNS = {"agent", "context_id", "muted", "seen_ts", "gated", "refused_at", "kept_back"}
_IS_NEW = col(Turn.state) == TurnState.NEW
_IS_UNFINISHED = or_(Turn.state != TurnState.DONE, Turn.shows_waiting)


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
        self._writes: set[asyncio.Task[Any]] = set()
        self._in_order = asyncio.Lock()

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
        """Make sure of the thread before an outside call. A recent write is proof enough."""
        while self._database.is_shared and time.time() >= self._trusted_until:
            await self._write(lambda _: None, {})

    async def save(self, *changed: SQLModel, handled: Signal | None = None) -> None:
        """Store the thread and these rows as they are now. Saves commit in the order of calling."""
        # The rows go on changing on the event loop while a worker thread stores these copies.
        copies = [(type(row), row.model_dump()) for row in changed]

        def store(session: Session) -> None:
            for table, values in copies:
                if table is AuditedAction:
                    store_action(session, AuditedAction(**values))
                    continue
                stored = session.get(Turn, values["id"]) if table is Turn else None
                # Our copy of an ended turn must not bring back somebody who was forgotten since.
                if not (stored and stored.author.startswith(ANONYMOUS)):
                    session.merge(table(**values))
            if handled:
                session.exec(delete(Signal).where(col(Signal.id) == handled.id))

        audit = [row for row in changed if isinstance(row, AuditEntry)]
        await self._write(store, self.thread.model_dump(include=_HOLDER_COLUMNS), audit)

    async def finish_writes(self) -> None:
        if self._writes:
            await asyncio.wait(self._writes)

    async def arrivals(self) -> Work:
        due = {"wake_at": time.time() + RECHECK_SECONDS}
        return await self._write(lambda session: _work(session, self.thread.id, _IS_NEW), due)

    async def release(self, wake_at: float | None) -> bool:
        """Let go of the thread, unless something has arrived. Says whether it did."""

        def let_go(session: Session) -> bool:
            # Only now that the fence has locked the row is the answer sure to last.
            arrived = _work(session, self.thread.id, _IS_NEW)
            if not (arrived.turns or arrived.signals):
                return True
            self._fence(session, {"wake_at": time.time()})
            return False

        return await self._write(let_go, {"wake_at": wake_at, "trusted_until": None})

    async def turn(self, turn_id: str) -> Turn | None:
        turn = await self._database.run(lambda session: session.get(Turn, turn_id))
        return turn if turn and turn.thread_id == self.thread.id else None

    async def gate(self, gate_id: str) -> Gate | None:
        gate: Gate | None = await self._database.run(lambda session: session.get(Gate, gate_id))
        return gate

    async def conversation(self, person: str) -> Conversation | None:
        key = self.thread.id, person
        row: Conversation | None = await self._database.run(Session.get, Conversation, key)
        return row

    async def gates_of(self, turn: Turn) -> list[Gate]:
        return await self._database.run(_gates_of, turn.id)

    async def answered_questions(self) -> list[Gate]:
        """Read the thread's gates whose typed reply reached the agent. A sign-in's is secret."""
        query = select(Gate).where(
            col(Gate.turn_id).in_(select(Turn.id).where(Turn.thread_id == self.thread.id)),
            Gate.kind != GateKind.SIGN_IN,
            Gate.verdict == Verdict.REPLY,
            col(Gate.closure).in_([Closure.TAKEN, Closure.MOVED_ON]),
        )
        gates = await self._database.run(lambda session: session.exec(query).all())
        return [gate for gate in gates if "turn_id" in gate.reply]

    async def stored_messages(self) -> dict[str, Outcome | None]:
        """Read the outcome so far of each message that is stored for this thread, by its ts."""
        query = select(Turn.ts, Turn.outcome).where(Turn.thread_id == self.thread.id)
        return await self._database.run(lambda session: dict(session.exec(query).all()))

    async def _write(
        self,
        work: Callable[[Session], T],
        columns: dict[str, Any],
        audit: Sequence[AuditEntry] = (),
    ) -> T:
        # A cancelled caller cannot call back its transaction, so the next must still wait for it.
        writing = asyncio.create_task(self._write_in_order(work, columns, audit))
        self._writes.add(writing)
        writing.add_done_callback(self._writes.discard)
        try:
            return await asyncio.shield(writing)
        except asyncio.CancelledError:
            writing.add_done_callback(_log_failure)
            raise

    async def _write_in_order(
        self, work: Callable[[Session], T], columns: dict[str, Any], audit: Sequence[AuditEntry]
    ) -> T:
        async with self._in_order:
            try:
                self._trusted_until, result = await self._database.run(
                    lambda session: (self._fence(session, columns), work(session))
                )
            except Fenced:
                self._trusted_until = 0
                raise
        for entry in audit:
            _log_audit(entry)
        return result

    def _fence(self, session: Session, columns: dict[str, Any]) -> float:
        """Update the thread's row if it is still ours, and return how long we may rely on that.

        This also locks the row, so no listener adds to the thread until the transaction ends.
        """
        until = time.time() + self._trust_seconds
        ours = update(Thread).filter_by(id=self.thread.id, epoch=self.thread.epoch)
        if not session.exec(ours.values({"trusted_until": until} | columns)).rowcount:
            raise Fenced
        return until


def _log_audit(entry: AuditEntry) -> None:
    """Give the log store a copy of a committed row, without the text of people or agents."""
    holds_no_text = entry.event in (AuditEvent.OPENED, AuditEvent.APPROVED)
    row = entry.model_dump(exclude={"event"} if holds_no_text else {"event", "detail"})
    log.info("audit", step=str(entry.event), **row)


def _log_failure(writing: asyncio.Task[Any]) -> None:
    # The next write or check raises Fenced again, to somebody who listens.
    error = None if writing.cancelled() else writing.exception()
    if error and not isinstance(error, Fenced):
        log.error("a write failed after its caller had left", exc_info=error)


def _work(session: Session, thread_id: str, which_turns: Any) -> Work:
    turns = session.exec(select(Turn).where(Turn.thread_id == thread_id, which_turns)).all()
    signals = session.exec(select(Signal).where(Signal.thread_id == thread_id))
    # What came after a turn that is not due yet must not overtake it.
    early = [(t.received_at, t.due_at) for t in turns if (t.due_at or 0) > time.time()]
    cut_off, due_at = min(early, default=(math.inf, None))
    if due_at:
        session.exec(update(Thread).where(col(Thread.id) == thread_id).values(wake_at=due_at))
    return Work(
        [turn for turn in turns if turn.received_at < cut_off or turn.state != TurnState.NEW],
        [signal for signal in signals if signal.received_at < cut_off],
    )


def _gates_of(session: Session, turn_id: str) -> list[Gate]:
    gates = select(Gate).where(Gate.turn_id == turn_id).order_by(col(Gate.opened_at))
    return list(session.exec(gates))


def _claim(session: Session, thread_id: str) -> tuple[Thread, Work]:
    thread = session.get_one(Thread, thread_id, with_for_update=True)
    thread.epoch += 1
    thread.wake_at = time.time() + RECHECK_SECONDS
    work = _work(session, thread_id, _IS_UNFINISHED)
    work.gates = [
        gate for turn in work.turns if turn.segment for gate in _gates_of(session, turn.id)
    ]
    return thread, work
