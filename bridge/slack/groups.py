"""Who is in the workspace's user groups."""

import structlog

from bridge.slack.api import LOOK_UP_TRIES, Refused, Slack
from bridge.slack.shared_reads import SharedReads

log = structlog.get_logger()

Members = dict[str, frozenset[str]]

_ALL = "all"


class Groups:
    def __init__(self, slack: Slack) -> None:
        self._reads = SharedReads[Members](slack)

    async def members(self, group: str, max_age: float) -> frozenset[str]:
        async def read_one(slack: Slack) -> Members:
            reply = await slack.call("usergroups.users.list", usergroup=group, tries=LOOK_UP_TRIES)
            return {group: frozenset(reply["users"])}

        groups = await self._reads.get(_ALL, max_age, _read_all)
        if group not in groups:
            # Asked for by its ID, Slack gives it after all or says what is wrong with it.
            groups = await self._reads.get(group, max_age, read_one)
        return groups[group]

    def knows(self, group: str, max_age: float) -> bool:
        """Tell whether `members` would answer without waiting for Slack."""
        groups = self._reads.at_hand(_ALL, max_age)
        return groups is not None and (group in groups or bool(self._reads.at_hand(group, max_age)))


async def _read_all(slack: Slack) -> Members:
    try:
        reply = await slack.call("usergroups.list", include_users=True, tries=LOOK_UP_TRIES)
    except Refused as error:
        log.info("groups are read one by one, as Slack will not list them", cause=error.code)
        return {}
    return {each["id"]: frozenset(each["users"]) for each in reply["usergroups"] if "users" in each}
