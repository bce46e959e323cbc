"""Arguments and errors as the Web API sees them."""

import json
from typing import Any, TypeVar

Json = dict[str, Any]
T = TypeVar("T")


class Refused(Exception):
    """A call broke one of Slack's rules. `fields` join the error in the response."""

    def __init__(self, error: str, detail: str = "", **fields: Any) -> None:
        super().__init__(error)
        self.error = error
        self.detail = detail
        self.fields = fields


class RateLimited(Refused):
    def __init__(self, retry_after: int) -> None:
        super().__init__("ratelimited")
        self.retry_after = retry_after


def units(text: str) -> int:
    """Length in UTF-16 units, where most emoji count twice."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


class Args(Json):
    """One call's arguments. A form carries as strings what a JSON body carries typed."""

    def text(self, name: str) -> str:
        value = self.get(name)
        if isinstance(value, str | None):
            return value or ""
        raise Refused("invalid_arguments", f"{name} must be a string")

    def required(self, name: str) -> str:
        if value := self.text(name):
            return value
        raise Refused("invalid_arguments", f"missing required field: {name}")

    def flag(self, name: str) -> bool | None:
        value = self.get(name)
        return None if value is None else value in (True, "1", "true")

    def number(self, name: str, default: int) -> int:
        try:
            return int(self.get(name) or default)
        except (TypeError, ValueError):
            raise Refused("invalid_arguments", f"{name} must be a number") from None

    def structure(self, name: str, kind: type[T], error: str = "invalid_arguments") -> T | None:
        value = self.get(name)
        if isinstance(value, str):
            try:
                value = json.loads(value)
            except ValueError:
                raise Refused(error, f"{name} is not JSON") from None
        if value is None or isinstance(value, kind):
            return value
        raise Refused(error, f"{name} must be a {kind.__name__}")
