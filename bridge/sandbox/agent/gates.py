"""Parked tasks and the decisions that resume them.

Noorle's pages name the decision part but not its fields, nor those of the request. The shapes
here are our guess.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .wire import Code, Json, Refusal

GATE_REQUEST = "noorle.gate_request"
GATE_DECISION = "noorle.gate_decision"


@dataclass(frozen=True)
class Decision:
    approved: bool
    reason: str | None = None
    metadata: Json = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class TakenDecision(Decision):
    task_id: str
    gate_id: str | None
    gate_number: int
    time: float


@dataclass
class Park:
    number: int
    parts: list[Json]
    # Turns a reply and the decision in it into what the script gets; None stays parked.
    read: Callable[[Json, Decision | None], object]
    outcome: asyncio.Future[Any] = field(default_factory=asyncio.Future)

    def decision_in(self, message: Json) -> Decision | None:
        """The reply's decision, if it holds exactly one and that is well formed."""
        found = decision_data(message)
        data = [part["data"] for part in self.parts if isinstance(part.get("data"), dict)]
        own_ids = [each["gate_id"] for each in data if "gate_id" in each]
        if any("gate_id" in each and each["gate_id"] not in own_ids for each in found):
            raise Refusal(Code.INVALID_PARAMS, "the decision names another gate")
        if len(found) != 1 or (own_ids and "gate_id" not in found[0]):
            return None
        verdict, reason = found[0].get("decision"), found[0].get("reason", "")
        if verdict not in ("approve", "reject") or not isinstance(reason, str):
            return None
        return Decision(verdict == "approve", reason or None, message.get("metadata", {}))


def decision_data(message: Json) -> list[Json]:
    data = [part["data"] for part in message["parts"] if "data" in part]
    return [each for each in data if each.get("type") == GATE_DECISION]
