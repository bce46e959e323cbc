"""Who may decide a gate, and when enough of them have."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bridge.config.policy import Approvals, Quorum


def quorums_for(approvals: Approvals, agent: str, texts: list[str] | None) -> list[Quorum]:
    """Every quorum that must be met. An action that cannot be tested matches every pattern."""

    def matches(pattern: str | None) -> bool:
        if pattern is None or texts is None:
            return True
        return any(re.search(pattern, text, re.IGNORECASE | re.DOTALL) for text in texts)

    rules = [r for r in approvals.rules if r.agent in (None, agent) and matches(r.pattern)]
    return [approvals, *map(approvals.quorum_of, rules)]


def groups_in(quorums: list[Quorum]) -> set[str]:
    return {each for quorum in quorums for each in quorum.approvers or [] if each[0] == "S"}


@dataclass(frozen=True)
class Electorate:
    quorums: list[Quorum]
    asker: str
    groups: Mapping[str, Collection[str]]

    def may_approve(self, person: str) -> bool:
        return any(person in self.voters(quorum) for quorum in self.quorums)

    def may_reject(self, person: str) -> bool:
        # The asker could say `stop` to the same effect.
        return person == self.asker or self.may_approve(person)

    def is_met_by(self, votes: Collection[str]) -> bool:
        return all(len(self.voters(q).intersection(votes)) >= q.required for q in self.quorums)

    def voters(self, quorum: Quorum) -> set[str]:
        voters = {
            person
            for each in quorum.approvers or [self.asker]
            for person in (self.groups[each] if each[0] == "S" else [each])
        }
        return voters if quorum.allow_requester else voters - {self.asker}
