"""Files from us to a thread, once each."""

import asyncio
from enum import StrEnum
from typing import Any

import structlog

from bridge.backoff import backoff
from bridge.network import NETWORK_ERRORS
from bridge.slack.api import ChannelUnavailable, OutcomeUnknown, Refused, Retryable, Slack, retrying
from bridge.slack.outbound.turn_messages import Post, TurnMessages
from bridge.slack.places import Place

log = structlog.get_logger()

_TRIES = 5


class _Result(StrEnum):
    SHARED = "shared"
    MISSING = "missing"


async def upload(messages: TurnMessages, tag: str, place: Place, name: str, data: bytes) -> bool:
    """Upload a file, and say whether the thread has it. Slack may say ok and not share it."""
    slack, posts = messages.slack, messages.posts
    if not posts.get(tag, {}).get("digest"):
        try:
            if tag not in posts:
                file_id = await retrying(lambda: _send(slack, name, data), slack.retry, _TRIES)
                posts[tag] = Post(file_id=file_id)
                await messages.save()
            shared = await _share(messages, posts[tag]["file_id"], place)
        except (Refused, Retryable) as error:
            log.warning("a file could not be uploaded", cause=str(error))
            shared = False
        posts[tag] = Post(digest=_Result.SHARED if shared else _Result.MISSING)
    return posts[tag]["digest"] == _Result.SHARED


async def _send(slack: Slack, name: str, data: bytes) -> str:
    slot = await slack.call("files.getUploadURLExternal", filename=name, length=len(data))
    try:
        async with asyncio.timeout(120):
            (await slack.file_client.post(slot["upload_url"], content=data)).raise_for_status()
    except NETWORK_ERRORS as error:
        log.warning("an upload broke off", cause=type(error).__name__)
        raise OutcomeUnknown("upload failed") from error
    return str(slot["file_id"])


async def _share(messages: TurnMessages, file_id: str, place: Place) -> bool:
    slack, waits = messages.slack, backoff(messages.slack.retry)
    try:
        # Slack completes a file only once, so a repeat cannot share it twice.
        await slack.call(
            "files.completeUploadExternal",
            files=[{"id": file_id}],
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
                await messages.delete(place.channel, share["ts"])
                raise ChannelUnavailable("thread_deleted")
            return True
        await asyncio.sleep(next(waits))
    return False


def _shares(file: dict[str, Any], channel: str) -> list[dict[str, Any]]:
    kinds = (file.get("shares") or {}).values()
    return [share for channels in kinds for share in channels.get(channel, [])]
