"""What listeners store. Each function returns the thread to wake, or None if there is no need."""

import math
import time
from collections.abc import Callable
from typing import Any

from sqlmodel import Double, Session, cast, col, func, select

from bridge.store.database import add_if_new
from bridge.store.tables import (
    WAITING,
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
) -> str | None:
    """Store a turn, or add to the one that its twin has stored."""
    if is_stop and (stop := _as_stop_under_a_card(session, blank, turn)):
        return store_signal(session, stop)
    if turn.addressed:
        add_if_new(session, blank)
    if (thread := session.get(Thread, blank.id, with_for_update=True)) is None:
        return None
    # Only under the thread's lock is a twin that another replica is storing sure to be seen.
    if twin := session.get(Turn, turn.id):
        if turn.due_at or (twin.due_at or 0) <= time.time():
            return store_addition(session, turn.id, turn.event)
        # No holder has seen it yet.
        twin.event, twin.due_at = merged(twin.event, turn.event), None
        thread.wake_at = time.time()
        return thread.id
    if not (turn.addressed or follows(thread)):
        if not _concerns_a_gate(session, turn, is_stop):
            return None
        turn.origin = Origin.OVERHEARD
    thread.wake_at = min(thread.wake_at or math.inf, turn.due_at or time.time())
    if turn.addressed and turn.asker:
        thread.participants = sorted({*thread.participants, turn.author})
    recent = select(func.count()).where(
        Turn.author == turn.author,
        Turn.received_at > turn.received_at - minute,
        # What counts is when they were typed, since Slack may deliver a backlog all at once.
        cast(Turn.ts, Double).between(float(turn.ts) - minute, float(turn.ts)),
        # Otherwise whoever kept trying would never get under the limit again.
        col(Turn.outcome).is_distinct_from(Outcome.DECLINED),
    )
    turn.sent_in_last_minute = session.exec(recent).one()
    return thread.id if add_if_new(session, turn) and not turn.due_at else None


def store_addition(session: Session, turn_id: str, event: dict[str, Any]) -> str | None:
    """Store what an event adds to a waiting message. It goes as an edit, for the holder to make."""
    turn = session.get(Turn, turn_id)
    if turn is None or turn.state not in WAITING:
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
    """Tell a stop for a turn that has shown a card, or words from somebody who may owe a reply."""
    unfinished = select(Turn.id).where(
        Turn.thread_id == turn.thread_id, Turn.state != TurnState.DONE
    )
    gates = session.exec(select(Gate).where(col(Gate.turn_id).in_(unfinished)))
    return any(
        is_stop
        or (
            g.state == GateState.OPEN and g.kind != GateKind.ACTION and g.asker in ("", turn.author)
        )
        for g in gates
    )


def _as_stop_under_a_card(session: Session, said_in: Thread, stop: Turn) -> Signal | None:
    """Aim a `stop` in the thread of a card that sits elsewhere at the turn of that card."""
    unfinished = Turn.state != TurnState.DONE
    if session.exec(select(Turn.id).where(Turn.thread_id == said_in.id, unfinished)).first():
        return None
    for gate, turn in session.exec(select(Gate, Turn).where(Gate.turn_id == Turn.id, unfinished)):
        card = turn.posts.get(gate.card_tag, {})
        if (card.get("channel"), card.get("ts")) == (said_in.channel, said_in.ts):
            return Signal(
                id=stop.id,
                thread_id=gate.thread_id,
                kind=SignalKind.STOP,
                author=stop.author,
                target=turn.id,
                detail={"channel": said_in.channel, "ts": stop.ts},
            )
    return None
