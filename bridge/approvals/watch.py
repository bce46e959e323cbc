"""An open gate between clicks: its card, its reminder, its expiry and its task."""

import math
import time
from dataclasses import dataclass

import structlog

from bridge.a2a.answer import Offsets
from bridge.a2a.errors import AgentError, is_task_gone
from bridge.a2a.follower import Follower
from bridge.approvals.cards import CardNotShown, GateCards, instructions
from bridge.approvals.gates import ThreadGates
from bridge.approvals.parks import Park, why_not_parked
from bridge.approvals.policy import GatePolicy
from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.store.tables import Closure, Gate, GateKind, GateState, Turn
from bridge.threads.slack_thread import SlackThread

log = structlog.get_logger()


@dataclass(frozen=True)
class GateWatch:
    gates: ThreadGates
    in_slack: SlackThread
    policy: GatePolicy
    cards: GateCards

    async def open_gate(self, turn: Turn, park: Park, offsets: Offsets) -> None:
        await self.gates.add(turn, park, offsets, self._next_check(park.kind, time.time()))

    async def apply_todays_dialect(self) -> None:
        """Call on claiming a thread, before any reply or decision is judged by its gate's kind."""
        if (gate := self.gates.pending) and (kind := self.policy.kind_of(gate)) != gate.kind:
            await self.gates.set_kind(gate, kind)

    async def tend(self, turn: Turn, gate: Gate, follower: Follower) -> None:
        """Do what is due. A click may settle the gate during any wait in here."""
        is_new = gate.card_tag not in turn.posts
        if (gate.is_votable or not gate.asker) and gate.vetted_under != self.policy.hash_for(gate):
            await self._vet(turn, gate)
        if time.time() >= self.policy.expires_at(gate):
            await self._reject(gate, wording.EXPIRED)
        if gate.state == GateState.OPEN and time.time() >= gate.check_at:
            await self._check_task(turn, gate, follower)
        if gate.state == GateState.OPEN:
            try:
                await self.cards.show(turn, new_too=True)
            except CardNotShown:
                await self._reject(gate, wording.CARD_NOT_SHOWN)
        if is_new and gate.kind == GateKind.SIGN_IN and gate.state == GateState.OPEN:
            self.in_slack.tell(gate.asker, instructions(gate, self.in_slack.slack.page_size))
        if gate.state == GateState.OPEN and time.time() >= self._remind_at(gate):
            try:
                await self.cards.remind(turn, gate)
            except SlackError as error:
                log.warning("a reminder was refused", cause=str(error))
            await self.gates.mark_reminded(gate)

    def next_due(self, gate: Gate) -> float:
        return min(gate.check_at, self._remind_at(gate), self.policy.expires_at(gate))

    def _next_check(self, kind: GateKind, opened_at: float) -> float:
        # Old gates are asked about less often, and a sign-in is watched closely at first.
        usual, now = self.policy.settings.timing.gate_check, time.time()
        shortest = usual / 20 if kind == GateKind.SIGN_IN else usual
        return now + min(max((now - opened_at) / 10, shortest), 15 * usual)

    def _remind_at(self, gate: Gate) -> float:
        life = self.policy.expires_at(gate) - gate.opened_at
        return math.inf if gate.reminded else gate.opened_at + life / 3

    async def _reject(self, gate: Gate, reason: str) -> None:
        if gate.state == GateState.OPEN:
            await self.gates.reject(gate, reason)

    async def _vet(self, turn: Turn, gate: Gate) -> None:
        """Reject a gate that nobody could approve, when it is new or the policy has changed."""
        place = self.policy.place_of(gate, turn, self.in_slack.place)
        try:
            obstacle = await self.policy.obstacle(gate, place)
        except SlackError as error:
            # Clicks are refused for as long as this lasts, so the gate can safely stay open.
            log.warning("cannot look up the approvers", cause=str(error))
            return
        if obstacle is None:
            await self.gates.mark_vetted(gate, self.policy.hash_for(gate))
        elif gate.kind == GateKind.EITHER:
            await self._reject(gate, f"{obstacle} {wording.MAY_BE_A_GATE}")
        else:
            await self._reject(gate, obstacle)

    async def _check_task(self, turn: Turn, gate: Gate, follower: Follower) -> None:
        await self.gates.check_later(gate, self._next_check(gate.kind, gate.opened_at))
        try:
            remark = why_not_parked(await follower.probe(), gate)
        except AgentError as error:
            if not is_task_gone(error):
                log.warning("cannot check on a parked task", cause=str(error))
                return
            remark = wording.TASK_ENDED
        if remark and gate.state == GateState.OPEN:
            await self.gates.close(turn, gate, Closure.OVERTAKEN, remark)
