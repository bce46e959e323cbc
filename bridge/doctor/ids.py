"""Whether each ID in the policy is known to Slack, and whether enough approvers count."""

from collections.abc import Iterable

from bridge.approvals.rules import count_up_to
from bridge.config.approvals import Quorum
from bridge.config.describe import named_quorums
from bridge.config.policy import Policy
from bridge.config.section import is_group
from bridge.doctor.findings import Finding, Findings
from bridge.slack.api import Slack, SlackError
from bridge.slack.people import Directory, Standing
from bridge.slack.workspace import Workspace

# One read of a group serves all the checks.
_WHOLE_RUN = 3600


async def check_ids(workspace: Workspace, policy: Policy) -> Findings:
    directory, quorums, found = workspace.directory, named_quorums(policy), set()
    for approver in dict.fromkeys(a for quorum in quorums.values() for a in quorum.approvers or []):
        yield (finding := await _check_approver(directory, approver))
        if finding.status == "ok":
            found.add(approver)
    for name, quorum in quorums.items():
        listed = [approver for approver in quorum.approvers or [] if approver in found]
        if quorum.approvers and (
            short := await _count(directory, f"count for {name}", quorum, listed)
        ):
            yield short
    for user in dict.fromkeys(policy.access.users or []):
        yield await _check_user(directory, user, policy)
    if channel := policy.approvals.channel:
        yield await _check_channel(
            workspace.slack, "approvals channel", "approvals.channel", channel
        )
    for key, channels in _other_channels(policy).items():
        for channel in dict.fromkeys(filter(None, channels)):
            yield await _check_channel(workspace.slack, f"{key} {channel}", key, channel)


def _other_channels(policy: Policy) -> dict[str, Iterable[str | None]]:
    keys: dict[str, Iterable[str | None]] = {"access.channels": policy.access.channels or []}
    for name, agent in policy.agents.items():
        keys[f"agents.{name}.approvals.channel"] = [agent.approvals.channel]
        keys[f"agents.{name}.channels"] = agent.channels or []
        keys[f"agents.{name}.default_in"] = agent.default_in
    return keys


async def _check_approver(directory: Directory, approver: str) -> Finding:
    check = f"approver {approver}"
    try:
        if is_group(approver):
            return await _check_group(directory, check, approver)
        standing = (await directory.person(approver)).standing
    except SlackError as error:
        return _unknown(check, error)
    if standing != Standing.MEMBER:
        return Finding("fail", check, f"Never counts ({standing}). List a full member instead.")
    return Finding("ok", check, "A full member.")


async def _check_user(directory: Directory, user: str, policy: Policy) -> Finding:
    check = f"access.users {user}"
    try:
        if is_group(user):
            return await _check_group(directory, check, user)
        person = await directory.person(user)
    except SlackError as error:
        return _unknown(check, error)
    if person.is_welcome(policy.access):
        return Finding("ok", check, "May ask.")
    return Finding(
        "warn", check, f"Is refused ({person.standing}). Remove the ID, or see [access]."
    )


async def _check_group(directory: Directory, check: str, group: str) -> Finding:
    if members := await directory.members(group, _WHOLE_RUN):
        return Finding("ok", check, f"A group of {len(members)}.")
    return Finding("warn", check, "The group is empty. Add people to it.")


def _unknown(check: str, error: SlackError) -> Finding:
    return Finding("fail", check, f"The look-up fails ({error}). Correct the ID.")


async def _count(
    directory: Directory, name: str, quorum: Quorum, listed: list[str]
) -> Finding | None:
    people: set[str] = set()
    for each in listed:
        people |= await directory.members(each, _WHOLE_RUN) if is_group(each) else {each}
    # One spare is needed where the asker may be one of them.
    enough = quorum.required + (not quorum.allow_requester)
    try:
        count = await count_up_to(enough, sorted(people), directory.is_member)
    except SlackError as error:
        return Finding("fail", name, f"The look-up of a member fails ({error}). Try again.")
    if count < quorum.required:
        detail = f"Needs {quorum.required}, but {count} can approve. Add approvers."
        return Finding("fail", name, detail)
    if count < enough:
        return Finding("warn", name, "Cannot be met when an approver is the asker. Add one more.")
    return None


async def _check_channel(slack: Slack, check: str, key: str, channel: str) -> Finding:
    try:
        # Unlike conversations.info, this works in a private channel with the manifest's scopes.
        await slack.call("conversations.history", channel=channel, limit=1, tries=3)
    except SlackError as error:
        detail = f"{channel} cannot be read ({error}). Invite the bot there, or correct {key}."
        # The ID is right, and people can invite the bot when they want it. Cards cannot wait.
        can_wait = str(error) == "not_in_channel" and not key.endswith("approvals.channel")
        return Finding("warn" if can_wait else "fail", check, detail)
    return Finding("ok", check, f"The bot is in {channel}.")
