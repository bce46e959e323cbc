"""The shape of each block kind. A kind that is not simulated is refused, not waved through."""

from collections.abc import Callable, Collection
from typing import Any

from .wire import Json, Refused, units

# The field that each inline element of rich text cannot do without.
_INLINE_FIELD = {
    "text": "text",
    "link": "url",
    "user": "user_id",
    "channel": "channel_id",
    "usergroup": "usergroup_id",
    "broadcast": "range",
    "emoji": "name",
}
_RICH_PARTS = ("rich_text_section", "rich_text_preformatted", "rich_text_quote", "rich_text_list")
_TEXT_OPTION = {"plain_text": "emoji", "mrkdwn": "verbatim"}
_ONLY_IN_MESSAGES = {"context_actions", "markdown", "table"}


def check_shapes(blocks: list[Any], *, modal: bool = False) -> None:
    kinds = _CHECKS.keys() - _ONLY_IN_MESSAGES if modal else _CHECKS.keys()
    for block in blocks:
        _CHECKS[_kind(block, kinds)](block)
    _unique_ids(blocks, "block_id")


def check_text(node: Any, limit: int, *, plain: bool = False) -> None:
    kind = _kind(node, ("plain_text",) if plain else _TEXT_OPTION)
    extra = node.keys() - {"type", "text", _TEXT_OPTION[kind]}
    require(not extra, f"{kind} does not take {sorted(extra)}")
    _string(node, "text", limit)


def require(holds: object, detail: str) -> None:
    if not holds:
        raise Refused("invalid_blocks", detail)


def _kind(node: Any, allowed: Collection[str]) -> str:
    kind = str(node.get("type") if isinstance(node, dict) else None)
    if kind not in allowed:
        raise Refused("invalid_blocks", f"type {kind} is not one of {sorted(allowed)}")
    return kind


def _string(node: Json, key: str, limit: int | None = None) -> None:
    value = node.get(key)
    if not isinstance(value, str) or not value:
        raise Refused("invalid_blocks", f"{key} of {node['type']} must be a non-empty string")
    require(limit is None or units(value) <= limit, f"{key} of {node['type']} is over {limit}")


def _items(node: Json, key: str, limit: int | None = None) -> list[Any]:
    items = node.get(key)
    if not isinstance(items, list) or not items:
        raise Refused("invalid_blocks", f"{key} of {node['type']} must be a non-empty list")
    require(limit is None or len(items) <= limit, f"{node['type']} has over {limit} {key}")
    return items


def _unique_ids(nodes: list[Json], key: str) -> None:
    named = [node for node in nodes if key in node]
    for node in named:
        _string(node, key, 255)
    require(len({node[key] for node in named}) == len(named), f"a {key} is used twice")


def _button(node: Any) -> None:
    _kind(node, ("button",))
    check_text(node.get("text"), 75, plain=True)
    for key, limit in (("action_id", 255), ("value", 2000), ("url", 3000)):
        if key in node:
            _string(node, key, limit)
    require(node.get("style", "primary") in ("primary", "danger"), "unknown button style")


def _image(node: Json) -> None:
    _string(node, "alt_text", 2000)
    if "slack_file" not in node:
        _string(node, "image_url", 3000)


def _section(block: Json) -> None:
    if "text" in block or "fields" not in block:
        check_text(block.get("text"), 3000)
    if "fields" in block:
        for field in _items(block, "fields", 10):
            check_text(field, 2000)
    if "accessory" in block:
        is_image = _kind(block["accessory"], ("button", "image")) == "image"
        (_image if is_image else _button)(block["accessory"])


def _context(block: Json) -> None:
    for element in _items(block, "elements", 10):
        if _kind(element, ("image", *_TEXT_OPTION)) == "image":
            _image(element)
        else:
            check_text(element, 3000)


def _actions(block: Json) -> None:
    for element in _items(block, "elements", 25):
        _button(element)
    _unique_ids(block["elements"], "action_id")


def _context_actions(block: Json) -> None:
    """See https://docs.slack.dev/reference/block-kit/blocks/context-actions-block."""
    for element in _items(block, "elements", 5):
        _kind(element, ("feedback_buttons",))
        for side in ("positive_button", "negative_button"):
            require(isinstance(element.get(side), dict), f"feedback_buttons needs a {side}")
            extra = element[side].keys() - {"text", "value", "accessibility_label"}
            require(not extra, f"{side} does not take {sorted(extra)}")
            button = element[side] | {"type": side}
            check_text(button.get("text"), 75, plain=True)
            _string(button, "value", 2000)
            if "accessibility_label" in button:
                _string(button, "accessibility_label", 75)
    _unique_ids(block["elements"], "action_id")


def _input(block: Json) -> None:
    check_text(block.get("label"), 2000, plain=True)
    _kind(block.get("element"), ("plain_text_input",))
    element = block["element"]
    require(element.get("max_length", 1) in range(1, 3001), "max_length must be 1 to 3000")
    if "placeholder" in element:
        check_text(element["placeholder"], 150, plain=True)


def _markdown(block: Json) -> None:
    _string(block, "text")
    require(block["text"].strip(), "text of markdown is blank")


def _rich_text(block: Json, parts: Collection[str] = _RICH_PARTS) -> None:
    for part in _items(block, "elements"):
        if _kind(part, parts) == "rich_text_list":
            require(part.get("style") in ("bullet", "ordered"), "unknown list style")
            _rich_text(part, ("rich_text_section",))
        else:
            for element in _items(part, "elements"):
                _string(element, _INLINE_FIELD[_kind(element, _INLINE_FIELD)])


def _table(block: Json) -> None:
    for row in _items(block, "rows"):
        require(isinstance(row, list) and row, "a table row must be a non-empty list")
        for cell in row:
            if _kind(cell, ("raw_text", "rich_text")) == "raw_text":
                _string(cell, "text")
            else:
                _rich_text(cell)


_CHECKS: dict[str, Callable[[Json], None]] = {
    "actions": _actions,
    "context": _context,
    "context_actions": _context_actions,
    "divider": lambda block: None,
    "header": lambda block: check_text(block.get("text"), 150, plain=True),
    "image": _image,
    "input": _input,
    "markdown": _markdown,
    "rich_text": _rich_text,
    "section": _section,
    "table": _table,
}
