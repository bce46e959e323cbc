"""The steps of a person's device flow, any of which several threads and replicas may try."""

import time
from dataclasses import dataclass

from sqlmodel import Session, col, delete, select, update

from bridge.store.database import add_if_new
from bridge.store.login_tables import DeviceFlow, FlowEnd, Login
from bridge.store.tables import Turn, TurnState


@dataclass(frozen=True)
class Stored:
    """All that is stored of one person's login."""

    login: Login | None
    flow: DeviceFlow | None
    # Whether a turn of theirs waits for a login, and whether one is a `logout`.
    is_logging_in: bool
    is_logging_out: bool


def read(session: Session, person: str) -> Stored:
    at_login = col(Turn.state).in_([TurnState.LOGGING_IN, TurnState.LOGGING_OUT])
    states = set(session.exec(select(Turn.state).where(Turn.author == person, at_login)))
    # The lock keeps a flow from ending between this read and that of its login.
    query = select(DeviceFlow).where(DeviceFlow.person == person)
    flow = session.exec(query.with_for_update(read=True)).first()
    return Stored(
        session.get(Login, person),
        flow,
        TurnState.LOGGING_IN in states,
        TurnState.LOGGING_OUT in states,
    )


def begin(session: Session, flow: DeviceFlow, over: DeviceFlow | None) -> None:
    """Store a flow in the place of one that has ended, unless another got there first."""
    if over:
        session.exec(delete(DeviceFlow).filter_by(person=over.person, ended_at=over.ended_at))
    add_if_new(session, flow)


def claim_poll(session: Session, flow: DeviceFlow, seconds: float) -> bool:
    claim = update(DeviceFlow).filter_by(person=flow.person, poll_at=flow.poll_at, end=None)
    return bool(session.exec(claim.values(poll_at=time.time() + seconds)).rowcount)


def poll_later(session: Session, flow: DeviceFlow, interval: float) -> None:
    same = update(DeviceFlow).filter_by(person=flow.person, sealed=flow.sealed)
    session.exec(same.values(interval=interval, poll_at=time.time() + interval))


def finish(session: Session, flow: DeviceFlow, end: FlowEnd, sealed_login: str = "") -> None:
    """End a flow and store its login, unless a logout has ended it meanwhile."""
    same = update(DeviceFlow).filter_by(person=flow.person, sealed=flow.sealed)
    # Nobody polls while no message waits, so the end is dated to when this poll fell due.
    is_ours = session.exec(same.values(sealed="", end=end, ended_at=flow.poll_at)).rowcount
    if is_ours and sealed_login:
        session.merge(Login(id=flow.person, sealed=sealed_login))


def mark_told(session: Session, person: str) -> None:
    session.exec(delete(DeviceFlow).filter_by(person=person, end=FlowEnd.LINKED))


def prune(session: Session, before: float) -> None:
    is_old = (col(DeviceFlow.expires_at) < before) & (
        col(DeviceFlow.ended_at).is_(None) | (col(DeviceFlow.ended_at) < before)
    )
    session.exec(delete(DeviceFlow).where(is_old))
