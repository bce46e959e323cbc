"""Who the bot is, and who other people are."""

import asyncio
import time
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any, Self

import structlog
from cachetools import LRUCache, TTLCache
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bridge.config.policy import Access
from bridge.config.section import is_group
from bridge.slack.api import (
    LOOK_UP_TRIES,
    ChannelUnavailable,
    Refused,
    Slack,
    SlackError,
    next_cursor,
)
from bridge.slack.groups import Groups
from bridge.slack.outbound.content import Recipient
from bridge.slack.ratelimit.budget import Rank, working_for
from bridge.slack.ratelimit.fairness import on_behalf_of
from bridge.slack.shared_reads import SharedReads

log = structlog.get_logger()

_KEEP_SECONDS = 300
_MOST_KEPT = 20_000
# With this many strangers in a minute, one list of the members is cheaper than a call for each.
_CROWD = 20
_PAGE, _MOST_PAGES = 500, 20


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
        self._people = TTLCache[str, Person](_MOST_KEPT, _KEEP_SECONDS)
        self._reads = SharedReads[Person](slack)
        self._groups = Groups(slack)
        self._channel_names: TTLCache[str, str] = TTLCache(_MOST_KEPT, _KEEP_SECONDS)
        self._teams = LRUCache[str, str](_MOST_KEPT)
        self._strangers = TTLCache[str, None](_CROWD, slack.pacer.minute)
        self._listing: asyncio.Task[None] | None = None
        self._may_list_at = 0.0

    async def person_now(self, user_id: str, max_age: float = 0) -> Person:
        """Look a person up, or share a look-up that began at most `max_age` seconds ago.

        The list of members never serves here.
        """
        return await self._reads.get(user_id, max_age, partial(self._read, user_id, Rank.URGENT))

    async def person(self, user_id: str, rank: Rank = Rank.FIRST_TEXT) -> Person:
        """Look a person up, as they were at most five minutes ago."""
        if person := self._people.get(user_id):
            return person
        # Nobody joins a look-up that may be held back for its rank, or for whom it is made.
        key, read = (user_id, rank, working_for.get()), partial(self._read, user_id, rank)
        alone = asyncio.create_task(self._reads.get(key, _KEEP_SECONDS, read))
        try:
            if listing := self._listing_for(user_id):
                await asyncio.wait([alone, listing], return_when=asyncio.FIRST_COMPLETED)
            return await alone if alone.done() else self._people.get(user_id) or await alone
        finally:
            alone.cancel()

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

    async def deactivated_among(self, user_ids: Collection[str]) -> list[str]:
        """Look these people up afresh, with calls that nobody's answer waits for."""
        found: dict[str, Person] = {}
        if len(user_ids) >= _CROWD:
            found = await self._read_members(Rank.COURTESY)
        # The list lacks people from other workspaces.
        for user_id in set(user_ids) - found.keys():
            try:
                found[user_id] = await self._read(user_id, Rank.COURTESY, self._slack)
            except Refused as error:
                log.warning("Slack does not know a person", person=user_id, cause=str(error))
        gone = (person.id for person in found.values() if person.standing == Standing.DEACTIVATED)
        return [user_id for user_id in gone if user_id in user_ids]

    def knows(self, user_id: str, access: Access) -> bool:
        """Tell whether `person` and `is_listed` would answer without waiting for Slack."""
        groups = filter(is_group, access.users or [])
        return user_id in self._people and all(self._groups.knows(g, _KEEP_SECONDS) for g in groups)

    def recipient(self, user_id: str) -> Recipient:
        return Recipient(user_id, self._teams.get(user_id, self._bot.team_id))

    async def members(self, group_id: str, max_age: float = 0) -> frozenset[str]:
        """Read a group, or share a read that began at most `max_age` seconds ago."""
        return await self._groups.members(group_id, max_age)

    async def until_slack_is_up(self, seconds: float) -> None:
        await self._slack.pacer.until_slack_is_up(seconds)

    async def channel_name(self, channel: str) -> str:
        """Look a name up. A private channel has none, since the asker may not be in it."""
        if (name := self._channel_names.get(channel)) is None:
            try:
                reply = await self._slack.call(
                    "conversations.info", channel=channel, rank=Rank.COURTESY, tries=1
                )
                found = reply["channel"]
            except (Refused, ChannelUnavailable) as error:
                log.info("no name for a channel", channel=channel, cause=str(error))
                found = {}
            name = "" if found.get("is_private") else found.get("name", "")
            self._channel_names[channel] = name
        return name

    async def _read(self, user_id: str, rank: Rank, slack: Slack) -> Person:
        reply = await slack.call("users.info", user=user_id, rank=rank, tries=LOOK_UP_TRIES)
        return self._keep(user_id, reply["user"])

    def _keep(self, user_id: str, user: dict[str, Any]) -> Person:
        person = self._people[user_id] = person_from(user, self._bot)
        self._teams[user_id] = person.team_id
        return person

    def _listing_for(self, stranger: str) -> asyncio.Task[None] | None:
        """Give the reading of the members' list, if one is under way or this makes it worth it."""
        self._strangers[stranger] = None
        is_crowd = len(self._strangers) == _CROWD
        if is_crowd and not self._listing and time.monotonic() >= self._may_list_at:
            with on_behalf_of(""):
                self._listing = asyncio.create_task(self._list_members())
        return self._listing

    async def _read_members(self, rank: Rank) -> dict[str, Person]:
        members: dict[str, Person] = {}
        cursor = None
        for _ in range(_MOST_PAGES):
            page = await self._slack.call(
                "users.list", limit=_PAGE, cursor=cursor, rank=rank, tries=LOOK_UP_TRIES
            )
            members |= {user["id"]: self._keep(user["id"], user) for user in page["members"]}
            if not (cursor := next_cursor(page)):
                break
        return members

    async def _list_members(self) -> None:
        rest: float = _KEEP_SECONDS
        try:
            await self._read_members(Rank.URGENT)
        except SlackError as error:
            log.warning("people are looked up one by one, for want of a list", cause=str(error))
            rest = self._slack.pacer.minute
        finally:
            self._listing, self._may_list_at = None, time.monotonic() + rest
