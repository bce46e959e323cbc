"""What a message's author wrote themselves. Only that can call the bot, or command it."""

import json

from bridge.slack.inbound.blocks import from_block
from bridge.slack.inbound.message import body_of
from bridge.slack.inbound.mrkdwn import from_mrkdwn
from bridge.slack.inbound.names import OWN_MENTION, Names, without_own_mention
from bridge.slack.inbound.shapes import Json, children, string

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
    blocks = children(message, "blocks")
    footnotes = [block for block in blocks if block.get("type") in _FOOTNOTES]
    own = {"text": message.get("text"), "blocks": [b for b in blocks if b not in footnotes]}
    markdown = "\n\n".join(filter(None, body_of(own, names)))
    # Where the words are in `text` alone, that may end with the footnote.
    for footnote in [] if own["blocks"] else reversed(footnotes):
        markdown = markdown.rstrip().removesuffix(from_block(footnote, names))
    return markdown
