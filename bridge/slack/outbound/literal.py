"""An action as literal text: nothing live, nothing cut and nothing invisible."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from bridge.slack.escaping import defuse
from bridge.slack.outbound.content import Block

Field = tuple[str, str]
"""A label and its value. The agent's own words have no label."""

# Counted in code points, so that even all-emoji text fits Slack's limits.
_PIECE = 2_500
_MESSAGE = 5_000
_FIELDS_IN_MESSAGE = 30
_INLINE = 80
_UNUSUAL = re.compile(r"[^\t\n -~]")
# Letters and marks that draw nothing, and our own bracket, which must not be forgeable.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef⟨]"
)


def visible(text: str) -> str:
    if not _UNUSUAL.search(text):
        return text
    hidden = {ord(each): f"⟨U+{ord(each):04X}⟩" for each in set(text) if _is_hidden(each)}
    return text.translate(hidden) if hidden else text


def _is_hidden(character: str) -> bool:
    draws_nothing = unicodedata.category(character)[0] in "CZ" or _BLANK.match(character)
    return bool(draws_nothing and _UNUSUAL.match(character))


def as_file(fields: Sequence[Field]) -> bytes:
    """Values are indented, so that none can pass for a label."""
    entries = (
        f"{visible(label) or 'Message'}:\n    " + visible(value).replace("\n", "\n    ")
        for label, value in fields
    )
    return "\n\n".join(entries).encode()


def as_blocks(fields: Sequence[Field]) -> Iterator[Block]:
    """One rich-text block for each message that the fields need."""
    elements: list[Block] = []
    size = 0
    for label, value in fields:
        label, value = defuse(visible(label)), defuse(visible(value))
        for start in range(0, len(value), _PIECE):
            piece = value[start : start + _PIECE]
            if size + len(label) + len(piece) > _MESSAGE or len(elements) >= _FIELDS_IN_MESSAGE:
                yield {"type": "rich_text", "elements": elements}
                elements, size = [], 0
            elements += _elements(label, piece, continued=start > 0)
            size += len(label) + len(piece)
    if elements:
        yield {"type": "rich_text", "elements": elements}


def _elements(label: str, value: str, *, continued: bool) -> list[Block]:
    text: Block = {"type": "text", "text": value}
    if not label:
        return [{"type": "rich_text_quote", "elements": [text]}]
    box = {"type": "rich_text_preformatted", "elements": [text]}
    heading = {"type": "text", "text": f"{label}: ", "style": {"bold": True}}
    if continued:
        return [box]
    if len(value) <= _INLINE and "\n" not in value:
        inline = [heading, text | {"style": {"code": True}}]
        return [{"type": "rich_text_section", "elements": inline}]
    return [{"type": "rich_text_section", "elements": [heading]}, box]
