"""What listeners store. Each function returns the thread to wake, or None if it kept nothing."""

import time
from collections.abc import Callable

from sqlmodel import Session, col, func, select

from bridge.store.database import add_if_new
from bridge.store.tables import Gate, Outcome, Signal, Thread, Turn, TurnState


def store_message(
    session: Session, blank: Thread, turn: Turn, follows: Callable[[Thread], bool], minute: float
) -> str | None:
    if session.get(Turn, turn.id):
        return None
    if turn.addressed:
        add_if_new(session, blank)
    thread = session.get(Thread, blank.id, with_for_update=True)
    if thread is None or not (turn.addressed or follows(thread)):
        return None
    thread.wake_at = time.time()
    if turn.addressed:
        thread.participants = sorted({*thread.participants, turn.author})
    recent = select(func.count()).where(
        Turn.author == turn.author,
        Turn.received_at > turn.received_at - minute,
        # Otherwise whoever kept trying would never get under the limit again.
        col(Turn.outcome).is_distinct_from(Outcome.DECLINED),
    )
    turn.sent_in_last_minute = session.exec(recent).one()
    return thread.id if add_if_new(session, turn) else None


def store_signal(session: Session, signal: Signal) -> str | None:
    if (thread := session.get(Thread, signal.thread_id, with_for_update=True)) is None:
        return None
    thread.wake_at = time.time()
    add_if_new(session, signal)
    return thread.id


def store_click(session: Session, signal: Signal, clicked_in: Thread) -> str | None:
    # A card may sit outside its thread, so its gate says which thread the click is for.
    if gate := session.get(Gate, signal.target):
        signal.thread_id = gate.thread_id
    else:
        add_if_new(session, clicked_in)
    return store_signal(session, signal)


def store_change(session: Session, signal: Signal) -> str | None:
    """Store an edit or a deletion, which matters only to a message that is not finished with."""
    turn = session.get(Turn, signal.target)
    if turn is None or turn.state == TurnState.DONE:
        return None
    signal.thread_id = turn.thread_id
    return store_signal(session, signal)
