"""What a park asks for, laid out for people to read and for rules to test."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from bridge.a2a.answer import digest
from bridge.a2a.model import Part, text_of
from bridge.a2a.parts import readable_json
from bridge.agents.dialects import Request

_PLAIN_KEY = re.compile(r"[\w.-]{1,60}")
_LOOKS_LIKE_JSON = re.compile(r'true|false|null|-?[\d.]+([eE][+-]?\d+)?|["{\[].*', re.DOTALL)
_MOST_TO_TEST = 200_000
_GONE = object()


def fields_of(parts: list[Part], requests: list[Request]) -> list[tuple[str, str]]:
    """The agent's words, each tool with its arguments, and then all that is left."""
    fields = [("", text_of(parts))]
    for number, request in enumerate(requests, 1):
        if request.tool:
            label = f"Tool {number} of {len(requests)}" if len(requests) > 1 else "Tool"
            fields.append((label, _literal(request.tool)))
        fields += _spread(request.arguments, "Arguments")
        if request.id:
            fields.append(("Request ID", _literal(request.id)))
    contents = [content for content in map(_content, parts) if content is not _GONE]
    shown = [each for r in requests for each in (r.tool, r.arguments, r.id) if each]
    # Equal scalars can be one object, and then we cannot tell which of them has been shown.
    uses = Counter(map(id, _values(contents)))
    once = {id(each) for each in shown if uses[id(each)] == 1}
    rest = [_without(content, once) for content in contents]
    fields += [("Other details", _compact(each)) for each in rest if each is not _GONE]
    return [(label, value) for label, value in fields if value]


def texts_to_test(parts: list[Part], requests: list[Request]) -> list[str] | None:
    """What a rule's pattern is tried on. None if we do not know enough of the action to say."""
    if not requests or any(part.get("raw") or part.get("url") for part in parts):
        return None
    known = [request.body for request in requests]
    unknown = any(part.get("data") not in (None, *known) for part in parts)
    if unknown or not all(request.tool for request in requests):
        return None
    texts = [f"{r.tool} {_compact(r.arguments)}" for r in requests] + list(map(_compact, parts))
    # Strings are also tried unescaped and each on its own, so that anchors and \s work.
    texts += [value for value in _values(parts) if isinstance(value, str)]
    return texts if sum(map(len, texts)) <= _MOST_TO_TEST else None


def _content(part: Part) -> Any:
    content: dict[str, Any] = {k: v for k, v in part.items() if k != "text" and v is not None}
    if raw := part.get("raw"):
        content["raw"] = f"a file of {len(raw) * 3 // 4} bytes, hash {digest(raw)}"
    if part.get("text") is not None:
        content.pop("mediaType", None)
    return content["data"] if content.keys() == {"data"} else content or _GONE


def _spread(value: Any, label: str) -> list[tuple[str, str]]:
    if isinstance(value, dict) and all(map(_PLAIN_KEY.fullmatch, value)):
        return [(f"• {key}", _literal(each)) for key, each in value.items()]
    return [] if value is None else [(label, _literal(value))]


def _literal(value: Any) -> str:
    """A string as it is, unless it could then be taken for something else."""
    if isinstance(value, str) and value and value == value.strip():
        return readable_json(value) if _LOOKS_LIKE_JSON.fullmatch(value) else value
    return readable_json(value)


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _without(value: Any, shown: set[int]) -> Any:
    if id(value) in shown:
        return _GONE
    if not (isinstance(value, dict) and value):
        return value
    inner = {key: _without(each, shown) for key, each in value.items()}
    kept = {key: each for key, each in inner.items() if each is not _GONE}
    return kept or _GONE


def _values(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _values(each)
