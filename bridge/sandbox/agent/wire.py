"""The vocabulary of A2A 1.0 over JSON-RPC."""

import json
from enum import IntEnum, StrEnum
from typing import Any

Json = dict[str, Any]


class State(StrEnum):
    SUBMITTED = "TASK_STATE_SUBMITTED"
    WORKING = "TASK_STATE_WORKING"
    INPUT_REQUIRED = "TASK_STATE_INPUT_REQUIRED"
    AUTH_REQUIRED = "TASK_STATE_AUTH_REQUIRED"
    COMPLETED = "TASK_STATE_COMPLETED"
    FAILED = "TASK_STATE_FAILED"
    CANCELED = "TASK_STATE_CANCELED"
    REJECTED = "TASK_STATE_REJECTED"


PARKED = frozenset({State.INPUT_REQUIRED, State.AUTH_REQUIRED})
TERMINAL = frozenset({State.COMPLETED, State.FAILED, State.CANCELED, State.REJECTED})


class Code(IntEnum):
    PARSE_ERROR = -32700
    INVALID_REQUEST = -32600
    METHOD_NOT_FOUND = -32601
    INVALID_PARAMS = -32602
    TASK_NOT_FOUND = -32001
    NOT_CANCELABLE = -32002
    UNSUPPORTED = -32004
    VERSION_NOT_SUPPORTED = -32009


class RpcError(Exception):
    """An error that a correct client can meet, such as cancelling too late."""

    def __init__(self, code: int, reason: str) -> None:
        super().__init__(reason)
        self.code = code
        self.reason = reason

    def body(self) -> Json:
        return {"code": self.code, "message": self.reason}


class Refusal(RpcError):
    """An error that is the caller's doing. The sandbox keeps these for tests to inspect."""


_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def envelope(request_id: object, key: str, value: Json) -> bytes:
    # A script may cut an emoji in two; the lone surrogate then leaves as a JSON escape.
    text = _to_json({"jsonrpc": "2.0", "id": request_id, key: value})
    return text.encode(errors="backslashreplace")


def texts(parts: list[Json]) -> list[str]:
    return [part["text"] for part in parts if "text" in part]
