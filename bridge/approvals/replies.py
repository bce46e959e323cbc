"""What people type while a task is parked. A reply that may be consent follows the policy."""

from dataclasses import dataclass, field
from typing import Any

import structlog

from bridge.approvals.cards import GateCards
from bridge.approvals.policy import GatePolicy
from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.slack.inbound.lookups import markdown_with_names
from bridge.slack.inbound.message import files_of
from bridge.slack.inbound.quoted import screened
from bridge.slack.places import edited_ts, order
from bridge.store.tables import (
    Gate,
    GateKind,
    GateState,
    Reply,
    Signal,
    Turn,
    TurnState,
    Verdict,
    message_of,
)
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.turns.states import TurnStep

log = structlog.get_logger()


@dataclass(frozen=True)
class Replies:
    state: ThreadState
    in_slack: SlackThread
    tasks: Supervisor
    policy: GatePolicy
    cards: GateCards
    # The messages by approvers that answer in place of an asker.
    _stand_ins: set[str] = field(default_factory=set)

    def was_typed_at_an_action(self, turn: Turn) -> bool:
        if (gate := self.state.gates.open) and gate.kind == GateKind.ACTION:
            self.state.gates.check_soon(gate)
            return True
        opened, closed = self.state.thread.gated or (0, 0)
        return opened <= float(turn.ts) <= closed

    async def stands_in_for_the_asker(self, turn: Turn) -> bool:
        """Tell whether an approver is answering a question that has no asker. Raises SlackError."""
        gate = self._question_before(turn)
        if gate is None or gate.asker:
            return False
        if (await self.policy.electorate_now(gate, [turn.author])).may_approve(turn.author):
            self._stand_ins.add(turn.id)
        return self.gate_answered_by(turn) is gate

    def gate_answered_by(self, turn: Turn) -> Gate | None:
        gate = self._question_before(turn)
        may_answer = gate and (turn.author == gate.asker or turn.id in self._stand_ins)
        return gate if may_answer else None

    def _question_before(self, turn: Turn) -> Gate | None:
        gate = self.state.gates.open
        if gate is None or gate.kind == GateKind.ACTION:
            return None
        card = self.state.turns[gate.turn_id].posts.get(gate.card_tag)
        # What was typed before the question was up cannot be its answer.
        is_later = card and order(turn.ts) > order(card.get("ts") or f"{card['at']:.6f}")
        return gate if is_later else None

    async def take(self, turn: Turn, gate: Gate) -> None:
        event = turn.event
        reply, files, votes = await self._judge(gate, turn.id, turn.author, event)
        # During those look-ups the message may have been deleted or edited, or the gate settled.
        if turn.state != TurnState.NEW:
            return
        if gate is not self.state.gates.open and not gate.asker:
            # An approver need not be among those who may ask, so this starts no turn.
            await self.in_slack.end_with_notice(turn, wording.ALREADY_SETTLED)
        elif gate is not self.state.gates.open:
            await self.state.advance(turn, TurnStep.ACCEPT)
        elif turn.event is not event:
            await self.take(turn, gate)
        elif order(turn.ts) < order(message_of(gate.reply.get("turn_id", "0"))[1]):
            await self.in_slack.end_with_notice(turn, wording.REPLY_SUPERSEDED)
        else:
            await self.state.take_reply(turn, gate, reply, files, votes)
            if reply["is_held"]:
                self.in_slack.tell(turn.author, wording.REPLY_HELD)

    async def change(self, turn_id: str, signal: Signal, message: dict[str, Any] | None) -> None:
        """Apply an edit, or with no message a deletion, to a reply that has not been sent yet."""
        gate = self._gate_holding(turn_id)
        if gate and gate.state == GateState.SENDING:
            self.state.gates.if_not_sent.append(lambda: self.change(turn_id, signal, message))
            await self.state.lease.save(handled=signal)
            return
        if gate and message is None:
            await self.state.gates.withdraw_reply(gate, signal)
        elif gate and message and order(edited_ts(message)) > order(gate.reply["edited_ts"]):
            reply, files, votes = await self._judge(gate, turn_id, gate.replier, message)
            if gate is not self._gate_holding(turn_id) or gate.state == GateState.SENDING:
                await self.change(turn_id, signal, message)
                return
            await self.state.gates.answer(gate, reply, files, votes=votes, handled=signal)
        else:
            await self.state.lease.save(handled=signal)
            return
        self.tasks.spawn(self.cards.show(self.state.turns[gate.turn_id]))

    def _gate_holding(self, turn_id: str) -> Gate | None:
        gate = self.state.gates.pending
        if gate is None or gate.verdict == Verdict.REJECT:
            return None
        return gate if gate.reply.get("turn_id") == turn_id else None

    async def _judge(
        self, gate: Gate, turn_id: str, author: str, message: dict[str, Any]
    ) -> tuple[Reply, list[Any], list[str]]:
        """Read a reply, and work out whether it must wait. Typing it is its author's own vote."""
        workspace = self.in_slack.workspace
        message = await screened(workspace, self.policy.settings.access, message)
        text, files = await markdown_with_names(workspace, message), files_of(message)
        names = [str(file.get("name")) for file in files]
        votes, is_held = [], gate.is_votable
        if gate.is_votable:
            try:
                voters = await self.policy.electorate_now(gate, [author])
                votes = voters.counted([author])
                is_held = not voters.is_met_by(votes)
            except SlackError as error:
                log.warning("a reply is held, as its author cannot be checked", cause=str(error))
        edited = edited_ts(message)
        reply = Reply(
            turn_id=turn_id,
            author=author,
            edited_ts=edited,
            text=text,
            file_names=names,
            is_held=is_held,
        )
        return reply, files, votes if is_held else []
