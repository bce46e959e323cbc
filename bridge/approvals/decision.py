"""Takes a decision to the agent, and only while the task is parked at that very gate."""

import asyncio
import time
from dataclasses import dataclass

import structlog

from bridge.a2a.errors import AgentError, HttpError, RpcError, Unavailable, is_task_gone
from bridge.a2a.follower import Follower, RetryDeadline
from bridge.a2a.model import Frame, Part, user_message
from bridge.agents.dialects import Dialects, names_its_gate
from bridge.approvals.gates import ThreadGates
from bridge.approvals.parks import why_not_parked
from bridge.approvals.policy import GatePolicy
from bridge.approvals.stops import Stops
from bridge.backoff import time_to_land
from bridge.slack import wording
from bridge.slack.api import SlackError, retrying
from bridge.slack.wording_failures import failure
from bridge.store.tables import Closure, Gate, GateKind, GateState, Turn, Verdict
from bridge.turns.request import Requests

log = structlog.get_logger()

_MOST_UNCONFIRMED_SENDS = 3


class NotTaken(Exception):
    """The task is, as far as we know, still parked there. The text says why, for the card."""


class ReplyRefused(NotTaken):
    """The agent takes no reply on this task, and certainly did nothing with ours."""


class Reopened(Exception):
    """The decision no longer stands as it was, and nothing has been sent."""


@dataclass
class DecisionSender:
    gates: ThreadGates
    requests: Requests
    policy: GatePolicy
    stops: Stops
    turn: Turn
    dialects: Dialects
    follower: Follower
    is_logged_in: bool
    # The sends of this decision that the agent may have taken without our hearing of it.
    _unconfirmed: int = 0

    async def deliver(self, gate: Gate) -> None:
        """Send the decision and close the gate, or raise NotTaken or Reopened."""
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

    async def close_if_taken(self) -> None:
        """After a stop has cut `deliver` short, record a decision that had moved the task."""
        gate = self.gates.pending
        if (
            gate
            and gate.state == GateState.SENDING
            and self.follower.frames
            and not self._is_parked_at(gate)
        ):
            if self._unconfirmed:
                await self._close(gate, Closure.MOVED_ON, wording.REPLY_LOST)
            else:
                await self._close(gate, Closure.TAKEN)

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
            words, version = gate.words, gate.version
            await self._judge_again(gate)
            try:
                reply = await self._send(gate, version)
            except Unavailable as error:
                if not self._unconfirmed:
                    await self.gates.mark_not_sent(gate, words)
                await follower.wait_to_retry(deadline, error)
            except AgentError as error:
                log.warning("a decision got no good reply", cause=str(error))
                if gate.verdict == Verdict.REPLY and _turns_away_replies(error):
                    raise ReplyRefused(wording.REPLY_REFUSED) from error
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

    async def _judge_again(self, gate: Gate) -> None:
        """Make sure that what is about to resume the task meets the policy at this moment."""
        if not gate.is_votable or gate.verdict in (Verdict.REJECT, None):
            return
        timing, version = self.follower.timing, gate.version
        deadline = time.monotonic() + timing.patience
        try:
            votes, is_met = await retrying(
                lambda: self._count(gate),
                timing.retry,
                is_still_wanted=lambda: time.monotonic() < deadline and not self.turn.stopped_by,
            )
        except SlackError as error:
            log.warning("a decision cannot be checked, so it is not sent", cause=str(error))
            votes, is_met = gate.decided_by, False
        if is_met or self.turn.stopped_by or gate.version != version:
            return
        if self._unconfirmed:
            raise NotTaken(wording.NOT_CONFIRMED)
        await self.gates.reopen(gate, votes)
        raise Reopened

    async def _count(self, gate: Gate) -> tuple[list[str], bool]:
        """Give the decision's votes that still count, and whether they are enough."""
        await self.stops.apply_undelivered(self.turn, gate)
        votes, judged_at = gate.decided_by, self.gates.judged_at.get(gate.id)
        is_met = gate.verdict == Verdict.APPROVE or gate.kind != GateKind.ACTION
        # A click that was judged only just now need not be looked up twice.
        if not judged_at or time.monotonic() - judged_at > time_to_land(self.follower.timing.retry):
            voters = await self.policy.electorate_now(gate, votes)
            votes = voters.counted(votes)
            is_met &= voters.is_met_by(votes)
        return votes, is_met and time.time() < self.policy.expires_at(gate)

    def _check_may_send(self, gate: Gate, version: str) -> None:
        if gate.state == GateState.OPEN or gate.version != version:
            raise Reopened
        is_reply, is_rejection = gate.verdict == Verdict.REPLY, gate.verdict == Verdict.REJECT
        # Where nobody chose to reject what may be a mere question, the task is cancelled instead.
        is_unanswerable = gate.kind == GateKind.EITHER and not (gate.decided_by or gate.stopped_by)
        if not is_reply and (is_unanswerable or not self.policy.can_be_decided(gate)):
            raise NotTaken("" if is_rejection else wording.UNKNOWN_FORM)
        if self.turn.stopped_by and not is_rejection:
            raise NotTaken(wording.NOT_CONFIRMED if self._unconfirmed else wording.STOPPED_FIRST)
        if self._unconfirmed:
            # A copy that names no gate could land on the next one.
            requests = self.dialects.for_park(gate.parts).requests(gate.parts)
            safe = not is_reply and names_its_gate(requests, self._parts(gate))
            if not safe or self._unconfirmed >= _MOST_UNCONFIRMED_SENDS:
                raise NotTaken(wording.NOT_CONFIRMED)

    def _parts(self, gate: Gate) -> list[Part]:
        dialect = self.dialects.for_park(gate.parts)
        if gate.verdict == Verdict.REPLY:
            return dialect.reply(gate.parts if gate.kind != GateKind.SIGN_IN else [], gate.words)
        approve = gate.verdict == Verdict.APPROVE
        return dialect.decision(dialect.requests(gate.parts), approve=approve, reason=gate.words)

    async def _send(self, gate: Gate, version: str) -> Frame | None:
        async with self.requests.attachments(self.turn, gate.files) as attached:
            # Nothing is awaited between this check and the gate's move to `sending`.
            self._check_may_send(gate, version)
            ids = self.requests.slack_ids(self.turn)
            if gate.verdict == Verdict.REPLY:
                ids["user_id"] = gate.replier
            if gate.verdict != Verdict.REPLY or gate.reply.get("is_held"):
                ids["decided_by"] = gate.decided_by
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
        return f"{wording.NOT_TAKEN} {failure(error, has_own_login=self.turn.has_own_login)}"


def _turns_away_replies(error: AgentError) -> bool:
    is_bad_request = isinstance(error, HttpError) and error.status in (400, 409, 422)
    return is_bad_request or (isinstance(error, RpcError) and not error.may_have_run)
