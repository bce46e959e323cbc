"""The policy in words: who can use the bot, and who can approve."""

from bridge.config.approvals import Quorum
from bridge.config.policy import Access, Policy


def describe_policy(policy: Policy) -> dict[str, str]:
    quorums = {name: _approvers(quorum) for name, quorum in named_quorums(policy).items()}
    return {"who can use it": _users(policy.access), **quorums}


def named_quorums(policy: Policy) -> dict[str, Quorum]:
    """Name every quorum, and again for each agent whose overrides change it."""
    quorums: dict[str, Quorum] = {"who can approve": policy.approvals}
    own = [name for name, agent in policy.agents.items() if agent.approvals.model_fields_set]
    quorums |= {f"who can approve for {agent}": policy.approvals_for(agent) for agent in own}
    for number, rule in enumerate(policy.approvals.rules, 1):
        scope = [rule.agent and f"agent {rule.agent}", rule.pattern and f"pattern {rule.pattern}"]
        name = f"rule {number} ({', '.join(filter(None, scope)) or 'every action'})"
        quorums[name] = policy.approvals_for(rule.agent or "").quorum_of(rule)
        for agent in [] if rule.agent else own:
            if (quorum := policy.approvals_for(agent).quorum_of(rule)) != quorums[name]:
                quorums[f"{name} for {agent}"] = quorum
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
