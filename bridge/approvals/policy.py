"""The policy in force, applied to a gate and to the people whom Slack knows at this moment."""

import asyncio
from dataclasses import dataclass

from bridge.agents.dialects import Request
from bridge.agents.registry import Agents
from bridge.approvals.action import texts_to_test
from bridge.approvals.rules import Electorate, count_up_to, groups_in, quorums_for
from bridge.config.approvals import Quorum
from bridge.config.policy import Policy
from bridge.slack.people import Directory, Standing
from bridge.store.tables import Gate, Turn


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

    def requests_of(self, gate: Gate) -> list[Request]:
        agent = self.agents.by_name.get(gate.agent)
        return agent.dialect.requests(gate.parts) if agent else []

    def quorums_of(self, gate: Gate) -> list[Quorum]:
        """Work out what the gate needs today, so that a stricter policy also binds open gates."""
        texts = texts_to_test(gate.parts, self.requests_of(gate))
        return quorums_for(self.settings.approvals_for(gate.agent), texts)

    async def electorate(self, quorums: list[Quorum], asker: str) -> Electorate:
        groups = sorted(groups_in(quorums))
        members = await asyncio.gather(*map(self.directory.members, groups))
        return Electorate(quorums, asker, dict(zip(groups, members, strict=True)))

    async def can_be_met(self, voters: Electorate) -> bool:
        for quorum in voters.quorums:
            people = sorted(voters.voters(quorum))
            if await count_up_to(quorum.required, people, self._is_member) < quorum.required:
                return False
        return True

    async def may_stop(self, person: str, turn: Turn, agent: str) -> bool:
        """Tell whether this is the turn's asker, or somebody who could approve a gate of it."""
        if person == turn.asker:
            return True
        quorums = quorums_for(self.settings.approvals_for(agent), None)
        is_member = await self._is_member(person)
        return is_member and (await self.electorate(quorums, turn.asker)).may_approve(person)

    async def _is_member(self, person: str) -> bool:
        return (await self.directory.person(person)).standing == Standing.MEMBER
