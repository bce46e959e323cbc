"""Reads a reply's events with httpx-sse, and caps their size, which that library does not."""

from collections.abc import AsyncGenerator, AsyncIterator

import httpx
from httpx_sse import EventSource

from bridge.a2a.errors import TooLarge

MAX_FRAME_BYTES = 32 * 2**20


async def event_data(chunks: AsyncIterator[bytes]) -> AsyncGenerator[str, None]:
    """Yield the data of each event that is meant for us."""
    # The standard has every stream in UTF-8, whatever its header says, and allows a BOM.
    headers = {"Content-Type": "text/event-stream; charset=utf-8-sig"}
    capped = httpx.Response(200, headers=headers, content=_capped(chunks))
    async for event in EventSource(capped).aiter_sse():
        if event.event in ("message", "error") and event.data.strip():
            yield event.data


async def _capped(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Pass the bytes on, and refuse an event that is too large while it is still arriving."""
    event = line = 0
    is_comment = after_cr = False
    async for chunk in chunks:
        for piece in chunk.removeprefix(b"\n" if after_cr else b"").splitlines(keepends=True):
            is_comment = is_comment if line else piece.startswith(b":")
            line += len(piece.rstrip(b"\r\n"))
            if event + line > MAX_FRAME_BYTES:
                raise TooLarge(f"a frame is over {MAX_FRAME_BYTES >> 20} MiB")
            if piece.endswith((b"\r", b"\n")):
                # A blank line ends the event, and a comment is no part of it.
                event, line = event + line * (not is_comment) if line else 0, 0
        after_cr = chunk.endswith(b"\r")
        yield chunk
