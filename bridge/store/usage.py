"""Storing ratings, and reading them with the turns and approvals that `usage` reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlmodel import Session, and_, col, select, update

from bridge.store.audit_tables import AuditEntry, AuditEvent
from bridge.store.database import add_if_new
from bridge.store.tables import GateKind, Rating, Usage

_IN_BATCHES = {"yield_per": 1000}
_DECISIONS = (AuditEvent.APPROVED, AuditEvent.REJECTED, AuditEvent.REPLIED, AuditEvent.STOPPED)


@dataclass(frozen=True)
class Period:
    since: float
    until: float | None

    def holds(self, moment: Any) -> Any:
        """Make the condition that a column's moment is in the period."""
        from_then = moment >= self.since
        return from_then if self.until is None else and_(from_then, moment < self.until)


@dataclass
class Approval:
    at: float
    agent: str
    kind: str
    decision: AuditEvent | None = None
    # It is set only where a person approved or rejected.
    waited: float | None = None


def store_rating(session: Session, rating: Rating) -> None:
    if add_if_new(session, rating):
        return
    stored = session.get_one(Rating, (rating.run_id, rating.person), with_for_update=True)
    if rating.at > stored.at:
        stored.at, stored.is_helpful = rating.at, rating.is_helpful
        if rating.is_helpful:
            stored.comment = ""


def store_comment(session: Session, run_id: str, person: str, text: str) -> None:
    theirs = update(Rating).filter_by(run_id=run_id, person=person, is_helpful=False)
    session.exec(theirs.values(comment=text))


def turns_in(session: Session, period: Period) -> Iterator[Usage]:
    turns = select(Usage).where(period.holds(Usage.at))
    return iter(session.exec(turns, execution_options=_IN_BATCHES))


def ratings_in(session: Session, period: Period) -> Iterator[tuple[Usage, Rating]]:
    """Read the ratings of the period's turns, whenever they were given, oldest turn first."""
    ratings = select(Usage, Rating).where(Rating.run_id == Usage.id, period.holds(Usage.at))
    in_order = ratings.order_by(col(Usage.at), col(Rating.at))
    return iter(session.exec(in_order, execution_options=_IN_BATCHES))


def approvals_in(session: Session, period: Period) -> list[Approval]:
    """Read from the audit the requests for approval that opened in the period."""
    # A decision may have come after the period's end.
    steps = select(AuditEntry).where(
        AuditEntry.at >= period.since,
        col(AuditEntry.event).in_([AuditEvent.OPENED, AuditEvent.REOPENED, *_DECISIONS]),
    )
    gates: dict[str, Approval] = {}
    for step in session.exec(steps.order_by(col(AuditEntry.at)), execution_options=_IN_BATCHES):
        gate = gates.get(step.gate_id)
        if step.event == AuditEvent.OPENED and (period.until is None or step.at < period.until):
            gates[step.gate_id] = Approval(step.at, step.agent, step.detail)
        elif gate and step.event == AuditEvent.REOPENED:
            gate.decision = gate.waited = None
        elif gate and gate.decision is None:
            gate.decision = step.event
            if step.person and step.event in (AuditEvent.APPROVED, AuditEvent.REJECTED):
                gate.waited = max(0, step.at - gate.at)
    # Text alone turned out to be a question if the asker simply answered it.
    return [
        gate
        for gate in gates.values()
        if gate.kind in (GateKind.ACTION, GateKind.EITHER) and gate.decision != AuditEvent.REPLIED
    ]
