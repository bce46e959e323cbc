"""What a person can see in a block or an element, as Markdown.

A few kinds have a layout of their own. All others, those that Slack has yet to invent included,
are read by their fields.
"""

from collections.abc import Iterator

from bridge import markup
from bridge.slack.inbound.fields import address_of, visible_fields
from bridge.slack.inbound.mrkdwn import from_markdown, from_mrkdwn, unescape
from bridge.slack.inbound.names import Names
from bridge.slack.inbound.rich_text import from_rich_text
from bridge.slack.inbound.shapes import Json, child, children, items, string
from bridge.slack.outbound import thumbs


def from_block(block: Json, names: Names) -> str:
    match string(block, "type"):
        case "rich_text":
            return from_rich_text(block, names)
        case "markdown":
            return from_markdown(string(block, "text"), names)
        case "mrkdwn":
            return from_mrkdwn(string(block, "text"), names)
        case "plain_text":
            return unescape(string(block, "text"))
        case "raw_text" | "raw_number":
            return string(block, "text") or str(block.get("value", ""))
        case "context" | "context_actions" | "actions":
            elements = (from_block(each, names) for each in children(block, "elements"))
            return " ".join(filter(None, elements))
        case "table" | "data_table":
            rows = [[_cell(cell, names) for cell in items(row)] for row in items(block.get("rows"))]
            return _lines(*_pieces({"caption": block.get("caption")}, names), markup.table(rows))
        case "data_visualization":
            return _lines(*_pieces({"title": block.get("title")}, names), _chart(block))
        case "image":
            return _lines(*_pieces({"title": block.get("title")}, names), _image(block))
        case "button" | "workflow_button" | "icon_button":
            return _button(block, names)
        case "feedback_buttons" if string(block, "action_id") == thumbs.ACTION:
            # Their labels would read as the last words of our own answer.
            return ""
        case "file":
            shown = _lines(*_pieces({**block, "source": None}, names))
            return shown or f"[file: {string(block, 'external_id')}]"
        case _:
            return _lines(*_pieces(block, names)) or _field("", block.get("fallback"), names)


def _lines(*pieces: str) -> str:
    return "\n".join(filter(None, pieces))


def _pieces(node: Json, names: Names) -> Iterator[str]:
    for key, value in visible_fields(node):
        if text := _field(key, value, names):
            yield f"(chosen: {text})" if key.startswith(("initial_", "selected_")) else text


def _field(key: str, value: object, names: Names) -> str:
    if isinstance(value, list):
        return _lines(*(_field(key, item, names) for item in value))
    if isinstance(value, dict):
        return from_block(value, names)
    text = "" if value is None else str(value)
    match key.removesuffix("s"):
        case "initial_user":
            return "@" + names.person(text)
        case "initial_channel" | "initial_conversation":
            return names.channel(text)
        case "initial_date_time":
            return markup.date(text, "")
        case _:
            return text


def _cell(cell: object, names: Names) -> str:
    # An empty cell is null, and must keep its place.
    return from_block(cell, names) if isinstance(cell, dict) else ""


def _button(button: Json, names: Names) -> str:
    label = " ".join(_pieces({"text": button.get("text")}, names))
    if url := string(button, "url"):
        return markup.link(url, label)
    return f"[button: {label}]" if label else ""


def _image(image: Json) -> str:
    url = address_of(image) or address_of(child(image, "slack_file"))
    return markup.image(url, string(image, "alt_text"))


def _chart(block: Json) -> str:
    chart = child(block, "chart")
    axes = child(chart, "axis_config")
    series = children(chart, "series") or [{"data": chart.get("segments")}]
    rows = [
        [string(each, "name"), string(point, "label"), str(point.get("value", ""))]
        for each in series
        for point in children(each, "data")
    ]
    header = ["Series", string(axes, "x_label") or "Label", string(axes, "y_label") or "Value"]
    return markup.table([header, *rows]) if rows else ""
