"""What listeners store. Each function returns the thread to wake, or None if it kept nothing."""

import time
from collections.abc import Callable
from functools import cache

from sqlalchemy import Connection, Executable, bindparam, func, select

from bridge.store import rows
from bridge.store.tables import Gate, Outcome, Signal, Thread, Turn, TurnState

_threads, _turns = rows.table(Thread), rows.table(Turn)
_LOCK_THREAD = _threads.select().where(_threads.c.id == bindparam("key")).with_for_update()
_SENT_SINCE = select(func.count()).where(
    _turns.c.author == bindparam("author"),
    _turns.c.received_at > bindparam("since"),
    # Or whoever kept trying would never get under the limit again.
    _turns.c.outcome.is_distinct_from(Outcome.DECLINED.value),
)
_IS_KNOWN = select(_turns.c.id).where(_turns.c.id == bindparam("key"))


@cache
def _open_thread(dialect: str) -> Executable:
    """Adds the thread, or locks and wakes the one that is there."""
    insert = rows.insert(Thread, dialect)
    wake = {"wake_at": insert.excluded.wake_at}
    return insert.on_conflict_do_update(index_elements=["id"], set_=wake).returning(_threads)


def store_message(
    connection: Connection,
    blank: Thread,
    turn: Turn,
    follows: Callable[[Thread], bool],
    minute: float,
) -> str | None:
    if connection.scalar(_IS_KNOWN, {"key": turn.id}):
        return None
    if turn.addressed:
        _join(connection, blank, turn.author)
    elif any(map(follows, rows.fetch(connection, Thread, _LOCK_THREAD, key=blank.id))):
        rows.update(connection, Thread, blank.id, wake_at=time.time())
    else:
        return None
    recent = {"author": turn.author, "since": turn.received_at - minute}
    turn.sent_in_last_minute = connection.execute(_SENT_SINCE, recent).scalar_one()
    return blank.id if rows.insert_once(connection, Turn, turn.model_dump()) else None


def _join(connection: Connection, blank: Thread, person: str) -> None:
    new = blank.model_dump() | {"participants": [person], "wake_at": time.time()}
    (thread,) = rows.fetch(connection, Thread, _open_thread(connection.dialect.name), **new)
    if person not in thread.participants:
        participants = sorted([*thread.participants, person])
        rows.update(connection, Thread, thread.id, participants=participants)


def store_signal(connection: Connection, signal: Signal) -> str | None:
    if not rows.update(connection, Thread, signal.thread_id, wake_at=time.time()):
        return None
    rows.insert_once(connection, Signal, signal.model_dump())
    return signal.thread_id


def store_click(connection: Connection, signal: Signal, clicked_in: Thread) -> str | None:
    """A card may sit outside its thread, so its gate says which thread the click is for."""
    if gate := rows.get(connection, Gate, signal.target):
        signal.thread_id = gate.thread_id
    else:
        rows.insert_once(connection, Thread, clicked_in.model_dump())
    return store_signal(connection, signal)


def store_change(connection: Connection, signal: Signal) -> str | None:
    """An edit or a deletion matters only to a message that we have not finished with."""
    turn = rows.get(connection, Turn, signal.target)
    if turn is None or turn.state == TurnState.DONE:
        return None
    signal.thread_id = turn.thread_id
    return store_signal(connection, signal)
