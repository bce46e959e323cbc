"""Recognising a gate and building its decision, from expressions rather than code."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, cast

import jmespath
import structlog
from jmespath.exceptions import JMESPathError, JMESPathTypeError

from bridge import SetupError
from bridge.a2a.answer import digest
from bridge.a2a.model import Part
from bridge.config.gates import Gates

log = structlog.get_logger()


@dataclass(frozen=True)
class Request:
    """One thing that a park asks permission for."""

    body: Any
    id: Any
    tool: str | None
    arguments: Any

    @property
    def names_an_action(self) -> bool:
        return any(each is not None for each in (self.id, self.tool, self.arguments))


_NO_REQUEST = Request(None, None, None, None)
_SAMPLE = Request({}, "id", "tool", {})


class Dialect:
    def __init__(self, table: dict[str, str]) -> None:
        self.text_is_question = table.pop("text_is") == "question"
        self._expressions = {}
        for key, expression in table.items():
            try:
                self._expressions[key] = jmespath.compile(expression)
                # An unknown function shows only when the expression runs.
                self._expressions[key].search({})
            except JMESPathTypeError:
                continue
            except JMESPathError:
                raise SetupError(f"bridge.toml: gates.{key} is not valid JMESPath.") from None
        if not self._tells_verdicts_apart([_SAMPLE]):
            raise SetupError(
                "bridge.toml: gates.approve and gates.reject must give two different parts, "
                "such as {data: {…}}."
            )

    def requests(self, parts: list[Part]) -> list[Request]:
        found = self._apply("requests", {"parts": parts})
        bodies = found if isinstance(found, list) else [] if found is None else [found]
        return [self._request(body) for body in bodies]

    def holds_data(self, parts: list[Part]) -> bool:
        return any(part.get("data") is not None and not self.is_hidden(part) for part in parts)

    def can_decide(self, parts: list[Part]) -> bool:
        """Not for data that we do not recognise: nobody knows what a decision would do to it."""
        requests = self.requests(parts)
        if not requests and self.holds_data(parts):
            return False
        return self._tells_verdicts_apart(requests)

    def decision(self, requests: list[Request], *, approve: bool, reason: str = "") -> list[Part]:
        """A part for each request; a park with text alone gets one that names none."""
        inputs = [
            {"request": request.body, "id": request.id, "reason": reason or None}
            for request in _addressed(requests) or [_NO_REQUEST]
        ]
        key = "approve" if approve else "reject"
        parts = [cast(Part, _without_nulls(self._apply(key, each))) for each in inputs]
        return list({digest(part): part for part in parts}.values())

    def is_hidden(self, part: Part) -> bool:
        return bool(self._apply("hidden", part))

    def bookkeeping(self, part: Part) -> Any:
        """Mark the fields of a part that say nothing of the action, as `true` in their places."""
        return self._apply("bookkeeping", part)

    def _tells_verdicts_apart(self, requests: list[Request]) -> bool:
        approve, reject = (self.decision(requests, approve=verdict) for verdict in (True, False))
        well_formed = all(isinstance(part, dict) and part for part in approve + reject)
        return well_formed and not any(part in approve for part in reject)

    def _request(self, body: Any) -> Request:
        tool = self._apply("tool", body)
        named = tool if isinstance(tool, str) and tool else None
        return Request(body, self._apply("id", body), named, self._apply("arguments", body))

    def _apply(self, key: str, value: Any) -> Any:
        try:
            return self._expressions[key].search(value)
        except (JMESPathError, TypeError) as error:
            # The error's text would quote the agent's data.
            log.warning("a gate expression does not fit", key=key, cause=type(error).__name__)
            return None


def _addressed(requests: list[Request]) -> list[Request]:
    """Beside requests with ids, data without one is context, and a decision for it could stray."""
    return [request for request in requests if request.id is not None] or requests


def names_its_gate(requests: list[Request], decision: list[Part]) -> bool:
    """Whether the agent can tell which gate a decision is for, so that resending it is safe."""
    return bool(requests) and all(
        request.id is not None and _holds(decision, request.id) for request in _addressed(requests)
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
