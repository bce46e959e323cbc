"""What A2A leaves to each framework, read from expressions rather than code."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, cast

import jmespath
import structlog
from jmespath.exceptions import JMESPathError, JMESPathTypeError

from bridge import SetupError
from bridge.a2a.answer import PartReader, Step, StepState, digest
from bridge.a2a.model import Part
from bridge.config.gates import Gates

log = structlog.get_logger()

AUTO, _LAST_RESORT = "auto", "noorle"

# A gate stores all of its park as parts. This key marks those from outside the status's message.
SOURCE = "source"
FROM_METADATA, FROM_PROGRESS, FROM_ARTIFACT = "metadata", "progress", "artifact:"


def sourced(part: Part, source: str) -> Part:
    return cast(Part, {**part, SOURCE: source})


def source_of(part: Part) -> str:
    return str(part.get(SOURCE, ""))


@dataclass(frozen=True)
class Request:
    """One thing that a park asks for: permission to run a tool, or an answer."""

    body: Any
    id: Any
    tool: str | None = None
    arguments: Any = None
    # The agent's own words about it.
    prompt: str | None = None


_NO_REQUEST = Request(None, None)
_SAMPLE = Request({}, "id", "tool", {})


class Dialect:
    def __init__(self, table: dict[str, str]) -> None:
        self.text_is_question = table.pop("text_is", "either") == "question"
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
        return [
            Request(
                body,
                self._apply("id", body),
                self._text("tool", body),
                self._apply("arguments", body),
                self._text("prompt", body),
            )
            for body in self._list("requests", _park_of(parts))
        ]

    def questions(self, parts: list[Part]) -> list[Request]:
        bodies = self._list("questions", _park_of(parts))
        return [Request(b, self._apply("id", b), prompt=self._text("prompt", b)) for b in bodies]

    def count_asks(self, parts: list[Part]) -> int:
        park = _park_of(parts)
        return len(self._list("requests", park)) + len(self._list("questions", park))

    def holds_unknown_data(self, parts: list[Part]) -> bool:
        """Tell whether some data part is not hidden, and is no request or question either."""
        data = [cast(Part, {**p, "in_park": True}) for p in parts if p.get("data") is not None]
        return any(not (self.is_hidden(part) or self.count_asks([part])) for part in data)

    def is_a_sign_in(self, parts: list[Part]) -> bool:
        """Tell whether a park that calls itself a sign-in names no tool, and holds nothing else."""
        names_a_tool = any(r.tool or r.arguments is not None for r in self.requests(parts))
        data = (part for part in parts if part.get("data") is not None)
        return not names_a_tool and all(self._apply("sign_in", part) for part in data)

    def can_decide(self, parts: list[Part]) -> bool:
        """Tell whether a decision fits. Nobody knows what it would do to data of another kind."""
        requests = self.requests(parts)
        if not requests and (self.questions(parts) or self.holds_unknown_data(parts)):
            return False
        return self._tells_verdicts_apart(requests)

    def decision(self, requests: list[Request], *, approve: bool, reason: str = "") -> list[Part]:
        """Build a part for each request. A park with text alone gets one that names none."""
        inputs = [
            {"request": request.body, "id": request.id, "reason": reason or None}
            for request in _addressed(requests) or [_NO_REQUEST]
        ]
        key = "approve" if approve else "reject"
        return self._parts(key, [each | {"all": inputs} for each in inputs])

    def reply(self, parts: list[Part], text: str) -> list[Part]:
        """Build the answer to a park's questions, which is plain text where it has none."""
        inputs = [{"question": q.body, "id": q.id, "text": text} for q in self.questions(parts)]
        built = [part for part in self._parts("reply", inputs) if isinstance(part, dict) and part]
        return built or [Part(text=text)] * bool(text)

    def is_hidden(self, part: Part) -> bool:
        return bool(self._apply("hidden", part) or self.steps_in(part))

    def steps_in(self, part: Part) -> list[Step]:
        return [
            Step(str(found.get("id") or found["name"]), found["name"], StepState(found["state"]))
            for found in self._list("steps", part)
            if isinstance(found, dict) and isinstance(found.get("name"), str)
            if found.get("state") in list(StepState)
        ]

    def bookkeeping(self, part: Part) -> Any:
        """Mark the fields of a part that say nothing of the action, as `true` in their places."""
        return self._apply("bookkeeping", part)

    def _tells_verdicts_apart(self, requests: list[Request]) -> bool:
        approve, reject = (self.decision(requests, approve=verdict) for verdict in (True, False))
        well_formed = all(isinstance(part, dict) and part for part in approve + reject)
        return well_formed and not any(part in approve for part in reject)

    def _parts(self, key: str, inputs: list[dict[str, Any]]) -> list[Part]:
        parts = [cast(Part, _without_nulls(self._apply(key, each))) for each in inputs]
        return list({digest(part): part for part in parts}.values())

    def _list(self, key: str, value: Any) -> list[Any]:
        found = self._apply(key, value)
        return found if isinstance(found, list) else [] if found is None else [found]

    def _text(self, key: str, value: Any) -> str | None:
        found = self._apply(key, value)
        return found if isinstance(found, str) and found else None

    def _apply(self, key: str, value: Any) -> Any:
        try:
            return self._expressions[key].search(value) if key in self._expressions else None
        except (JMESPathError, TypeError) as error:
            # The error's text would quote the agent's data.
            log.warning("a gate expression does not fit", key=key, cause=type(error).__name__)
            return None


class Dialects(PartReader):
    """The dialects that one agent may speak."""

    def __init__(self, for_parks: list[Dialect], default: Dialect, others: list[Dialect]) -> None:
        self._for_parks = for_parks
        self._default = default
        # Whichever is chosen for parks, no framework's thoughts or tool calls may show.
        self._for_answers = for_parks + others

    @property
    def text_is_question(self) -> bool:
        return self._default.text_is_question

    def for_park(self, parts: list[Part]) -> Dialect:
        return next((each for each in self._for_parks if each.count_asks(parts)), self._default)

    def is_hidden(self, part: Part, artifact: str | None = None) -> bool:
        named = cast(Part, {**part, "artifact": artifact})
        return any(dialect.is_hidden(named) for dialect in self._for_answers)

    def steps_in(self, part: Part) -> list[Step]:
        return next(filter(None, (dialect.steps_in(part) for dialect in self._for_answers)), [])


def _park_of(parts: list[Part]) -> dict[str, Any]:
    """Give a park the shape in which `requests` and `questions` read it."""
    return {
        "parts": [part for part in parts if not source_of(part)],
        "metadata": next((p["data"] for p in parts if source_of(p) == FROM_METADATA), {}),
        "artifacts": [
            {"name": source_of(part).removeprefix(FROM_ARTIFACT), "parts": [part]}
            for part in parts
            if source_of(part).startswith(FROM_ARTIFACT)
        ],
    }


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
    return list(map(_without_nulls, value)) if isinstance(value, list) else value


def load_dialects(name: str | None, gates: Gates) -> Dialects:
    tables = tomllib.loads((files(__package__) / "dialects.toml").read_text(encoding="utf-8"))
    name, known = name or gates.dialect, [AUTO, *tables]
    for each in (name, gates.dialect):
        if each not in known:
            raise SetupError(f"bridge.toml: no dialect {each!r}. Use one of: {', '.join(known)}.")
    overrides = gates.model_dump(exclude={"dialect"}, exclude_none=True)
    tables[_LAST_RESORT if gates.dialect == AUTO else gates.dialect] |= overrides
    if name != AUTO:
        chosen = Dialect(tables.pop(name))
        return Dialects([chosen], chosen, list(map(Dialect, tables.values())))
    last = Dialect(tables.pop(_LAST_RESORT))
    # Nobody has vouched for this agent's habits, so what looks like a question may be a gate.
    dialects = {key: Dialect(table | {"text_is": "either"}) for key, table in tables.items()}
    # An operator's own way to find requests knows better than ours.
    order = [last, *dialects.values()] if gates.requests else [*dialects.values(), last]
    return Dialects(order, last, [])
