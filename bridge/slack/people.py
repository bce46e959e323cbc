"""Who the bot is, and who other people are."""

import asyncio
import time
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

import structlog

from bridge.config.policy import Access
from bridge.slack.api import NoPlace, Refused, Slack
from bridge.slack.budget import Rank
from bridge.slack.content import Recipient
from bridge.slack.web_client import Reply

log = structlog.get_logger()

_REMEMBER_SECONDS = 300
_REMEMBER_AT_MOST = 10_000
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
    def from_auth_test(cls, reply: Reply) -> Self:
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
        self._people: dict[str, tuple[float, asyncio.Task[Person]]] = {}
        self._channel_names: dict[str, tuple[float, str]] = {}

    async def person_now(self, user_id: str, rank: Rank = Rank.URGENT) -> Person:
        reply = await self._slack.call("users.info", user=user_id, rank=rank, tries=_TRIES)
        return person_from(reply["user"], self._bot)

    async def person(self, user_id: str) -> Person:
        """As they were at most five minutes ago. Many callers share one look-up."""
        if (lookup := self._usable_lookup(user_id)) is None:
            lookup = asyncio.create_task(self.person_now(user_id, Rank.FIRST_TEXT))
            # Its callers may all have given up, and they have logged that.
            lookup.add_done_callback(_has_failed)
            _remember(self._people, user_id, lookup)
        return await asyncio.shield(lookup)

    def knows(self, user_id: str) -> bool:
        """Whether `person` would answer without waiting for Slack."""
        lookup = self._usable_lookup(user_id)
        return lookup is not None and lookup.done()

    def recipient(self, user_id: str) -> Recipient:
        """In our own team, unless the last look-up said otherwise."""
        _, lookup = self._people.get(user_id, (0, None))
        known = lookup.result() if lookup and lookup.done() and not _has_failed(lookup) else None
        return Recipient(user_id, known.team_id if known else self._bot.team_id)

    def _usable_lookup(self, user_id: str) -> asyncio.Task[Person] | None:
        asked_at, lookup = self._people.get(user_id, (0, None))
        return None if lookup is None or _has_failed(lookup) or _is_old(asked_at) else lookup

    async def members(self, group_id: str) -> list[str]:
        reply = await self._slack.call("usergroups.users.list", usergroup=group_id, tries=_TRIES)
        return list(reply["users"])

    async def channel_name(self, channel: str) -> str:
        """Empty for a private channel: whoever gives its id may not be allowed to know its name."""
        asked_at, name = self._channel_names.get(channel, (0, None))
        if name is None or _is_old(asked_at):
            try:
                reply = await self._slack.call("conversations.info", channel=channel, tries=1)
                name = (
                    "" if reply["channel"].get("is_private") else reply["channel"].get("name", "")
                )
            except (Refused, NoPlace) as error:
                log.info("no name for a channel", channel=channel, cause=str(error))
                name = ""
            _remember(self._channel_names, channel, name)
        return name


def _has_failed(lookup: asyncio.Task[Person]) -> bool:
    return lookup.done() and (lookup.cancelled() or lookup.exception() is not None)


def _is_old(asked_at: float) -> bool:
    return time.monotonic() - asked_at > _REMEMBER_SECONDS


def _remember(cache: dict[str, Any], key: str, value: Any) -> None:
    cache.pop(key, None)
    cache[key] = (time.monotonic(), value)
    if len(cache) > _REMEMBER_AT_MOST:
        del cache[next(iter(cache))]
