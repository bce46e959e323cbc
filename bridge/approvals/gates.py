"""A gate's life. Every step is saved in one transaction with its audit entry."""

import time
from collections.abc import Awaitable, Callable, Sequence
from enum import Enum, auto
from typing import Any

from sqlmodel import SQLModel

from bridge.a2a.answer import Offsets, digest
from bridge.approvals.parks import Park
from bridge.slack import wording
from bridge.store.audit_tables import AuditedAction, AuditEntry, AuditEvent
from bridge.store.lease import Lease
from bridge.store.tables import Closure, Gate, GateKind, GateState, Reply, Signal, Turn, Verdict
from bridge.turns.states import TurnStep, move


class GateStep(Enum):
    DECIDE = auto()
    SEND = auto()
    NOT_SENT = auto()
    # Before it was sent, the decision lost its votes or its reply.
    REOPEN = auto()
    CLOSE = auto()


# A second decision, or a send without one, is a pair that this table lacks.
MOVES = {
    (GateState.OPEN, GateStep.DECIDE): GateState.DECIDED,
    (GateState.OPEN, GateStep.CLOSE): GateState.CLOSED,
    (GateState.DECIDED, GateStep.SEND): GateState.SENDING,
    (GateState.DECIDED, GateStep.REOPEN): GateState.OPEN,
    (GateState.DECIDED, GateStep.CLOSE): GateState.CLOSED,
    (GateState.SENDING, GateStep.SEND): GateState.SENDING,
    (GateState.SENDING, GateStep.NOT_SENT): GateState.DECIDED,
    (GateState.SENDING, GateStep.CLOSE): GateState.CLOSED,
}


class ThreadGates:
    """The gates' part of a held thread's state."""

    def __init__(self, lease: Lease, gates: list[Gate], link: str) -> None:
        self.all = gates
        self.thread_link = link
        # When this process last found the votes on a gate to be enough.
        self.judged_at: dict[str, float] = {}
        # Changes to a reply that came during its send, and apply if that is turned away.
        self.if_not_sent: list[Callable[[], Awaitable[None]]] = []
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
        move(turn, TurnStep.PARK)
        turn.segment_offsets.append((turn.segment_offsets[-1] if turn.segment else {}) | offsets)
        rows.append(AuditedAction(id=digest(gate.parts), parts=gate.parts))
        rows.append(self._entry(gate, AuditEvent.OPENED, gate.asker, gate.kind))
        if turn.stopped_by:
            rows.append(self._stop(gate, turn.stopped_by, time.time()))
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

    async def set_kind(self, gate: Gate, kind: GateKind) -> None:
        gate.kind, gate.remark, gate.vetted_under = kind, "", None
        if kind != GateKind.EITHER and gate.state == GateState.OPEN and gate.reply:
            gate.reply, gate.files, gate.votes = _next_reply(gate), [], []
        await self._lease.save(gate)

    async def mark_vetted(self, gate: Gate, policy_hash: str) -> None:
        gate.vetted_under = policy_hash
        await self._lease.save(gate)

    async def refuse(self, gate: Gate, click: Signal, why: str) -> None:
        entry = self._entry(gate, AuditEvent.REFUSED, click.author, f"{click.kind}: {why}")
        await self._lease.save(entry, handled=click)

    async def vote(self, gate: Gate, click: Signal, votes: list[str], *, is_enough: bool) -> None:
        gate.votes = votes
        self.check_soon(gate)
        entries = [self._entry(gate, AuditEvent.VOTE, click.author)]
        if is_enough:
            reply = gate.reply.get("text")
            self._decide(
                gate, Verdict.APPROVE if reply is None else Verdict.REPLY, votes, reply or ""
            )
            entries.append(self._entry(gate, AuditEvent.APPROVED, votes[-1], " ".join(votes)))
        await self._lease.save(gate, *entries, handled=click)

    async def reject(self, gate: Gate, reason: str, click: Signal | None = None) -> None:
        """Reject a gate for the person who clicked, or with no click, for the bridge itself."""
        person, at = (click.author, click.received_at) if click else ("", time.time())
        await self._lease.save(gate, self._reject(gate, person, reason, at), handled=click)

    async def stop(
        self, turn: Turn, gate: Gate, person: str, at: float, *, may_reject: bool
    ) -> None:
        entry = self._reject(gate, person, "", at) if may_reject else self._stop(gate, person, at)
        await self._lease.save(turn, gate, entry)

    async def stop_after_decision(
        self, turn: Turn, person: str, at: float, handled: Signal | None
    ) -> None:
        """Save a turn that is stopped at no open gate. Stopping an approved action refuses it."""
        gates = [gate for gate in self.of(turn) if gate.is_votable]
        if gates:
            self._note_refusal_at(at)
        entries = [self._entry(gate, AuditEvent.STOPPED, person) for gate in gates[-1:]]
        await self._lease.save(turn, *entries, handled=handled)

    async def answer(
        self,
        gate: Gate,
        reply: Reply,
        files: Sequence[Any] = (),
        *,
        also: Turn | None = None,
        handled: Signal | None = None,
        votes: Sequence[str] = (),
    ) -> None:
        """Take a reply. One that is held waits on the card, with only these votes."""
        entries, text = self._reopen_if_decided(gate), reply["text"]
        gate.files, gate.votes = list(files), list(votes)
        if gate.kind == GateKind.SIGN_IN:
            # What is typed at a sign-in may be a password, so it is kept only until it is sent.
            said, origin = "", reply.copy()
            origin.pop("text")
            gate.reply = _next_reply(gate) | origin
        else:
            gate.reply = _next_reply(gate) | reply
            said = "\n".join(filter(None, [text, *reply["file_names"]]))
        if reply.get("is_held"):
            self.check_soon(gate)
            entries.append(self._entry(gate, AuditEvent.REPLY_HELD, gate.replier, said))
        else:
            self._decide(gate, Verdict.REPLY, [gate.replier], text)
            entries.append(self._entry(gate, AuditEvent.REPLIED, gate.replier, said))
        await self._lease.save(gate, *entries, *filter(None, [also]), handled=handled)

    async def withdraw_reply(self, gate: Gate, deletion: Signal) -> None:
        entries = self._reopen_if_decided(gate)
        entries.append(self._entry(gate, AuditEvent.WITHDRAWN, gate.replier))
        gate.reply, gate.files, gate.votes = _next_reply(gate), [], []
        self.check_soon(gate)
        await self._lease.save(gate, *entries, handled=deletion)

    async def reopen(self, gate: Gate, votes: list[str]) -> None:
        """Open a gate again whose decision no longer meets the policy. These votes still count."""
        if gate.verdict == Verdict.REPLY and gate.kind == GateKind.ACTION:
            gate.reply, gate.files, votes = _next_reply(gate), [], []
        elif gate.verdict == Verdict.REPLY:
            names = [str(file.get("name")) for file in gate.files]
            gate.reply = gate.reply | _next_reply(gate)
            gate.reply |= Reply(text=gate.words, file_names=names, is_held=True)
        entries = self._reopen_if_decided(gate)
        gate.votes = votes
        await self._lease.save(gate, *entries)

    async def mark_sending(self, gate: Gate) -> None:
        self._move(gate, GateStep.SEND)
        self._forget_secret(gate)
        await self._lease.save(gate, self._entry(gate, AuditEvent.SENDING))

    async def mark_not_sent(self, gate: Gate, words: str) -> None:
        self._move(gate, GateStep.NOT_SENT)
        gate.words = words
        await self._lease.save(gate)
        while self.if_not_sent:
            await self.if_not_sent.pop(0)()

    async def close(self, turn: Turn, gate: Gate, closure: Closure, remark: str = "") -> None:
        """Close a gate that the task has left, and let its turn run on."""
        move(turn, TurnStep.RESUME)
        await self._lease.save(turn, *self._close(gate, closure, remark))

    def note_refusal(self, gate: Gate, why: str) -> None:
        # The gate stays pending, so that a crash before the task is cancelled still cancels it.
        gate.closure, gate.remark = Closure.CANCELLED, why

    def cancel_pending(self) -> list[SQLModel]:
        """Close the gate of a turn that is ending, and return the rows to save with that end."""
        if (gate := self.pending) is None:
            return []
        if gate.state == GateState.SENDING and gate.closure is None:
            return self._close(gate, Closure.INTERRUPTED, "")
        stopped = "" if gate.verdict == Verdict.REJECT else wording.STOPPED_FIRST
        return self._close(gate, Closure.CANCELLED, gate.remark or stopped)

    def _move(self, gate: Gate, step: GateStep) -> None:
        if gate.state == GateState.OPEN and gate.kind == GateKind.ACTION:
            self._lease.thread.gated = [gate.opened_at, time.time()]
        gate.state = MOVES[gate.state, step]

    def _decide(self, gate: Gate, verdict: Verdict, by: list[str], words: str) -> None:
        self._move(gate, GateStep.DECIDE)
        gate.verdict, gate.decided_by, gate.words, gate.remark = verdict, by, words, ""
        self.judged_at[gate.id] = time.monotonic()

    def _reject(self, gate: Gate, person: str, reason: str, at: float) -> AuditEntry:
        self._decide(gate, Verdict.REJECT, [person] if person else [], reason)
        gate.files = []
        if gate.is_votable:
            self._note_refusal_at(at)
        return self._entry(gate, AuditEvent.REJECTED, person, reason)

    def _note_refusal_at(self, at: float) -> None:
        self._lease.thread.refused_at = max(at, self._lease.thread.refused_at or 0)

    def _stop(self, gate: Gate, person: str, at: float) -> AuditEntry:
        self._reject(gate, "", "", at)
        gate.stopped_by = person
        return self._entry(gate, AuditEvent.STOPPED, person)

    def _reopen_if_decided(self, gate: Gate) -> list[AuditEntry]:
        if gate.state == GateState.OPEN:
            return []
        self._move(gate, GateStep.REOPEN)
        gate.verdict, gate.decided_by, gate.words, gate.vetted_under = None, [], "", None
        return [self._entry(gate, AuditEvent.REOPENED)]

    def _forget_secret(self, gate: Gate) -> None:
        if gate.kind == GateKind.SIGN_IN and gate.verdict == Verdict.REPLY:
            gate.words = ""

    def _close(self, gate: Gate, closure: Closure, remark: str) -> list[SQLModel]:
        self._move(gate, GateStep.CLOSE)
        self._forget_secret(gate)
        self.if_not_sent.clear()
        if closure == Closure.OVERTAKEN and gate.is_votable:
            # It may have been refused elsewhere.
            self._note_refusal_at(time.time())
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


def _next_reply(gate: Gate) -> Reply:
    return Reply(number=gate.reply.get("number", 0) + 1)
