"""Keeps the words of people whom we refuse out of the messages that others forward or link."""

from collections.abc import Iterable, Mapping
from typing import Any

from bridge.config.policy import Access
from bridge.slack.inbound.attachments import is_quote, original_of
from bridge.slack.inbound.lookups import people_by_id
from bridge.slack.inbound.shapes import Json, children, string
from bridge.slack.people import Person, Standing
from bridge.slack.workspace import Workspace

_NOTE = {"is_msg_unfurl": True, "text": "(left out: its author is not known to be allowed here)"}
_MOST_AUTHORS = 30


async def screened(workspace: Workspace, access: Access, message: Json) -> dict[str, Any]:
    """Give the message with a note in place of each forward that the agent may not read."""
    people = await people_by_id(workspace, quoted_authors([message]))
    return without_refused(message, people, access)


def quoted_authors(messages: Iterable[Json]) -> list[str]:
    authors: list[str] = []
    for message in messages:
        for quote in filter(is_quote, children(message, "attachments")):
            authors += [string(quote, "author_id"), *quoted_authors([original_of(quote)])]
    return [*filter(None, dict.fromkeys(authors))][:_MOST_AUTHORS]


def without_refused(
    message: Json, people: Mapping[str, Person | None], access: Access
) -> dict[str, Any]:
    def screen(quote: Json) -> Json:
        # A message of an integration has no author.
        if author := string(quote, "author_id"):
            person = people.get(author)
            if not (person and (person.standing == Standing.BOT or person.may_use(access))):
                return {"is_share": bool(quote.get("is_share")), **_NOTE}
        original = without_refused(original_of(quote), people, access)
        return {**quote, "message_blocks": [{"message": original}]}

    attachments = children(message, "attachments")
    return {**message, "attachments": [screen(a) if is_quote(a) else a for a in attachments]}
