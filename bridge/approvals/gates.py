"""A gate's life. Every step is saved in one transaction with its audit entry."""

import time
from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from sqlmodel import SQLModel

from bridge.a2a.answer import Offsets, digest
from bridge.approvals.parks import Park
from bridge.slack import wording
from bridge.store.lease import Lease
from bridge.store.tables import (
    AuditedAction,
    AuditEntry,
    AuditEvent,
    Closure,
    Gate,
    GateKind,
    GateState,
    Signal,
    Turn,
    Verdict,
)
from bridge.turns import states as turn_states


class Step(Enum):
    DECIDE = auto()
    SEND = auto()
    NOT_SENT = auto()
    CLOSE = auto()


# A second decision, or a send without one, is a pair that this table lacks.
MOVES = {
    (GateState.OPEN, Step.DECIDE): GateState.DECIDED,
    (GateState.OPEN, Step.CLOSE): GateState.CLOSED,
    (GateState.DECIDED, Step.SEND): GateState.SENDING,
    (GateState.DECIDED, Step.CLOSE): GateState.CLOSED,
    (GateState.SENDING, Step.SEND): GateState.SENDING,
    (GateState.SENDING, Step.NOT_SENT): GateState.DECIDED,
    (GateState.SENDING, Step.CLOSE): GateState.CLOSED,
}
_AUDITED_AS = {
    Verdict.APPROVE: AuditEvent.APPROVED,
    Verdict.REJECT: AuditEvent.REJECTED,
    Verdict.REPLY: AuditEvent.REPLIED,
}


class ThreadGates:
    """The gates' part of a held thread's state."""

    def __init__(self, lease: Lease, gates: list[Gate], link: str) -> None:
        self.all = gates
        self.thread_link = link
        self._lease = lease

    @property
    def pending(self) -> Gate | None:
        """The gate that is not closed yet. A thread has at most one."""
        return next((gate for gate in self.all if gate.state != GateState.CLOSED), None)

    @property
    def open(self) -> Gate | None:
        return self.pending if self.pending and self.pending.state == GateState.OPEN else None

    def of(self, turn: Turn) -> list[Gate]:
        return [gate for gate in self.all if gate.turn_id == turn.id]

    async def find(self, gate_id: str) -> Gate | None:
        known = next((gate for gate in self.all if gate.id == gate_id), None)
        return known or await self._lease.gate(gate_id)

    async def load(self, turn: Turn) -> None:
        """Add the gates of a turn that had ended before the thread was claimed."""
        known = {gate.id for gate in self.all}
        self.all += [gate for gate in await self._lease.gates_of(turn) if gate.id not in known]

    async def add(self, turn: Turn, park: Park, offsets: Offsets, check_at: float) -> None:
        """Open a gate, and begin the turn's next segment so that later text goes below the card."""
        assert turn.task_id and self._lease.thread.agent
        rows = self._close(self.pending, Closure.NOT_TAKEN, park.remark) if self.pending else []
        gate = Gate(
            thread_id=turn.thread_id,
            turn_id=turn.id,
            asker=turn.asker,
            agent=self._lease.thread.agent,
            task_id=turn.task_id,
            fingerprint=park.fingerprint,
            kind=park.kind,
            parts=park.parts,
            check_at=check_at,
        )
        self.all.append(gate)
        turn_states.move(turn, turn_states.Step.PARK)
        turn.segment_offsets.append((turn.segment_offsets[-1] if turn.segment else {}) | offsets)
        rows.append(AuditedAction(id=digest(gate.parts), parts=gate.parts))
        rows.append(self._entry(gate, AuditEvent.OPENED, gate.asker, gate.kind))
        if turn.stopped_by:
            rows.append(self._decide(gate, Verdict.REJECT, [turn.stopped_by]))
        await self._lease.save(turn, gate, *rows)

    def check_soon(self, gate: Gate) -> None:
        """Have the task looked up at once, since somebody is paying attention to its gate."""
        gate.check_at = time.time()

    async def check_later(self, gate: Gate, at: float) -> None:
        gate.check_at = at
        await self._lease.save(gate)

    async def mark_reminded(self, gate: Gate) -> None:
        gate.reminded = True
        await self._lease.save(gate)

    async def allow_only_a_reply(self, gate: Gate, reason: str) -> None:
        gate.kind, gate.remark = GateKind.QUESTION, f"{wording.ONLY_A_REPLY} {reason}"
        await self._lease.save(gate, self._entry(gate, AuditEvent.REPLY_ONLY, detail=reason))

    async def refuse(self, gate: Gate, click: Signal, why: str) -> None:
        entry = self._entry(gate, AuditEvent.REFUSED, click.author, f"{click.kind}: {why}")
        await self._lease.save(entry, handled=click)

    async def vote(self, gate: Gate, click: Signal, votes: list[str], *, is_enough: bool) -> None:
        gate.votes = votes
        self.check_soon(gate)
        entries = [self._entry(gate, AuditEvent.VOTE, click.author)]
        if is_enough:
            entries.append(self._decide(gate, Verdict.APPROVE, votes))
        await self._lease.save(gate, *entries, handled=click)

    async def decide(
        self,
        gate: Gate,
        verdict: Verdict,
        by: list[str],
        words: str = "",
        *,
        files: Sequence[Any] = (),
        also: Turn | None = None,
        handled: Signal | None = None,
    ) -> None:
        entry = self._decide(gate, verdict, by, words)
        gate.files = list(files)
        await self._lease.save(gate, entry, *filter(None, [also]), handled=handled)

    async def mark_sending(self, gate: Gate) -> None:
        self._move(gate, Step.SEND)
        await self._lease.save(gate, self._entry(gate, AuditEvent.SENDING))

    async def mark_not_sent(self, gate: Gate) -> None:
        self._move(gate, Step.NOT_SENT)
        await self._lease.save(gate)

    async def close(self, turn: Turn, gate: Gate, closure: Closure, remark: str = "") -> None:
        """Close a gate that the task has left, and let its turn run on."""
        turn_states.move(turn, turn_states.Step.RESUME)
        await self._lease.save(turn, *self._close(gate, closure, remark))

    def note_refusal(self, gate: Gate, why: str) -> None:
        # The gate stays pending, so that a crash before the task is cancelled still cancels it.
        gate.remark = why

    def cancel_pending(self) -> list[SQLModel]:
        """Close the gate of a turn that is ending, and return the rows to save with that end."""
        if (gate := self.pending) is None:
            return []
        if gate.state == GateState.SENDING and not gate.remark:
            return self._close(gate, Closure.INTERRUPTED, "")
        return self._close(gate, Closure.CANCELLED, gate.remark or wording.STOPPED_FIRST)

    def _move(self, gate: Gate, step: Step) -> None:
        if gate.state == GateState.OPEN and gate.kind == GateKind.ACTION:
            self._lease.thread.gated = [gate.opened_at, time.time()]
        gate.state = MOVES[gate.state, step]

    def _decide(self, gate: Gate, verdict: Verdict, by: list[str], words: str = "") -> AuditEntry:
        self._move(gate, Step.DECIDE)
        gate.verdict, gate.decided_by, gate.words, gate.remark = verdict, by, words, ""
        # What is typed at a sign-in may be a code or a password.
        said = "" if gate.kind == GateKind.SIGN_IN and verdict == Verdict.REPLY else words
        detail = " ".join(by) if verdict == Verdict.APPROVE else said
        return self._entry(gate, _AUDITED_AS[verdict], by[-1] if by else "", detail)

    def _close(self, gate: Gate, closure: Closure, remark: str) -> list[SQLModel]:
        self._move(gate, Step.CLOSE)
        gate.closure, gate.remark, gate.files = closure, remark, []
        event = AuditEvent.CANCELLED if closure == Closure.INTERRUPTED else AuditEvent(closure)
        return [gate, self._entry(gate, event, detail=remark)]

    def _entry(
        self, gate: Gate, event: AuditEvent, person: str = "", detail: str = ""
    ) -> AuditEntry:
        return AuditEntry(
            event=event,
            person=person,
            detail=detail,
            gate_id=gate.id,
            asker=gate.asker,
            agent=gate.agent,
            channel=self._lease.thread.channel,
            task_id=gate.task_id,
            action_hash=digest(gate.parts),
            link=self.thread_link,
        )
