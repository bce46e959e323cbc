"""A2A 1.0 over HTTP+JSON. Its errors are given the codes that they have in JSON-RPC."""

from urllib.parse import quote

from bridge.a2a import v1
from bridge.a2a.errors import INTERNAL, TASK_NOT_FOUND, RpcError
from bridge.a2a.frames import Json, frame_of, json_object
from bridge.a2a.model import Call, Frame, Message
from bridge.a2a.wire import HTTP_JSON, Request

VERSION = "1.0"
BINDING = HTTP_JSON

_PATHS = {
    Call.SEND: "/message:send",
    Call.START: "/message:send",
    Call.STREAM: "/message:stream",
    Call.SUBSCRIBE: "/tasks/{}:subscribe",
    Call.GET: "/tasks/{}",
    Call.CANCEL: "/tasks/{}:cancel",
}
_REASONS = {
    "TASK_NOT_FOUND": TASK_NOT_FOUND,
    "TASK_NOT_CANCELABLE": -32002,
    "UNSUPPORTED_OPERATION": -32004,
    "CONTENT_TYPE_NOT_SUPPORTED": -32005,
    "INVALID_AGENT_RESPONSE": -32006,
    "EXTENSION_SUPPORT_REQUIRED": -32008,
    "VERSION_NOT_SUPPORTED": -32009,
    "INVALID_REQUEST": -32600,
    "METHOD_NOT_FOUND": -32601,
    "INVALID_PARAMS": -32602,
}
# For an error that gives no reason, as all of 0.3's.
_STATUSES = {409: -32002, 415: -32005, 422: -32602, 501: -32004}


def request(call: Call, subject: Message | str) -> Request:
    if not isinstance(subject, str):
        return Request("POST", _PATHS[call], v1.params(call, subject))
    path = _PATHS[call].format(quote(subject, safe=""))
    return Request("GET", path, None) if call == Call.GET else Request("POST", path, {})


def decode(data: str | bytearray) -> Frame:
    return frame_of(result_in(data))


def result_in(data: str | bytearray) -> Json:
    body = json_object(data)
    if body.get("error"):
        raise refusal(200, body) or RpcError(INTERNAL, "")
    return body


def refusal(status: int, body: Json) -> RpcError | None:
    error = body["error"] if isinstance(body.get("error"), dict) else body
    said = str(error.get("message") or error.get("title") or "")
    details = error["details"] if isinstance(error.get("details"), list) else []
    for detail in details:
        if isinstance(detail, dict) and (code := _REASONS.get(str(detail.get("reason")))):
            return RpcError(code, said)
    if isinstance(code := error.get("code"), int) and code < 0:
        return RpcError(code, said)
    # A path that is wrong gets a 404 too, and must not pass for a task that is gone.
    if status == 404 and "task" in said.lower() and "/" not in said:
        return RpcError(TASK_NOT_FOUND, said)
    code = INTERNAL if status == 200 else _STATUSES.get(status)
    return RpcError(code, said) if code and said else None
