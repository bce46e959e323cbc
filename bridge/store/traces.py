"""Finds all that is stored about one person, and whether the bridge still needs any of it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from sqlmodel import Session, SQLModel, Text, cast, col, or_, select

from bridge.store.actions import are_all_forgotten, askers_of
from bridge.store.audit_tables import AuditedAction, AuditEntry, AuditEvent
from bridge.store.login_tables import Conversation, DeviceFlow, Login
from bridge.store.tables import (
    Gate,
    GateState,
    Outcome,
    Rating,
    Signal,
    Thread,
    Turn,
    TurnState,
    Usage,
)

# Each statement takes only so many parameters.
_BATCH = 10_000

# The columns that can hold a person's ID, alone or in a text. Those with other people's messages
# and actions are left out, since the bridge must not change what it may yet send, or has hashed.
_NAMING: dict[type[SQLModel], tuple[str, ...]] = {
    Thread: ("participants",),
    Turn: ("author", "stopped_by", "notice"),
    Gate: ("asker", "votes", "decided_by", "stopped_by", "reply", "words", "remark"),
    AuditEntry: ("person", "asker", "detail"),
    Usage: ("asker",),
    Rating: ("person", "comment"),
    Login: ("id",),
    DeviceFlow: ("person",),
    Conversation: ("person",),
}

# The detail of these is what the entry's person typed.
TYPED = (AuditEvent.REPLY_HELD, AuditEvent.REPLIED, AuditEvent.REJECTED)
# The detail of these can quote the agent, and so the request, a reply or a reason.
QUOTING = (AuditEvent.NOT_TAKEN, AuditEvent.CANCELLED)


@dataclass
class Traces:
    person: str
    # What no holder has acted on yet, and is theirs or about one of these turns or gates.
    signals: list[Signal]
    turns: list[Turn]
    gates: list[Gate]
    threads: list[Thread]
    entries: list[AuditEntry]
    usage: list[Usage]
    ratings: list[Rating]
    logins: list[Login]
    flows: list[DeviceFlow]
    conversations: list[Conversation]

    @property
    def thread_ids(self) -> set[str]:
        return (
            {t.id for t in self.threads}
            | {t.thread_id for t in self.turns}
            | {gate.thread_id for gate in self.gates}
        )

    @property
    def actions(self) -> list[str]:
        """The hashes of the actions that they asked for."""
        return sorted({entry.action_hash for entry in self.entries if entry.asker == self.person})


def find_traces(session: Session, person: str, *, lock: bool = False) -> Traces:
    """With `lock`, lock the rows that belong to no thread, and so have no other lock."""

    def read(query: Any) -> list[Any]:
        return list(session.exec(query.with_for_update() if lock else query))

    def rows(table: Any) -> list[Any]:
        return _naming(read, table, _NAMING[table], person)

    # Each read sees a later moment, so the order matters. A signal is read before the rows that it
    # becomes, and a record before the gate or turn that says whether it is still in use.
    signals = list(session.exec(select(Signal)))
    entries = rows(AuditEntry)
    for some in batches(sorted(gates_typed_at(entries, person))):
        entries += read(
            select(AuditEntry).where(
                col(AuditEntry.gate_id).in_(some), col(AuditEntry.event).in_(QUOTING)
            )
        )
    usage, ratings, flows, logins = map(rows, (Usage, Rating, DeviceFlow, Login))
    conversations, gates, turns, threads = (
        _naming(session.exec, table, _NAMING[table], person)
        for table in (Conversation, Gate, Turn, Thread)
    )
    ids = {row.id for row in (*gates, *turns)}
    return Traces(
        person,
        signals=[s for s in signals if s.author == person or s.target.partition("/")[0] in ids],
        turns=turns,
        gates=gates,
        threads=threads,
        entries=list({entry.id: entry for entry in entries}.values()),
        usage=usage,
        ratings=ratings,
        logins=logins,
        flows=flows,
        conversations=conversations,
    )


def gates_typed_at(entries: list[AuditEntry], person: str) -> set[str]:
    return {e.gate_id for e in entries if e.person == person and e.event in TYPED and e.detail}


def why_in_use(session: Session, traces: Traces) -> list[str]:
    """List what a holder still needs or would write back, each with its channel and message."""
    person, reasons = traces.person, []
    for turn in traces.turns:
        if turn.state != TurnState.DONE or turn.shows_waiting:
            whose = (
                "an unfinished turn" if turn.author == person else "a part in an unfinished turn"
            )
            reasons.append(f"{whose} ({turn.id})")
        elif _has_buttons(turn) and _is_held(session, turn.thread_id):
            # The holder may still have it in memory, and a click would store that copy.
            reasons.append(f"a card or a Try again in a thread that is busy ({turn.id})")
    for gate in traces.gates:
        has_say = person in (*gate.votes, *gate.decided_by, gate.replier, gate.stopped_by)
        if gate.state != GateState.CLOSED and gate.asker != person and has_say:
            reasons.append(f"a vote or a reply on an open gate ({gate.turn_id})")
    if traces.signals:
        reasons.append("a click or an edit that the bridge has yet to act on")
    return reasons


def count_traces(session: Session, traces: Traces) -> dict[str, int]:
    person = traces.person
    askers = [who for some in batches(traces.actions) for who in askers_of(session, some).values()]
    only_theirs = sum(are_all_forgotten(who - {person}) for who in askers)
    return {
        "threads": len(traces.threads),
        "turns": len(traces.turns),
        "gates": len(traces.gates),
        "audit entries": len(traces.entries),
        "actions": only_theirs,
        "shared actions": len(askers) - only_theirs,
        "usage records": len(traces.usage),
        "ratings": len(traces.ratings),
        "logins": len(traces.logins),
        "tries at logging in": len(traces.flows),
        "contexts": len(traces.conversations),
        "mentions": _count_mentions(session, traces),
    }


def _count_mentions(session: Session, traces: Traces) -> int:
    """Count other people's actions and stored messages that hold their ID."""
    person, theirs = traces.person, set(traces.actions)
    actions = _naming(session.exec, AuditedAction, ("parts",), person)
    turns = _naming(session.exec, Turn, ("event",), person)
    return sum(a.id not in theirs for a in actions) + sum(t.author != person for t in turns)


def _naming(
    read: Callable[[Any], Iterable[Any]], table: Any, columns: tuple[str, ...], person: str
) -> list[Any]:
    like = or_(*(cast(getattr(table, name), Text).contains(person) for name in columns))
    found = read(select(table).where(like))
    return [row for row in found if any(_holds(getattr(row, name), person) for name in columns)]


def batches(ids: list[str]) -> list[list[str]]:
    return [ids[at : at + _BATCH] for at in range(0, len(ids), _BATCH)]


def rename(row: SQLModel, person: str, name: str) -> None:
    for column in _NAMING[type(row)]:
        if _holds(value := getattr(row, column), person):
            setattr(row, column, _renamed(value, person, name))


def _renamed(value: Any, person: str, name: str) -> Any:
    if isinstance(value, dict):
        return dict(_renamed([list(pair) for pair in value.items()], person, name))
    if isinstance(value, list):
        return [_renamed(each, person, name) for each in value]
    if isinstance(value, str):
        # One ID can be the beginning of another.
        return re.sub(f"(?<![A-Z0-9]){re.escape(person)}(?![A-Z0-9])", name, value)
    return value


def _holds(value: Any, person: str) -> bool:
    return bool(_renamed(value, person, "") != value)


def _has_buttons(turn: Turn) -> bool:
    return turn.outcome == Outcome.DOUBTFUL or turn.segment > 0


def _is_held(session: Session, thread_id: str) -> bool:
    return session.get_one(Thread, thread_id).trusted_until is not None
