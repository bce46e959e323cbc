"""Judging a click. Every doubt refuses it."""

import asyncio
import time

import structlog

from bridge.slack import cards, wording
from bridge.slack.api import SlackError
from bridge.slack.content import Place
from bridge.slack.people import Standing
from bridge.store.tables import (
    Gate,
    GateKind,
    GateState,
    Outcome,
    Signal,
    SignalKind,
    TurnState,
    Verdict,
)
from bridge.turns import gates
from bridge.turns.gate_cards import instructions
from bridge.turns.held import Held

log = structlog.get_logger()


class _Refusal(Exception):
    """Its text is for whoever clicked."""


async def on_gate_click(held: Held, click: Signal) -> None:
    gate = next((gate for gate in held.gates if gate.id == click.target), None)
    gate = gate or await held.lease.gate(click.target)
    if gate is None:
        await _refuse(held, click, wording.STALE_BUTTON)
        return
    try:
        _check_still_open(held, gate)
        if click.kind in (SignalKind.APPROVE, SignalKind.REJECT):
            await _vote(held, gate, click)
        else:
            await _sign_in(held, gate, click)
    except _Refusal as refusal:
        entry = gates.entry(held, gate, "refused", click.author, f"{click.kind}: {refusal}")
        await held.lease.save(entry, handled=click)
        _tell(held, click, str(refusal))


async def on_try_again(held: Held, click: Signal) -> None:
    turn_id, _, segment = click.target.rpartition("/")
    turn = held.turns.get(turn_id) or await held.lease.turn(turn_id)
    if turn is None or turn.outcome != Outcome.DOUBTFUL or str(turn.segment) != segment:
        await _refuse(held, click, wording.STALE_BUTTON)
    elif click.author != turn.author:
        await _refuse(held, click, wording.ONLY_ASKER_RETRIES)
    else:
        # Back through the door, since the asker's rights may have changed meanwhile.
        turn.state, turn.outcome, turn.ended_at = TurnState.NEW, None, None
        turn.first_try_at = turn.stopped_by = None
        turn.notice = ""
        turn.marks.append({})
        held.turns[turn.id] = turn
        await held.lease.save(turn, handled=click)


def _check_still_open(held: Held, gate: Gate) -> None:
    if gate is not held.open_gate or time.time() >= gates.expires_at(held, gate):
        raise _Refusal(wording.ALREADY_SETTLED)


async def _vote(held: Held, gate: Gate, click: Signal) -> None:
    if not gates.is_votable(gate):
        raise _Refusal(wording.STALE_BUTTON)
    person, quorums = click.author, gates.quorums_of(held, gate)
    try:
        # Earlier voters too: one who has since left must not count.
        voters, people = await asyncio.gather(
            gates.electorate(held, quorums, gate.asker),
            asyncio.gather(*map(held.services.directory.person_now, {person, *gate.votes})),
        )
    except SlackError as error:
        log.warning("cannot check a voter", cause=str(error))
        raise _Refusal(wording.CANNOT_CHECK_VOTER) from error
    _check_still_open(held, gate)
    members = {each.id for each in people if each.standing == Standing.MEMBER}
    who = cards.who_decides(quorums, gate.asker)
    if person not in members:
        raise _Refusal(wording.NOT_A_MEMBER)
    if not voters.may_reject(person):
        raise _Refusal(wording.NOT_AN_APPROVER.format(who=who))
    if click.kind == SignalKind.REJECT:
        changes = gates.decided(held, gate, Verdict.REJECT, [person], click.detail["reason"])
        await held.lease.save(*changes, handled=click)
        return
    if not voters.may_approve(person):
        raise _Refusal(wording.NOT_YOUR_OWN.format(who=who))
    standing = [vote for vote in gate.votes if vote in members and voters.may_approve(vote)]
    votes = list(dict.fromkeys([*standing, person]))
    if votes == gate.votes and not voters.is_met_by(votes):
        raise _Refusal(wording.ALREADY_VOTED)
    gate.votes, gate.check_at = votes, time.time()
    vote = gates.entry(held, gate, "vote", person)
    changes = (
        gates.decided(held, gate, Verdict.APPROVE, votes) if voters.is_met_by(votes) else [gate]
    )
    await held.lease.save(vote, *changes, handled=click)


async def _sign_in(held: Held, gate: Gate, click: Signal) -> None:
    if gate.kind != GateKind.SIGN_IN or gate.state != GateState.OPEN:
        raise _Refusal(wording.STALE_BUTTON)
    if click.author != gate.asker:
        raise _Refusal(wording.ONLY_ASKER_SIGNS_IN)
    if click.kind == SignalKind.INSTRUCTIONS:
        await held.lease.save(handled=click)
        held.chore(held.tell(gate.asker, instructions(gate), held.place))
    else:
        changes = gates.decided(held, gate, Verdict.REPLY, [gate.asker], wording.SIGNED_IN)
        await held.lease.save(*changes, handled=click)


async def _refuse(held: Held, click: Signal, why: str) -> None:
    await held.lease.save(handled=click)
    _tell(held, click, why)


def _tell(held: Held, click: Signal, text: str) -> None:
    channel = click.detail["channel"]
    in_thread = channel == held.thread.channel and channel != held.policy.approvals.channel
    held.chore(held.tell(click.author, text, held.place if in_thread else Place(channel, None)))
