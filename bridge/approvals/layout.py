"""What a gate's card says, and how it is laid out."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from bridge.config.approvals import Quorum
from bridge.config.section import is_group
from bridge.slack import wording
from bridge.slack.buttons import Button
from bridge.slack.outbound.content import Block, Content, notice, quiet_line, section
from bridge.store.tables import Closure, Gate, GateKind, GateState, Verdict

_DECIDE = (Button.APPROVE, Button.REJECT, Button.REJECT_WITH_REASON)
_BUTTONS = {
    GateKind.ACTION: _DECIDE,
    GateKind.EITHER: _DECIDE,
    GateKind.QUESTION: (),
    GateKind.SIGN_IN: (Button.INSTRUCTIONS, Button.SIGNED_IN),
}


@dataclass(frozen=True)
class CardText:
    gate: Gate
    quorums: list[Quorum]
    expires_at: float
    names_agent: bool
    # A plain reply would not reach the bot in this thread.
    needs_mention: bool

    def card(self, body: Block | None, thread_link: str) -> Content:
        """Lay out the card. It gets a link to its thread where it stands outside that."""
        gate, heading = self.gate, self._heading
        if thread_link:
            heading += f" for <@{gate.asker}>, in <{thread_link}|this thread>"
        if gate.state != GateState.OPEN:
            return _message(heading, body, _outcome(gate))
        if gate.kind == GateKind.SIGN_IN:
            standing = wording.SIGN_IN.format(person=gate.asker)
        elif gate.kind == GateKind.QUESTION:
            standing = f"{self._how_to_reply}\n{gate.remark}".strip()
        else:
            standing = self._standing(who_decides(self.quorums, gate.asker))
        buttons = [button.about(gate.id) for button in _BUTTONS[gate.kind]]
        actions = [{"type": "actions", "elements": buttons}] if buttons else []
        expiry = quiet_line(f"Expires {_moment(self.expires_at)}.")
        return _message(heading, body, standing, *actions, expiry)

    def status(self, body: Block | None, channel: str) -> Content:
        """Lay out the thread's note of a card that is in the approvals channel."""
        waiting = self._standing(f"Waiting for a decision in <#{channel}>.")
        is_open = self.gate.state == GateState.OPEN
        return _message(self._heading, body, waiting if is_open else _outcome(self.gate))

    def reminder(self) -> Content:
        gate, who = self.gate, who_decides(self.quorums, self.gate.asker)
        whose = who if gate.is_votable else f"It waits for <@{gate.asker}>."
        return notice(f"{wording.REMINDER} {whose}")

    @property
    def _heading(self) -> str:
        who = f"The agent `{self.gate.agent}`" if self.names_agent else "The agent"
        return f"*{who} {wording.GATE_HEADINGS[self.gate.kind]}*"

    @property
    def _how_to_reply(self) -> str:
        return f"<@{self.gate.asker}>, reply in the thread{' and mention me' * self.needs_mention}."

    def _standing(self, first_line: str) -> str:
        lines = [first_line]
        if self.gate.kind == GateKind.EITHER:
            lines = [f"If this is a question: {self._how_to_reply}", f"If not: {first_line}"]
        if self.gate.votes:
            lines.append(f"Approvals so far: {wording.people(self.gate.votes)}.")
        return "\n".join(lines)


def continuation(body: Block, number: int, total: int) -> Content:
    label = f"The agent's request, part {number} of {total}"
    return Content(label, [section(label), body])


def who_decides(quorums: Sequence[Quorum], asker: str) -> str:
    def one(quorum: Quorum) -> str:
        approvers = quorum.approvers or [asker]
        alone = len(approvers) == 1 and quorum.required == 1 and not is_group(approvers[0])
        who = f"{'' if alone else f'{quorum.required} of '}{wording.people(approvers)}"
        return who if quorum.allow_requester else f"{who}, other than the asker"

    needs = list(dict.fromkeys(map(one, quorums)))
    overlap = " One click can count for more than one of these." if len(needs) > 1 else ""
    return f"Needs approval from {', and from '.join(needs)}.{overlap}"[:2500]


def _message(heading: str, body: Block | None, standing: str, *below: Block) -> Content:
    blocks = [section(heading), *([body] if body else []), section(standing), *below]
    return Content(f"{heading}\n{standing}", blocks)


def _moment(at: float) -> str:
    """Write a time that Slack shows in each reader's own zone."""
    utc = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(at))
    return f"<!date^{int(at)}^{{date_short_pretty}} at {{time}}|{utc}>"


def _had_no_effect(gate: Gate) -> bool:
    if gate.verdict == Verdict.REJECT:
        # A rejection that the agent does not take still holds, as the task is then cancelled.
        return gate.closure == Closure.OVERTAKEN and gate.kind != GateKind.SIGN_IN
    return gate.closure in (Closure.OVERTAKEN, Closure.NOT_TAKEN, Closure.CANCELLED)


def _outcome(gate: Gate) -> str:
    by = wording.people(gate.decided_by)
    if gate.verdict is None or _had_no_effect(gate):
        return f"{gate.remark}\n{by} had chosen to {gate.verdict}." if by else gate.remark
    if gate.verdict == Verdict.APPROVE:
        verdict = f"Approved by {by}."
    elif gate.verdict == Verdict.REPLY:
        verdict = f"Answered by {by}."
    else:
        named = wording.with_detail(f"Rejected by {by}.", gate.words)
        verdict = named if by else f"Rejected. {gate.words}"
    return "\n".join(filter(None, [verdict, gate.remark]))
