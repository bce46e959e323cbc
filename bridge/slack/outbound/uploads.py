"""Files from us to a thread, once each."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from typing import Any

import structlog

from bridge.backoff import backoff
from bridge.network import NETWORK_ERRORS
from bridge.slack.api import ChannelUnavailable, OutcomeUnknown, Refused, Retryable, Slack, retrying
from bridge.slack.outbound.turn_messages import Post, TurnMessages
from bridge.slack.places import Place

log = structlog.get_logger()

_TRIES = 5
_PIECE = 2**18
_BYTES = {"Content-Type": "application/octet-stream"}
_LOOKS_PER_READ = 4
_MAY_BE_A_REPEAT = ("file_update_failed", "file_not_found")


class _Result(StrEnum):
    SHARED = "shared"
    MISSING = "missing"


@dataclass(frozen=True)
class Streamed:
    """A file that is never in memory whole. Each try reads it anew."""

    size: int
    pieces: Callable[[], AsyncIterator[bytes]]


async def upload(
    messages: TurnMessages, tag: str, place: Place, name: str, data: bytes | Streamed
) -> bool:
    """Upload a file, and say whether the thread has it. Slack may say ok and not share it."""
    slack, posts = messages.slack, messages.posts
    if not posts.get(tag, {}).get("digest"):
        try:
            if tag not in posts:
                file_id = await retrying(lambda: _send(slack, name, data), slack.retry, _TRIES)
                posts[tag] = Post(file_id=file_id, at=time.time())
                await messages.save()
            shared = await _share(messages, posts[tag], place)
        except (Refused, Retryable) as error:
            log.warning("a file could not be uploaded", cause=str(error))
            shared = False
        posts[tag] = Post(digest=_Result.SHARED if shared else _Result.MISSING)
    return posts[tag]["digest"] == _Result.SHARED


async def _send(slack: Slack, name: str, data: bytes | Streamed) -> str:
    file = data if isinstance(data, Streamed) else Streamed(len(data), lambda: _in_pieces(data))
    slot = await slack.call("files.getUploadURLExternal", filename=name, length=file.size)
    url, headers = slot["upload_url"], _BYTES | {"Content-Length": str(file.size)}
    try:
        async with asyncio.timeout(120):
            reply = await slack.file_client.post(url, content=file.pieces(), headers=headers)
            reply.raise_for_status()
    except NETWORK_ERRORS as error:
        log.warning("an upload broke off", cause=type(error).__name__)
        raise OutcomeUnknown("upload failed") from error
    return str(slot["file_id"])


async def _in_pieces(data: bytes) -> AsyncIterator[bytes]:
    # Given whole, a file would be copied on its way to the socket.
    for at in range(0, len(data), _PIECE):
        yield data[at : at + _PIECE]


async def _share(messages: TurnMessages, post: Post, place: Place) -> bool:
    slack, file_id, is_complete = messages.slack, post["file_id"], True
    try:
        # Slack completes a file only once, so a repeat cannot share it twice.
        await slack.call(
            "files.completeUploadExternal",
            files=[{"id": file_id}],
            channel_id=place.channel,
            thread_ts=place.thread_ts,
        )
    except Refused as error:
        if error.code not in _MAY_BE_A_REPEAT:
            raise
        log.info("Slack refused to complete an upload", cause=error.code)
        is_complete = False
    # The file shows only after Slack's malware scan.
    waits, deadline = backoff(slack.retry), time.monotonic() + slack.upload_wait
    for looks in count(1):
        is_last = time.monotonic() >= deadline
        shares = await shares_of(slack, file_id, place.channel)
        if shares is None and not is_complete:
            break
        if not shares and (is_last or looks % _LOOKS_PER_READ == 0):
            # Slack may not list a private channel's shares to us, but its thread holds the file.
            ours = await messages.read(place, post.get("at", 0))
            shares = [m for m in ours if any(f.get("id") == file_id for f in m.get("files", ()))]
        for share in shares or ():
            if place.thread_ts and not share.get("thread_ts"):
                await messages.delete(place.channel, share["ts"])
                raise ChannelUnavailable("thread_deleted")
            return True
        if is_last:
            break
        await asyncio.sleep(min(next(waits), 8 * slack.retry))
    log.warning("an upload did not show; if it comes later, raise timing.upload")
    return False


async def shares_of(slack: Slack, file_id: str, channel: str) -> list[dict[str, Any]] | None:
    """List the messages in a channel that show a file, or give None if Slack knows no such file."""
    try:
        file = (await slack.call("files.info", file=file_id))["file"]
    except Refused as error:
        if error.code != "file_not_found":
            raise
        return None
    kinds = (file.get("shares") or {}).values()
    return [share for channels in kinds for share in channels.get(channel, [])]
