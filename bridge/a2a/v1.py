"""A2A 1.0 over JSON-RPC: our calls as requests, and its replies as frames."""

import json
from decimal import Decimal

from pydantic import TypeAdapter

from bridge.a2a.errors import Malformed, RpcError
from bridge.a2a.model import Call, Frame, Message

HEADERS = {"A2A-Version": "1.0", "Content-Type": "application/json"}

_METHODS = {
    Call.SEND: "SendMessage",
    Call.STREAM: "SendStreamingMessage",
    Call.SUBSCRIBE: "SubscribeToTask",
    Call.GET: "GetTask",
    Call.CANCEL: "CancelTask",
}
_FRAME = TypeAdapter(Frame)
_UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, ArithmeticError, RecursionError)


def encode(call: Call, subject: Message | str) -> bytes:
    """Build the body of a call about a message, or about the task with this id."""
    params = {"id" if isinstance(subject, str) else "message": subject}
    request = {"jsonrpc": "2.0", "id": 1, "method": _METHODS[call], "params": params}
    return json.dumps(request).encode()


def decode(data: str | bytearray) -> Frame:
    try:
        envelope = _DECODER.decode(data if isinstance(data, str) else data.decode())
        if error := envelope.get("error"):
            raise RpcError(int(error["code"]), str(error.get("message", "")))
        result = envelope.get("result") or {}
        # GetTask and CancelTask give a bare Task.
        return _FRAME.validate_python({"task": result} if "status" in result else result)
    except _UNREADABLE as error:
        raise Malformed(type(error).__name__) from error


def _exact(number: str) -> float | str:
    """A card must show the amount that the agent wrote, so one that no float holds stays text."""
    return float(number) if Decimal(repr(float(number))) == Decimal(number) else number


_DECODER = json.JSONDecoder(parse_float=_exact, parse_constant=str)
