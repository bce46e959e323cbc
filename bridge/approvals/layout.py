"""What a gate's card says, and how it is laid out."""

from collections.abc import Sequence
from dataclasses import dataclass

from bridge.approvals.rules import Electorate
from bridge.config.approvals import Quorum
from bridge.config.section import is_group
from bridge.slack import wording
from bridge.slack.buttons import Button
from bridge.slack.outbound.content import Block, Content, moment, notice, quiet_line, section
from bridge.store.tables import Closure, Gate, GateKind, GateState, Verdict

_DAY_AND_TIME = "{date_short_pretty} at {time}"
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
    voters: Electorate
    expires_at: float
    takes_votes: bool
    names_agent: bool
    # A plain reply would not reach the bot in this thread.
    needs_mention: bool

    def card(self, body: list[Block | None], thread_link: str) -> Content:
        """Lay out the card. It gets a link to its thread where it stands outside that."""
        gate, heading = self.gate, self._heading
        if thread_link:
            heading += f" for <@{gate.asker}>," * bool(gate.asker)
            heading += f" in <{thread_link}|this thread>"
        if gate.state != GateState.OPEN:
            return _message(heading, body, _outcome(gate))
        if gate.kind == GateKind.SIGN_IN:
            lines = [wording.SIGN_IN.format(person=gate.asker)]
        else:
            needed = [still_needed(self.voters, gate.votes)] if self.takes_votes else []
            lines = [*needed, *self._votes, *self._how_to_reply("on this card")]
        shown = () if gate.is_votable and not self.takes_votes else _BUTTONS[gate.kind]
        buttons = [button.about(gate.version) for button in shown]
        actions = [{"type": "actions", "elements": buttons}] if buttons else []
        expiry = quiet_line(f"Expires {moment(self.expires_at, _DAY_AND_TIME)}.")
        return _message(heading, body, "\n".join(lines), *actions, expiry)

    def status(self, body: Block | None, channel: str) -> Content:
        """Lay out the thread's note of a card that is in the approvals channel."""
        if self.gate.state != GateState.OPEN:
            return _message(self._heading, [body], _outcome(self.gate))
        lines = [f"Waiting for a decision in <#{channel}>.", *self._votes]
        lines += self._how_to_reply(f"to everybody in <#{channel}>")
        return _message(self._heading, [body], "\n".join(lines))

    def reminder(self) -> Content:
        gate = self.gate
        needed = still_needed(self.voters, gate.votes)
        whose = needed if self.takes_votes else f"It waits for {self._who_replies}."
        return notice(f"{wording.REMINDER} {whose}")

    @property
    def _heading(self) -> str:
        who = f"The agent `{self.gate.agent}`" if self.names_agent else "The agent"
        return f"*{who} {wording.GATE_HEADINGS[self.gate.kind]}*"

    @property
    def _who_replies(self) -> str:
        approvers = (each for quorum in self.voters.quorums for each in quorum.approvers or [])
        return wording.people([self.gate.asker] if self.gate.asker else [*dict.fromkeys(approvers)])

    @property
    def _votes(self) -> list[str]:
        votes = self.gate.votes
        return [f"Approvals so far: {wording.people(votes)}."] if votes else []

    def _how_to_reply(self, shown_where: str) -> list[str]:
        gate = self.gate
        if gate.kind == GateKind.ACTION:
            return []
        if "text" in gate.reply:
            return [wording.APPROVE_SENDS_REPLY.format(person=gate.replier)]
        line = f"{self._who_replies}, reply in the thread{' and mention me' * self.needs_mention}."
        if gate.is_votable and not self.voters.is_met_by([gate.asker]):
            line += f" {wording.REPLY_WILL_BE_SHOWN.format(where=shown_where)}"
        return [f"If this is a question: {line}" if self.takes_votes else line]


def continuation(body: Block, number: int, total: int) -> Content:
    label = f"The agent's request, part {number} of {total}"
    return Content(label, [section(label), body])


def still_needed(voters: Electorate, votes: Sequence[str]) -> str:
    # Votes that were too few under an earlier policy decide nothing until somebody clicks again.
    return f"Still needed: {_needs(voters, votes) or 'a click by any approver, to confirm'}."


def who_decides(voters: Electorate) -> str:
    return f"Needs approval from {_needs(voters, [])}."


def _needs(voters: Electorate, votes: Sequence[str]) -> str:
    def one(quorum: Quorum, count: int) -> str:
        out = {*votes, *([] if quorum.allow_requester else [voters.asker])}
        left = [
            each for each in dict.fromkeys(quorum.approvers or [voters.asker]) if each not in out
        ]
        groups = [each for each in left if is_group(each)]
        if not groups and len(left) == count:
            return wording.people(left)
        who = f"{count}{' more' * (count < quorum.required)} of {wording.people(left)}"
        asker_is_in = any(voters.asker in voters.groups[group] for group in groups)
        return f"{who}, other than the asker" if asker_is_in and not quorum.allow_requester else who

    # Of several quorums among the same people, only the largest says anything.
    largest: dict[frozenset[str], str] = {}
    for quorum, count in sorted(voters.missing(votes), key=lambda short: -short[1]):
        largest.setdefault(
            frozenset(voters.voters(quorum) or quorum.approvers or []), one(quorum, count)
        )
    needs = dict.fromkeys(largest.values())
    return ", and ".join(needs)[:2000]


def _message(heading: str, body: list[Block | None], standing: str, *below: Block) -> Content:
    blocks = [section(heading), *filter(None, body), section(standing), *below]
    return Content(f"{heading}\n{standing}", blocks)


def _had_no_effect(gate: Gate) -> bool:
    if gate.verdict == Verdict.REJECT:
        # A rejection that the agent does not take still holds, as the task is then cancelled.
        return gate.closure == Closure.OVERTAKEN and gate.kind != GateKind.SIGN_IN
    return gate.closure in (Closure.OVERTAKEN, Closure.NOT_TAKEN, Closure.CANCELLED)


def _outcome(gate: Gate) -> str:
    by = wording.people(gate.decided_by)
    if gate.verdict is None or _had_no_effect(gate):
        choice = Verdict.APPROVE if gate.verdict == Verdict.REPLY and gate.votes else gate.verdict
        return f"{gate.remark}\n{by} had chosen to {choice}." if by else gate.remark
    if gate.stopped_by:
        return wording.stopped(gate.stopped_by)
    if gate.verdict == Verdict.APPROVE:
        verdict = f"Approved by {by}."
    elif gate.verdict == Verdict.REPLY and gate.reply.get("is_held"):
        verdict = f"Approved by {by}, for the reply from <@{gate.replier}>."
    elif gate.verdict == Verdict.REPLY:
        verdict = f"Answered by {by}."
    else:
        named = wording.with_detail(f"Rejected by {by}.", gate.words)
        verdict = (
            named
            if by
            else f"{'Rejected' if gate.kind == GateKind.ACTION else 'Cancelled'}. {gate.words}"
        )
    return "\n".join(filter(None, [verdict, gate.remark]))
