"""What a message's author wrote themselves. Only that can call the bot, or command it."""

import json
import re
from typing import Any

from bridge.slack.inbound.blocks import from_block
from bridge.slack.inbound.message import body_of
from bridge.slack.inbound.mrkdwn import from_mrkdwn
from bridge.slack.inbound.names import OWN_MENTION, Names, without_own_mention
from bridge.slack.inbound.shapes import Json, children, string, walk

# An app that posts in a person's name signs the message in one of these.
_FOOTNOTES = ("context", "context_actions")


def own_words(message: Json, bot_user_id: str) -> str:
    """Read the author's text, with ids in place of names and without the bot's mention."""
    return without_own_mention(_own_markdown(message, Names({}, {}, bot_user_id))).strip()


def calls_the_bot(event: Json, bot_user_id: str) -> bool:
    def has_id(value: object) -> bool:
        return bot_user_id in json.dumps(value)

    names = Names({}, {}, bot_user_id)
    if has_id(event.get("blocks")):
        return OWN_MENTION in _own_markdown(event, names)
    if has_id(event.get("text")):
        return OWN_MENTION in from_mrkdwn(string(event, "text"), names)
    # Slack may know the bot by another id, as it does across an organization's workspaces.
    return event.get("type") == "app_mention" and not has_id(event.get("attachments"))


def _own_markdown(message: Json, names: Names) -> str:
    blocks = _without_footnotes(children(message, "blocks"))
    body = body_of({"text": message.get("text"), "blocks": blocks}, names)
    if len(body) > len(blocks):
        # The first piece is then `text`, which may repeat the footnotes.
        for footnote in filter(_is_footnote, walk(message.get("blocks"))):
            for element in children(footnote, "elements"):
                body[0] = _without_last(from_block(element, names), body[0])
    return "\n\n".join(filter(None, body))


def _is_footnote(value: object) -> bool:
    return isinstance(value, dict) and value.get("type") in _FOOTNOTES


def _without_footnotes(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_footnotes(each) for each in value if not _is_footnote(each)]
    if isinstance(value, dict):
        return {k: _without_footnotes(each) for k, each in value.items() if not _is_footnote(each)}
    return value


def _without_last(words: str, text: str) -> str:
    return re.sub(rf"(?s)\A(.*)(?<!\w){re.escape(words)}(?!\w)", r"\1", text)
