"""Who the bot is, and who other people are."""

import asyncio
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

import structlog
from cachetools import LRUCache, TTLCache
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bridge.config.policy import Access
from bridge.slack.api import ChannelUnavailable, Refused, Slack
from bridge.slack.outbound.content import Recipient
from bridge.slack.ratelimit.budget import Rank

log = structlog.get_logger()

_KEEP_SECONDS = 300
_MOST_KEPT = 10_000
_TRIES = 4


@dataclass(frozen=True)
class Bot:
    user_id: str
    bot_id: str
    team_id: str
    enterprise_id: str | None
    workspace_url: str
    scopes: frozenset[str]

    @classmethod
    def from_auth_test(cls, reply: AsyncSlackResponse) -> Self:
        return cls(
            reply["user_id"],
            reply["bot_id"],
            reply["team_id"],
            reply.get("enterprise_id"),
            reply["url"],
            frozenset(reply.headers.get("x-oauth-scopes", "").replace(" ", "").split(",")),
        )

    def wrote(self, message: dict[str, Any]) -> bool:
        return message.get("user") == self.user_id or message.get("bot_id") == self.bot_id

    def link(self, channel: str, ts: str) -> str:
        return f"{self.workspace_url.rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}"


class Standing(StrEnum):
    MEMBER = "member"
    GUEST = "guest"
    OUTSIDER = "outsider"
    BOT = "bot"
    DEACTIVATED = "deactivated"


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    standing: Standing
    team_id: str

    def may_use(self, access: Access) -> bool:
        welcome = {
            Standing.MEMBER: True,
            Standing.GUEST: access.guests,
            Standing.OUTSIDER: access.outsiders,
        }
        listed = access.users is None or self.id in access.users
        return listed and welcome.get(self.standing, False)


def person_from(user: dict[str, Any], bot: Bot) -> Person:
    profile = user.get("profile") or {}
    name = profile.get("display_name") or profile.get("real_name") or user.get("name") or user["id"]
    enterprise = (user.get("enterprise_user") or {}).get("enterprise_id")
    ours = user.get("team_id") == bot.team_id or (enterprise and enterprise == bot.enterprise_id)
    if user.get("is_bot") or user["id"] == "USLACKBOT":
        standing = Standing.BOT
    elif user.get("deleted"):
        standing = Standing.DEACTIVATED
    elif user.get("is_stranger") or not ours:
        standing = Standing.OUTSIDER
    elif user.get("is_restricted") or user.get("is_ultra_restricted"):
        standing = Standing.GUEST
    else:
        standing = Standing.MEMBER
    return Person(user["id"], name, standing, user.get("team_id") or bot.team_id)


class Directory:
    """Look-ups raise SlackError when they fail; the caller decides what doubt means."""

    def __init__(self, slack: Slack, bot: Bot) -> None:
        self._slack = slack
        self._bot = bot
        self._lookups: TTLCache[str, asyncio.Task[Person]] = TTLCache(_MOST_KEPT, _KEEP_SECONDS)
        self._channel_names: TTLCache[str, str] = TTLCache(_MOST_KEPT, _KEEP_SECONDS)
        self._teams = LRUCache[str, str](_MOST_KEPT)

    async def person_now(self, user_id: str, rank: Rank = Rank.URGENT) -> Person:
        reply = await self._slack.call("users.info", user=user_id, rank=rank, tries=_TRIES)
        person = person_from(reply["user"], self._bot)
        self._teams[user_id] = person.team_id
        return person

    async def person(self, user_id: str) -> Person:
        """Look a person up, as they were at most five minutes ago. Callers share one look-up."""

        def forget_if_failed(lookup: asyncio.Task[Person]) -> None:
            if lookup.cancelled() or lookup.exception():
                self._lookups.pop(user_id, None)

        if (lookup := self._lookups.get(user_id)) is None:
            lookup = asyncio.create_task(self.person_now(user_id, Rank.FIRST_TEXT))
            lookup.add_done_callback(forget_if_failed)
            self._lookups[user_id] = lookup
        return await asyncio.shield(lookup)

    def knows(self, user_id: str) -> bool:
        """Tell whether `person` would answer without waiting for Slack."""
        lookup = self._lookups.get(user_id)
        return lookup is not None and lookup.done()

    def recipient(self, user_id: str) -> Recipient:
        return Recipient(user_id, self._teams.get(user_id, self._bot.team_id))

    async def members(self, group_id: str) -> list[str]:
        reply = await self._slack.call("usergroups.users.list", usergroup=group_id, tries=_TRIES)
        return list(reply["users"])

    async def channel_name(self, channel: str) -> str:
        """Look a name up. A private channel has none, since the asker may not be in it."""
        if (name := self._channel_names.get(channel)) is None:
            try:
                reply = await self._slack.call("conversations.info", channel=channel, tries=1)
                found = reply["channel"]
            except (Refused, ChannelUnavailable) as error:
                log.info("no name for a channel", channel=channel, cause=str(error))
                found = {}
            name = "" if found.get("is_private") else found.get("name", "")
            self._channel_names[channel] = name
        return name
