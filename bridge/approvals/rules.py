"""Who may decide a gate, and when enough of them have."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from bridge.approvals.patterns import matches_any
from bridge.config.approvals import Approvals, Quorum
from bridge.config.section import is_group


def quorums_for(approvals: Approvals, texts: list[str] | None) -> list[Quorum]:
    """List the quorums to be met. An action that cannot be tested matches every pattern."""
    rules = [
        rule
        for rule in approvals.rules
        if rule.pattern is None or texts is None or matches_any(rule.pattern, texts)
    ]
    return [approvals, *map(approvals.quorum_of, rules)]


def groups_in(quorums: list[Quorum]) -> set[str]:
    return {each for quorum in quorums for each in quorum.approvers or [] if is_group(each)}


@dataclass(frozen=True)
class Electorate:
    quorums: list[Quorum]
    # It is empty where no person asked.
    asker: str
    groups: Mapping[str, Collection[str]]
    # Guests, outsiders, bots and deactivated people, among those who were looked up.
    barred: Collection[str] = ()

    def may_approve(self, person: str) -> bool:
        return any(person in self.voters(quorum) for quorum in self.quorums)

    def may_reject(self, person: str) -> bool:
        # The asker could say `stop` to the same effect.
        return (person == self.asker and person not in self.barred) or self.may_approve(person)

    def is_met_by(self, votes: Collection[str]) -> bool:
        return not self.missing(votes)

    def missing(self, votes: Collection[str]) -> list[tuple[Quorum, int]]:
        """List the quorums that these votes leave short, each with the votes that it lacks."""
        short = ((q, q.required - len(self.voters(q).intersection(votes))) for q in self.quorums)
        return [(quorum, count) for quorum, count in short if count > 0]

    def waits_for(self, person: str, votes: Collection[str]) -> bool:
        """Tell whether this person's click would bring the gate closer to being approved."""
        short = [quorum for quorum, _ in self.missing(votes)]
        if not short:
            return self.may_approve(person)
        return person not in votes and any(person in self.voters(quorum) for quorum in short)

    def counted(self, votes: Iterable[str]) -> list[str]:
        return [vote for vote in dict.fromkeys(votes) if self.may_approve(vote)]

    def voters(self, quorum: Quorum) -> set[str]:
        voters = {
            person
            for each in quorum.approvers or filter(None, [self.asker])
            for person in (self.groups[each] if is_group(each) else [each])
            if person not in self.barred
        }
        return voters if quorum.allow_requester else voters - {self.asker}


async def count_up_to(
    enough: int, people: Iterable[str], counts: Callable[[str], Awaitable[bool]]
) -> int:
    """Count the people who count. It stops at enough, since a group can be large."""
    count = 0
    for person in people:
        count += await counts(person)
        if count == enough:
            break
    return count
