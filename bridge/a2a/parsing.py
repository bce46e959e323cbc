"""JSON-RPC envelopes into frames."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal

from bridge.a2a.errors import Malformed, RpcError
from bridge.a2a.sse import GAP, data_of
from bridge.a2a.wire import FRAME, ArtifactUpdate, Frame

_STRING_BODY = rb'[^"\\\x00-\x1f]*+(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})[^"\\\x00-\x1f]*+)*+'
_TEXT_FIELD = re.compile(rb'"text" *: *"(' + _STRING_BODY + rb')"')
_ID_LINE = re.compile(rb"(?m)^id:.*")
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

    A run of such events becomes one frame, without parsing each.
    """

    def __init__(self) -> None:
        self._update: ArtifactUpdate | None = None
        self._before = self._after = b""
        self._has_ids = False

    def frames(self, events: bytes) -> Iterator[Frame]:
        """Takes what `EventSplitter.feed` gives."""
        if texts := self._texts_of_run(events):
            yield self._appending(texts)
        elif GAP in events:
            # Halving finds the runs around an odd event, and the odd event itself.
            middle = max(events.rfind(GAP, 0, len(events) // 2), events.find(GAP))
            yield from self.frames(events[:middle])
            yield from self.frames(events[middle + len(GAP) :])
        elif data := data_of(events):
            frame = parse(data)
            self._learn(events, frame)
            yield frame

    def _texts_of_run(self, events: bytes) -> list[bytes]:
        before, after = self._before, self._after
        if self._has_ids:
            events = _without_ids(events)
        if not (self._update and events.startswith(before)):
            return []
        texts, between = _TEXT_FIELD.findall(events), after + GAP + before
        # The length comes first: around many texts, a large event would make a huge run.
        length = len(between) * len(texts) + sum(map(len, texts)) - len(GAP)
        is_run = length == len(events) and before + between.join(texts) + after == events
        return texts if is_run else []

    def _learn(self, event: bytes, frame: Frame) -> None:
        update = frame.get("artifactUpdate")
        if not (update and update.get("append")) or event.count(b'"text"') != 1:
            return
        event = _without_ids(event)
        field = _TEXT_FIELD.search(event)
        if field and update["artifact"].get("parts") == [{"text": _string(field[1])}]:
            self._update, self._has_ids = update, bool(_ID_LINE.search(event))
            self._before, self._after = event[: field.start(1)], event[field.end(1) :]

    def _appending(self, texts: list[bytes]) -> Frame:
        assert self._update
        update, artifact = self._update.copy(), self._update["artifact"].copy()
        artifact["parts"] = [{"text": _string(b"".join(texts))}]
        update["artifact"] = artifact
        return {"artifactUpdate": update}


def _without_ids(events: bytes) -> bytes:
    """A server may number its events, which makes no difference to us."""
    return _ID_LINE.sub(b"id:", events)


def _string(body: bytes) -> str:
    try:
        return str(_DECODER.decode(f'"{body.decode()}"'))
    except UnicodeDecodeError as error:
        raise Malformed(type(error).__name__) from error
