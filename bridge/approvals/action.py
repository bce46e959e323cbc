"""What a park asks for, laid out for people to read and for rules to test."""

import contextlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from bridge.a2a.answer import digest
from bridge.a2a.model import Part, text_of
from bridge.a2a.parts import readable_json
from bridge.agents.dialects import SOURCE, Dialect, Request

_PLAIN_KEY = re.compile(r"[\w.-]{1,60}")
_LOOKS_LIKE_JSON = re.compile(r'true|false|null|-?[\d.]+([eE][+-]?\d+)?|["{\[].*', re.DOTALL)
_ESCAPES = re.compile(r'(?:\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})+')
_MOST_TO_TEST = 200_000
_GONE = object()


def fields_of(parts: list[Part], dialect: Dialect | None) -> list[tuple[str, str]]:
    """List the agent's words, each tool with its arguments, and all else that bears on them."""
    requests = dialect.requests(parts) if dialect else []
    asks = requests + (dialect.questions(parts) if dialect else [])
    marks = [dialect.bookkeeping(part) if dialect else None for part in parts]
    worded = [
        part for part, mark in zip(parts, marks, strict=True) if _mark(mark, "text") is not True
    ]
    fields = [("", text_of(worded)), *(("", ask.prompt) for ask in asks if ask.prompt)]
    for number, request in enumerate(requests, 1):
        if request.tool:
            label = f"Tool {number} of {len(requests)}" if len(requests) > 1 else "Tool"
            fields.append((label, _literal(request.tool)))
        fields += _spread(request.arguments, "Arguments")
    known = [
        each for r in asks for each in (r.tool, r.arguments, r.id, r.prompt) if each or each == {}
    ]
    # Equal scalars can be one object, and then we cannot tell which of them has been shown.
    uses = Counter(map(id, _values(parts)))
    once = {id(each) for each in known if uses[id(each)] == 1}
    for part, mark in zip(parts, marks, strict=True):
        rest = _without(_content(part), once, mark)
        if rest not in (_GONE, {}):
            fields.append(
                ("Other details", _compact(rest["data"] if [*rest] == ["data"] else rest))
            )
    return [(label, value) for label, value in fields if value]


def texts_to_test(parts: list[Part], requests: list[Request]) -> list[str] | None:
    """List what a rule's pattern is tried on, or give None if the action cannot be tested."""
    if not requests or any(part.get("raw") or part.get("url") for part in parts):
        return None
    known = {id(request.body) for request in requests}
    data = (part["data"] for part in parts if part.get("data") is not None)
    unknown = any(known.isdisjoint(map(id, _values(each))) for each in data)
    if unknown or not all(request.tool for request in requests):
        return None
    texts, room = [], _MOST_TO_TEST
    try:
        for text in _readings(parts, requests):
            texts.append(text)
            if (room := room - len(text)) < 0:
                return None
    except RecursionError:
        return None
    return texts


def _readings(parts: list[Part], requests: list[Request]) -> Iterator[str]:
    """Yield the action as it came, and again with the JSON in its strings opened up."""
    seen: set[str] = set()
    views: list[Callable[[Any], Any]] = [lambda value: value, _opened]
    for view in views:
        wholes = [f"{r.tool} {_dumps(view(r.arguments))}" for r in requests]
        wholes += [_dumps(view(part)) for part in parts]
        # Strings are also tried each on its own, so that anchors and \s work.
        strings = (value for value in _values(view(parts)) if isinstance(value, str))
        for text in chain(wholes, chain.from_iterable(map(_unescapings, strings))):
            if text not in seen:
                seen.add(text)
                yield text


def _opened(value: Any) -> Any:
    """Replace each string that holds JSON by its value, and each 4471.0 by 4471."""

    def parsed(each: Any) -> Any:
        if isinstance(each, str) and each.lstrip().startswith(("{", "[", '"')):
            with contextlib.suppress(ValueError):
                return _opened(json.loads(each, strict=False))
        return _whole(each)

    return _mapped(value, parsed)


def _unescapings(text: str) -> Iterator[str]:
    """Yield the text, and again with each layer of escapes undone, as for JSON in a command."""
    undone = 1
    while undone:
        yield text
        text, undone = _ESCAPES.subn(lambda run: json.loads(f'"{run[0]}"'), text)


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _mapped(each, change) for key, each in value.items()}
    return [_mapped(each, change) for each in value] if isinstance(value, list) else change(value)


def _whole(value: Any) -> Any:
    # Some agents send every number as a float. Past 2**53, one no longer has exact digits.
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) <= 2**53
    return int(value) if is_whole else value


def _content(part: Part) -> dict[str, Any]:
    content: dict[str, Any] = {
        k: v for k, v in part.items() if k not in ("text", SOURCE) and v is not None
    }
    if raw := part.get("raw"):
        content["raw"] = f"a file of {len(raw) * 3 // 4} bytes, hash {digest(raw)}"
    if not (raw or part.get("url")):
        content.pop("mediaType", None)
    return content


def _spread(value: Any, label: str) -> list[tuple[str, str]]:
    if isinstance(value, dict) and all(map(_PLAIN_KEY.fullmatch, value)):
        return [(f"• {key}", _literal(each)) for key, each in value.items()]
    return [] if value is None else [(label, _literal(value))]


def _literal(value: Any) -> str:
    """Show a string as it is, unless it could then be taken for something else."""
    if isinstance(value, str) and value and value == value.strip():
        return readable_json(value) if _LOOKS_LIKE_JSON.fullmatch(value) else value
    return readable_json(_mapped(value, _whole))


def _compact(value: Any) -> str:
    return _dumps(_mapped(value, _whole))


def _dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _without(value: Any, shown: set[int], bookkeeping: Any) -> Any:
    if id(value) in shown or bookkeeping is True:
        return _GONE
    if not (isinstance(value, dict | list) and value):
        return value
    items = value.items() if isinstance(value, dict) else enumerate(value)
    inner = ((key, _without(each, shown, _mark(bookkeeping, key))) for key, each in items)
    kept = {key: each for key, each in inner if each is not _GONE}
    return (kept if isinstance(value, dict) else list(kept.values())) or _GONE


def _mark(marks: Any, key: Any) -> Any:
    if isinstance(marks, list) and isinstance(key, int):
        return marks[key] if key < len(marks) else None
    return marks.get(key) if isinstance(marks, dict) else None


def _values(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict | list):
        for each in chain(value, value.values()) if isinstance(value, dict) else value:
            yield from _values(each)
