"""An open gate between clicks: its card, its reminder, its expiry and its task."""

import time

import structlog

from bridge.a2a.answer import Answer
from bridge.a2a.errors import TASK_NOT_FOUND, AgentError, RpcError
from bridge.noorle.agents import Agent
from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.store.tables import Gate, GateKind, GateState, Turn, TurnState, Verdict
from bridge.turns import gates
from bridge.turns.gate_cards import CardNotShown, card_tag, instructions, remind, show_cards
from bridge.turns.held import Held

log = structlog.get_logger()


async def tend(held: Held, turn: Turn, gate: Gate, agent: Agent) -> None:
    """Do what is due. A click may settle the gate during any wait in here."""
    is_new = card_tag(gate) not in turn.posts
    if is_new and gates.is_votable(gate) and (obstacle := await _obstacle(held, gate)):
        if gate.kind == GateKind.EITHER:
            # It cannot be approved, but it may be a question, which the asker can still answer.
            gate.kind = GateKind.QUESTION
            await held.lease.save(gate)
        else:
            await _reject(held, gate, obstacle)
    if time.time() >= gates.expires_at(held, gate):
        await _reject(held, gate, wording.EXPIRED)
    if gate.state == GateState.OPEN and time.time() >= gate.check_at:
        await _check_task(held, turn, gate, agent)
    if gate.state != GateState.OPEN:
        return
    try:
        await show_cards(held, turn)
    except CardNotShown:
        await _reject(held, gate, wording.CARD_NOT_SHOWN)
        return
    if is_new and gate.kind == GateKind.SIGN_IN:
        held.chore(held.tell(gate.asker, instructions(gate), held.place))
    if gate.state == GateState.OPEN and time.time() >= _remind_at(held, gate):
        try:
            await remind(held, turn, gate)
        except SlackError as error:
            log.warning("a reminder was refused", cause=str(error))
        gate.reminded = True
        await held.lease.save(gate)


def next_due(held: Held, gate: Gate) -> float:
    return min(gate.check_at, _remind_at(held, gate), gates.expires_at(held, gate))


def schedule_check(held: Held, gate: Gate) -> None:
    """Old gates are asked about less often; a sign-in is watched closely at first."""
    usual, age = held.policy.timing.gate_check, time.time() - gate.opened_at
    shortest = usual / 20 if gate.kind == GateKind.SIGN_IN else usual
    gate.check_at = time.time() + min(max(age / 10, shortest), 15 * usual)


def _remind_at(held: Held, gate: Gate) -> float:
    expiry = gates.expires_at(held, gate)
    return float("inf") if gate.reminded else gate.opened_at + (expiry - gate.opened_at) / 3


async def _reject(held: Held, gate: Gate, reason: str) -> None:
    if gate.state == GateState.OPEN:
        await held.lease.save(*gates.decided(held, gate, Verdict.REJECT, [], reason))


async def _obstacle(held: Held, gate: Gate) -> str | None:
    try:
        voters = await gates.electorate(held, gates.quorums_of(held, gate), gate.asker)
    except SlackError as error:
        # Clicks are refused for as long as this lasts, so the gate can safely stay open.
        log.warning("cannot read an approver group", cause=str(error))
        return None
    if not voters.can_be_met:
        return wording.CANNOT_BE_MET
    unseen = held.thread.is_dm and held.policy.approvals.channel is None
    return wording.NEEDS_OTHERS if unseen and not voters.is_met_by([gate.asker]) else None


async def _check_task(held: Held, turn: Turn, gate: Gate, agent: Agent) -> None:
    schedule_check(held, gate)
    now, remark = Answer(), None
    try:
        now.fold(await held.client(agent, turn).get_task(gate.task_id))
        remark = why_not_parked(now, gate)
    except AgentError as error:
        if isinstance(error, RpcError) and error.code == TASK_NOT_FOUND:
            remark = wording.TASK_ENDED
        else:
            log.warning("cannot check on a parked task", cause=str(error))
    if remark and gate.state == GateState.OPEN:
        turn.state = TurnState.RUNNING
        await held.lease.save(turn, *gates.closed(held, gate, "overtaken", remark))
    else:
        await held.lease.save(gate)


def why_not_parked(answer: Answer, gate: Gate) -> str | None:
    if answer.gate_fingerprint == gate.fingerprint:
        return None
    if gate.kind == GateKind.SIGN_IN:
        return wording.SIGN_IN_OVER
    return wording.TASK_ENDED if answer.ended else wording.SETTLED_ELSEWHERE
