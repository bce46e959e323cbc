"""JSON-RPC envelopes into frames."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal

from bridge.a2a.errors import Malformed, RpcError
from bridge.a2a.wire import FRAME, ArtifactUpdate, Frame

_STRING_BODY = rb'[^"\\\x00-\x1f]*+(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})[^"\\\x00-\x1f]*+)*+'
_TEXT_FIELD = re.compile(rb'"text"\s*:\s*"(' + _STRING_BODY + rb')"')
_IS_STRING_BODY = re.compile(_STRING_BODY).fullmatch
_UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, ArithmeticError, RecursionError)


def _exact(number: str) -> float | str:
    """A card must show the amount that the agent wrote, so one that no float holds stays text."""
    return float(number) if Decimal(repr(float(number))) == Decimal(number) else number


_DECODER = json.JSONDecoder(parse_float=_exact, parse_constant=str)


def parse(data: bytes | bytearray) -> Frame:
    try:
        envelope = _DECODER.decode(data.decode())
        if error := envelope.get("error"):
            raise RpcError(int(error["code"]), str(error.get("message", "")))
        result = envelope.get("result") or {}
        # GetTask and CancelTask give a bare Task.
        return FRAME.validate_python({"task": result} if "status" in result else result)
    except _UNREADABLE as error:
        raise Malformed(type(error).__name__) from error


class StreamParser:
    """Nearly every event of a stream is the one before it with other text to append.

    A batch of nothing but such events becomes one frame, without parsing each.
    """

    def __init__(self) -> None:
        self._update: ArtifactUpdate | None = None
        self._before = self._after = b""

    def frames(self, events: list[bytes]) -> Iterator[Frame]:
        before, after = self._before, self._after
        shortest = len(before) + len(after)
        texts = [
            event[len(before) : -len(after)]
            for event in events
            if event.startswith(before) and event.endswith(after) and len(event) >= shortest
        ]
        # The spaces keep a broken escape at the end of one text from borrowing from the next.
        if (
            self._update
            and texts
            and len(texts) == len(events)
            and _IS_STRING_BODY(b" ".join(texts))
        ):
            yield self._appending(texts)
            return
        for event in events:
            frame = parse(event)
            self._learn(event, frame)
            yield frame

    def _learn(self, event: bytes, frame: Frame) -> None:
        update = frame.get("artifactUpdate")
        if not (update and update.get("append")) or event.count(b'"text"') != 1:
            return
        field = _TEXT_FIELD.search(event)
        if field and update["artifact"].get("parts") == [{"text": _string(field[1])}]:
            self._update = update
            self._before, self._after = event[: field.start(1)], event[field.end(1) :]

    def _appending(self, texts: list[bytes]) -> Frame:
        assert self._update
        update, artifact = self._update.copy(), self._update["artifact"].copy()
        artifact["parts"] = [{"text": _string(b"".join(texts))}]
        update["artifact"] = artifact
        return {"artifactUpdate": update}


def _string(body: bytes) -> str:
    try:
        return str(_DECODER.decode(f'"{body.decode()}"'))
    except UnicodeDecodeError as error:
        raise Malformed(type(error).__name__) from error
