"""A gate's life. Every step is saved in one transaction with its audit entry."""

import asyncio
import time
from enum import Enum, auto

from sqlmodel import SQLModel

from bridge.a2a.answer import digest
from bridge.a2a.wire import Part, State
from bridge.config.policy import Quorum
from bridge.noorle.action import texts_to_test
from bridge.noorle.dialects import Dialect, Request
from bridge.store.tables import AuditedAction, AuditEntry, Gate, GateKind, GateState, Verdict
from bridge.turns.held import Held
from bridge.turns.rules import Electorate, groups_in, quorums_for


class Step(Enum):
    DECIDE = auto()
    SEND = auto()
    NOT_SENT = auto()
    CLOSE = auto()


# A second decision, or a send without one, is a pair that this table lacks.
_MOVES = {
    (GateState.OPEN, Step.DECIDE): GateState.DECIDED,
    (GateState.OPEN, Step.CLOSE): GateState.CLOSED,
    (GateState.DECIDED, Step.SEND): GateState.SENDING,
    (GateState.DECIDED, Step.CLOSE): GateState.CLOSED,
    (GateState.SENDING, Step.SEND): GateState.SENDING,
    (GateState.SENDING, Step.NOT_SENT): GateState.DECIDED,
    (GateState.SENDING, Step.CLOSE): GateState.CLOSED,
}


def move(held: Held, gate: Gate, step: Step) -> None:
    if gate.state == GateState.OPEN and gate.kind == GateKind.ACTION:
        held.thread.gated = [gate.opened_at, time.time()]
    gate.state = _MOVES[gate.state, step]


def kind_of(state: str, parts: list[Part], dialect: Dialect) -> GateKind:
    if state == State.AUTH_REQUIRED:
        return GateKind.SIGN_IN
    # Data that the dialect does not know may still be an action: no reply can settle it.
    if dialect.requests(parts) or dialect.holds_data(parts):
        return GateKind.ACTION
    # A park that says nothing shows nothing that could be approved.
    return GateKind.QUESTION if dialect.text_is_question or not parts else GateKind.EITHER


def is_votable(gate: Gate) -> bool:
    return gate.kind in (GateKind.ACTION, GateKind.EITHER)


def expires_at(held: Held, gate: Gate) -> float:
    return gate.opened_at + held.policy.approvals.expire_hours * 3600


def requests_of(held: Held, gate: Gate) -> list[Request]:
    agent = held.services.agents.by_name.get(gate.agent)
    return agent.dialect.requests(gate.parts) if agent else []


def quorums_of(held: Held, gate: Gate) -> list[Quorum]:
    """By today's policy, so that tightening it also binds the gates that are open."""
    texts = texts_to_test(gate.parts, requests_of(held, gate))
    return quorums_for(held.policy.approvals, gate.agent, texts)


async def electorate(held: Held, quorums: list[Quorum], asker: str) -> Electorate:
    """With the groups as they are now. Raises SlackError if one cannot be read."""
    groups = sorted(groups_in(quorums))
    members = await asyncio.gather(*map(held.services.directory.members, groups))
    return Electorate(quorums, asker, dict(zip(groups, members, strict=True)))


def entry(held: Held, gate: Gate, event: str, person: str = "", detail: str = "") -> AuditEntry:
    return AuditEntry(
        event=event,
        person=person,
        detail=detail,
        gate_id=gate.id,
        asker=gate.asker,
        agent=gate.agent,
        channel=held.thread.channel,
        task_id=gate.task_id,
        action_hash=digest(gate.parts),
        link=held.services.bot.link(held.thread.channel, held.thread.ts),
    )


# Each of these changes the gate and returns the rows that the caller must save together.


def opened(held: Held, gate: Gate) -> list[SQLModel]:
    held.gates.append(gate)
    action = AuditedAction(id=digest(gate.parts), parts=gate.parts)
    return [gate, action, entry(held, gate, "opened", gate.asker, gate.kind)]


def decided(
    held: Held, gate: Gate, verdict: Verdict, by: list[str], words: str = ""
) -> list[SQLModel]:
    move(held, gate, Step.DECIDE)
    gate.verdict, gate.decided_by, gate.words = verdict, by, words
    event = {Verdict.APPROVE: "approved", Verdict.REJECT: "rejected", Verdict.REPLY: "replied"}
    # What is typed at a sign-in may be a code or a password.
    said = "" if gate.kind == GateKind.SIGN_IN and verdict == Verdict.REPLY else words
    detail = " ".join(by) if verdict == Verdict.APPROVE else said
    return [gate, entry(held, gate, event[verdict], by[-1] if by else "", detail)]


def closed(held: Held, gate: Gate, outcome: str, remark: str = "") -> list[SQLModel]:
    move(held, gate, Step.CLOSE)
    gate.remark, gate.files = remark, []
    return [gate, entry(held, gate, outcome, detail=remark)]
