"""Slack's rich text, which is what people's messages are made of, as Markdown."""

import re
from itertools import groupby

from bridge import markup
from bridge.slack.inbound.fields import address_of, visible_fields
from bridge.slack.inbound.names import OWN_MENTION, Names
from bridge.slack.inbound.shapes import Json, child, children, integer, items, string

_MARKERS = {"italic": "*", "bold": "**", "strike": "~~"}
_MAX_LIST_DEPTH = 8
_CODE_POINT = re.compile(r"1?[0-9a-f]{4}|[0-9a-f]{2}")


def from_rich_text(block: Json, names: Names) -> str:
    pieces = []
    # Slack sends a nested list as several lists in a row, one for each change of depth.
    for is_list, parts in groupby(children(block, "elements"), _is_list):
        rendered = [_part(part, names) for part in parts]
        pieces += ["\n".join(rendered)] if is_list else rendered
    return "\n\n".join(piece for piece in pieces if piece.strip())


def _is_list(part: Json) -> bool:
    return string(part, "type") == "rich_text_list"


def _part(part: Json, names: Names) -> str:
    kind = string(part, "type")
    if kind == "rich_text_preformatted":
        code = "".join(_inline(item, names, as_typed=True) for item in children(part, "elements"))
        text = markup.code_block(code, string(part, "language"))
    elif "elements" not in part:
        text = _inline(part, names, as_typed=False)
    else:
        heading = _link({**part, "elements": None}, names, as_typed=False)
        body = _list(part, names) if _is_list(part) else _section(part, names)
        text = "\n".join(filter(None, (heading, body)))
    return markup.quote(text) if kind == "rich_text_quote" or part.get("border") else text


def _list(part: Json, names: Names) -> str:
    indent = "    " * min(integer(part, "indent"), _MAX_LIST_DEPTH)
    lines = []
    for number, item in enumerate(children(part, "elements"), integer(part, "offset") + 1):
        bullet = indent + (f"{number}. " if string(part, "style") == "ordered" else "- ")
        lines.append(bullet + _section(item, names).replace("\n", "\n" + " " * len(bullet)))
    return "\n".join(lines)


def _section(section: Json, names: Names) -> str:
    pieces = []
    for style, run in groupby(children(section, "elements"), _style):
        text = "".join(_inline(item, names, as_typed="code" in style) for item in run)
        if text.replace(OWN_MENTION, "").strip():
            text = markup.code_span(text) if "code" in style else text
            for name, marker in _MARKERS.items():
                text = markup.emphasis(text, marker) if name in style else text
        pieces.append(text)
    return "".join(pieces).strip("\n")


def _style(element: Json) -> set[str]:
    return {name for name, on in child(element, "style").items() if on}


def _inline(element: Json, names: Names, *, as_typed: bool) -> str:
    match string(element, "type"):
        case "text":
            return string(element, "text")
        case "user" | "canvas_user_mention":
            return names.user(string(element, "user_id"), in_code=as_typed)
        case "team":
            return names.group(string(element, "team_id"))
        case "channel":
            return names.channel(string(element, "channel_id"))
        case "usergroup":
            return names.group(string(element, "usergroup_id"))
        case "broadcast":
            return "@" + string(element, "range")
        case "date":
            date = markup.date(str(element.get("timestamp", "")), string(element, "fallback"))
            return markup.link(string(element, "url"), date)
        case "emoji":
            return ("" if as_typed else _emoji(element)) or f":{string(element, 'name')}:"
        case "color":
            return string(element, "value")
        case "salesforce_data_field":
            return string(element, "salesforce_field_label") or _placeholder(element)
        case _:  # links, and the kinds of link that Slack keeps adding
            return _link(element, names, as_typed=as_typed) or _placeholder(element)


def _link(element: Json, names: Names, *, as_typed: bool) -> str:
    url = string(element, "url") or address_of(element)
    text = _words_in(element, url, names, as_typed=as_typed)
    return (text or url) if as_typed else markup.link(url, text)


def _words_in(element: Json, url: str, names: Names, *, as_typed: bool) -> str:
    words = [
        _inline(item, names, as_typed=as_typed) if isinstance(item, dict) else item
        for _, value in visible_fields(element)
        for item in items(value) or [value]
        if item != url
    ]
    return " ".join(word for word in words if word and isinstance(word, str))


def _placeholder(element: Json) -> str:
    """Say that something stands here, of which Slack gives only the ids."""
    ids = [string(element, key) for key in element if key.endswith(("_id", "_ts", "_channel"))]
    return f"[{string(element, 'type')}: {' '.join(ids)}]" if any(ids) else ""


def _emoji(element: Json) -> str:
    points = string(element, "unicode").lower().split("-")
    if not all(map(_CODE_POINT.fullmatch, points)):
        return ""
    return "".join(chr(int(point, 16)) for point in points)
