"""Keeps the words of people whom we refuse out of the messages that others forward or link."""

from collections.abc import Iterator, Sequence
from typing import Any

from bridge.config.policy import Access
from bridge.slack.inbound.attachments import attachments_of, is_quote
from bridge.slack.inbound.lookups import people_by_id, served_among
from bridge.slack.inbound.shapes import Json, string
from bridge.slack.people import Standing
from bridge.slack.workspace import Workspace

_NOTE = "(left out: its author is not known to be allowed here)"
_MOST_AUTHORS = 30


async def screened(workspace: Workspace, access: Access, message: Json) -> dict[str, Any]:
    """Give the message with a note in place of each quote that the agent may not read."""
    return (await all_screened(workspace, access, [message]))[0]


async def all_screened(
    workspace: Workspace, access: Access, messages: Sequence[Json]
) -> list[dict[str, Any]]:
    authors = dict.fromkeys(author for each in reversed(messages) for author in _authors(each))
    people = await people_by_id(workspace, [*filter(None, authors)][:_MOST_AUTHORS])
    bots = {user for user, person in people.items() if person and person.standing == Standing.BOT}
    # An integration's message has no author.
    allowed = {"", *bots, *await served_among(workspace, people, access)}
    return [_only_by(allowed, message) for message in messages]


def _authors(message: Json) -> Iterator[str]:
    for attachment in attachments_of(message):
        if is_quote(attachment):
            yield string(attachment, "author_id")
        yield from _authors(attachment)


def _only_by(allowed: set[str], message: Json) -> dict[str, Any]:
    def screen(attachment: Json) -> Json:
        if is_quote(attachment) and string(attachment, "author_id") not in allowed:
            return {"is_msg_unfurl": True, "is_share": attachment.get("is_share"), "text": _NOTE}
        return _only_by(allowed, attachment)

    return {**message, "attachments": list(map(screen, attachments_of(message)))}
