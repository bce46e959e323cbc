"""The policy in force, applied to a gate and to the people whom Slack knows at this moment."""

import asyncio
import time
from dataclasses import dataclass, replace

import structlog

from bridge.a2a.answer import digest
from bridge.agents.dialects import FROM_PROGRESS, Dialect, source_of
from bridge.agents.registry import Agents
from bridge.approvals.action import texts_to_test
from bridge.approvals.parks import kind_of
from bridge.approvals.rules import Electorate, count_up_to, groups_in, quorums_for
from bridge.config.approvals import Quorum
from bridge.config.policy import Policy
from bridge.slack import wording, wording_triggers
from bridge.slack.api import SlackError
from bridge.slack.people import Directory, Standing
from bridge.slack.places import Place
from bridge.store.tables import Gate, GateKind, Turn

log = structlog.get_logger()

# What a card says of a group may be this old. What a vote relies on never is.
_CARD_MAX_AGE = 900
_OLDEST_READ = 5


def age_of(moment: float) -> float:
    """Give the greatest age of a read that began after a click or a stop, and is still recent."""
    return min(time.time() - moment, _OLDEST_READ)


@dataclass(frozen=True)
class GatePolicy:
    """Its async methods raise SlackError when a person or a group cannot be looked up."""

    settings: Policy
    agents: Agents
    directory: Directory

    def expires_at(self, gate: Gate) -> float:
        return gate.opened_at + self.settings.approvals_for(gate.agent).expire_hours * 3600

    def channel_of(self, gate: Gate) -> str | None:
        return self.settings.approvals_for(gate.agent).channel

    def place_of(self, gate: Gate, turn: Turn, thread: Place) -> Place:
        # A card stays where it is, even if the policy has changed since.
        if card := turn.posts.get(gate.card_tag):
            return Place(card["channel"], card["thread_ts"])
        channel = self.channel_of(gate)
        return Place(channel) if channel and gate.is_votable else thread

    def dialect_of(self, gate: Gate) -> Dialect | None:
        agent = self.agents.by_name.get(gate.agent)
        return agent.dialect.for_park(gate.parts) if agent else None

    def kind_of(self, gate: Gate) -> GateKind:
        """Work out what kind of gate this is today, since `[gates]` may have changed."""
        dialect, is_sign_in = self.dialect_of(gate), gate.kind == GateKind.SIGN_IN
        if dialect is None or gate.kind == GateKind.ACTION:
            return gate.kind
        return kind_of(gate.parts, dialect, asks_to_sign_in=is_sign_in)

    def hash_for(self, gate: Gate) -> str:
        return digest(self.settings.approvals_for(gate.agent).model_dump())

    def can_be_decided(self, gate: Gate) -> bool:
        """Tell whether Approve and Reject mean anything to the agent, apart from a reply."""
        dialect = self.dialect_of(gate)
        # A park that says nothing shows nothing that could be approved.
        has_content = any(source_of(part) != FROM_PROGRESS for part in gate.parts)
        return bool(gate.is_votable and has_content and dialect and dialect.can_decide(gate.parts))

    def takes_votes(self, gate: Gate) -> bool:
        return gate.is_votable and ("text" in gate.reply or self.can_be_decided(gate))

    def quorums_of(self, gate: Gate) -> list[Quorum]:
        """Work out what the gate needs today, so that a stricter policy also binds open gates."""
        dialect = self.dialect_of(gate)
        texts = texts_to_test(gate.parts, dialect.requests(gate.parts) if dialect else [])
        return quorums_for(self.settings.approvals_for(gate.agent), texts)

    async def electorate(self, quorums: list[Quorum], asker: str, max_age: float = 0) -> Electorate:
        groups = sorted(groups_in(quorums))
        members = await asyncio.gather(*(self.directory.members(g, max_age) for g in groups))
        return Electorate(quorums, asker, dict(zip(groups, members, strict=True)))

    async def electorate_now(self, gate: Gate, people: list[str], age: float = 0) -> Electorate:
        """Read the gate's groups and these people afresh, as anything that resumes a task must.

        For a click that is `age` seconds old, any read that began after it is fresh.
        """
        voters, found = await asyncio.gather(
            self.electorate(self.quorums_of(gate), gate.asker, age),
            asyncio.gather(*(self.directory.person_now(each, age) for each in set(people))),
        )
        return replace(voters, barred={p.id for p in found if p.standing != Standing.MEMBER})

    async def electorate_for_card(self, gate: Gate) -> Electorate:
        quorums = self.quorums_of(gate)
        try:
            return await self.electorate(quorums, gate.asker, _CARD_MAX_AGE)
        except SlackError as error:
            log.warning("a card counts no votes from groups", cause=str(error))
            return Electorate(quorums, gate.asker, dict.fromkeys(groups_in(quorums), ()))

    async def obstacle(self, gate: Gate, card_place: Place, max_age: float = 0) -> str | None:
        """Say why nobody could ever approve this gate, if so."""
        # An earlier read may let a gate stay open, but never ends one.
        recent = max(max_age, self.settings.timing.minute / 4)
        why_not = await self._obstacle(gate, card_place, recent)
        return why_not and await self._obstacle(gate, card_place, max_age)

    async def _obstacle(self, gate: Gate, card_place: Place, max_age: float) -> str | None:
        if gate.kind == GateKind.ACTION and not self.can_be_decided(gate):
            return wording.UNKNOWN_FORM
        if gate.kind == GateKind.SIGN_IN and not gate.asker:
            return wording_triggers.NOBODY_TO_SIGN_IN
        if not (gate.asker or self.settings.approvals_for(gate.agent).approvers):
            return f"{wording.CANNOT_BE_MET} {wording_triggers.NO_APPROVERS}"
        voters = await self.electorate(self.quorums_of(gate), gate.asker, max_age)
        if card_place.is_dm and not voters.is_met_by([gate.asker]):
            return wording.NEEDS_OTHERS
        for quorum in voters.quorums:
            people = sorted(voters.voters(quorum))
            if (
                await count_up_to(quorum.required, people, self.directory.is_member)
                < quorum.required
            ):
                return wording.CANNOT_BE_MET
        return None

    async def may_stop(self, person: str, turn: Turn, agent: str, age: float = 0) -> bool:
        """Tell whether this is the turn's asker, or somebody who could approve a gate of it."""
        if person == turn.asker:
            return True
        quorums = quorums_for(self.settings.approvals_for(agent), None)
        is_member = (await self.directory.person_now(person, age)).standing == Standing.MEMBER
        if not (turn.asker or any(quorum.approvers for quorum in quorums)):
            # Otherwise nobody could stop it.
            return is_member and await self.directory.is_listed(person, self.settings.access)
        return is_member and (await self.electorate(quorums, turn.asker, age)).may_approve(person)
