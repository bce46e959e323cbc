"""Whether the approvers exist, and whether enough of them count."""

from dataclasses import dataclass, field

from slack_sdk.web.async_client import AsyncWebClient

from bridge.approvals.rules import count_up_to
from bridge.config.approvals import Quorum
from bridge.config.describe import named_quorums
from bridge.config.policy import Policy
from bridge.config.section import is_group
from bridge.doctor.findings import Finding, Findings
from bridge.slack.api import SlackError, request
from bridge.slack.people import Bot, Standing, person_from


async def check_approvers(client: AsyncWebClient, bot: Bot, policy: Policy) -> Findings:
    approvers, quorums = _Approvers(client, bot), named_quorums(policy)
    for approver in dict.fromkeys(a for quorum in quorums.values() for a in quorum.approvers or []):
        yield await approvers.check(approver)
    for name, quorum in quorums.items():
        if quorum.approvers and (
            finding := await approvers.check_quorum(f"count for {name}", quorum)
        ):
            yield finding


@dataclass
class _Approvers:
    client: AsyncWebClient
    bot: Bot
    # Whom each approver stands for.
    people: dict[str, list[str]] = field(default_factory=dict)
    standings: dict[str, Standing] = field(default_factory=dict)

    async def check(self, approver: str) -> Finding:
        check = f"approver {approver}"
        try:
            if is_group(approver):
                reply = await request(self.client, "usergroups.users.list", usergroup=approver)
                members = self.people[approver] = list(reply["users"])
                if not members:
                    return Finding("warn", check, "The group is empty. Add people to it.")
                return Finding("ok", check, f"A group of {len(members)}.")
            standing = await self._standing(approver)
        except SlackError as error:
            return Finding("fail", check, f"The look-up fails ({error}). Correct the ID.")
        self.people[approver] = [approver]
        if standing != Standing.MEMBER:
            return Finding("fail", check, f"Never counts ({standing}). List a full member instead.")
        return Finding("ok", check, "A full member.")

    async def check_quorum(self, name: str, quorum: Quorum) -> Finding | None:
        # One spare is needed where the asker may be one of them.
        enough = quorum.required + (not quorum.allow_requester)
        listed = (p for approver in quorum.approvers or [] for p in self.people.get(approver, []))
        try:
            count = await count_up_to(enough, dict.fromkeys(listed), self._is_member)
        except SlackError as error:
            return Finding("fail", name, f"The look-up of a member fails ({error}). Try again.")
        if count == enough:
            return None
        if count < quorum.required:
            detail = f"Needs {quorum.required}, but {count} can approve. Add approvers."
            return Finding("fail", name, detail)
        return Finding("warn", name, "Cannot be met when an approver is the asker. Add one more.")

    async def _is_member(self, person: str) -> bool:
        return await self._standing(person) == Standing.MEMBER

    async def _standing(self, person: str) -> Standing:
        if person not in self.standings:
            reply = await request(self.client, "users.info", user=person)
            self.standings[person] = person_from(reply["user"], self.bot).standing
        return self.standings[person]
