"""What was said in a thread that its agent has not been told."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import structlog

from bridge.config.policy import Access
from bridge.slack.api import SlackError
from bridge.slack.inbound.lookups import names_in, people_by_id, served_among
from bridge.slack.inbound.message import bot_name_of, files_of, to_markdown
from bridge.slack.inbound.quoted import all_screened
from bridge.slack.inbound.transcript import (
    AGENT_LABEL,
    Said,
    bot_label,
    history_text,
    speaker_labels,
)
from bridge.slack.people import Bot, Person, Standing
from bridge.slack.places import order
from bridge.slack.ratelimit.budget import Rank
from bridge.store.login_tables import Conversation
from bridge.store.tables import Outcome, Thread, Turn
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.turns.missed import Missed, SlackMessage, ThreadAsRead

log = structlog.get_logger()

_MOST_REPLIES = 50
_MOST_FILES = 5
_MOST_PARTICIPANTS = 10
# History is worth a short wait for Slack's budget, but never the answer itself.
_SECONDS = 5


@dataclass(frozen=True)
class History:
    # What to call the turn's author, so that nobody else in the thread goes by the same.
    asker: str
    missed: Missed
    text: str = ""
    files: list[dict[str, Any]] = field(default_factory=list)
    # False where a later turn should read the same stretch of the thread again.
    complete: bool = True


async def history_for(
    turn: Turn, state: ThreadState, in_slack: SlackThread, access: Access
) -> History:
    thread, conversation, workspace = state.thread, state.conversation_of(turn), in_slack.workspace
    try:
        async with asyncio.timeout(_SECONDS):
            messages = await _read_thread(turn, conversation, in_slack)
        complete = True
    except (SlackError, TimeoutError) as error:
        log.warning("the turn goes without the thread's history", cause=repr(error))
        messages, complete = [], False
    news = await _missed(turn, messages, state, workspace.bot)
    missed = news.messages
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
            workspace.bot, access, message, people.get(user or ""), labels, news, served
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
        missed=news,
    )


async def _missed(turn: Turn, messages: list[SlackMessage], state: ThreadState, bot: Bot) -> Missed:
    outcomes = await state.lease.stored_messages() if messages else {}
    read = ThreadAsRead(state.thread, bot, messages, outcomes)
    if isinstance(conversation := state.conversation_of(turn), Thread):
        return read.missed_by_the_thread(turn)
    has_replies = Outcome.REPLY in outcomes.values()
    answered = await state.lease.answered_questions() if has_replies else []
    return read.missed_by_one_person(turn, conversation, answered)


async def _read_thread(
    turn: Turn, conversation: Thread | Conversation, in_slack: SlackThread
) -> list[SlackMessage]:
    place, oldest = in_slack.place, conversation.seen_ts
    # In a DM that the agent is already in, nobody else can have spoken.
    is_new_to_it = isinstance(conversation, Conversation) and not conversation.context_id
    if turn.ts == place.thread_ts or (place.is_dm and oldest and not is_new_to_it):
        return []
    if isinstance(conversation, Conversation):
        # An answer to somebody else may have been posted after this turn's message.
        span: dict[str, Any] = {
            "oldest": min(conversation.skipped, key=order, default=oldest),
            "inclusive": True,
        }
    else:
        span = {"oldest": oldest, "latest": turn.ts}
    return await in_slack.slack.messages(
        "conversations.replies",
        channel=place.channel,
        ts=place.thread_ts,
        include_all_metadata=True,
        rank=Rank.FIRST_TEXT,
        tries=2,
        **span,
    )


def _speaker(
    bot: Bot,
    access: Access,
    message: SlackMessage,
    person: Person | None,
    labels: Mapping[str, str],
    news: Missed,
    served: set[str],
) -> str | None:
    """Name a message's speaker, unless the bot would refuse them or it is no news."""
    if message["ts"] in news.answers:
        return AGENT_LABEL
    if person and not _is_bot(person):
        is_news = message["ts"] not in news.only_if_by_a_bot
        return labels[person.id] if person.id in served and is_news else None
    profile = message.get("bot_profile") or {}
    ours = {None, bot.team_id, bot.enterprise_id}
    if {profile.get("team_id"), message.get("team")} - ours and not access.outsiders:
        return None
    return bot_label(bot_name_of(message) or (person.name if person else "An app"))


def _is_bot(person: Person) -> bool:
    return person.standing == Standing.BOT


def _with_file_names(bot: Bot, message: SlackMessage, names: Mapping[str, str]) -> str:
    text = to_markdown(message, names, bot_user_id=bot.user_id)
    shared = [f"[file: {file.get('name') or file.get('id')}]" for file in files_of(message)]
    return "\n".join(filter(None, [text, *shared]))
