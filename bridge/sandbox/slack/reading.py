"""What a message's content shows to a reader, whom it pings and what it links to."""

import re
from collections.abc import Iterator
from typing import Any

from .markdown import odd_links
from .wire import Json

_PING = re.compile(r"<!(?:channel|here|everyone|group|subteam\^\w+)(?:\|[^>]*)?>", re.IGNORECASE)
_BARE_PING = re.compile(r"(?<!\w)@(?:channel|here|everyone)\b", re.IGNORECASE)
_LINK = re.compile(r"https?://[^\s<>|)]+")

_INLINE_PARENTS = {"rich_text_section", "rich_text_preformatted", "rich_text_quote"}
_INLINE_FORMS = {
    "user": "<@{user_id}>",
    "channel": "<#{channel_id}>",
    "usergroup": "<!subteam^{usergroup_id}>",
    "broadcast": "<!{range}>",
    "emoji": ":{name}:",
}
_READING_ORDER = (
    *("pretext", "title", "label", "text", "details", "output"),
    *("fields", "elements", "accessory", "alt_text", "hint", "blocks"),
)


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def walk(node: Any) -> Iterator[Json]:
    """Every object in a tree of blocks, parents first."""
    if isinstance(node, dict):
        yield node
        node = node.values()
    for child in node:
        if isinstance(child, dict | list):
            yield from walk(child)


def render(node: Any) -> str:
    """Blocks as one string, a line or more for each."""
    if isinstance(node, list):
        return "\n".join(filter(None, map(render, node)))
    if not isinstance(node, dict):
        return str(node or "")
    kind = node.get("type")
    if kind == "mrkdwn":
        return unescape(node["text"])
    if kind == "link":
        return str(node.get("text") or node["url"])
    if kind == "table":
        return "\n".join(" | ".join(map(render, row)) for row in node["rows"])
    if kind in _INLINE_PARENTS:
        return "".join(map(render, node["elements"]))
    if kind in _INLINE_FORMS:
        return _INLINE_FORMS[kind].format_map(node)
    return render([node[key] for key in _READING_ORDER if key in node])


def mentions(blocks: list[Json]) -> str:
    """All in the blocks that may hold a mention, code included, as mrkdwn."""
    nodes = (node for node in walk(blocks) if node.get("type") in ("user", "text", "mrkdwn"))
    return " ".join(node.get("text") or f"<@{node.get('user_id')}>" for node in nodes)


def buttons(blocks: list[Json]) -> Iterator[tuple[str, Json]]:
    """Each button, with the id of its block."""
    for index, block in enumerate(blocks):
        for node in walk(block):
            if node.get("type") == "button":
                yield block.get("block_id", f"auto{index}"), node


def pings(text: str, blocks: list[Json], *, link_names: bool) -> Iterator[str]:
    """Live broadcast and group mentions. Code gives no shelter, as nobody has shown it does."""
    yield from _PING.findall(text)
    if link_names:
        yield from _BARE_PING.findall(text)
    for node in walk(blocks):
        kind = node.get("type")
        if kind in ("broadcast", "usergroup"):
            yield render(node)
        elif kind in ("markdown", "mrkdwn"):
            yield from _PING.findall(node["text"])
            if kind == "markdown":
                yield from _PING.findall(" ".join(odd_links(node["text"])))
            elif not node.get("verbatim"):
                yield from _BARE_PING.findall(node["text"])
        elif kind is None:  # an attachment, whose strings are all mrkdwn
            for value in node.values():
                if isinstance(value, str):
                    yield from _PING.findall(value)


def links(text: str, blocks: list[Json]) -> Iterator[str]:
    yield from _LINK.findall(text)
    for node in walk(blocks):
        if node.get("type") == "link":
            yield node["url"]
        elif node.get("type") in ("markdown", "mrkdwn"):
            yield from _LINK.findall(node["text"])
