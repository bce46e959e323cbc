"""Parts of an answer as Markdown."""

import base64
import json
import mimetypes
import re
from typing import Any
from urllib.parse import quote

from bridge.a2a.model import Part
from bridge.markup import code_block

_INDENTING = json.JSONEncoder(indent=2, ensure_ascii=False)
_LONGEST_INDENTED = 120_000


def readable_json(value: Any) -> str:
    """Indent it, unless it is too long for any message: that is slow, and adds much to its size."""
    pieces, size = [], 0
    for piece in _INDENTING.iterencode(value):
        pieces.append(piece)
        if (size := size + len(piece)) > _LONGEST_INDENTED:
            return json.dumps(value, ensure_ascii=False)
    return "".join(pieces)


def markdown_of(part: Part) -> str:
    """Text as it is, data as JSON and an address as a link. Raw bytes have no Markdown."""
    if (text := part.get("text")) is not None:
        return text
    if url := part.get("url"):
        label = re.sub(r"([\\\[\]<>`*_])", r"\\\1", " ".join((part.get("filename") or url).split()))
        if not re.match("(?i)https?://", url):
            # Slack reads some other targets, such as !channel, as commands.
            return f"\n\n{code_block(url)}\n\n"
        return f"\n\n[{label}]({quote(url, safe=':/?#@!$&*+,;=%~', errors='replace')})\n\n"
    if (data := part.get("data")) is not None:
        return f"\n\n{code_block(readable_json(data), 'json')}\n\n"
    return ""


def file_name(part: Part) -> str:
    media_type = (part.get("mediaType") or "").partition(";")[0].strip()
    return part.get("filename") or f"file{mimetypes.guess_extension(media_type) or ''}"


def file_bytes(part: Part) -> bytes:
    """Raises ValueError if it is not base64, which may come in either alphabet and unpadded."""
    return base64.urlsafe_b64decode(str(part.get("raw") or "") + "==")


def whole_characters(text: str) -> str:
    """Rejoin an emoji that an agent split over two chunks, as JavaScript strings allow."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
