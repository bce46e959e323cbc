"""The message that the agent gets: what it missed, the files, and then the request."""

import asyncio
import contextlib
import uuid
from collections.abc import AsyncIterator, Awaitable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import structlog

from bridge.a2a.wire import Message, Part
from bridge.slack import wording
from bridge.slack.api import SlackError, order
from bridge.slack.budget import Rank
from bridge.slack.downloads import Attached
from bridge.slack.inbound import files_of, mentioned, to_markdown
from bridge.slack.people import Person, Standing
from bridge.slack.transcript import Said, history_text, request_text
from bridge.store.tables import Turn
from bridge.turns.held import Held
from bridge.turns.routing import split_name

log = structlog.get_logger()

T = TypeVar("T")
SlackMessage = dict[str, Any]

_MOST_REPLIES = 50
_MOST_NAMES = 30
# Context is worth a short wait for Slack's budget, but never the answer itself.
_HISTORY_SECONDS = 5
_NAMES_SECONDS = 2
_TALK = (None, "thread_broadcast", "file_share", "me_message", "bot_message")


@dataclass
class _History:
    text: str = ""
    files: list[dict[str, Any]] = field(default_factory=list)
    complete: bool = True


@dataclass
class Request:
    message: Message
    # Whether the agent, once it has this, has been told of everything before it.
    catches_up: bool
    attached: Attached


def slack_ids(held: Held, turn: Turn) -> dict[str, Any]:
    return {
        "team_id": held.services.bot.team_id,
        "channel_id": held.thread.channel,
        "thread_ts": held.thread.ts,
        "message_ts": turn.ts,
        "user_id": turn.author,
    }


@contextlib.asynccontextmanager
async def request_for(held: Held, turn: Turn) -> AsyncIterator[Request]:
    history, markdown = await asyncio.gather(
        _history(held, turn), markdown_with_names(held, turn.event)
    )
    _, markdown = split_name(markdown, held.services.agents.by_name)
    names = await _names(held, {turn.author}, set())
    async with attachments(held, turn, files_of(turn.event), history.files) as attached:
        parts = [Part(text=f"{history.text}\n\n")] if history.text else []
        parts += attached.parts
        parts.append(Part(text=request_text(names.get(turn.author, turn.author), markdown)))
        message = Message(
            messageId=str(uuid.uuid5(uuid.NAMESPACE_URL, f"{turn.id}/{turn.segment}")),
            role="ROLE_USER",
            parts=parts,
            metadata={"slack": slack_ids(held, turn)},
        )
        if held.thread.context_id:
            message["contextId"] = held.thread.context_id
        yield Request(message, history.complete, attached)


@contextlib.asynccontextmanager
async def attachments(
    held: Held, turn: Turn, own: list[dict[str, Any]], earlier: Iterable[dict[str, Any]] = ()
) -> AsyncIterator[Attached]:
    attached, files = Attached(), [*own, *earlier]
    if not files:
        yield attached
        return
    try:
        await held.services.downloads.fetch(files, attached)
        if note := wording.files_left_out(attached.too_big, attached.unreadable, attached.shrunk):
            held.chore(held.tell(turn.author, note, held.place_for_private(turn)))
        yield attached
    finally:
        held.services.downloads.release(attached)


async def markdown_with_names(held: Held, message: SlackMessage) -> str:
    names = await _names(held, *mentioned(message))
    return to_markdown(message, names, bot_user_id=held.services.bot.user_id)


async def _names(held: Held, users: set[str], channels: set[str]) -> dict[str, str]:
    directory = held.services.directory
    wanted = sorted(users - {held.services.bot.user_id})[:_MOST_NAMES]
    people, places = await asyncio.gather(
        _look_up({user: directory.person(user) for user in wanted}),
        _look_up({c: directory.channel_name(c) for c in sorted(channels)[:_MOST_NAMES]}),
    )
    return {user: person.name for user, person in people.items()} | {
        channel: name for channel, name in places.items() if name
    }


async def _look_up(lookups: dict[str, Awaitable[T]]) -> dict[str, T]:
    """Those that Slack answers in time."""
    found: dict[str, T] = {}

    async def one(key: str) -> None:
        try:
            async with asyncio.timeout(_NAMES_SECONDS):
                found[key] = await lookups[key]
        except (SlackError, TimeoutError) as error:
            log.info("a look-up failed", id=key, cause=repr(error))

    await asyncio.gather(*map(one, lookups))
    return found


async def _history(held: Held, turn: Turn) -> _History:
    thread = held.thread
    # In a DM that the agent is already in, nobody else can have spoken.
    if turn.ts == thread.ts or (thread.is_dm and thread.seen_ts):
        return _History()
    try:
        async with asyncio.timeout(_HISTORY_SECONDS):
            messages = await held.slack.messages(
                "conversations.replies",
                channel=thread.channel,
                ts=thread.ts,
                oldest=thread.seen_ts,
                latest=turn.ts,
                rank=Rank.FIRST_TEXT,
                tries=2,
            )
    except (SlackError, TimeoutError) as error:
        log.warning("the turn goes without the thread's history", cause=repr(error))
        return _History(complete=False)
    after, before = order(thread.seen_ts or "0"), order(turn.ts)
    missed = [
        message
        for message in messages
        if after < order(message["ts"]) < before
        and message.get("subtype") in _TALK
        and not held.services.bot.wrote(message)
    ]
    if missed:
        stored = await held.lease.stored_messages()
        missed = [message for message in missed if message["ts"] not in stored]
    return await _transcript(held, missed) if missed else _History()


async def _transcript(held: Held, missed: list[SlackMessage]) -> _History:
    root = missed[:1] if missed[0]["ts"] == held.thread.ts else []
    replies = missed[len(root) :]
    chosen = root + replies[-_MOST_REPLIES:]
    authors = {message["user"] for message in chosen if message.get("user")}
    needed = [mentioned(message) for message in chosen]
    people, names = await asyncio.gather(
        _look_up({author: held.services.directory.person(author) for author in authors}),
        _names(held, set().union(*(n[0] for n in needed)), set().union(*(n[1] for n in needed))),
    )
    said, files = {}, []
    for message in chosen:
        if (speaker := _speaker(held, message, people)) is None:
            continue
        text = to_markdown(message, names, bot_user_id=held.services.bot.user_id)
        shared = [f"[file: {file.get('name') or file.get('id')}]" for file in files_of(message)]
        if text or shared:
            said[message["ts"]] = Said(speaker, "\n".join(filter(None, [text, *shared])))
            files += files_of(message)
    first = said.pop(held.thread.ts, None)
    omitted = max(0, len(replies) - _MOST_REPLIES)
    return _History(history_text(first, list(said.values()), omitted=omitted), files[:-6:-1])


def _speaker(held: Held, message: SlackMessage, people: dict[str, Person]) -> str | None:
    """None for anybody whom the bot would refuse, or whom we could not look up."""
    access, person = held.policy.access, people.get(message.get("user", ""))
    if message.get("user") and person is None:
        return None
    if person and person.standing != Standing.BOT:
        return person.name if person.may_use(access) else None
    profile = message.get("bot_profile") or {}
    if profile.get("team_id") not in (None, held.services.bot.team_id) and not access.outsiders:
        return None
    name = message.get("username") or profile.get("name") or (person.name if person else "An app")
    return f"{name} (bot)"
