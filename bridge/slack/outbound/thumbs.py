"""Slack's feedback buttons, which end a finished answer."""

import time
from dataclasses import dataclass
from typing import Any

import structlog
from slack_sdk.models.blocks import ContextActionsBlock, FeedbackButtonsElement

from bridge.slack import wording_feedback as wording

log = structlog.get_logger()

ACTION = "feedback"
_UP, _DOWN = "helpful", "unhelpful"
_TRY_AGAIN_AFTER = 3600


@dataclass
class Feedback:
    """The `feedback` setting, and whether Slack has lately refused the buttons."""

    is_on: bool
    _refused_until: float = 0

    def thumbs(self, run_id: str) -> "Thumbs | None":
        return Thumbs(self, run_id) if self.is_on and time.time() >= self._refused_until else None

    def refused(self, code: str) -> None:
        # Otherwise every answer would spend a second finishing call.
        log.warning("Slack refuses feedback buttons; leaving them out for an hour", cause=code)
        self._refused_until = time.time() + _TRY_AGAIN_AFTER


@dataclass(frozen=True)
class Thumbs:
    feedback: Feedback
    run_id: str

    @property
    def block(self) -> dict[str, Any]:
        buttons = FeedbackButtonsElement(
            action_id=ACTION,
            positive_button={"text": wording.HELPFUL, "value": f"{_UP} {self.run_id}"},
            negative_button={"text": wording.UNHELPFUL, "value": f"{_DOWN} {self.run_id}"},
        )
        return ContextActionsBlock(elements=[buttons]).to_dict()


def read_thumb(value: str) -> tuple[str, bool]:
    """Read which run a pressed thumb is about, and whether it is up."""
    side, _, run_id = value.partition(" ")
    return run_id, side == _UP
