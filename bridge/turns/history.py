"""What was said in a thread that its agent has not been told."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import structlog

from bridge.config.policy import Access
from bridge.slack.api import SlackError
from bridge.slack.inbound.lookups import names_in, people_by_id, served_among
from bridge.slack.inbound.message import files_of, to_markdown
from bridge.slack.inbound.quoted import all_screened
from bridge.slack.inbound.transcript import Said, bot_label, history_text, speaker_labels
from bridge.slack.outbound.turn_messages import EVENT_TYPE
from bridge.slack.people import Bot, Person, Standing
from bridge.slack.places import order
from bridge.slack.ratelimit.budget import Rank
from bridge.store.tables import Outcome, Turn
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState

log = structlog.get_logger()

SlackMessage = dict[str, Any]

_MOST_REPLIES = 50
_MOST_FILES = 5
_MOST_PARTICIPANTS = 10
# History is worth a short wait for Slack's budget, but never the answer itself.
_SECONDS = 5
_TALK = (None, "thread_broadcast", "file_share", "me_message", "bot_message")


@dataclass(frozen=True)
class History:
    # What to call the turn's author, so that nobody else in the thread goes by the same.
    asker: str
    text: str = ""
    files: list[dict[str, Any]] = field(default_factory=list)
    # False where a later turn should read the same stretch of the thread again.
    complete: bool = True


async def history_for(
    turn: Turn, state: ThreadState, in_slack: SlackThread, access: Access
) -> History:
    thread, workspace = state.thread, in_slack.workspace
    try:
        async with asyncio.timeout(_SECONDS):
            talk = await _talk_before(turn, thread.seen_ts, in_slack)
        complete = True
    except (SlackError, TimeoutError) as error:
        log.warning("the turn goes without the thread's history", cause=repr(error))
        talk, complete = [], False
    outcomes = await state.lease.stored_messages() if talk else {}
    # These went to the agent, or were kept from it on purpose.
    stored = {ts for ts, outcome in outcomes.items() if outcome != Outcome.UNSENT}
    stored.update(thread.kept_back)
    # A bot's message is stored too if it looked like a request, but it never became one.
    missed = [message for message in talk if message["ts"] not in stored or message.get("bot_id")]
    root = [message for message in missed[:1] if message["ts"] == thread.ts]
    chosen = await all_screened(workspace, access, root + missed[len(root) :][-_MOST_REPLIES:])

    authors = {message["user"] for message in chosen if message.get("user")}
    others = {*thread.participants, *(each.asker for each in state.turns.values())} - {""}
    speakers = [*filter(None, [turn.asker]), *authors, *sorted(others)[:_MOST_PARTICIPANTS]]
    people, names = await asyncio.gather(
        people_by_id(workspace, speakers), names_in(workspace, reversed(chosen))
    )
    labels = speaker_labels({p.id: p.name for p in people.values() if p and not _is_bot(p)})

    served = await served_among(workspace, {a: people.get(a) for a in authors}, access)
    said, files, omitted = {}, [], len(missed) - len(chosen)
    for message in chosen:
        user = message.get("user")
        if user and people.get(user) is None:
            omitted += 1
            continue
        speaker = _speaker(
            workspace.bot, access, message, people.get(user or ""), labels, stored, served
        )
        if speaker and (text := _with_file_names(workspace.bot, message, names)):
            said[message["ts"]] = Said(speaker, text)
            files += files_of(message)
    first = said.pop(thread.ts, None)
    return History(
        asker=labels.get(turn.author, turn.author),
        text=history_text(first, list(said.values()), omitted=omitted),
        files=files[::-1][:_MOST_FILES],
        complete=complete and authors <= people.keys(),
    )


async def _talk_before(
    turn: Turn, seen_ts: str | None, in_slack: SlackThread
) -> list[SlackMessage]:
    place = in_slack.place
    # In a DM that the agent is already in, nobody else can have spoken.
    if turn.ts == place.thread_ts or (place.is_dm and seen_ts):
        return []
    messages = await in_slack.slack.messages(
        "conversations.replies",
        channel=place.channel,
        ts=place.thread_ts,
        oldest=seen_ts,
        latest=turn.ts,
        include_all_metadata=True,
        rank=Rank.FIRST_TEXT,
        tries=2,
    )
    after, before = order(seen_ts or "0"), order(turn.ts)
    return [
        message
        for message in messages
        if after < order(message["ts"]) < before
        and message.get("subtype") in _TALK
        and not _is_from_the_bridge(in_slack.workspace.bot, message, place.thread_ts)
    ]


def _is_from_the_bridge(bot: Bot, message: SlackMessage, root_ts: str | None) -> bool:
    """Tell our own posts from those that another program made with the same app's token."""
    is_tagged = (message.get("metadata") or {}).get("event_type") == EVENT_TYPE
    # An upload can carry no tag. Ours are replies without words.
    is_upload = message.get("files") and not message.get("text") and message["ts"] != root_ts
    return bot.wrote(message) and bool(is_tagged or is_upload)


def _speaker(
    bot: Bot,
    access: Access,
    message: SlackMessage,
    person: Person | None,
    labels: Mapping[str, str],
    stored: set[str],
    served: set[str],
) -> str | None:
    """Name a message's speaker, unless the bot would refuse them or it was a turn of its own."""
    if person and not _is_bot(person):
        return labels[person.id] if person.id in served and message["ts"] not in stored else None
    profile = message.get("bot_profile") or {}
    ours = {None, bot.team_id, bot.enterprise_id}
    if {profile.get("team_id"), message.get("team")} - ours and not access.outsiders:
        return None
    name = message.get("username") or profile.get("name")
    return bot_label(name or (person.name if person else "An app"))


def _is_bot(person: Person) -> bool:
    return person.standing == Standing.BOT


def _with_file_names(bot: Bot, message: SlackMessage, names: Mapping[str, str]) -> str:
    text = to_markdown(message, names, bot_user_id=bot.user_id)
    shared = [f"[file: {file.get('name') or file.get('id')}]" for file in files_of(message)]
    return "\n".join(filter(None, [text, *shared]))
