"""Reads a reply's events with httpx-sse, and caps their size, which that library does not."""

import re
import uuid
from codecs import BOM_UTF8
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import closing

import httpx
from httpx_sse import EventSource

from bridge.a2a.errors import Malformed, TooLarge
from bridge.a2a.frames import json_object
from bridge.a2a.lane import Lane

MAX_FRAME_BYTES = 32 * 2**20
# A snapshot holds all of a task's files at once.
MAX_SNAPSHOT_BYTES = 48 * 2**20

# An event is judged before it can be parsed, so a snapshot is known by a key near its start.
_SNAPSHOT = re.compile(rb'"(task|artifacts|history)"\s*:|"kind"\s*:\s*"task"')
_HEAD_BYTES = 4096

# httpx-sse copies a line four times in one step, and keeps it until the next. So a large event goes
# through it as many small ones, each but the last ending in a mark that no agent can guess.
_PIECE_BYTES = 2**18
_GOES_ON = uuid.uuid4().hex
_CUT = f"{_GOES_ON}\n\ndata: ".encode()
_LINE_START_BYTES = len(BOM_UTF8 + b"data: ")


async def event_data(chunks: AsyncIterator[bytes]) -> AsyncGenerator[str, None]:
    """Yield the data of each event that is meant for us."""
    has_ended, lane = False, Lane()

    async def closed_off() -> AsyncIterator[bytes]:
        nonlocal has_ended
        async for chunk in _capped(chunks, lane):
            yield chunk
        # Some servers put no blank line after their last event.
        has_ended = True
        yield b"\n\n"

    # The standard has every stream in UTF-8, whatever its header says, and allows a BOM.
    headers = {"Content-Type": "text/event-stream; charset=utf-8-sig"}
    capped = httpx.Response(200, headers=headers, content=closed_off())
    with closing(lane):
        pieces, kinds = [], set()
        async for event in EventSource(capped).aiter_sse():
            pieces.append(event.data.removesuffix(_GOES_ON))
            kinds.add(event.event)
            if event.data.endswith(_GOES_ON):
                continue
            is_for_us = kinds <= {"message", "error"} and any(map(str.strip, pieces))
            data, pieces, kinds = "".join(pieces), [], set()
            if is_for_us and (not has_ended or _is_whole(data)):
                yield data
            del data
            lane.close()


def _is_whole(data: str) -> bool:
    """Tell a last event that lacks its blank line from one that was cut off, which is a drop."""
    try:
        return bool(json_object(data))
    except Malformed:
        return False


async def _capped(chunks: AsyncIterator[bytes], lane: Lane) -> AsyncIterator[bytes]:
    """Pass the bytes on, cutting up a large event. One that is too large is refused midway."""
    event = line = cut_at = 0
    after_cr = False
    head = line_start = b""
    async for chunk in chunks:
        if event + line > cut_at + _PIECE_BYTES and _can_cut(line_start, chunk):
            cut_at = event + line
            yield _CUT
        for piece in chunk.removeprefix(b"\n" if after_cr else b"").splitlines(keepends=True):
            line_start += piece[: _LINE_START_BYTES - len(line_start)]
            is_comment = line_start.startswith(b":")
            line += len(piece.rstrip(b"\r\n"))
            if len(head) < _HEAD_BYTES and not is_comment:
                head += piece[:_HEAD_BYTES]
            if event + line > MAX_FRAME_BYTES:
                _check_large(head, event + line)
            if piece.endswith((b"\r", b"\n")):
                # A blank line ends the event, and a comment is no part of it.
                event, line = event + line * (not is_comment) if line else 0, 0
                line_start = b""
                if not event:
                    head, cut_at = b"", 0
        after_cr = chunk.endswith(b"\r")
        await lane.enter_if_large(event + line)
        yield chunk


def _can_cut(line_start: bytes, chunk: bytes) -> bool:
    """Tell whether the chunk begins between two characters of a line's data."""
    is_data = line_start.removeprefix(BOM_UTF8).startswith(b"data:")
    starts_a_character = bool(chunk) and not 0x80 <= chunk[0] < 0xC0
    return is_data and len(line_start) == _LINE_START_BYTES and starts_a_character


def _check_large(head: bytes, size: int) -> None:
    if not _SNAPSHOT.search(head):
        raise TooLarge(f"a frame is over {MAX_FRAME_BYTES >> 20} MiB")
    if size > MAX_SNAPSHOT_BYTES:
        raise TooLarge(f"a snapshot of the task is over {MAX_SNAPSHOT_BYTES >> 20} MiB")
