"""Ending a person's login: first whatever runs under it, and then the login itself."""

from collections.abc import Collection

from sqlmodel import Session, col, delete, select

from bridge.store.database import add_if_new
from bridge.store.inbox import store_signal
from bridge.store.login_tables import SHARED, DeviceFlow, FlowEnd, Login
from bridge.store.tables import UNDER_WAY, Signal, SignalKind, Thread, Turn, TurnState


def people_with_logins(session: Session) -> list[str]:
    return list(session.exec(select(Login.id).where(Login.id != SHARED)))


def stop_turns(
    session: Session, person: str, by: str, asked_at: float, agents: Collection[str]
) -> tuple[int, list[str]]:
    """Ask for an end to each turn that needs the person's login, as those for these agents do.

    Returns how many have yet to end, and the threads to wake.
    """
    state, is_personal = col(Turn.state), col(Turn.is_personal)
    needs_it = is_personal | col(Thread.agent).in_(agents) | (state == TurnState.LOGGING_IN)
    waits = state.in_([TurnState.LOGGING_IN, TurnState.QUEUED]) & (col(Turn.received_at) < asked_at)
    theirs = select(Turn).where(
        Turn.author == person,
        Turn.thread_id == Thread.id,
        (state.in_(UNDER_WAY) & is_personal) | (waits & needs_it),
    )
    # Threads are locked in one order everywhere, so that two transactions cannot deadlock.
    turns, to_wake = session.exec(theirs.order_by(Turn.thread_id)).all(), []
    for turn in turns:
        signal = Signal(
            id=f"logout:{turn.id}",
            thread_id=turn.thread_id,
            kind=SignalKind.LOGOUT,
            author=by,
            target=turn.id,
        )
        if not (turn.stopped_by or session.get(Signal, signal.id)):
            store_signal(session, signal)
            to_wake.append(turn.thread_id)
    return len(turns), to_wake


def remove_login(session: Session, person: str, asked_at: float) -> bool:
    """Delete the login, and say whether there was one. A code that is out links nothing now."""
    ended = DeviceFlow(person=person, end=FlowEnd.LOGGED_OUT, ended_at=asked_at)
    if not add_if_new(session, ended):
        session.merge(ended)
    return bool(session.exec(delete(Login).filter_by(id=person)).rowcount)
