"""The message that the agent gets: what it missed, the files, and then the request."""

import asyncio
import contextlib
import uuid
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from typing import Any

from bridge.a2a.wire import Message, Part
from bridge.slack import wording
from bridge.slack.downloads import Attached, Shortfall
from bridge.slack.inbound import files_of
from bridge.slack.transcript import files_note, request_text
from bridge.store.tables import Turn
from bridge.turns.held import Held
from bridge.turns.history import history_for
from bridge.turns.naming import markdown_with_names
from bridge.turns.routing import split_name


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
    event = turn.event
    history, markdown = await asyncio.gather(
        history_for(held, turn), markdown_with_names(held, event)
    )
    _, markdown = split_name(markdown, held.services.agents.by_name)
    async with attachments(held, turn, files_of(event), history.files) as attached:
        parts = [Part(text=f"{history.text}\n\n")] if history.text else []
        parts += attached.parts
        parts.append(Part(text=request_text(history.asker, markdown)))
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
    """The author hears of their own files that fell short; the agent hears of all."""
    own_ids = {file.get("id") for file in own}
    others = {file.get("id"): file for file in earlier if file.get("id") not in own_ids}
    attached = Attached()
    try:
        await held.services.downloads.fetch([*own, *others.values()], attached)
        theirs = [each for each in attached.short if each.position < len(own)]
        by_kind = ([each.name for each in theirs if each.how == how] for how in Shortfall)
        if notice := wording.files_left_out(*by_kind):
            held.chore(held.tell(turn.author, notice, held.place_for_private(turn)))
        if attached.short:
            note = files_note([(each.name, each.how) for each in attached.short])
            attached.parts.append(Part(text=f"{note}\n\n"))
        yield attached
    finally:
        held.services.downloads.release(attached)
