"""Queries over all threads: which are due, what to prune, and how much is waiting."""

import time

from sqlalchemy import Connection, func, select

from bridge.store import rows
from bridge.store.tables import Gate, GateState, Spend, Thread, Turn, TurnState

_threads, _turns = rows.table(Thread), rows.table(Turn)
_gates, _spends = rows.table(Gate), rows.table(Spend)
_BATCH = 1000


def take_due_threads(connection: Connection, ahead: float, again_in: float) -> list[str]:
    """Threads due within `ahead` seconds. One that nobody then claims falls due `again_in`."""
    now = time.time()
    due = select(_threads.c.id).where(_threads.c.wake_at <= now + ahead)
    postpone = (
        _threads.update()
        .where(_threads.c.id.in_(due.with_for_update(skip_locked=True)))
        .values(wake_at=now + again_in)
    )
    return list(connection.scalars(postpone.returning(_threads.c.id)))


def prune(connection: Connection, keep: float, minute: float) -> bool:
    """Delete one batch of finished rows, and say whether more are left."""
    now = time.time()
    # The newest round stays, because the next one's id follows from it.
    newest = select(func.max(_spends.c.id)).scalar_subquery()
    connection.execute(
        _spends.delete().where(_spends.c.at < now - 2 * minute, _spends.c.id < newest)
    )
    old = select(_turns.c.id).where(_turns.c.ended_at < now - keep).limit(_BATCH)
    if turn_ids := list(connection.scalars(old)):
        connection.execute(_gates.delete().where(_gates.c.turn_id.in_(turn_ids)))
        connection.execute(_turns.delete().where(_turns.c.id.in_(turn_ids)))
    return len(turn_ids) == _BATCH


def count_waiting(connection: Connection) -> tuple[int, int]:
    """Open gates, and messages not yet sent."""
    gates = select(func.count()).where(_gates.c.state == GateState.OPEN)
    turns = select(func.count()).where(
        _turns.c.ended_at.is_(None), _turns.c.state.in_([TurnState.NEW, TurnState.QUEUED])
    )
    return connection.execute(gates).scalar_one(), connection.execute(turns).scalar_one()
