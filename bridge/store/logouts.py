"""Ending a person's login: first whatever runs under it, and then the login itself."""

from sqlmodel import Session, col, delete, select

from bridge.store.database import add_if_new
from bridge.store.inbox import store_signal
from bridge.store.login_tables import SHARED, DeviceFlow, FlowEnd, Login
from bridge.store.tables import Signal, SignalKind, Turn, TurnState

_USING_A_LOGIN = (TurnState.QUEUED, TurnState.SENDING, TurnState.RUNNING, TurnState.PARKED)


def people_with_logins(session: Session) -> list[str]:
    return list(session.exec(select(Login.id).where(Login.id != SHARED)))


def stop_turns(session: Session, person: str, by: str) -> tuple[int, list[str]]:
    """Ask for an end to each turn under this login. Returns their count, and threads to wake."""
    theirs = select(Turn).where(
        Turn.author == person, Turn.is_personal, col(Turn.state).in_(_USING_A_LOGIN)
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


def remove_login(session: Session, person: str, asked_at: float) -> None:
    """Delete the login. The flow that is left ends the messages that were waiting by then."""
    ended = DeviceFlow(person=person, end=FlowEnd.LOGGED_OUT, ended_at=asked_at)
    if not add_if_new(session, ended):
        session.merge(ended)
    session.exec(delete(Login).filter_by(id=person))
