"""Recognising a gate and building its decision, from expressions rather than code."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, cast

import jmespath
from jmespath.exceptions import JMESPathError

from bridge.a2a.wire import Part
from bridge.config.policy import Gates
from bridge.errors import SetupError


@dataclass(frozen=True)
class Request:
    """One thing that a park asks permission for."""

    body: Any
    id: Any
    tool: str | None
    arguments: Any


class Dialect:
    def __init__(self, table: dict[str, str]) -> None:
        self.text_is_question = table.pop("text_is") == "question"
        self._expressions = {}
        for key, expression in table.items():
            try:
                self._expressions[key] = jmespath.compile(expression)
            except JMESPathError:
                raise SetupError(f"bridge.toml: gates.{key} is not valid JMESPath.") from None
        approve, reject = (self.decision([], approve=verdict) for verdict in (True, False))
        if approve == reject or not all(isinstance(p, dict) and p for p in approve + reject):
            raise SetupError(
                "bridge.toml: gates.approve and gates.reject must give two different parts, "
                "such as {data: {…}}."
            )

    def requests(self, parts: list[Part]) -> list[Request]:
        found = self._apply("requests", {"parts": parts})
        bodies = found if isinstance(found, list) else [] if found is None else [found]
        return [self._request(body) for body in bodies]

    def decision(self, requests: list[Request], *, approve: bool, reason: str = "") -> list[Part]:
        """A part for each request; a park with text alone gets one that names none."""
        inputs = [
            {"request": request.body, "id": request.id, "reason": reason or None}
            for request in requests or [Request(None, None, None, None)]
        ]
        key = "approve" if approve else "reject"
        return [cast(Part, _without_nulls(self._apply(key, each))) for each in inputs]

    def is_hidden(self, part: Part) -> bool:
        return bool(self._apply("hidden", part))

    def _request(self, body: Any) -> Request:
        tool = self._apply("tool", body)
        named = tool if isinstance(tool, str) and tool else None
        return Request(body, self._apply("id", body), named, self._apply("arguments", body))

    def _apply(self, key: str, value: Any) -> Any:
        return self._expressions[key].search(value)


def names_its_gate(requests: list[Request], decision: list[Part]) -> bool:
    """Whether the agent can tell which gate a decision is for, so that resending it is safe."""
    return bool(requests) and all(
        request.id is not None and _holds(part, request.id)
        for request, part in zip(requests, decision, strict=True)
    )


def _holds(value: Any, wanted: Any) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value == wanted or any(_holds(each, wanted) for each in inner)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return value


def load_dialect(name: str | None, gates: Gates) -> Dialect:
    shipped = tomllib.loads((files(__package__) / "dialects.toml").read_text(encoding="utf-8"))
    name = name or gates.dialect
    for each in (name, gates.dialect):
        if each not in shipped:
            raise SetupError(f"bridge.toml: no dialect {each!r}. Use one of: {', '.join(shipped)}.")
    overrides = gates.model_dump(exclude={"dialect"}, exclude_none=True)
    return Dialect(shipped[name] | (overrides if name == gates.dialect else {}))
