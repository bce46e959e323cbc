"""A Slack message, from an event or from a thread's history, as Markdown for the agent."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from bridge import markup
from bridge.slack.inbound.attachments import attachments_of, is_quote, original_of
from bridge.slack.inbound.blocks import from_block
from bridge.slack.inbound.mrkdwn import from_mrkdwn, labels
from bridge.slack.inbound.names import Names, without_own_mention
from bridge.slack.inbound.shapes import Json, child, children, string, walk

# Beside one of these with words in it, `text` is only a summary for notifications.
_PROSE = ("rich_text", "markdown", "section", "header")
# The fields of an attachment that have a place of their own, or that nobody sees.
_PLACED = (
    *("pretext", "author_name", "author_subname", "author_link", "title", "title_link", "text"),
    *("fields", "blocks", "image_url", "thumb_url", "actions", "footer", "fallback", "type"),
    *("attachments", "files", "message_blocks", "mrkdwn_in", "metadata", "video_html"),
)
# In a quote, these only restate who wrote the message, and where.
_RESTATED = (
    *("author_name", "author_subname", "author_link", "fallback", "footer", "channel_name"),
    *("from_url", "original_url"),
)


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


def bot_name_of(message: Json) -> str:
    """The name under which an app posted the message, if it gives one."""
    return string(message, "username") or string(child(message, "bot_profile"), "name")


def files_of(message: Json) -> list[dict[str, Any]]:
    """The message's files, its images that Slack holds, and those of what it quotes, each once."""
    files = children(message, "files")
    for node in walk([message.get("blocks"), original_of(message).get("blocks")]):
        if file_id := string(child(node, "slack_file"), "id"):
            files.append({"id": file_id, "file_access": "check_file_info"})
    for attachment in attachments_of(message):
        files += files_of(attachment)
    unique: dict[str, dict[str, Any]] = {}
    for file in files:
        unique.setdefault(string(file, "id") or repr(file), file)
    return list(unique.values())


def body_of(message: Json, names: Names) -> list[str]:
    """Read the message's blocks, and its text unless they stand in for it."""
    blocks = children(message, "blocks")
    pieces = [from_block(block, names) for block in blocks]
    if any(p and block.get("type") in _PROSE for p, block in zip(pieces, blocks, strict=True)):
        return pieces
    text = from_mrkdwn(string(message, "text"), names)
    return pieces if text in pieces else [text, *pieces]


def _message(message: Json, names: Names) -> str:
    return _with_attached(body_of(message, names), message, names)


def _with_attached(body: list[str], holder: Json, names: Names) -> str:
    # Two alerts may well share a line, so they are compared with the body only.
    attached = [
        _quote(each, names) if is_quote(each) else _attachment(each, names, said=body)
        for each in attachments_of(holder)
    ]
    notes = map(_shown_with, children(holder, "files"))
    return _join([*body, *dict.fromkeys([*attached, *notes])])


def _attachment(attachment: Json, names: Names, said: list[str]) -> str:
    original = body_of(original_of(attachment), names)
    # Beside the message itself, `text` is a copy that may be cut short.
    rest = _alert({**attachment, "text": None} if any(original) else attachment, names)
    new = [piece for piece in rest if piece not in (*said, *original)]
    return _with_attached([*original, *new], attachment, names)


def _alert(attachment: Json, names: Names) -> list[str]:
    def field(node: Json, key: str) -> str:
        return from_mrkdwn(string(node, key), names)

    fields = [
        ": ".join(filter(None, (field(pair, "title"), field(pair, "value"))))
        for pair in children(attachment, "fields")
    ]
    author = " ".join(field(attachment, key) for key in ("author_name", "author_subname")).strip()
    words = [
        field(attachment, "pretext"),
        markup.link(string(attachment, "author_link"), author),
        markup.link(string(attachment, "title_link"), field(attachment, "title")),
        field(attachment, "text"),
        "\n".join(filter(None, fields)),
    ]
    # An action's name is for the app.
    actions = [{**action, "name": None} for action in children(attachment, "actions")]
    blocks = [from_block(block, names) for block in children(attachment, "blocks")]
    pieces = [*dict.fromkeys(words), *(block for block in blocks if block not in words)]
    return [
        *(pieces if any(pieces) else [field(attachment, "fallback")]),
        *(markup.image(string(attachment, key), "") for key in ("image_url", "thumb_url")),
        from_block({key: attachment[key] for key in attachment if key not in _PLACED}, names),
        from_block({"type": "actions", "elements": actions}, names),
        field(attachment, "footer"),
    ]


def _quote(attachment: Json, names: Names) -> str:
    label = string(attachment, "author_name") or string(attachment, "author_subname")
    author = names.person(string(attachment, "author_id"), label)
    kind = "Forwarded message" if attachment.get("is_share") else "Linked message"
    heading = f"{kind} from {author}:" if author else f"{kind}:"
    content = _attachment({**attachment, **dict.fromkeys(_RESTATED)}, names, said=[])
    return f"{heading}\n{markup.quote(content)}" if content else heading


def _shown_with(file: Json) -> str:
    """Read what Slack shows beside a file and the file's bytes do not hold."""
    name, title = string(file, "name"), string(file, "title")
    address = string(file, "external_url") or string(file, "url_private")
    notes = [
        title if name and title not in (name, PurePath(name).stem) else "",
        string(file, "alt_txt"),
        string(child(child(file, "transcription"), "preview"), "content"),
        address if file.get("is_external") else "",
    ]
    return f"[about {name or title}: {'; '.join(filter(None, notes))}]" if any(notes) else ""


def _join(pieces: list[str]) -> str:
    return "\n\n".join(piece for piece in pieces if piece.strip())
