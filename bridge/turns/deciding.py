"""Takes a decision to the agent: only while the task is parked at that very gate."""

import asyncio
import uuid
from dataclasses import dataclass

import structlog

from bridge.a2a.errors import AgentError, Dropped, HttpError, RpcError, Unavailable, is_task_gone
from bridge.a2a.wire import Frame, Message, Part
from bridge.backoff import time_to_land
from bridge.noorle.agents import Agent
from bridge.noorle.dialects import names_its_gate
from bridge.slack import wording
from bridge.store.tables import Gate, GateState, Turn, TurnState, Verdict
from bridge.turns import gates
from bridge.turns.follower import Follower, Patience
from bridge.turns.gate_watch import why_not_parked
from bridge.turns.held import Held
from bridge.turns.request import attachments, slack_ids

log = structlog.get_logger()

_MOST_DOUBTFUL_SENDS = 3
_REPLY_GRACE_SECONDS = 2


class NotTaken(Exception):
    """The task is, as far as we know, still parked there. The text says why, for the card."""


@dataclass
class Courier:
    held: Held
    turn: Turn
    gate: Gate
    agent: Agent
    follower: Follower
    # Sends of this decision that the agent may have taken without our hearing of it.
    doubts: int = 0

    async def deliver(self) -> None:
        """Returns with the gate closed and the task moving, or raises NotTaken."""
        self.follower.deciding = self.gate.fingerprint
        try:
            await self._deliver()
        except AgentError as error:
            if is_task_gone(error):
                await self._close_overtaken(wording.TASK_ENDED)
                raise
            if self.follower.frames and not self._is_parked:
                await self._close_overtaken(wording.SETTLED_ELSEWHERE)
                raise
            why = wording.NOT_CONFIRMED if self.doubts else self._explain(error)
            raise NotTaken(why) from error

    @property
    def _is_parked(self) -> bool:
        return self.follower.answer.gate_fingerprint == self.gate.fingerprint

    async def _deliver(self) -> None:
        gate, patience = self.gate, Patience(self.held.policy.timing)
        self.doubts = int(gate.state == GateState.SENDING)
        refusal: AgentError | None = None
        while True:
            if self.doubts:
                await asyncio.sleep(time_to_land(self.held.policy.timing.retry))
            await self.follower.look()
            if remark := why_not_parked(self.follower.answer, gate):
                await self._close_overtaken(remark)
                return
            self._check_may_send(refusal)
            try:
                reply = await self._send()
            except Unavailable as error:
                if not self.doubts:
                    gates.move(self.held, gate, gates.Step.NOT_SENT)
                    await self.held.lease.save(gate)
                await self.follower.hold_on(patience, error)
            except AgentError as error:
                log.warning("a decision got no good reply", cause=str(error))
                if isinstance(error, RpcError) or not error.may_have_run:
                    refusal = error
                self.doubts += error.may_have_run
            else:
                await self._take_in(reply)
                if self._is_parked:
                    raise NotTaken(self._explain(None))
                await self._close("taken")
                return

    def _check_may_send(self, refusal: AgentError | None) -> None:
        gate = self.gate
        if refusal:
            raise NotTaken(self._explain(refusal))
        can_decide = gates.is_votable(gate) and self.agent.dialect.can_decide(gate.parts)
        if gate.verdict != Verdict.REPLY and not can_decide:
            raise NotTaken("" if gate.verdict == Verdict.REJECT else wording.UNKNOWN_FORM)
        if self.turn.stopped_by and gate.verdict != Verdict.REJECT:
            raise NotTaken(wording.NOT_CONFIRMED if self.doubts else wording.STOPPED_FIRST)
        if self.doubts:
            # A copy that names no gate could land on the next one.
            requests = self.agent.dialect.requests(gate.parts)
            safe = gate.verdict != Verdict.REPLY and names_its_gate(requests, self._parts())
            if not safe or self.doubts >= _MOST_DOUBTFUL_SENDS:
                raise NotTaken(wording.NOT_CONFIRMED)

    def _parts(self) -> list[Part]:
        gate, dialect = self.gate, self.agent.dialect
        if gate.verdict == Verdict.REPLY:
            return [Part(text=gate.words)]
        approve = gate.verdict == Verdict.APPROVE
        return dialect.decision(dialect.requests(gate.parts), approve=approve, reason=gate.words)

    async def _send(self) -> Frame | None:
        held, gate = self.held, self.gate
        async with attachments(held, self.turn, gate.files) as attached:
            message = Message(
                messageId=str(uuid.uuid4()),
                role="ROLE_USER",
                taskId=gate.task_id,
                contextId=self.follower.answer.context_id or held.thread.context_id,
                parts=[*attached.parts, *self._parts()],
                metadata={"slack": slack_ids(held, self.turn) | {"decided_by": gate.decided_by}},
            )
            gates.move(held, gate, gates.Step.SEND)
            await held.lease.save(gate, gates.entry(held, gate, "sending"))
            return await self._reply_while_following(message)

    async def _take_in(self, reply: Frame | None) -> None:
        if reply is not None:
            self.follower.on_frame(reply)
            if not reply.get("task"):
                # A bare message does not say what became of the gate.
                self.doubts += 1
                await self.follower.look()

    async def _reply_while_following(self, message: Message) -> Frame | None:
        """SendMessage returns only at the next halt, so a subscription shows the text meanwhile."""
        sending = asyncio.create_task(self.follower.client.send(message))
        following = asyncio.create_task(self._follow_beside())
        try:
            while not (sending.done() or self.follower.is_settled):
                waiting = [task for task in (sending, following) if not task.done()]
                timeout = self.held.policy.timing.patience
                done, _ = await asyncio.wait(
                    waiting, timeout=timeout, return_when="FIRST_COMPLETED"
                )
                if not done and self._is_parked:
                    raise Dropped("no reply, and the task has not moved")
                if following.done():
                    following.result()
            await asyncio.wait([sending], timeout=_REPLY_GRACE_SECONDS)
            await self.follower.client.doze.catch_up()
            return sending.result() if sending.done() else None
        finally:
            sending.cancel()
            following.cancel()

    async def _follow_beside(self) -> None:
        try:
            await self.follower.follow()
        except (RpcError, HttpError, Unavailable, Dropped) as error:
            log.info("no live text beside a decision", cause=str(error))

    async def _close_overtaken(self, remark: str) -> None:
        """The task has left the gate, and no reply says that it was our doing."""
        if self.doubts:
            await self._close("moved_on", wording.REPLY_LOST)
        else:
            await self._close("overtaken", remark)

    async def _close(self, outcome: str, remark: str = "") -> None:
        self.follower.deciding = None
        self.turn.state = TurnState.RUNNING
        await self.held.lease.save(self.turn, *gates.closed(self.held, self.gate, outcome, remark))

    def _explain(self, error: AgentError | None) -> str:
        if error is None:
            return f"{wording.NOT_TAKEN} {wording.STILL_PARKED}"
        forbidden = isinstance(error, HttpError) and error.status == 403
        logged_in = self.held.services.agents.is_logged_in(self.agent, self.turn.author)
        if (forbidden or isinstance(error, RpcError)) and gates.is_votable(self.gate):
            said = error.detail if isinstance(error, RpcError) else ""
            hint = "" if logged_in else f" {wording.NEEDS_A_USER}"
            return wording.with_detail(wording.NOT_TAKEN + hint, said)
        return f"{wording.NOT_TAKEN} {wording.failure(error)}"
