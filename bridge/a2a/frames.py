"""Reads a result of any version into the model, by its shape, since servers mix the versions."""

import json
import re
from decimal import Decimal
from itertools import islice
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bridge.a2a.errors import Malformed, TooLarge
from bridge.a2a.model import Frame

Json = dict[str, Any]

MAX_VALUES = 200_000

# One of these marks comes before each value in a list or an object.
_MARKS = ",[{"
_UP_TO_A_MARK = re.compile(r'(?:[^",\[{]++|"(?:[^"\\]++|\\.)*+"?)*+(?:[,\[{]|\Z)', re.DOTALL)
_FRAME = TypeAdapter(Frame)
_KINDS = {
    "task": "task",
    "message": "message",
    "status-update": "statusUpdate",
    "artifact-update": "artifactUpdate",
}
_FILE_FIELDS = {"bytes": "raw", "uri": "url", "name": "filename", "mimeType": "mediaType"}


def json_object(data: str | bytearray) -> Json:
    try:
        text = data if isinstance(data, str) else data.decode("utf-8-sig")
        if has_more_values(text, MAX_VALUES):
            raise TooLarge(f"a frame has over {MAX_VALUES:,} values")
        value = _DECODER.decode(text)
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise Malformed("the reply is not JSON") from error
    if not isinstance(value, dict):
        raise Malformed("the reply is not a JSON object")
    return value


def has_more_values(text: str, most: int) -> bool:
    """Judge JSON without parsing it, since each small value costs far more than its bytes."""
    if len(text) <= most or sum(text.count(mark) for mark in _MARKS) <= most:
        return False
    marks = (m for m in _UP_TO_A_MARK.finditer(text) if m.end() < len(text))
    return next(islice(marks, most, None), None) is not None


def frame_of(result: Any) -> Frame:
    """Raises Malformed with the name of the field that is wrong, and never its value."""
    if not isinstance(result, dict):
        raise Malformed("the field result is not an object")
    frame = {name: result} if (name := _name_of_bare(result)) else result
    for name, body in frame.items():
        if isinstance(body, dict):
            _normalise(body, is_message=name == "message")
    try:
        return _FRAME.validate_python(frame)
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        field = ".".join(map(str, problem["loc"]))
        how = "missing" if problem["type"] == "missing" else f"wrong ({problem['type']})"
        raise Malformed(f"the field {field} is {how}") from None


def _name_of_bare(result: Json) -> str | None:
    """Say what a result is that comes with no wrapper, as all of 0.3's and 1.0's GetTask do."""
    if isinstance(kind := result.get("kind"), str) and kind in _KINDS:
        # A wrapper may carry a kind as well.
        return None if _KINDS[kind] in result else _KINDS[kind]
    if "status" in result:
        return "statusUpdate" if "taskId" in result and "id" not in result else "task"
    if "artifact" in result:
        return "artifactUpdate"
    return "message" if "parts" in result else None


def _normalise(body: Json, *, is_message: bool) -> None:
    """Give states, roles and files their 1.0 form. What has the wrong type is left to fail."""
    holders: list[Any] = [body] if is_message else [body.get("artifact")]
    if isinstance(status := body.get("status"), dict):
        if isinstance(state := status.get("state"), str):
            status["state"] = _constant("TASK_STATE_", state).replace("CANCELLED", "CANCELED")
        holders.append(status.get("message"))
    for name in ("artifacts", "history"):
        if isinstance(listed := body.get(name), list):
            holders += listed
    for holder in holders:
        if isinstance(holder, dict):
            if isinstance(role := holder.get("role"), str):
                holder["role"] = _constant("ROLE_", role)
            if isinstance(parts := holder.get("parts"), list):
                _flatten_files(parts)


def _constant(prefix: str, name: str) -> str:
    return name and prefix + name.upper().replace("-", "_").removeprefix(prefix)


def _flatten_files(parts: list[Any]) -> None:
    for part in parts:
        if isinstance(part, dict) and isinstance(file := part.get("file"), dict):
            part.update({new: file[old] for old, new in _FILE_FIELDS.items() if old in file})


def _exact(number: str) -> float | str:
    """A card must show the amount that the agent wrote, so one that no float holds stays text."""
    value = float(number)
    return value if repr(value) == number or Decimal(repr(value)) == Decimal(number) else number


_DECODER = json.JSONDecoder(parse_float=_exact, parse_constant=str)
