"""Reading the content and metadata arguments that the chat methods share."""

import re

from ..blocks import check_shapes
from ..message import Version
from ..settings import Settings
from ..sizes import check_sizes
from ..wire import Args, Json, Refused, units

MAX_TEXT = 40_000


def read_content(slack: Settings, args: Args) -> Version:
    text, markdown, blocks = args.text("text"), args.text("markdown_text"), read_blocks(args)
    attachments = args.structure("attachments", list, "invalid_attachments") or []
    if not all(isinstance(attachment, dict) for attachment in attachments):
        raise Refused("invalid_attachments")
    if markdown and (text or blocks):
        raise Refused("markdown_text_conflict")
    if not (text.strip() or markdown.strip() or blocks or attachments):
        raise Refused("no_text")
    if units(text) > MAX_TEXT:
        raise Refused("msg_too_long", f"text is over {MAX_TEXT} characters")
    if markdown:
        blocks = [{"type": "markdown", "text": markdown}]
    check_sizes(slack, blocks)
    return Version(text, blocks, attachments)


def read_blocks(args: Args) -> list[Json]:
    blocks = args.structure("blocks", list, "invalid_blocks_format") or []
    check_shapes(blocks)
    return blocks


def read_metadata(args: Args, current: Json | None = None) -> tuple[Json | None, Json]:
    """The metadata that the message will have, and any warning to add to the response."""
    metadata = args.structure("metadata", dict, "invalid_metadata_format")
    if metadata is None:
        return current, {}
    if not metadata:
        return None, {}
    event_type = metadata.get("event_type")
    if (
        isinstance(event_type, str)
        and re.fullmatch(r"[A-Za-z0-9_-]+", event_type)
        and isinstance(metadata.get("event_payload"), dict)
    ):
        return metadata, {}
    warning = "invalid_metadata_schema"
    return current, {"warning": warning, "response_metadata": {"warnings": [warning]}}


def links_names(args: Args) -> bool:
    """Whether a bare @here in `text` becomes a mention."""
    return bool(args.flag("link_names")) or args.text("parse") == "full"
