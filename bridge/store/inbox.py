"""What listeners store. Each function returns the thread to wake, or None if there is no need."""

import math
import time
from collections.abc import Callable
from typing import Any

from sqlmodel import Session, col, func, select

from bridge.store.database import add_if_new
from bridge.store.queries import gates_in_state
from bridge.store.tables import (
    Gate,
    GateKind,
    GateState,
    Origin,
    Outcome,
    Signal,
    SignalKind,
    Thread,
    Turn,
    TurnState,
)
from bridge.store.twins import merged

# The first by Try again, and the second as the reply to a gate.
_MAY_YET_BE_SENT = (Outcome.DOUBTFUL, Outcome.REPLY)


def gate_id_in(target: str) -> str:
    """Take the gate's id out of what its button carried."""
    return target.partition("/")[0]


def store_message(
    session: Session,
    blank: Thread,
    turn: Turn,
    follows: Callable[[Thread], bool],
    minute: float,
    is_stop: bool = False,
    wait: float = 0,
) -> str | None:
    """Store a turn that is due in `wait` seconds, or add to the one that its twin has stored."""
    if turn.addressed:
        add_if_new(session, blank)
    if (thread := session.get(Thread, blank.id, with_for_update=True)) is None:
        return _store_stop_under_card(session, blank, turn) if is_stop else None
    # Only under the thread's lock is a twin that another replica is storing sure to be seen.
    if twin := session.get(Turn, turn.id):
        was_waiting = twin.state == TurnState.NEW and (thread.wake_at or 0) > time.time()
        added_to = store_addition(session, turn.id, turn.event)
        return thread.id if was_waiting and not wait else added_to
    if not (turn.addressed or follows(thread)):
        if not _concerns_a_gate(session, turn, is_stop):
            return None
        turn.origin = Origin.OVERHEARD
    thread.wake_at = min(thread.wake_at or math.inf, time.time() + wait)
    if turn.addressed:
        thread.participants = sorted({*thread.participants, turn.author})
    recent = select(func.count()).where(
        Turn.author == turn.author,
        Turn.received_at > turn.received_at - minute,
        # Otherwise whoever kept trying would never get under the limit again.
        col(Turn.outcome).is_distinct_from(Outcome.DECLINED),
    )
    turn.sent_in_last_minute = session.exec(recent).one()
    return thread.id if add_if_new(session, turn) and not wait else None


def store_addition(session: Session, turn_id: str, event: dict[str, Any]) -> str | None:
    """Store what an event adds to a waiting message. It goes as an edit, for the holder to make."""
    turn = session.get(Turn, turn_id)
    if turn is None or turn.state not in (TurnState.NEW, TurnState.QUEUED):
        return None
    if (whole := merged(turn.event, event)) == turn.event:
        return None
    edit = Signal(thread_id=turn.thread_id, kind=SignalKind.EDIT, target=turn_id, detail=whole)
    return store_signal(session, edit)


def store_signal(session: Session, signal: Signal) -> str | None:
    if (thread := session.get(Thread, signal.thread_id, with_for_update=True)) is None:
        return None
    thread.wake_at = time.time()
    add_if_new(session, signal)
    return thread.id


def store_click(session: Session, signal: Signal, clicked_in: Thread) -> str | None:
    # A card may sit outside its thread, so its gate says which thread the click is for.
    if gate := session.get(Gate, gate_id_in(signal.target)):
        signal.thread_id = gate.thread_id
    else:
        add_if_new(session, clicked_in)
    return store_signal(session, signal)


def store_change(session: Session, signal: Signal) -> str | None:
    """Store an edit or a deletion, which matters only to a message that may yet be sent."""
    turn = session.get(Turn, signal.target)
    if turn is None or (turn.state == TurnState.DONE and turn.outcome not in _MAY_YET_BE_SENT):
        return None
    signal.thread_id = turn.thread_id
    return store_signal(session, signal)


def _concerns_a_gate(session: Session, turn: Turn, is_stop: bool) -> bool:
    """Tell a stop for a turn that has shown a card, or words from somebody who owes a reply."""
    unfinished = select(Turn.id).where(
        Turn.thread_id == turn.thread_id, Turn.state != TurnState.DONE
    )
    gates = session.exec(select(Gate).where(col(Gate.turn_id).in_(unfinished)))
    return any(
        is_stop
        or (g.state == GateState.OPEN and g.kind != GateKind.ACTION and g.asker == turn.author)
        for g in gates
    )


def _store_stop_under_card(session: Session, said_in: Thread, stop: Turn) -> str | None:
    for gate, turn in gates_in_state(session, GateState.OPEN, GateState.DECIDED, GateState.SENDING):
        card = turn.posts.get(gate.card_tag, {})
        if (card.get("channel"), card.get("ts")) == (said_in.channel, said_in.ts):
            signal = Signal(
                id=stop.id,
                thread_id=gate.thread_id,
                kind=SignalKind.STOP,
                author=stop.author,
                target=turn.id,
                detail={"channel": said_in.channel, "ts": stop.ts},
            )
            return store_signal(session, signal)
    return None
