"""Takes a decision to the agent, and only while the task is parked at that very gate."""

import asyncio
from dataclasses import dataclass

import structlog

from bridge.a2a.errors import AgentError, HttpError, RpcError, Unavailable, is_task_gone
from bridge.a2a.follower import Follower, RetryDeadline
from bridge.a2a.model import Frame, Part, user_message
from bridge.agents.dialects import Dialect, names_its_gate
from bridge.approvals.gates import ThreadGates
from bridge.approvals.parks import why_not_parked
from bridge.backoff import time_to_land
from bridge.slack import wording
from bridge.slack.wording_failures import failure
from bridge.store.tables import Closure, Gate, GateState, Turn, Verdict
from bridge.turns.request import Requests

log = structlog.get_logger()

_MOST_UNCONFIRMED_SENDS = 3


class NotTaken(Exception):
    """The task is, as far as we know, still parked there. The text says why, for the card."""


@dataclass
class DecisionSender:
    gates: ThreadGates
    requests: Requests
    turn: Turn
    dialect: Dialect
    follower: Follower
    is_logged_in: bool
    # The sends of this decision that the agent may have taken without our hearing of it.
    _unconfirmed: int = 0

    async def deliver(self, gate: Gate) -> None:
        """Send the decision and close the gate, or raise NotTaken."""
        self.follower.answering = gate.fingerprint
        self._unconfirmed = int(gate.state == GateState.SENDING)
        try:
            await self._deliver(gate)
        except AgentError as error:
            if is_task_gone(error):
                await self._close_overtaken(gate, wording.TASK_ENDED)
                raise
            if self.follower.frames and not self._is_parked_at(gate):
                await self._close_overtaken(gate, wording.SETTLED_ELSEWHERE)
                raise
            why = wording.NOT_CONFIRMED if self._unconfirmed else self._explain(gate, error)
            raise NotTaken(why) from error

    def _is_parked_at(self, gate: Gate) -> bool:
        return self.follower.answer.gate_fingerprint == gate.fingerprint

    async def _deliver(self, gate: Gate) -> None:
        follower, deadline = self.follower, RetryDeadline(self.follower.timing)
        refusal: AgentError | None = None
        while True:
            if self._unconfirmed:
                await asyncio.sleep(time_to_land(follower.timing.retry))
            await follower.refresh()
            if remark := why_not_parked(follower.answer, gate):
                await self._close_overtaken(gate, remark)
                return
            if refusal:
                raise NotTaken(self._explain(gate, refusal))
            self._check_may_send(gate)
            try:
                reply = await self._send(gate)
            except Unavailable as error:
                if not self._unconfirmed:
                    await self.gates.mark_not_sent(gate)
                await follower.wait_to_retry(deadline, error)
            except AgentError as error:
                log.warning("a decision got no good reply", cause=str(error))
                if isinstance(error, RpcError) or not error.may_have_run:
                    refusal = error
                self._unconfirmed += error.may_have_run
            else:
                self._unconfirmed += reply is not None and not reply.get("task")
                await follower.take_reply(reply)
                if self._is_parked_at(gate):
                    raise NotTaken(f"{wording.NOT_TAKEN} {wording.STILL_PARKED}")
                await self._close(gate, Closure.TAKEN)
                return

    def _check_may_send(self, gate: Gate) -> None:
        is_reply, is_rejection = gate.verdict == Verdict.REPLY, gate.verdict == Verdict.REJECT
        if not (is_reply or (gate.is_votable and self.dialect.can_decide(gate.parts))):
            raise NotTaken("" if is_rejection else wording.UNKNOWN_FORM)
        if self.turn.stopped_by and not is_rejection:
            raise NotTaken(wording.NOT_CONFIRMED if self._unconfirmed else wording.STOPPED_FIRST)
        if self._unconfirmed:
            # A copy that names no gate could land on the next one.
            requests = self.dialect.requests(gate.parts)
            safe = not is_reply and names_its_gate(requests, self._parts(gate))
            if not safe or self._unconfirmed >= _MOST_UNCONFIRMED_SENDS:
                raise NotTaken(wording.NOT_CONFIRMED)

    def _parts(self, gate: Gate) -> list[Part]:
        if gate.verdict == Verdict.REPLY:
            return [Part(text=gate.words)]
        requests, approve = self.dialect.requests(gate.parts), gate.verdict == Verdict.APPROVE
        return self.dialect.decision(requests, approve=approve, reason=gate.words)

    async def _send(self, gate: Gate) -> Frame | None:
        ids = self.requests.slack_ids(self.turn) | {"decided_by": gate.decided_by}
        async with self.requests.attachments(self.turn, gate.files) as attached:
            message = user_message(
                [*attached.parts, *self._parts(gate)],
                taskId=gate.task_id,
                contextId=self.follower.answer.context_id,
                metadata={"slack": ids},
            )
            await self.gates.mark_sending(gate)
            return await self.follower.resume(message)

    async def _close_overtaken(self, gate: Gate, remark: str) -> None:
        """Close a gate that the task has left, though no reply says that this was our doing."""
        if self._unconfirmed:
            await self._close(gate, Closure.MOVED_ON, wording.REPLY_LOST)
        else:
            await self._close(gate, Closure.OVERTAKEN, remark)

    async def _close(self, gate: Gate, closure: Closure, remark: str = "") -> None:
        self.follower.answering = None
        await self.gates.close(self.turn, gate, closure, remark)

    def _explain(self, gate: Gate, error: AgentError) -> str:
        forbidden = isinstance(error, HttpError) and error.status == 403
        if (forbidden or isinstance(error, RpcError)) and gate.is_votable:
            said = error.detail if isinstance(error, RpcError) else ""
            hint = "" if self.is_logged_in else f" {wording.NEEDS_A_USER}"
            return wording.with_detail(wording.NOT_TAKEN + hint, said)
        return f"{wording.NOT_TAKEN} {failure(error)}"
