"""A2A 0.3 over JSON-RPC. Its replies are read as 1.0's are, by their shape."""

from bridge.a2a import v1
from bridge.a2a.frames import Json
from bridge.a2a.model import Call, Message, Part
from bridge.a2a.wire import JSON_RPC, Request

VERSION = "0.3"
BINDING = JSON_RPC

_METHODS = {
    Call.SEND: "message/send",
    Call.START: "message/send",
    Call.STREAM: "message/stream",
    Call.GET: "tasks/get",
    Call.CANCEL: "tasks/cancel",
}

decode = v1.decode
refusal = v1.refusal


def request(call: Call, subject: Message | str) -> Request:
    if isinstance(subject, str):
        return v1.rpc_request(_METHODS[call], {"id": subject})
    parts = [_part(part) for part in subject.get("parts") or []]
    message = {**subject, "kind": "message", "role": "user", "parts": parts}
    return v1.rpc_request(_METHODS[call], params(call, message))


def params(call: Call, message: Json) -> Json:
    if call == Call.STREAM:
        return {"message": message}
    return {"message": message, "configuration": {"blocking": call == Call.SEND}}


def _part(part: Part) -> Json:
    metadata = {"metadata": part["metadata"]} if part.get("metadata") else {}
    if "text" in part:
        return {"kind": "text", "text": part["text"], **metadata}
    if "data" in part:
        return {"kind": "data", "data": part["data"], **metadata}
    file = {
        "bytes": part.get("raw"),
        "uri": part.get("url"),
        "name": part.get("filename"),
        "mimeType": part.get("mediaType"),
    }
    given = {name: value for name, value in file.items() if value is not None}
    return {"kind": "file", "file": given, **metadata}
