"""Reads a parked task: what kind of gate it needs, and whether it is still at that gate."""

import json
from dataclasses import dataclass

from bridge.a2a.answer import Answer, Offsets
from bridge.a2a.errors import TooLarge
from bridge.a2a.frames import has_more_values
from bridge.a2a.model import Part, State, text_of
from bridge.agents.dialects import (
    FROM_ARTIFACT,
    FROM_METADATA,
    FROM_PROGRESS,
    Dialect,
    Dialects,
    sourced,
)
from bridge.slack import wording
from bridge.store.tables import Gate, GateKind

# A gate is stored and judged whole at each of its steps, and people have to read all of it.
MAX_PARK_BYTES = 5_000_000
MAX_PARK_VALUES = 10_000
MAX_REQUESTS = 50
MAX_PARK_FILES = 10


@dataclass(frozen=True)
class Park:
    fingerprint: str
    kind: GateKind
    parts: list[Part]
    # Why the last gate is being opened again.
    remark: str = ""


def park_in(answer: Answer, dialects: Dialects, since: Offsets) -> Park | None:
    """Raises TooLarge."""
    if (fingerprint := answer.gate_fingerprint) is None:
        return None
    _check_size(answer.status_message.get("parts") or [])
    parts = [part for part in answer.status_parts if not _is_a_thought(part, dialects)]
    elsewhere = [sourced(Part(data=answer.status_metadata), FROM_METADATA)]
    elsewhere += [sourced(part, FROM_ARTIFACT + name) for name, part in answer.new_data(since)]
    asking = [part for part in elsewhere if dialects.for_park([part]).count_asks([part])]
    dialect = dialects.for_park(parts + asking)
    parts += [part for part in asking if dialect.count_asks([part])]
    _check_size(parts)
    if dialect.count_asks(parts) > MAX_REQUESTS:
        raise TooLarge(f"the agent asks for over {MAX_REQUESTS} things at once")
    kind = kind_of(parts, dialect, asks_to_sign_in=answer.state == State.AUTH_REQUIRED)
    if (reasons := answer.progress(since)) and not text_of(parts) and not answer.sections(since):
        # Some agents give their reasons only in a working status, just before they park.
        parts = [sourced(Part(text=reasons), FROM_PROGRESS), *parts]
    return Park(fingerprint, kind, parts)


def _check_size(parts: list[Part]) -> None:
    text = json.dumps(parts, ensure_ascii=False)
    if len(text.encode(errors="surrogatepass")) > MAX_PARK_BYTES:
        raise TooLarge("the agent's request is over 5 MB")
    if has_more_values(text, MAX_PARK_VALUES):
        raise TooLarge(f"the agent's request has over {MAX_PARK_VALUES:,} values")
    if sum(bool(part.get("raw")) for part in parts) > MAX_PARK_FILES:
        raise TooLarge(f"the agent's request has over {MAX_PARK_FILES} files")


def _is_a_thought(part: Part, dialects: Dialects) -> bool:
    """A request for a tool is kept however it is marked, since a card must show it."""
    marks = part.get("metadata") or {}
    if not any(key.endswith("thought") and value for key, value in marks.items()):
        return False
    return not any(request.tool for request in dialects.for_park([part]).requests([part]))


def why_not_parked(answer: Answer, gate: Gate) -> str | None:
    """Say for the card why the task has left this gate, or None if it has not."""
    if answer.gate_fingerprint == gate.fingerprint:
        return None
    if gate.kind == GateKind.SIGN_IN:
        return wording.SIGN_IN_OVER
    return wording.TASK_ENDED if answer.ended else wording.SETTLED_ELSEWHERE


def kind_of(parts: list[Part], dialect: Dialect, *, asks_to_sign_in: bool) -> GateKind:
    if asks_to_sign_in and dialect.is_a_sign_in(parts):
        return GateKind.SIGN_IN
    # Data that the dialect does not know may still be an action, so no reply can settle it.
    if dialect.requests(parts) or dialect.holds_unknown_data(parts):
        return GateKind.ACTION
    return GateKind.QUESTION if dialect.text_is_question else GateKind.EITHER
