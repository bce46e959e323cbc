"""Which fields of a block or an element a person can see, whatever its kind."""

import re
from collections.abc import Iterator

from bridge.slack.inbound.shapes import Json

# In the order in which Slack shows them. Any other field follows.
_SHOWN = (
    *("title", "rich_text_title", "subtitle", "name", "label", "caption", "author_name"),
    *("provider_name", "product_name", "text", "body", "content", "description", "details"),
    *("output", "subtext", "status", "level", "alt_text", "connected_identity"),
    *("connected_context", "value", "fields", "placeholder"),
)
# What is only for the app, for a click or for decoration.
_HIDDEN = re.compile(
    r"type|style|confirm|workflow|filter|fallback|accessibility_label|agent_prompt.*"
    r"|(.*_)?(ids?|icon|icon_urls?|config|settings)|(auth|disconnect|thumbnail)_url"
)
# A single word in one of these is a setting or an id. In any other field it is text.
_SETTING = re.compile(
    r"(.*_)?(type|style|layout|width|height|size|align|alignment|color|mode|variant|format|ts"
    r"|channel|team|user|by|locale|grid_lines|version|token|secret)|(min|max)_.*|mimetype|.*subtype"
)
_ADDRESS = re.compile(r"(https?://|mailto:|tel:)\S+")


def visible_fields(node: Json) -> Iterator[tuple[str, object]]:
    # A control's value, and that of one of its options, goes to the app and is never shown.
    is_control = "action_id" in node or ("text" in node and "type" not in node)
    for key in [*_SHOWN, *(key for key in node if key not in _SHOWN)]:
        value = node.get(key)
        if value is None or _HIDDEN.fullmatch(key) or (key == "value" and is_control):
            continue
        if _is_visible(key, value):
            yield key, value


def address_of(node: Json) -> str:
    found = (value for _, value in visible_fields(node) if isinstance(value, str))
    return next(filter(_ADDRESS.fullmatch, found), "")


def _is_visible(key: str, value: object) -> bool:
    if isinstance(value, dict | list) or key == "value" or key.startswith("initial_"):
        return True
    if not isinstance(value, str):
        return False
    is_one_word = value.isascii() and " " not in value and not _ADDRESS.fullmatch(value)
    return not (is_one_word and _SETTING.fullmatch(key))
