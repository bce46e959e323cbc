"""What Noorle demands of a request before it runs anything."""

import base64
import struct
from typing import Any

from .wire import Code, Json, Refusal

MAX_FILE_BYTES = 20 * 1024 * 1024
MAX_IMAGE_SIDE = 4096
CONTENT_TYPES = {"text": str, "raw": str, "url": str, "data": dict}
PART_KEYS = {*CONTENT_TYPES, "filename", "mediaType", "metadata"}
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def check_call(call: Json | None, version: str | None) -> None:
    if call is None:
        raise Refusal(Code.PARSE_ERROR, "the body is not a JSON object")
    if call.get("jsonrpc") != "2.0" or "id" not in call or not isinstance(call.get("method"), str):
        raise Refusal(Code.INVALID_REQUEST, "not a JSON-RPC 2.0 request")
    if version != "1.0":
        raise Refusal(Code.VERSION_NOT_SUPPORTED, "the A2A-Version header must be 1.0")
    _require(isinstance(call.get("params"), dict), "params must be an object")


def valid_task_id(params: Json) -> str:
    _require(_is_id(params.get("id")), "params.id must be a task id")
    return str(params["id"])


def valid_message(params: Json) -> Json:
    _require(isinstance(params.get("message"), dict), "params.message must be an object")
    message: Json = params["message"]
    _require(_is_id(message.get("messageId")), "messageId is required")
    _require(message.get("role") in ("ROLE_USER", "ROLE_AGENT"), "unknown role")
    for key in ("taskId", "contextId"):
        _require(key not in message or _is_id(message[key]), f"{key} must be an id or absent")
    _require(isinstance(message.get("metadata", {}), dict), "metadata must be an object")
    parts = message.get("parts")
    _require(isinstance(parts, list) and bool(parts), "parts must hold at least one part")
    for part in message["parts"]:
        _check_part(part)
    return message


def _check_part(part: Any) -> None:
    _require(isinstance(part, dict) and part.keys() <= PART_KEYS, "not an A2A 1.0 part")
    content = part.keys() & CONTENT_TYPES.keys()
    _require(len(content) == 1, "a part has exactly one of text, raw, url and data")
    key = content.pop()
    _require(isinstance(part[key], CONTENT_TYPES[key]), f"a part's {key} has the wrong type")
    if key == "raw":
        _check_file(part["raw"])


def _check_file(raw: str) -> None:
    try:
        content = base64.b64decode(raw, validate=True)
    except ValueError as exc:
        raise Refusal(Code.INVALID_PARAMS, "raw is not base64") from exc
    _require(len(content) <= MAX_FILE_BYTES, "a file is over 20 MiB")
    # Only PNGs are measured: their size sits at a fixed offset, so no image library is needed.
    if content.startswith(PNG_SIGNATURE) and content[12:16] == b"IHDR" and len(content) >= 24:
        sides = struct.unpack_from(">II", content, 16)
        _require(max(sides) <= MAX_IMAGE_SIDE, "an image is over 4096 x 4096")


def _is_id(value: object) -> bool:
    return isinstance(value, str) and bool(value)


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Refusal(Code.INVALID_PARAMS, otherwise)
