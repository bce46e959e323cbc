"""Turns a parked task into a gate."""

from dataclasses import dataclass

from sqlmodel import SQLModel

from bridge.a2a.answer import Answer, Marks
from bridge.a2a.wire import Part, text_of
from bridge.noorle.dialects import Dialect
from bridge.store.tables import Gate, GateKind, Turn, TurnState, Verdict
from bridge.turns import gates
from bridge.turns.gate_watch import schedule_check
from bridge.turns.held import Held


@dataclass(frozen=True)
class Park:
    fingerprint: str
    kind: GateKind
    parts: list[Part]
    # Why the last gate is being opened again.
    remark: str = ""


def park_in(answer: Answer, dialect: Dialect, last_progress: str) -> Park | None:
    if (fingerprint := answer.gate_fingerprint) is None:
        return None
    parts = answer.status_parts
    kind = gates.kind_of(answer.state, parts, dialect)
    if last_progress and not text_of(parts) and not answer.text_bytes:
        # Some agents give their reasons only in a working status, just before they park.
        parts = [Part(text=last_progress), *parts]
    return Park(fingerprint, kind, parts)


async def open_gate(held: Held, turn: Turn, park: Park, marks: Marks) -> None:
    """Also begins the next segment, so that later text goes below the card."""
    assert turn.task_id and held.thread.agent
    changes: list[SQLModel] = [turn]
    if refused := held.gate:
        changes += gates.closed(held, refused, "not_taken", park.remark)
    gate = Gate(
        thread_id=held.thread.id,
        turn_id=turn.id,
        asker=turn.author,
        agent=held.thread.agent,
        task_id=turn.task_id,
        fingerprint=park.fingerprint,
        kind=park.kind,
        parts=park.parts,
    )
    schedule_check(held, gate)
    changes += gates.opened(held, gate)
    turn.marks.append((turn.marks[-1] if turn.marks else {}) | marks)
    turn.state = TurnState.PARKED
    if turn.stopped_by:
        changes += gates.decided(held, gate, Verdict.REJECT, [turn.stopped_by])
    await held.lease.save(*changes)
