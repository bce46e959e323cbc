"""The layout of a gate's card, and of the form behind `Reject with reason…`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from bridge.config.policy import Quorum
from bridge.slack.content import Block, Content, button, plain, quiet_line, section
from bridge.slack.wording import people

ASK_FOR_REASON = "reject_with_reason"
MAX_REASON = 2000

LABELS = {
    "approve": "Approve",
    "reject": "Reject",
    ASK_FOR_REASON: "Reject with reason…",
    "instructions": "Show instructions",
    "signed_in": "I have signed in",
    "try_again": "Try again",
}
_STYLES = {"approve": "primary", "reject": "danger"}

DECIDE = ("approve", "reject", ASK_FOR_REASON)
SIGN_IN = ("instructions", "signed_in")


@dataclass(frozen=True)
class Card:
    heading: str
    standing: str
    actions: Sequence[str] = ()
    footnote: str = ""

    def content(self, gate_id: str, body: Block | None = None) -> Content:
        blocks = [section(self.heading), *([body] if body else []), section(self.standing)]
        if self.actions:
            buttons = [action_button(action, gate_id) for action in self.actions]
            blocks.append({"type": "actions", "elements": buttons})
        if self.footnote:
            blocks.append(quiet_line(self.footnote))
        return Content(f"{self.heading}\n{self.standing}", blocks)


def action_button(action: str, value: str) -> Block:
    return button(LABELS[action], action, value, _STYLES.get(action))


def continuation(body: Block, number: int, total: int) -> Content:
    label = f"The agent's request, part {number} of {total}"
    return Content(label, [section(label), body])


def who_decides(quorums: Sequence[Quorum], asker: str) -> str:
    def one(quorum: Quorum) -> str:
        approvers = quorum.approvers or [asker]
        alone = len(approvers) == 1 and quorum.required == 1 and approvers[0][0] != "S"
        who = people(approvers) if alone else f"{quorum.required} of {people(approvers)}"
        return who if quorum.allow_requester else f"{who}, other than the asker"

    needs = list(dict.fromkeys(map(one, quorums)))
    overlap = " One click can count for more than one of these." if len(needs) > 1 else ""
    return f"Needs approval from {', and from '.join(needs)}.{overlap}"[:2500]


def moment(at: float, fallback: str) -> str:
    """A time that Slack shows in each reader's own zone."""
    return f"<!date^{int(at)}^{{date_short_pretty}} at {{time}}|{fallback}>"


def reason_form(gate_id: str, channel: str, thread_ts: str) -> Block:
    field = {
        "type": "plain_text_input",
        "action_id": "reason",
        "multiline": True,
        "max_length": MAX_REASON,
    }
    label = plain("Tell the agent why")
    return {
        "type": "modal",
        "callback_id": ASK_FOR_REASON,
        "private_metadata": json.dumps([gate_id, channel, thread_ts]),
        "title": plain("Reject this request"),
        "submit": plain("Reject"),
        "close": plain("Cancel"),
        "blocks": [{"type": "input", "block_id": "reason", "label": label, "element": field}],
    }
