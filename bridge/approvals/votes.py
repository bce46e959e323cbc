"""Judges a click on a card. Every doubt refuses it."""

import time
from dataclasses import dataclass

import structlog

from bridge.approvals.cards import instructions
from bridge.approvals.layout import who_decides
from bridge.approvals.policy import GatePolicy, age_of
from bridge.approvals.rules import Electorate
from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.slack.buttons import Button
from bridge.slack.people import Standing
from bridge.slack.places import Place
from bridge.slack.ratelimit.fairness import on_behalf_of
from bridge.store.inbox import gate_id_in
from bridge.store.tables import Gate, GateKind, GateState, Reply, Signal
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState

log = structlog.get_logger()


class _Refusal(Exception):
    """Its text is for whoever clicked."""


@dataclass(frozen=True)
class GateClicks:
    state: ThreadState
    in_slack: SlackThread
    policy: GatePolicy

    async def handle(self, click: Signal) -> None:
        if (gate := await self.state.gates.find(gate_id_in(click.target))) is None:
            await self.refuse(click, wording.STALE_BUTTON)
            return
        if click.kind == Button.REJECT_WITH_REASON:
            # It is stored only where its form has already told them no.
            await self.state.gates.refuse(gate, click, click.detail["reason"])
            return
        try:
            self._check_still_open(gate)
            match click.kind:
                case Button.APPROVE | Button.REJECT if gate.is_votable:
                    await self._vote(gate, click)
                case Button.INSTRUCTIONS | Button.SIGNED_IN if gate.kind == GateKind.SIGN_IN:
                    await self._sign_in(gate, click)
                case _:
                    raise _Refusal(wording.STALE_BUTTON)
        except _Refusal as refusal:
            await self.refuse(click, str(refusal), gate)

    async def refuse(self, click: Signal, why: str, gate: Gate | None = None) -> None:
        """Tell the person why, where they clicked. A click on a gate also goes into the audit."""
        if gate:
            await self.state.gates.refuse(gate, click, why)
        else:
            await self.state.lease.save(handled=click)
        channel, thread = click.detail["channel"], self.in_slack.place
        in_thread = channel == thread.channel and not (
            gate and channel == self.policy.channel_of(gate)
        )
        self.in_slack.refuse(click.author, why, thread if in_thread else Place(channel))

    def _check_still_open(self, gate: Gate) -> None:
        if gate is not self.state.gates.open or _has_expired(gate, self.policy):
            raise _Refusal(wording.ALREADY_SETTLED)

    async def _vote(self, gate: Gate, click: Signal) -> None:
        person = click.author
        try:
            # Earlier voters are looked up too, because one who has since left must not count.
            voters = await _voters(gate, person, gate.votes, click.received_at, self.policy)
        except SlackError as error:
            log.warning("cannot check a voter", cause=str(error))
            raise _Refusal(wording.CANNOT_CHECK_VOTER) from error
        self._check_still_open(gate)
        if why_not := _why_no_say(voters, person):
            raise _Refusal(why_not)
        if click.kind == Button.REJECT:
            await self.state.gates.reject(gate, click.detail["reason"], click)
            return
        if not voters.may_approve(person):
            raise _Refusal(wording.NOT_YOUR_OWN.format(who=who_decides(voters)))
        if click.target != gate.version:
            raise _Refusal(wording.REPLY_CHANGED)
        if not self.policy.takes_votes(gate):
            raise _Refusal(wording.STALE_BUTTON)
        votes = voters.counted([*gate.votes, person])
        if votes == gate.votes and not voters.is_met_by(votes):
            raise _Refusal(wording.ALREADY_VOTED)
        await self.state.gates.vote(gate, click, votes, is_enough=voters.is_met_by(votes))

    async def _sign_in(self, gate: Gate, click: Signal) -> None:
        if click.author != gate.asker:
            raise _Refusal(wording.ONLY_ASKER_SIGNS_IN)
        if click.kind == Button.INSTRUCTIONS:
            await self.state.lease.save(handled=click)
            self.in_slack.tell(gate.asker, instructions(gate, self.in_slack.slack.page_size))
        else:
            await self.state.gates.answer(gate, Reply(text=wording.SIGNED_IN), handled=click)


async def why_may_not_reject(gate: Gate | None, person: str, policy: GatePolicy) -> str | None:
    """Judge a rejection before its reason is written. Raises SlackError."""
    if gate is None:
        return wording.STALE_BUTTON
    if gate.state != GateState.OPEN or _has_expired(gate, policy):
        return wording.ALREADY_SETTLED
    return _why_no_say(await _voters(gate, person, [], time.time(), policy), person)


async def _voters(
    gate: Gate, person: str, others: list[str], clicked_at: float, policy: GatePolicy
) -> Electorate:
    """Look up whoever clicked, and only for a member the groups and the others."""
    with on_behalf_of(person):
        found = await policy.directory.person_now(person, age_of(clicked_at))
        if found.standing != Standing.MEMBER:
            return Electorate([], gate.asker, {}, barred={person})
        return await policy.electorate_now(gate, [person, *others], age_of(clicked_at))


def _has_expired(gate: Gate, policy: GatePolicy) -> bool:
    return time.time() >= policy.expires_at(gate)


def _why_no_say(voters: Electorate, person: str) -> str | None:
    if person in voters.barred:
        return wording.NOT_A_MEMBER
    if not voters.may_reject(person):
        return wording.NOT_AN_APPROVER.format(who=who_decides(voters))
    return None
