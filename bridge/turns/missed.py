"""Which of a thread's messages are news to the context that a turn goes to."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from bridge.slack.inbound.message import to_markdown
from bridge.slack.outbound.turn_messages import EVENT_TYPE
from bridge.slack.people import Bot
from bridge.slack.places import order
from bridge.store.login_tables import Conversation
from bridge.store.tables import Outcome, Thread, Turn, message_of

SlackMessage = dict[str, Any]

# It marks the pages of one of our answers, joined into one message.
ANSWER = "answer"

_TALK = (None, "thread_broadcast", "file_share", "me_message", "bot_message")
_PAGE_TAG = re.compile(r"\d+(\.\d+){1,2}")
_AROUND_THE_TEXT = ("context", "context_actions", "actions")
_KEPT_FROM_THE_AGENT = (Outcome.DECLINED, Outcome.WITHDRAWN, Outcome.COMMAND, Outcome.REPLY)


@dataclass(frozen=True)
class Missed:
    messages: list[SlackMessage]
    # The ts of messages that were passed over, because they may yet be sent or withdrawn.
    skipped: list[str]
    # An app's message is stored too if it looked like a request, and is news if no person wrote it.
    only_if_by_a_bot: set[str]


def missed_by(
    turn: Turn,
    thread: Thread,
    conversation: Thread | Conversation,
    messages: list[SlackMessage],
    outcomes: Mapping[str, Outcome | None],
    bot: Bot,
) -> Missed:
    """Pick from a thread's messages. `outcomes` has those that are stored as turns, by their ts."""
    is_personal = isinstance(conversation, Conversation)
    again = conversation.skipped if isinstance(conversation, Conversation) else []
    seen, before = order(conversation.seen_ts or "0"), order(turn.ts)

    def is_unseen(ts: str) -> bool:
        return seen < order(ts) < before or ts in again

    talk = [
        message
        for message in messages
        if is_unseen(message["ts"])
        and message.get("subtype") in _TALK
        and not _is_from_the_bridge(bot, message, thread.ts)
    ]
    skipped = [ts for ts, outcome in outcomes.items() if outcome is None and is_unseen(ts)]
    # These went to this very context.
    own = {
        message["ts"]
        for message in talk
        if not is_personal or (conversation.context_id and message.get("user") == turn.author)
    }

    def is_news(ts: str) -> bool:
        outcome = outcomes.get(ts, Outcome.UNSENT)
        if ts in thread.kept_back or ts in skipped or outcome in _KEPT_FROM_THE_AGENT:
            return False
        return outcome == Outcome.UNSENT or ts not in own

    news = [message for message in talk if is_news(message["ts"]) or message.get("bot_id")]
    only_if_by_a_bot = {message["ts"] for message in news if not is_news(message["ts"])}
    if is_personal:
        answers = _answers_in(messages, bot)
        news += [each for each in answers if is_unseen(each["ts"]) and is_news(each["ts"])]
    return Missed(sorted(news, key=lambda message: order(message["ts"])), skipped, only_if_by_a_bot)


def _answers_in(messages: list[SlackMessage], bot: Bot) -> list[SlackMessage]:
    """Join each answer's pages, under the ts of its question, however late they were posted."""

    def question_of(page: SlackMessage) -> str:
        return message_of(_payload_of(page)["turn"])[1]

    pages = [m for m in messages if bot.wrote(m) and _PAGE_TAG.fullmatch(_payload_of(m)["tag"])]
    answers = []
    for ts, its_pages in groupby(sorted(pages, key=question_of), question_of):
        text = "\n\n".join(_text_of(page, bot) for page in its_pages)
        answers.append(
            {"ts": ts, "subtype": ANSWER, "blocks": [{"type": "markdown", "text": text}]}
        )
    return answers


def _text_of(page: SlackMessage, bot: Bot) -> str:
    blocks = [block for block in page.get("blocks") or [] if block["type"] not in _AROUND_THE_TEXT]
    shown = {"blocks": blocks} if page.get("blocks") else page
    return to_markdown(shown, {}, bot_user_id=bot.user_id)


def _payload_of(message: SlackMessage) -> dict[str, str]:
    metadata = message.get("metadata") or {}
    is_tagged = metadata.get("event_type") == EVENT_TYPE
    return {"tag": ""} | ((metadata.get("event_payload") or {}) if is_tagged else {})


def _is_from_the_bridge(bot: Bot, message: SlackMessage, root_ts: str) -> bool:
    """Tell our own posts from those that another program made with the same app's token."""
    # An upload can carry no tag. Ours are replies without words.
    is_upload = message.get("files") and not message.get("text") and message["ts"] != root_ts
    return bot.wrote(message) and bool(_payload_of(message)["tag"] or is_upload)
