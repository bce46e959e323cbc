"""The rows of `usage`: a tally for each day and agent, or the disliked answers."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from statistics import median

from sqlmodel import Session

from bridge.cli.formats import Record, utc_time
from bridge.cli.reports import Format
from bridge.store import usage
from bridge.store.audit_tables import AuditEvent
from bridge.store.tables import Outcome

# The other outcomes are those of messages that the bridge deals with alone.
_OUTCOMES = (
    *(Outcome.COMPLETED, Outcome.FAILED, Outcome.STOPPED, Outcome.EMPTY),
    *(Outcome.UNSENT, Outcome.DOUBTFUL, Outcome.NO_PLACE),
)
_COLUMNS = (
    *("day", "agent", "turns", "people", *map(str, _OUTCOMES), "first_text_s", "duration_s"),
    *("approvals", "approved", "rejected", "approval_wait_s", "helpful", "unhelpful"),
)
DISLIKED_COLUMNS = ("time", "agent", "person", "link", "comment")


@dataclass
class _Tally:
    counts: Counter[str] = field(default_factory=Counter)
    people: set[str] = field(default_factory=set)
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def time(self, column: str, seconds: float | None) -> None:
        if seconds is not None:
            self.seconds[column].append(seconds)

    def cell(self, column: str) -> float | None:
        if column.endswith("_s"):
            return round(median(self.seconds[column]), 1) if self.seconds[column] else None
        return len(self.people - {""}) if column == "people" else self.counts[column]


def by_day_and_agent(session: Session, period: usage.Period) -> list[Record]:
    tallies: defaultdict[tuple[date, str], _Tally] = defaultdict(_Tally)

    def tally_of(at: float, agent: str) -> _Tally:
        return tallies[datetime.fromtimestamp(at, UTC).date(), agent]

    for turn in usage.turns_in(session, period):
        tally = tally_of(turn.at, turn.agent)
        tally.counts.update(["turns", turn.outcome])
        tally.people.add(turn.asker)
        tally.time("first_text_s", turn.first_text_seconds)
        tally.time("duration_s", turn.seconds)
    for turn, rating in usage.ratings_in(session, period):
        tally_of(turn.at, turn.agent).counts["helpful" if rating.is_helpful else "unhelpful"] += 1
    for approval in usage.approvals_in(session, period):
        tally = tally_of(approval.at, approval.agent)
        tally.counts["approvals"] += 1
        tally.counts["approved"] += approval.decision == AuditEvent.APPROVED
        tally.counts["rejected"] += approval.decision == AuditEvent.REJECTED
        tally.time("approval_wait_s", approval.waited)
    return [
        {"day": day, "agent": agent} | {name: tally.cell(name) for name in _COLUMNS[2:]}
        for (day, agent), tally in sorted(tallies.items())
    ]


def columns(form: Format, records: list[Record]) -> list[str]:
    """List the tally's columns. To stay narrow, a table leaves out outcomes that never happened."""
    never = {name for name in _OUTCOMES[1:] if not any(record[name] for record in records)}
    return [name for name in _COLUMNS if form != Format.TABLE or name not in never]


def disliked(session: Session, period: usage.Period) -> list[Record]:
    return [
        {"time": utc_time(turn.at, "seconds"), "agent": turn.agent} | rating.model_dump()
        for turn, rating in usage.ratings_in(session, period)
        if not rating.is_helpful
    ]
