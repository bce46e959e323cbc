"""Who the bot is, and who other people are."""

import asyncio
import time
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

import structlog
from cachetools import LRUCache, TTLCache
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bridge.config.policy import Access
from bridge.config.section import is_group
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

    def link(self, channel: str, ts: str, thread_ts: str | None = None) -> str:
        link = f"{self.workspace_url.rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}"
        return f"{link}?thread_ts={thread_ts}" if thread_ts else link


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

    def is_welcome(self, access: Access) -> bool:
        welcome = {
            Standing.MEMBER: True,
            Standing.GUEST: access.guests,
            Standing.OUTSIDER: access.outsiders,
        }
        return welcome.get(self.standing, False)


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
        self._groups: dict[str, tuple[float, asyncio.Task[frozenset[str]]]] = {}
        self._teams = LRUCache[str, str](_MOST_KEPT)

    async def person_now(self, user_id: str, rank: Rank = Rank.URGENT) -> Person:
        reply = await self._slack.call("users.info", user=user_id, rank=rank, tries=_TRIES)
        person = person_from(reply["user"], self._bot)
        self._teams[user_id] = person.team_id
        return person

    async def person(self, user_id: str) -> Person:
        """Look a person up, as they were at most five minutes ago. Callers share one look-up."""

        def forget_if_failed(lookup: asyncio.Task[Person]) -> None:
            if _has_failed(lookup):
                self._lookups.pop(user_id, None)

        if (lookup := self._lookups.get(user_id)) is None:
            lookup = asyncio.create_task(self.person_now(user_id, Rank.FIRST_TEXT))
            lookup.add_done_callback(forget_if_failed)
            self._lookups[user_id] = lookup
        return await asyncio.shield(lookup)

    async def is_member(self, user_id: str) -> bool:
        return (await self.person(user_id)).standing == Standing.MEMBER

    async def is_listed(self, user_id: str, access: Access) -> bool:
        """Tell whether `access.users` lets this person in, by name or through a group."""
        if access.users is None or user_id in access.users:
            return True
        reads = (self.members(group, _KEEP_SECONDS) for group in filter(is_group, access.users))
        groups = await asyncio.gather(*reads, return_exceptions=True)
        if any(user_id in group for group in groups if isinstance(group, frozenset)):
            return True
        # A group that cannot be read matters only to those whom no other lets in.
        for error in groups:
            if isinstance(error, BaseException):
                raise error
        return False

    def knows(self, user_id: str, access: Access) -> bool:
        """Tell whether `person` and `is_listed` would answer without waiting for Slack."""
        groups = filter(is_group, access.users or [])
        reads = [self._lookups.get(user_id), *(self._read_of(g, _KEEP_SECONDS) for g in groups)]
        return all(read is not None and read.done() for read in reads)

    def recipient(self, user_id: str) -> Recipient:
        return Recipient(user_id, self._teams.get(user_id, self._bot.team_id))

    async def members(self, group_id: str, max_age: float = 0) -> frozenset[str]:
        """Read a group, or share a read that began at most `max_age` seconds ago."""

        async def read() -> frozenset[str]:
            reply = await self._slack.call(
                "usergroups.users.list", usergroup=group_id, tries=_TRIES
            )
            return frozenset(reply["users"])

        if (reading := self._read_of(group_id, max_age)) is None:
            reading = asyncio.create_task(read())
            # Its callers may all have given up, and they have logged that.
            reading.add_done_callback(_has_failed)
            self._groups[group_id] = time.monotonic(), reading
        return await asyncio.shield(reading)

    def _read_of(self, group_id: str, max_age: float) -> asyncio.Task[frozenset[str]] | None:
        began, read = self._groups.get(group_id, (0, None))
        is_usable = read and time.monotonic() - began < max_age and not _has_failed(read)
        return read if is_usable else None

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


def _has_failed(lookup: asyncio.Task[Any]) -> bool:
    return lookup.done() and (lookup.cancelled() or lookup.exception() is not None)
