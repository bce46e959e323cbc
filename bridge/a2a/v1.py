"""A2A 1.0 over JSON-RPC."""

from bridge.a2a.errors import Malformed, RpcError
from bridge.a2a.frames import Json, frame_of, json_object
from bridge.a2a.model import Call, Frame, Message
from bridge.a2a.wire import JSON_RPC, Request

VERSION = "1.0"
BINDING = JSON_RPC

_METHODS = {
    Call.SEND: "SendMessage",
    Call.START: "SendMessage",
    Call.STREAM: "SendStreamingMessage",
    Call.SUBSCRIBE: "SubscribeToTask",
    Call.GET: "GetTask",
    Call.CANCEL: "CancelTask",
}


def request(call: Call, subject: Message | str) -> Request:
    return rpc_request(_METHODS[call], params(call, subject))


def params(call: Call, subject: Message | str) -> Json:
    if isinstance(subject, str):
        return {"id": subject}
    at_once = {"configuration": {"returnImmediately": True}} if call == Call.START else {}
    return {"message": subject, **at_once}


def rpc_request(method: str, given: Json) -> Request:
    return Request("POST", "", {"jsonrpc": "2.0", "id": 1, "method": method, "params": given})


def decode(data: str | bytearray) -> Frame:
    envelope = json_object(data)
    if envelope.get("error"):
        raise refusal(200, envelope) or Malformed("the field error.code is not a JSON-RPC code")
    # Some servers leave the envelope off a stream's events.
    return frame_of(envelope.get("result", envelope) or {})


def refusal(status: int, body: Json) -> RpcError | None:
    try:
        code, detail = int(body["error"]["code"]), str(body["error"].get("message", ""))
    except (KeyError, TypeError, ValueError):
        return None
    # A gateway's errors have this shape too, with the HTTP status as their code.
    return RpcError(code, detail) if status == 200 or code < 0 else None
