"""Posts an answer's files one by one, until somebody says `stop`."""

import asyncio
import base64
import hashlib
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field

from bridge.a2a.model import Part
from bridge.a2a.parts import file_name
from bridge.a2a.spool import CHUNK, Spooled
from bridge.slack.outbound.turn_messages import TurnMessages
from bridge.slack.outbound.uploads import Streamed, upload
from bridge.slack.places import Place

# An answer that is stopped may still bring the file or two that it had.
_SECONDS_AFTER_A_STOP = 1.5
_NOT_BASE64 = bytes(byte for byte in range(256) if not re.match(rb"[\w+/-]", bytes([byte])))


@dataclass
class Posted:
    # The names of those that failed.
    missing: list[str] = field(default_factory=list)
    # How many a stop left out.
    left: int = 0


async def post_files(
    messages: TurnMessages,
    place: Place,
    files: list[Part],
    until_stopped: Callable[[], Awaitable[None]],
) -> Posted:
    posted = Posted(left=len(files))

    async def post_all() -> None:
        for file in files:
            if not await _post(messages, place, file):
                posted.missing.append(file_name(file))
            posted.left -= 1

    if not files:
        return posted
    posting, stopping = asyncio.create_task(post_all()), asyncio.ensure_future(until_stopped())
    try:
        await asyncio.wait([posting, stopping], return_when="FIRST_COMPLETED")
        await asyncio.wait([posting], timeout=_SECONDS_AFTER_A_STOP)
        if posting.done():
            posting.result()
    finally:
        posting.cancel()
        stopping.cancel()
    return posted


async def _post(messages: TurnMessages, place: Place, file: Part) -> bool:
    name, raw, size = file_name(file), file.get("raw") or "", 0
    # A file is known by its name and content, because a later snapshot brings it again.
    known_by = hashlib.sha256(f'[{json.dumps(name)}, "'.encode())
    try:
        async for chunk in _chunks(raw):
            known_by.update(json.dumps(chunk.decode("ascii"))[1:-1].encode())
        # Slack wants the size first, so the file is decoded twice rather than held.
        async for piece in _decoded(raw):
            size += len(piece)
    except ValueError:
        return False
    known_by.update(b'"]')
    tag, data = f"file.{known_by.hexdigest()[:16]}", Streamed(size, lambda: _decoded(raw))
    return size > 0 and await upload(messages, tag, place, name, data)


async def _decoded(raw: str | Spooled) -> AsyncIterator[bytes]:
    """Raises ValueError if it is not base64, which may come in either alphabet and unpadded."""
    rest = b""
    async for chunk in _chunks(raw):
        text, padding, _ = chunk.partition(b"=")
        text = rest + text.translate(None, _NOT_BASE64)
        whole = len(text) - len(text) % 4
        yield base64.urlsafe_b64decode(text[:whole])
        rest = text[whole:]
        if padding:
            break
    yield base64.urlsafe_b64decode(rest + b"==")


async def _chunks(raw: str | Spooled) -> AsyncIterator[bytes]:
    if isinstance(raw, Spooled):
        async for chunk in raw.chunks():
            yield chunk
        return
    for at in range(0, len(raw), CHUNK):
        yield raw[at : at + CHUNK].encode()
        await asyncio.sleep(0)
