"""An open gate between clicks: its card, its reminder, its expiry and its task."""

import time

import structlog

from bridge.a2a.answer import Answer
from bridge.a2a.errors import AgentError, is_task_gone
from bridge.config.policy import Quorum
from bridge.noorle.agents import Agent
from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.slack.people import Standing
from bridge.store.tables import Gate, GateKind, GateState, Turn, TurnState, Verdict
from bridge.turns import gates
from bridge.turns.gate_cards import CardNotShown, card_tag, instructions, remind, show_cards
from bridge.turns.held import Held
from bridge.turns.rules import Electorate

log = structlog.get_logger()


async def tend(held: Held, turn: Turn, gate: Gate, agent: Agent) -> None:
    """Do what is due. A click may settle the gate during any wait in here."""
    is_new = card_tag(gate) not in turn.posts
    if is_new and gates.is_votable(gate) and (obstacle := await _obstacle(held, gate, agent)):
        await _rule_out_approval(held, gate, obstacle)
    if time.time() >= gates.expires_at(held, gate):
        await _reject(held, gate, wording.EXPIRED)
    if gate.state == GateState.OPEN and time.time() >= gate.check_at:
        await _check_task(held, turn, gate, agent)
    while gate.state == GateState.OPEN:
        try:
            await show_cards(held, turn, new_too=True)
            break
        except CardNotShown:
            await _rule_out_approval(held, gate, wording.CARD_NOT_SHOWN)
    if is_new and gate.kind == GateKind.SIGN_IN and gate.state == GateState.OPEN:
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


async def _rule_out_approval(held: Held, gate: Gate, reason: str) -> None:
    if gate.kind == GateKind.EITHER and gate.state == GateState.OPEN:
        # It may be a question, which the asker can still answer.
        gate.kind, gate.remark = GateKind.QUESTION, f"{wording.ONLY_A_REPLY} {reason}"
        await held.lease.save(gate, gates.entry(held, gate, "reply_only", detail=reason))
    else:
        await _reject(held, gate, reason)


async def _obstacle(held: Held, gate: Gate, agent: Agent) -> str | None:
    if not agent.dialect.can_decide(gate.parts):
        return wording.UNKNOWN_FORM
    try:
        voters = await gates.electorate(held, gates.quorums_of(held, gate), gate.asker)
        unseen = held.thread.is_dm and held.policy.approvals.channel is None
        if unseen and not voters.is_met_by([gate.asker]):
            return wording.NEEDS_OTHERS
        for quorum in voters.quorums:
            if not await _has_enough_members(held, voters, quorum):
                return wording.CANNOT_BE_MET
    except SlackError as error:
        # Clicks are refused for as long as this lasts, so the gate can safely stay open.
        log.warning("cannot look up the approvers", cause=str(error))
    return None


async def _has_enough_members(held: Held, voters: Electorate, quorum: Quorum) -> bool:
    """Looks up no more people than it must, since a group can be large."""
    members = 0
    for person in sorted(voters.voters(quorum)):
        members += (await held.services.directory.person(person)).standing == Standing.MEMBER
        if members == quorum.required:
            return True
    return False


async def _check_task(held: Held, turn: Turn, gate: Gate, agent: Agent) -> None:
    schedule_check(held, gate)
    now, remark = Answer(), None
    try:
        now.fold(await held.client(agent, turn).get_task(gate.task_id))
        remark = why_not_parked(now, gate)
    except AgentError as error:
        if is_task_gone(error):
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
