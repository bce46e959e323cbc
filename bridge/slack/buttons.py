"""Every button of ours, and the form behind `Reject with reason…`."""

import json
from enum import StrEnum
from typing import Self

from bridge.slack.outbound.content import Block, plain, section
from bridge.slack.places import Place

MAX_REASON = 2000


class Button(StrEnum):
    """A member's value is its action id. The listener stores a click on any of them."""

    APPROVE = "approve", "Approve", "primary"
    REJECT = "reject", "Reject", "danger"
    REJECT_WITH_REASON = "reject_with_reason", "Reject with reason…"
    INSTRUCTIONS = "instructions", "Show instructions"
    SIGNED_IN = "signed_in", "I have signed in"
    TRY_AGAIN = "try_again", "Try again"

    _look: Block

    def __new__(cls, action: str, label: str = "", style: str = "") -> Self:
        button = str.__new__(cls, action)
        button._value_ = action
        button._look = {"text": plain(label)} | ({"style": style} if style else {})
        return button

    def about(self, target: str) -> Block:
        """Lay the button out for one gate or turn, whose id comes back with the click."""
        return {"type": "button", "action_id": self.value, "value": target, **self._look}


def reason_form(gate_id: str, clicked_in: Place) -> Block:
    field = {
        "type": "plain_text_input",
        "action_id": "reason",
        "multiline": True,
        "max_length": MAX_REASON,
    }
    label = plain("Tell the agent why")
    return {
        "type": "modal",
        "callback_id": Button.REJECT_WITH_REASON.value,
        "private_metadata": json.dumps([gate_id, clicked_in.channel, clicked_in.thread_ts]),
        "title": plain("Reject this request"),
        "submit": plain("Reject"),
        "close": plain("Cancel"),
        "blocks": [{"type": "input", "block_id": "reason", "label": label, "element": field}],
    }


def refusal_form(why: str) -> Block:
    title, close = plain("Reject this request"), plain("Close")
    return {"type": "modal", "title": title, "close": close, "blocks": [section(why)]}


def read_reason_form(view: Block) -> tuple[str, Place, str]:
    """Read the gate's id, where its card is, and the reason."""
    gate_id, channel, thread_ts = json.loads(view["private_metadata"])
    reason = view["state"]["values"]["reason"]["reason"].get("value") or ""
    return gate_id, Place(channel, thread_ts), reason.strip()
