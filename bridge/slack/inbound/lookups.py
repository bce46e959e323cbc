"""Names for the people and channels in messages, as far as Slack gives them in time."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TypeVar

import structlog

from bridge.config.policy import Access
from bridge.slack.api import Retryable, SlackError
from bridge.slack.inbound.message import mentioned, to_markdown
from bridge.slack.inbound.shapes import Json
from bridge.slack.people import Person
from bridge.slack.ratelimit.budget import Rank
from bridge.slack.workspace import Workspace

log = structlog.get_logger()

T = TypeVar("T")

_MOST_NAMES = 30
# A name is worth a short wait for Slack's budget, but never the answer itself.
_SECONDS, _SECONDS_FOR_GROUPS = 2, 5


async def markdown_with_names(workspace: Workspace, message: Json) -> str:
    names = await names_in(workspace, [message])
    return to_markdown(message, names, bot_user_id=workspace.bot.user_id)


async def names_in(workspace: Workspace, messages: Iterable[Json]) -> dict[str, str]:
    """Look up the ids that these messages mention. Of too many, the earlier messages' win."""
    users: dict[str, None] = {}
    channels: dict[str, None] = {}
    for some_users, some_channels in map(mentioned, messages):
        users |= dict.fromkeys(sorted(some_users - {workspace.bot.user_id}))
        channels |= dict.fromkeys(sorted(some_channels))
    directory = workspace.directory
    people, places = await asyncio.gather(
        _in_time(lambda user: directory.person(user, Rank.COURTESY), list(users)[:_MOST_NAMES]),
        _in_time(directory.channel_name, list(channels)[:_MOST_NAMES]),
    )
    names = {user: person.name for user, person in people.items() if person}
    return names | {channel: name for channel, name in places.items() if name}


async def people_by_id(workspace: Workspace, users: Iterable[str]) -> dict[str, Person | None]:
    """Look people up: None where Slack refuses to say, and no entry where a retry may help."""
    return await _in_time(workspace.directory.person, set(users))


async def served_among(
    workspace: Workspace, people: Mapping[str, Person | None], access: Access
) -> set[str]:
    """Pick those who may use the bot. Where Slack does not say in time, they may not."""
    welcome = [user for user, person in people.items() if person and person.is_welcome(access)]
    listed = await _in_time(
        lambda user: workspace.directory.is_listed(user, access), welcome, _SECONDS_FOR_GROUPS
    )
    return {user for user, is_listed in listed.items() if is_listed}


async def _in_time(
    look_up: Callable[[str], Awaitable[T]], keys: Iterable[str], seconds: float = _SECONDS
) -> dict[str, T | None]:
    found: dict[str, T | None] = {}

    async def one(key: str) -> None:
        try:
            async with asyncio.timeout(seconds):
                found[key] = await look_up(key)
        except (SlackError, TimeoutError) as error:
            log.info("a look-up failed", id=key, cause=repr(error))
            if not isinstance(error, Retryable | TimeoutError):
                found[key] = None

    await asyncio.gather(*map(one, keys))
    return found
