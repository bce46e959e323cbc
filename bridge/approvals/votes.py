"""Judges a click on a card. Every doubt refuses it."""

import asyncio
import time
from dataclasses import dataclass

import structlog

from bridge.approvals.cards import instructions
from bridge.approvals.layout import who_decides
from bridge.approvals.policy import GatePolicy
from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.slack.buttons import Button
from bridge.slack.people import Standing
from bridge.slack.places import Place
from bridge.store.tables import Gate, GateKind, Signal, Verdict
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
        if (gate := await self.state.gates.find(click.target)) is None:
            await self.refuse(click, wording.STALE_BUTTON)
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
        self.in_slack.tell(click.author, why, thread if in_thread else Place(channel))

    def _check_still_open(self, gate: Gate) -> None:
        if gate is not self.state.gates.open or time.time() >= self.policy.expires_at(gate):
            raise _Refusal(wording.ALREADY_SETTLED)

    async def _vote(self, gate: Gate, click: Signal) -> None:
        person, quorums = click.author, self.policy.quorums_of(gate)
        try:
            # Earlier voters are looked up too, because one who has since left must not count.
            voters, people = await asyncio.gather(
                self.policy.electorate(quorums, gate.asker),
                asyncio.gather(*map(self.policy.directory.person_now, {person, *gate.votes})),
            )
        except SlackError as error:
            log.warning("cannot check a voter", cause=str(error))
            raise _Refusal(wording.CANNOT_CHECK_VOTER) from error
        self._check_still_open(gate)
        members = {each.id for each in people if each.standing == Standing.MEMBER}
        who = who_decides(quorums, gate.asker)
        if person not in members:
            raise _Refusal(wording.NOT_A_MEMBER)
        if not voters.may_reject(person):
            raise _Refusal(wording.NOT_AN_APPROVER.format(who=who))
        if click.kind == Button.REJECT:
            reason = click.detail["reason"]
            await self.state.gates.decide(gate, Verdict.REJECT, [person], reason, handled=click)
            return
        if not voters.may_approve(person):
            raise _Refusal(wording.NOT_YOUR_OWN.format(who=who))
        standing = [vote for vote in gate.votes if vote in members and voters.may_approve(vote)]
        votes = list(dict.fromkeys([*standing, person]))
        if votes == gate.votes and not voters.is_met_by(votes):
            raise _Refusal(wording.ALREADY_VOTED)
        await self.state.gates.vote(gate, click, votes, is_enough=voters.is_met_by(votes))

    async def _sign_in(self, gate: Gate, click: Signal) -> None:
        if click.author != gate.asker:
            raise _Refusal(wording.ONLY_ASKER_SIGNS_IN)
        if click.kind == Button.INSTRUCTIONS:
            await self.state.lease.save(handled=click)
            self.in_slack.tell(gate.asker, instructions(gate))
        else:
            words = wording.SIGNED_IN
            await self.state.gates.decide(gate, Verdict.REPLY, [gate.asker], words, handled=click)
