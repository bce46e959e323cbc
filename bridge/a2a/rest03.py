"""A2A 0.3 over HTTP+JSON, whose messages follow that version's protobuf and not its JSON-RPC."""

import base64
import re
from typing import Any

from bridge.a2a import rest, v03
from bridge.a2a.errors import Malformed
from bridge.a2a.frames import Json, frame_of
from bridge.a2a.model import Call, Frame, Message, Part
from bridge.a2a.wire import HTTP_JSON, Request

VERSION = "0.3"
BINDING = HTTP_JSON

_NESTED = ("task", "statusUpdate", "artifactUpdate", "status", "message", "artifact")
_LISTED = ("artifacts", "history")

refusal = rest.refusal


def request(call: Call, subject: Message | str) -> Request:
    method, path, body = rest.request(call, subject)
    if not isinstance(subject, str):
        message: Json = dict(subject)
        message["content"] = [_part_to_send(part) for part in message.pop("parts")]
        body = v03.params(call, message)
    return Request(method, f"/v1{path}", body)


def decode(data: str | bytearray) -> Frame:
    result = rest.result_in(data)
    try:
        _read_parts_in(result)
    except (AttributeError, TypeError, ValueError, RecursionError) as error:
        raise Malformed("the field parts or content is wrong") from error
    return frame_of(result)


def _part_to_send(part: Part) -> Json:
    if "text" in part:
        return dict(part)
    if "data" in part:
        return {**part, "data": {"data": part["data"]}}
    # a2a-sdk takes this field for the base64 text of a file, so it is encoded a second time.
    content = base64.b64encode(str(part.get("raw") or "").encode()).decode()
    names = {"name": part.get("filename"), "mimeType": part.get("mediaType")}
    return {"file": {"fileWithBytes": content, **names}}


def _read_parts_in(holder: Json) -> None:
    if "content" in holder:
        holder["parts"] = holder.pop("content")
    for part in holder.get("parts") or []:
        # A part with a kind has the shape of JSON-RPC, which some servers use here too.
        if "kind" not in part:
            _read_part(part)
    inner: list[Any] = [holder.get(name) for name in _NESTED]
    for each in inner + [item for name in _LISTED for item in holder.get(name) or []]:
        if isinstance(each, dict):
            _read_parts_in(each)


def _read_part(part: Json) -> None:
    if "data" in part:
        part["data"] = part["data"].get("data", {})
    file = part.get("file") or {}
    if "fileWithUri" in file:
        file["uri"] = file["fileWithUri"]
    elif "fileWithBytes" in file:
        once = base64.urlsafe_b64decode(file["fileWithBytes"] + "==")
        is_twice = len(once) % 4 == 0 and re.fullmatch(rb"[A-Za-z0-9+/]*={0,2}", once)
        file["bytes"] = once.decode() if is_twice else file["fileWithBytes"]
