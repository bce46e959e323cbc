"""Native streams."""

from typing import Any

from ..message import Message, Stream, Version
from ..reading import render
from ..sizes import check_sizes
from ..wire import Args, Json, Refused, units
from ..workspace import Workspace
from .app import checked_status
from .chat import own_message, publish
from .content import read_blocks, read_metadata

MAX_CARD_FIELD = 256
_CARDS = {"task_update": "task_card", "plan_update": "plan"}


def start(slack: Workspace, args: Args) -> Json:
    if not slack.streams_enabled:
        raise Refused("feature_disabled")
    channel = slack.writable_channel(args.required("channel"))
    root = slack.root(channel.id, args.required("thread_ts"))
    if root is None:
        raise Refused("invalid_thread_ts")
    if channel.kind != "im":
        if not slack.streams_in_channels:
            raise Refused("channel_type_not_supported")
        for name in ("recipient_team_id", "recipient_user_id"):
            if not args.text(name):
                raise Refused(f"missing_{name}")
        if args["recipient_user_id"] not in slack.users:
            raise Refused("user_not_found")
    _refuse_closing_arguments(args)
    mode, chunks = _read_chunks(args, None)
    content = _extended(slack, [], chunks)
    message = publish(slack, args, channel.id, content, stream=Stream(slack, mode))
    _set_status(slack, message, "processing")
    return {"channel": channel.id, "ts": message.ts}


def append(slack: Workspace, args: Args) -> Json:
    message, stream = _open_stream(slack, args)
    _refuse_closing_arguments(args)
    mode, chunks = _read_chunks(args, stream.mode)
    if not chunks:
        raise Refused("no_text")
    content = _extended(slack, message.blocks, chunks)
    stream.mode = mode
    _show(slack, message, content)
    return {"channel": message.channel, "ts": message.ts}


def stop(slack: Workspace, args: Args) -> Json:
    message, stream = _open_stream(slack, args)
    _, chunks = _read_chunks(args, stream.mode)
    content = _extended(slack, message.blocks, chunks, closing=read_blocks(args))
    status = checked_status(args.text("session_status") or "active")
    message.metadata, warning = read_metadata(args)
    stream.ended = True
    _set_status(slack, message, status)
    _show(slack, message, content)
    return {"channel": message.channel, "ts": message.ts, "message": message.wire(), **warning}


def _open_stream(slack: Workspace, args: Args) -> tuple[Message, Stream]:
    message = own_message(slack, args, "message_not_owned_by_app")
    if message.stream and message.stream.stopped_by_user:
        raise Refused("stopped_by_user")
    if not (message.stream and message.stream.open):
        raise Refused("message_not_in_streaming_state")
    return message, message.stream


def _refuse_closing_arguments(args: Args) -> None:
    for name in ("blocks", "metadata"):
        if args.get(name) is not None:
            raise Refused("invalid_arguments", f"only chat.stopStream takes {name}")


def _read_chunks(args: Args, mode: str | None) -> tuple[str | None, list[Any]]:
    """The stream's mode after this call, and the call's content as chunks."""
    text, chunks = args.text("markdown_text"), args.structure("chunks", list, "invalid_chunks")
    if text and chunks:
        raise Refused("cannot_provide_both_markdown_text_and_chunks")
    if not (text or chunks):
        return mode, []
    used = "chunks" if chunks else "markdown_text"
    if mode not in (None, used):
        raise Refused("streaming_mode_mismatch")
    return used, chunks or [{"type": "markdown_text", "text": text}]


def _extended(
    slack: Workspace, old: list[Json], chunks: list[Any], closing: list[Json] | None = None
) -> Version:
    blocks = list(old)
    for chunk in chunks:
        _apply(blocks, Args(chunk if isinstance(chunk, dict) else {}))
    if (size := sum(units(render(block)) for block in blocks)) > slack.max_markdown:
        raise Refused("msg_too_long", f"{size} characters in the stream")
    blocks += closing or []
    check_sizes(slack, blocks)
    return Version(blocks=blocks)


def _apply(blocks: list[Json], chunk: Args) -> None:
    kind = chunk.text("type")
    if kind == "markdown_text":
        before = blocks.pop()["text"] if blocks and blocks[-1]["type"] == "markdown" else ""
        blocks.append({"type": "markdown", "text": before + chunk.text("text")})
    elif kind == "blocks":
        blocks += read_blocks(chunk)
    elif kind in _CARDS:
        _put_card(blocks, _CARDS[kind], chunk)
    else:
        raise Refused("invalid_chunks", f"unknown chunk type {kind!r}")


def _put_card(blocks: list[Json], kind: str, chunk: Args) -> None:
    for name in ("id", "title", "status") if kind == "task_card" else ("title",):
        chunk.required(name)
    if any(units(chunk.text(name)) > MAX_CARD_FIELD for name in ("title", "details", "output")):
        raise Refused("invalid_chunks", f"a card's field is over {MAX_CARD_FIELD} characters")
    card = {**chunk, "type": kind}
    for index, block in enumerate(blocks):
        if block["type"] == kind and block.get("id") == card.get("id"):
            blocks[index] = block | card
            return
    blocks.append(card)


def _show(slack: Workspace, message: Message, content: Version) -> None:
    # The whole text is scanned, so a mention split over two appends is caught.
    slack.note_pings(message.channel, message.ts, content)
    slack.revise(message, content, announce=slack.echo_edits)


def _set_status(slack: Workspace, message: Message, status: str) -> None:
    if slack.agent_view and message.thread_ts:
        slack.statuses[message.channel, message.thread_ts] = status
