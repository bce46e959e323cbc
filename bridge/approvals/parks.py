"""Reads a parked task: what kind of gate it needs, and whether it is still at that gate."""

from dataclasses import dataclass

from bridge.a2a.answer import Answer
from bridge.a2a.model import Part, State, text_of
from bridge.agents.dialects import Dialect
from bridge.slack import wording
from bridge.store.tables import Gate, GateKind


@dataclass(frozen=True)
class Park:
    fingerprint: str
    kind: GateKind
    parts: list[Part]
    # Why the last gate is being opened again.
    remark: str = ""


def park_in(answer: Answer, dialect: Dialect) -> Park | None:
    if (fingerprint := answer.gate_fingerprint) is None:
        return None
    parts = answer.status_parts
    kind = kind_of(parts, dialect, asks_to_sign_in=answer.state == State.AUTH_REQUIRED)
    if answer.last_progress and not text_of(parts) and not answer.text_bytes:
        # Some agents give their reasons only in a working status, just before they park.
        parts = [Part(text=answer.last_progress), *parts]
    return Park(fingerprint, kind, parts)


def why_not_parked(answer: Answer, gate: Gate) -> str | None:
    """Say for the card why the task has left this gate, or None if it has not."""
    if answer.gate_fingerprint == gate.fingerprint:
        return None
    if gate.kind == GateKind.SIGN_IN:
        return wording.SIGN_IN_OVER
    return wording.TASK_ENDED if answer.ended else wording.SETTLED_ELSEWHERE


def kind_of(parts: list[Part], dialect: Dialect, *, asks_to_sign_in: bool) -> GateKind:
    requests = dialect.requests(parts)
    if asks_to_sign_in and not any(request.names_an_action for request in requests):
        return GateKind.SIGN_IN
    # Data that the dialect does not know may still be an action, so no reply can settle it.
    if requests or dialect.holds_data(parts):
        return GateKind.ACTION
    return GateKind.QUESTION if dialect.text_is_question else GateKind.EITHER
