"""A Slack message, from an event or from a thread's history, as Markdown for the agent."""

from collections.abc import Mapping
from typing import Any

from bridge import markup
from bridge.slack.inbound.blocks import from_block
from bridge.slack.inbound.mrkdwn import from_mrkdwn, labels
from bridge.slack.inbound.names import Names, without_own_mention
from bridge.slack.inbound.shapes import Json, child, children, string

_PREVIEW_SIGNS = ("is_msg_unfurl", "is_app_unfurl", "from_url", "original_url")


def mentioned(message: Json) -> tuple[set[str], set[str]]:
    """The ids of the users and of the channels that `to_markdown` will want names for."""
    names = Names(known={}, labels={})
    _message(message, names)
    return names.users - {""}, names.channels - {""}


def to_markdown(message: Json, names: Mapping[str, str], *, bot_user_id: str) -> str:
    """What a person sees in the message, less the mention that addressed it to us."""
    texts = [string(part, "text") for part in (message, *children(message, "attachments"))]
    markdown = _message(message, Names(names, labels("\n".join(texts)), bot_user_id))
    return without_own_mention(markdown).strip()


def files_of(message: Json) -> list[dict[str, Any]]:
    """The message's files and those of the messages that it forwards, each once."""
    files = children(message, "files")
    for attachment in children(message, "attachments"):
        if attachment.get("is_share"):
            files += files_of(attachment) + files_of(_original(attachment))
    unique: dict[str, dict[str, Any]] = {}
    for file in files:
        unique.setdefault(string(file, "id") or repr(file), file)
    return list(unique.values())


def _message(message: Json, names: Names) -> str:
    body = _body(message, names)
    pieces = list(body)
    for attachment in children(message, "attachments"):
        if attachment.get("is_share"):
            pieces.append(_forward(attachment, names))
        elif not any(attachment.get(sign) for sign in _PREVIEW_SIGNS):
            # Two alerts may well share a line, so they are compared with the body only.
            pieces.append("\n\n".join(p for p in _alert(attachment, names) if p not in body))
    return "\n\n".join(_once(pieces))


def _body(message: Json, names: Names) -> list[str]:
    blocks = children(message, "blocks")
    pieces = [from_block(block, names) for block in blocks]
    # Beside blocks with words in them, `text` is only their summary for notifications.
    if any(p and block.get("type") != "table" for p, block in zip(pieces, blocks, strict=True)):
        return pieces
    return [from_mrkdwn(string(message, "text"), names), *pieces]


def _alert(attachment: Json, names: Names) -> list[str]:
    def field(node: Json, key: str) -> str:
        return from_mrkdwn(string(node, key), names)

    fields = [
        ": ".join(filter(None, (field(pair, "title"), field(pair, "value"))))
        for pair in children(attachment, "fields")
    ]
    pieces = [
        field(attachment, "pretext"),
        markup.link(string(attachment, "title_link"), field(attachment, "title")),
        field(attachment, "text"),
        "\n".join(filter(None, fields)),
        *(from_block(block, names) for block in children(attachment, "blocks")),
    ]
    return _once([*(_once(pieces) or [field(attachment, "fallback")]), field(attachment, "footer")])


def _forward(attachment: Json, names: Names) -> str:
    label = string(attachment, "author_name") or string(attachment, "author_subname")
    author = names.person(string(attachment, "author_id"), label)
    heading = f"Forwarded message from {author}:" if author else "Forwarded message:"
    # A forward's fallback and footer only restate who wrote it and where.
    content = _message(_original(attachment), names) or "\n\n".join(
        _alert({**attachment, "fallback": "", "footer": ""}, names)
    )
    return f"{heading}\n{markup.quote(content)}" if content else heading


def _original(forward: Json) -> Json:
    """The forwarded message itself, where Slack includes more of it than its text."""
    copies = children(forward, "message_blocks")
    return child(copies[0], "message") if copies else {}


def _once(pieces: list[str]) -> list[str]:
    return list(dict.fromkeys(piece for piece in pieces if piece.strip()))
