"""Which trigger a message matches, and which incident it belongs to."""

import html
from collections.abc import Mapping, Sequence
from typing import Any

from bridge import SetupError
from bridge.a2a.answer import digest
from bridge.agents.registry import Agent
from bridge.approvals.patterns import first_match, matches_any
from bridge.config.policy import Policy
from bridge.config.triggers import PEOPLE, Trigger
from bridge.slack.inbound.message import to_markdown
from bridge.slack.inbound.own_words import calls_the_bot
from bridge.slack.inbound.shapes import walk
from bridge.slack.outbound.turn_messages import EVENT_TYPE
from bridge.slack.people import Bot

Message = dict[str, Any]

_NEW_MESSAGES = (None, "bot_message", "file_share", "me_message")
_WORDS = ("pretext", "title", "text", "value", "author_name", "footer", "fallback")


def sender_of(message: Message) -> str:
    """Name a message's sender as `from` does."""
    return message.get("bot_id") or (PEOPLE if message.get("user") else "")


def trigger_for(
    message: Message, channel: str, triggers: Sequence[Trigger], bot: Bot
) -> Trigger | None:
    here = [t for t in triggers if (t.channel, t.sender) == (channel, sender_of(message))]
    if not (here and may_trigger(message, bot)):
        return None
    texts = _texts_of(message)
    return next((t for t in here if not t.pattern or matches_any(t.pattern, texts)), None)


def may_trigger(message: Message, bot: Bot) -> bool:
    is_top_level = message.get("thread_ts") in (None, message["ts"])
    # Two bridges could otherwise keep each other going with their cards and notices.
    is_from_a_bridge = (message.get("metadata") or {}).get("event_type") == EVENT_TYPE
    is_a_request = sender_of(message) == PEOPLE and calls_the_bot(message, bot.user_id)
    is_new = is_top_level and message.get("subtype") in _NEW_MESSAGES
    return is_new and not (bot.wrote(message) or is_from_a_bridge or is_a_request)


def key_of(message: Message, trigger: Trigger) -> tuple[str, ...]:
    """Give the key's groups, or its whole match. It is empty where the message has no key."""
    key = first_match(trigger.key, _texts_of(message)) if trigger.key else ()
    return key if any(key) else ()


def incident_of(message: Message, trigger: Trigger) -> str | None:
    return digest(key) if (key := key_of(message, trigger)) else None


def check_triggers(policy: Policy, agents: Mapping[str, Agent]) -> None:
    """Raise SetupError for a trigger that could never be answered."""
    for trigger in policy.triggers:
        names = [name for name, agent in agents.items() if agent.is_reachable_from(trigger.channel)]
        if not policy.access.allows_place(trigger.channel, is_dm=False):
            problem = "its channel is not in access.channels"
        elif not names:
            problem = "no agent can be reached from its channel"
        elif trigger.agent not in (None, *names):
            problem = f"its agent must be one of: {', '.join(names)}"
        else:
            continue
        raise SetupError(f"bridge.toml: trigger {trigger.name!r}: {problem}.")


def _texts_of(message: Message) -> list[str]:
    """Give the words as their sender wrote them, and as the agent reads them."""
    nodes = walk([{"text": message.get("text")}, message.get("blocks"), message.get("attachments")])
    written = [node[key] for node in nodes for key in _WORDS if isinstance(node.get(key), str)]
    return [*map(html.unescape, written), to_markdown(message, {}, bot_user_id="")]
