"""An HTTP response from an agent: what its status means, and the frames in it."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import aclosing, closing

import httpx

from bridge.a2a.content import PartReader, sort_ahead
from bridge.a2a.errors import AgentError, HttpError, Malformed, TooLarge, Unavailable
from bridge.a2a.frames import json_object
from bridge.a2a.lane import Lane
from bridge.a2a.model import Frame
from bridge.a2a.sse import MAX_SNAPSHOT_BYTES, event_data
from bridge.a2a.wire import HTTP_JSON, Wire

OnFrame = Callable[[Frame], bool]
"""Takes a frame and says whether to stop reading."""

OnRaw = Callable[[str], None]
"""Takes each event or body as it came."""

# These may carry an error of A2A's own. The others mean the same whatever their body says.
_EXPLAINED = (400, 404, 405, 409, 415, 422, 501)
_MAX_ERROR_BYTES = 2**20
# This much can hold about a thousand parts, each of which is tested against the dialects.
_QUICK_TO_READ = 16_000


async def read_frames(
    response: httpx.Response,
    wire: Wire,
    on_frame: OnFrame,
    on_raw: OnRaw | None,
    reader: PartReader,
) -> None:
    if response.status_code != 200:
        raise await _error_in(response, wire, on_raw)
    kind = _content_type(response)
    if kind == "text/event-stream":
        async with aclosing(event_data(response.aiter_bytes())) as events:
            async for data in events:
                if on_raw:
                    on_raw(data)
                if on_frame(await _decoded(wire, data, reader)):
                    break
                # It may be large, and the next may be long in coming.
                del data
        return
    wrong_type = f"the content type is {kind}, not application/json or text/event-stream"
    if re.search("ndjson|jsonl|json-seq", kind):
        # Such a stream need never end, so its body is not waited for.
        raise Malformed(wrong_type)
    with closing(Lane()) as lane:
        body = await body_of(response, MAX_SNAPSHOT_BYTES, on_raw, lane)
        try:
            frame = await _decoded(wire, body, reader)
        except Malformed as error:
            if kind.endswith(("/json", "+json")):
                raise
            raise Malformed(f"{wrong_type}, and {error}") from error
    on_frame(frame)


async def _decoded(wire: Wire, data: str | bytearray, reader: PartReader) -> Frame:
    if len(data) <= _QUICK_TO_READ:
        return wire.decode(data)
    frame = await asyncio.to_thread(wire.decode, data)
    await asyncio.to_thread(sort_ahead, frame, reader)
    return frame


async def body_of(
    response: httpx.Response, limit: int, on_raw: OnRaw | None = None, lane: Lane | None = None
) -> bytearray:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > limit:
            raise TooLarge(f"a reply is over {limit >> 20} MiB")
        if lane:
            await lane.enter_if_large(len(body))
    if on_raw:
        on_raw(body.decode(errors="replace"))
    return body


def _content_type(response: httpx.Response) -> str:
    # It goes into the log, so it must be a media type and nothing more.
    kind = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    return kind if re.fullmatch(r"[a-z]{1,20}/[a-z0-9.+_-]{1,60}", kind) else "missing or invalid"


async def _error_in(response: httpx.Response, wire: Wire, on_raw: OnRaw | None) -> AgentError:
    status = response.status_code
    if status == 429 or (status == 503 and "Retry-After" in response.headers):
        return Unavailable(status, _seconds_to_wait(response.headers))
    if status == 307 and wire.BINDING == HTTP_JSON and _only_adds_a_slash(response):
        # That is how a2a-sdk's router answers a call that it has no route for.
        return HttpError(404)
    if status not in (*_EXPLAINED, 500):
        return HttpError(status)
    try:
        body = json_object(await body_of(response, _MAX_ERROR_BYTES, on_raw))
    except (Malformed, TooLarge):
        return HttpError(status)
    refusal = wire.refusal(status, body)
    # After a 500 the agent may have run, whatever its code says.
    return refusal if refusal and status != 500 else HttpError(status, refusal)


def _only_adds_a_slash(response: httpx.Response) -> bool:
    location: str = response.headers.get("Location", "")
    return location.partition("?")[0].endswith(f"{response.url.path}/")


def _seconds_to_wait(headers: httpx.Headers) -> float:
    value = headers.get("Retry-After") or headers.get("X-RateLimit-Reset") or ""
    seconds = float(value) if value.isdecimal() else 0
    # X-RateLimit-Reset is a wait on some servers and a moment on others.
    return seconds - time.time() if seconds > 10**9 else seconds
