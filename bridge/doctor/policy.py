"""The policy in words: who can use the bot, and who can approve."""

from collections.abc import Iterator

from bridge.config.policy import Access, Approvals, Policy, Quorum
from bridge.doctor.findings import Finding


def describe_policy(policy: Policy) -> Iterator[Finding]:
    yield Finding("ok", "who can use it", _users(policy.access))
    for name, quorum in named_quorums(policy.approvals).items():
        yield Finding("ok", name, _approvers(quorum))


def named_quorums(approvals: Approvals) -> dict[str, Quorum]:
    quorums: dict[str, Quorum] = {"who can approve": approvals}
    for number, rule in enumerate(approvals.rules, 1):
        scope = [rule.agent and f"agent {rule.agent}", rule.pattern and f"pattern {rule.pattern}"]
        name = f"rule {number} ({', '.join(filter(None, scope)) or 'every action'})"
        quorums[name] = approvals.quorum_of(rule)
    return quorums


def _users(access: Access) -> str:
    kinds = {"Full members": True, "guests": access.guests, "outsiders": access.outsiders}
    who = ", ".join(kind for kind, welcome in kinds.items() if welcome)
    if access.users is not None:
        who += f" among [{', '.join(access.users)}]"
    where = "any channel that the bot is in"
    if access.channels is not None:
        where = ", ".join(access.channels) or "no channel"
    dms = "and in DMs" if access.allows_place("", is_dm=True) else "but not in DMs"
    return f"{who}, in {where}, {dms}."


def _approvers(quorum: Quorum) -> str:
    if quorum.approvers is None:
        return "Whoever asked."
    asker = "may be one of them" if quorum.allow_requester else "does not count"
    return f"{quorum.required} of {', '.join(quorum.approvers)}. The asker {asker}."
