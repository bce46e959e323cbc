"""Files from us to a thread, once each."""

import asyncio
from typing import Any

import aiohttp
import structlog

from bridge.backoff import backoff
from bridge.slack.api import Doubtful, NoPlace, Passing, Refused
from bridge.slack.board import Board, Post
from bridge.slack.content import Place

log = structlog.get_logger()

_TRIES = 5
_SHARED, _MISSING = "shared", "missing"


async def upload(board: Board, tag: str, place: Place, name: str, data: bytes) -> bool:
    """Whether the thread has the file. Slack saying ok is not enough: it may not have shared it."""
    if not board.posts.get(tag, {}).get("digest"):
        try:
            if tag not in board.posts:
                board.posts[tag] = Post(file_id=await _send_bytes(board, name, data))
                await board.save()
            shared = await _share(board, board.posts[tag]["file_id"], place)
        except (Refused, Passing) as error:
            log.warning("a file could not be uploaded", cause=str(error))
            shared = False
        board.posts[tag] = Post(digest=_SHARED if shared else _MISSING)
    return board.posts[tag]["digest"] == _SHARED


async def _send_bytes(board: Board, name: str, data: bytes) -> str:
    slack, waits = board.slack, backoff(board.slack.retry)
    for _ in range(_TRIES):
        slot = await slack.call("files.getUploadURLExternal", filename=name, length=len(data))
        try:
            async with slack.client.session.post(
                slot["upload_url"],
                data=data,
                proxy=slack.client.proxy,
                timeout=aiohttp.ClientTimeout(total=120),
                raise_for_status=True,
            ):
                return str(slot["file_id"])
        except (aiohttp.ClientError, TimeoutError) as error:
            log.warning("an upload broke off", cause=type(error).__name__)
            await asyncio.sleep(next(waits))
    raise Doubtful("upload failed")


async def _share(board: Board, file_id: str, place: Place) -> bool:
    slack, waits = board.slack, backoff(board.slack.retry)
    try:
        # Slack completes a file only once, so a repeat cannot share it twice.
        await slack.call(
            "files.completeUploadExternal",
            files=f'[{{"id": "{file_id}"}}]',
            channel_id=place.channel,
            thread_ts=place.thread_ts,
        )
    except Refused as error:
        log.info("Slack refused to complete an upload", cause=error.code)
    # Sharing happens some time after the reply.
    for _ in range(_TRIES):
        file = (await slack.call("files.info", file=file_id))["file"]
        for share in _shares(file, place.channel):
            if place.thread_ts and not share.get("thread_ts"):
                await board.delete(place.channel, share["ts"])
                raise NoPlace("thread_deleted")
            return True
        await asyncio.sleep(next(waits))
    return False


def _shares(file: dict[str, Any], channel: str) -> list[dict[str, Any]]:
    kinds = (file.get("shares") or {}).values()
    return [share for channels in kinds for share in channels.get(channel, [])]
