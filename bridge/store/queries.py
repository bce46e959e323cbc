"""Queries over all threads: which are due, what to prune, how much waits, and the audit."""

import time
from typing import Any

from sqlmodel import Session, SQLModel, col, delete, func, inspect, or_, select, tuple_, update

from bridge.store import device_flows
from bridge.store.actions import ERASED_ACTION, release_actions
from bridge.store.audit_tables import AuditedAction, AuditEntry, AuditEvent
from bridge.store.database import add_if_new
from bridge.store.schema import MIGRATIONS
from bridge.store.tables import (
    WAITING,
    Gate,
    GateState,
    PolicyRecord,
    Signal,
    Spend,
    Thread,
    Turn,
    TurnState,
)

_BATCH = 1000


def take_due_threads(
    session: Session, ahead: float, again_in: float, most_idle: int = 20
) -> list[str]:
    """Find the threads due within `ahead` seconds, and make them due `again_in` if unclaimed.

    Of those that only have a gate to look after, the `most_idle` longest overdue are taken. After
    a long stop every open gate is due at once, and each costs its agent a call.
    """
    now, wake_at = time.time(), col(Thread.wake_at)
    has_work = or_(
        col(Thread.trusted_until).is_not(None),
        select(Signal.id).where(Signal.thread_id == Thread.id).exists(),
        select(Turn.id).where(Turn.thread_id == Thread.id, Turn.state == TurnState.NEW).exists(),
    )
    busy = select(Thread.id).where(wake_at <= now + ahead, has_work)
    idle = select(Thread.id).where(wake_at <= now + ahead, ~has_work)
    due = [
        thread_id
        for query in (busy, idle.order_by(wake_at).limit(most_idle))
        for thread_id in session.exec(query.with_for_update(skip_locked=True))
    ]
    if due:
        session.exec(update(Thread), params=[{"id": id, "wake_at": now + again_in} for id in due])
    return due


def prune(session: Session, keep: float, minute: float) -> bool:
    """Delete one batch of finished rows, and say whether more are left."""
    now = time.time()
    # The newest round stays, because the next one's id follows from it.
    newest = select(func.max(Spend.id)).scalar_subquery()
    session.exec(delete(Spend).where(col(Spend.at) < now - 2 * minute, col(Spend.id) < newest))
    device_flows.prune(session, before=now - keep)
    old = session.exec(select(Turn.id).where(col(Turn.ended_at) < now - keep).limit(_BATCH)).all()
    if old:
        session.exec(delete(Gate).where(col(Gate.turn_id).in_(old)))
        session.exec(delete(Turn).where(col(Turn.id).in_(old)))
    return len(old) == _BATCH


def prune_audit(session: Session, keep_days: float) -> bool:
    """Delete one batch of old audit entries, and say whether more are left."""
    pending = [state for state in GateState if state != GateState.CLOSED]
    query = select(AuditEntry.id, AuditEntry.action_hash).where(
        AuditEntry.at < time.time() - keep_days * 24 * 3600,
        col(AuditEntry.gate_id).not_in(select(Gate.id).where(col(Gate.state).in_(pending))),
    )
    old = dict(session.exec(query.limit(_BATCH).with_for_update(skip_locked=True)).all())
    if old:
        session.exec(delete(AuditEntry).where(col(AuditEntry.id).in_(old)))
        release_actions(session, set(old.values()))
    return len(old) == _BATCH


def count_waiting(session: Session) -> tuple[int, int]:
    """Count the open gates, and the messages not yet sent."""
    gates = select(func.count()).where(Gate.state == GateState.OPEN)
    turns = select(func.count()).where(col(Turn.ended_at).is_(None), col(Turn.state).in_(WAITING))
    return session.exec(gates).one(), session.exec(turns).one()


def gates_in_state(session: Session, *states: GateState) -> list[tuple[Gate, Turn]]:
    """Read these gates, oldest first, each with its turn."""
    gates = select(Gate, Turn).where(col(Gate.state).in_(states), Gate.turn_id == Turn.id)
    return list(session.exec(gates.order_by(col(Gate.opened_at))))


def has_table(session: Session, table: type[SQLModel]) -> bool:
    return inspect(session.connection()).has_table(str(table.__tablename__))


def has_this_schema(session: Session) -> bool:
    # Imported here because they would slow every start.
    from alembic.migration import MigrationContext
    from alembic.script import ScriptDirectory

    current = MigrationContext.configure(session.connection()).get_current_revision()
    return current == ScriptDirectory(MIGRATIONS).get_current_head()


def audit_page(
    session: Session,
    after: tuple[float, str],
    until: float | None,
    person: str | None,
    channel: str | None,
    only_open: bool,
) -> list[dict[str, Any]]:
    """Read the next entries after an (at, id), oldest first, each with its action."""
    position = col(AuditEntry.at), col(AuditEntry.id)
    # A late click on a card adds an entry, even if the action has been pruned.
    query = (
        select(AuditEntry, AuditedAction.parts)
        .outerjoin(AuditedAction, col(AuditedAction.id) == AuditEntry.action_hash)
        .where(tuple_(*position) > after)
    )
    if until is not None:
        query = query.where(AuditEntry.at < until)
    if person:
        query = query.where(or_(AuditEntry.person == person, AuditEntry.asker == person))
    if channel:
        query = query.where(AuditEntry.channel == channel)
    if only_open:
        still_open = select(Gate.id).where(Gate.state == GateState.OPEN)
        query = query.where(
            AuditEntry.event == AuditEvent.OPENED, col(AuditEntry.gate_id).in_(still_open)
        )
    page = session.exec(query.order_by(*position).limit(_BATCH))
    return [
        entry.model_dump() | {"action": ERASED_ACTION if action is None else action}
        for entry, action in page
    ]


def last_policy_file(session: Session) -> str | None:
    return session.exec(select(PolicyRecord.path)).first()


def record_policy_file(session: Session, path: str) -> None:
    if not add_if_new(session, PolicyRecord(path=path)):
        session.merge(PolicyRecord(path=path))
