"""The words in a message's blocks. Controls, and kinds that we don't know, give none."""

from bridge import markup
from bridge.slack.inbound.mrkdwn import from_mrkdwn, unescape
from bridge.slack.inbound.names import Names
from bridge.slack.inbound.rich_text import from_rich_text
from bridge.slack.inbound.shapes import Json, child, children, items, string


def from_block(block: Json, names: Names) -> str:
    match string(block, "type"):
        case "rich_text":
            return from_rich_text(block, names)
        case "markdown":
            return string(block, "text")
        case "header":
            return _text(child(block, "text"), names)
        case "section":
            texts = [child(block, "text"), *children(block, "fields")]
            return "\n".join(filter(None, (_text(text, names) for text in texts)))
        case "context":
            texts = list(children(block, "elements"))
            return " ".join(filter(None, (_text(text, names) for text in texts)))
        case "table":
            rows = [items(row) for row in items(block.get("rows"))]
            return markup.table([[_cell(cell, names) for cell in row] for row in rows])
        case _:
            return ""


def _text(text: Json, names: Names) -> str:
    words = string(text, "text")
    return from_mrkdwn(words, names) if string(text, "type") == "mrkdwn" else unescape(words)


def _cell(cell: object, names: Names) -> str:
    if not isinstance(cell, dict):
        return ""  # an empty cell is null, and must keep its place
    return from_rich_text(cell, names) or string(cell, "text") or str(cell.get("value", ""))
