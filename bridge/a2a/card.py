"""What an agent's card says, in the form of 1.0 or of 0.3. A field that is wrong is left out."""

from dataclasses import dataclass
from typing import Any

from bridge.a2a.errors import Malformed
from bridge.a2a.frames import Json, json_object
from bridge.a2a.parts import whole_characters
from bridge.a2a.wire import HTTP_JSON, JSON_RPC

MAX_DESCRIPTION = 500
MAX_EXAMPLE = 200
MAX_EXAMPLES = 5
_MAX_INTERFACES = 8

_BINDINGS = {"JSONRPC": JSON_RPC, "JSON-RPC": JSON_RPC, "HTTP+JSON": HTTP_JSON}


@dataclass(frozen=True)
class Interface:
    url: str
    binding: str
    version: str


@dataclass(frozen=True)
class Card:
    interfaces: tuple[Interface, ...] = ()
    # None where the card does not say.
    streams: bool | None = None
    description: str = ""
    examples: tuple[str, ...] = ()


def read_card(data: bytearray) -> Card:
    card = json_object(data)
    if not card.keys() & {"name", "url", "supportedInterfaces", "capabilities", "skills"}:
        raise Malformed("the reply is not an agent card")
    abilities, description = card.get("capabilities"), _text(card.get("description"))
    if len(description) > MAX_DESCRIPTION:
        description = f"{description[: MAX_DESCRIPTION - 1]}…"
    prompts = [
        _text(example)
        for skill in _objects(card.get("skills"))
        if isinstance(skill.get("examples"), list)
        for example in skill["examples"]
    ]
    # A prompt that is cut short would ask for something else.
    examples = dict.fromkeys(each for each in prompts if 0 < len(each) <= MAX_EXAMPLE)
    return Card(
        _interfaces(card),
        bool(abilities.get("streaming")) if isinstance(abilities, dict) else None,
        description,
        tuple(examples)[:MAX_EXAMPLES],
    )


def _interfaces(card: Json) -> tuple[Interface, ...]:
    listed, usual = _objects(card.get("supportedInterfaces")), "1.0"
    if not listed:
        main = {"url": card.get("url"), "transport": card.get("preferredTransport")}
        listed = [main, *_objects(card.get("additionalInterfaces"))]
        usual = _text(card.get("protocolVersion")) or usual
    found = []
    for each in listed:
        binding = _text(each.get("protocolBinding") or each.get("transport")) or "JSONRPC"
        version = _text(each.get("protocolVersion")) or usual
        if known := _BINDINGS.get(binding.upper()):
            found.append(Interface(_text(each.get("url")), known, _nearest(version)))
    return tuple(found[:_MAX_INTERFACES])


def _nearest(version: str) -> str:
    return "0.3" if version.lstrip("v").startswith("0.") else "1.0"


def _text(value: Any) -> str:
    return whole_characters(value).strip() if isinstance(value, str) else ""


def _objects(value: Any) -> list[Json]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
