"""Which of a thread's messages are news to the context that a turn goes to."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bridge.slack.outbound.turn_messages import EVENT_TYPE
from bridge.slack.people import Bot
from bridge.slack.places import order
from bridge.store.login_tables import Conversation
from bridge.store.tables import Gate, Outcome, Thread, Turn, message_of

SlackMessage = dict[str, Any]

_TALK = (None, "thread_broadcast", "file_share", "me_message", "bot_message")
_PAGE_TAG = re.compile(r"\d+(\.\d+){1,2}")
_AROUND_THE_TEXT = ("context", "context_actions", "actions")
# It has yet to be sent, or Try again may send it.
_UNSETTLED = (None, Outcome.DOUBTFUL)
_NOT_FOR_THE_AGENT = (Outcome.DECLINED, Outcome.WITHDRAWN, Outcome.COMMAND, Outcome.REPLY)


@dataclass(frozen=True)
class Missed:
    """Everything in it but `messages` names a message by its ts."""

    # The context is up to date as far as this message.
    seen_ts: str
    messages: list[SlackMessage]
    # An app's message is stored too if it looked like a request, and is news if no person wrote it.
    only_if_by_a_bot: set[str]
    # Those that are the agent's own answers to other people.
    answers: set[str] = field(default_factory=set)
    # What is to be looked at again next time, and the newest answer that need not be.
    skipped: list[str] = field(default_factory=list)
    answers_seen_ts: str | None = None


@dataclass(frozen=True)
class ThreadAsRead:
    thread: Thread
    bot: Bot
    messages: list[SlackMessage]
    # The outcome so far of each message that is stored as a turn, by its ts.
    outcomes: Mapping[str, Outcome | None]

    def missed_by_the_thread(self, turn: Turn) -> Missed:
        """Pick for a context that everybody shares, and that has therefore had every turn."""
        talk = self._talk(turn, self.thread.seen_ts, turn.ts)
        turns = {ts for ts, outcome in self.outcomes.items() if outcome != Outcome.UNSENT}
        return Missed(turn.ts, *_without(talk, turns.union(self.thread.kept_back)))

    def missed_by_one_person(
        self, turn: Turn, conversation: Conversation, answered: Sequence[Gate]
    ) -> Missed:
        """Pick for one person's context, which also lacks the others' turns and their answers.

        `answered` are the agent's questions in this thread that it has had a reply to.
        """
        # Others may have passed this turn, and their answers need their questions.
        ended = (ts for ts, outcome in self.outcomes.items() if outcome not in _UNSETTLED)
        last = max([turn.ts, *ended], key=order)
        talk = self._talk(turn, conversation.seen_ts, last, conversation.skipped)
        skipped = [
            message["ts"]
            for message in talk
            if self.outcomes.get(message["ts"], Outcome.UNSENT) in _UNSETTLED
        ]
        questions = [gate for gate in answered if _is_another_s(gate.turn_id, conversation)]
        kept_back = {ts for ts, outcome in self.outcomes.items() if outcome in _NOT_FOR_THE_AGENT}
        kept_back.update(self.thread.kept_back)
        kept_back -= {message_of(gate.reply["turn_id"])[1] for gate in questions}
        # Once a skipped turn is pruned, nothing says whether it was withdrawn.
        pruned = set(conversation.skipped) - self.outcomes.keys()
        had = [ts for ts in conversation.sent if self.outcomes.get(ts) != Outcome.UNSENT]
        news, by_apps = _without(talk, kept_back.union(skipped, pruned, had))

        # Turns run one at a time, so every answer that is in the thread now is whole.
        seen, cards = conversation.answers_seen_ts or "0", {gate.card_tag for gate in questions}
        answers = [
            _words_alone(message)
            for message in self.messages
            if order(message["ts"]) > order(seen) and (tag := self._tag_of(message))
            if _PAGE_TAG.fullmatch(tag["tag"]) or tag["tag"] in cards
            if _is_another_s(tag["turn"], conversation) and tag["turn"] != turn.id
        ]
        in_order = sorted(news + answers, key=lambda message: order(message["ts"]))
        shown = [answer["ts"] for answer in answers]
        return Missed(last, in_order, by_apps, set(shown), skipped, max([seen, *shown], key=order))

    def _talk(
        self, turn: Turn, after: str | None, last: str, also: Sequence[str] = ()
    ) -> list[SlackMessage]:
        return [
            message
            for message in self.messages
            if order(after or "0") < order(message["ts"]) <= order(last) or message["ts"] in also
            if message["ts"] != turn.ts
            if message.get("subtype") in _TALK and not self._is_from_the_bridge(message)
        ]

    def _tag_of(self, message: SlackMessage) -> dict[str, str]:
        metadata = message.get("metadata") or {}
        is_ours = self.bot.wrote(message) and metadata.get("event_type") == EVENT_TYPE
        return metadata["event_payload"] if is_ours else {}

    def _is_from_the_bridge(self, message: SlackMessage) -> bool:
        """Tell our own posts from those that another program made with the same app's token."""
        # An upload can carry no tag. Ours are replies without words.
        is_reply = message["ts"] != self.thread.ts
        is_upload = is_reply and message.get("files") and not message.get("text")
        return bool(self._tag_of(message) or (is_upload and self.bot.wrote(message)))


def _without(talk: list[SlackMessage], turns: set[str]) -> tuple[list[SlackMessage], set[str]]:
    """Leave these turns out, but for those that an app posted, which are also given apart."""
    by_apps = {message["ts"] for message in talk if message.get("bot_id")} & turns
    return [message for message in talk if message["ts"] not in turns - by_apps], by_apps


def _is_another_s(turn_id: str, conversation: Conversation) -> bool:
    ts = message_of(turn_id)[1]
    return ts not in conversation.sent and order(ts) > order(conversation.began_after or "0")


def _words_alone(post: SlackMessage) -> SlackMessage:
    """Take the author, the footer and the buttons off one of our posts."""
    if blocks := post.get("blocks"):
        return {
            "ts": post["ts"],
            "blocks": [b for b in blocks if b["type"] not in _AROUND_THE_TEXT],
        }
    return {"ts": post["ts"], "text": post.get("text")}
