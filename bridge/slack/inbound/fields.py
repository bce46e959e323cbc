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
_ADDRESS = re.compile(r"https?://\S+")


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
    # In a field that we do not know, a single word is more likely a setting than text.
    return isinstance(value, str) and (
        key in _SHOWN or " " in value or not value.isascii() or bool(_ADDRESS.fullmatch(value))
    )
