"""Reads Slack's JSON, in which any field may be missing or of a type that we have never seen."""

from collections.abc import Iterator, Mapping
from typing import Any

Json = Mapping[str, Any]


def string(node: Json, key: str) -> str:
    value = node.get(key)
    return value if isinstance(value, str) else ""


def integer(node: Json, key: str) -> int:
    value = node.get(key)
    return value if isinstance(value, int) else 0


def child(node: Json, key: str) -> Json:
    value = node.get(key)
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def children(node: Json, key: str) -> list[dict[str, Any]]:
    return [item for item in items(node.get(key)) if isinstance(item, dict)]


def walk(value: object) -> Iterator[Json]:
    """Give every object in a tree, parents first."""
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else items(value):
        yield from walk(inner)
