"""What Slack does with a native stream: its tag, its size, and an edit after it."""

import contextlib
from typing import Any

from bridge.doctor.findings import Finding
from bridge.doctor.live.messages import can_edit, fullest_page
from bridge.doctor.live.thread import TrialThread
from bridge.slack.api import OutcomeUnknown, Refused, retrying
from bridge.slack.outbound.content import Recipient, chunks
from bridge.slack.ratelimit.budget import Mode

_USE_EDITS = 'Set streaming = "edits" in bridge.toml.'
_FALLS_BACK = (
    'The bridge falls back to edits by itself; streaming = "edits" in bridge.toml saves it the '
    "attempt."
)


async def check_stream(thread: TrialThread) -> Finding:
    check = "native stream"
    if thread.policy.streaming != "auto":
        return Finding("ok", check, "Not tried, because streaming does not use them.")
    try:
        await _stream(thread, "stream", "A stream goes on and on.")
    except (Refused, OutcomeUnknown) as error:
        detail = f"It fails here, with the bot as its recipient ({error})."
        return Finding("warn", check, f"{detail} {_FALLS_BACK}")
    # The checks of history and metadata have said so, if no message's tag can be read.
    with contextlib.suppress(Refused):
        if await thread.is_tagged("stream"):
            return Finding("ok", check, "It starts, grows and stops, and its tag is read back.")
        if await thread.is_tagged("page"):
            detail = "Its tag is not read back, so one answer may be taken for another."
            return Finding("fail", check, f"{detail} {_USE_EDITS}")
    return Finding("ok", check, "It starts, grows and stops.")


async def check_stream_size(thread: TrialThread) -> Finding:
    check, size = "stream size", thread.page_size
    if not (size and _has_streamed(thread)):
        return Finding("ok", check, "Not tried, because that takes a stream and a page size.")
    for kind in ("letters", "wide characters"):
        try:
            await _stream(thread, f"stream of {kind}", fullest_page(kind, size))
        except Refused as error:
            detail = f"Slack refuses to stream a full page of {kind} ({error})."
            return Finding("warn", check, f"{detail} {_FALLS_BACK}")
    return Finding("ok", check, f"A stream holds a page of {size}.")


async def check_edit_after_stream(thread: TrialThread) -> Finding:
    check = "edit after a stream"
    if not _has_streamed(thread):
        return Finding("ok", check, "Not tried, because there was no stream.")
    if await can_edit(thread, "stream"):
        return Finding("ok", check, "A stream that has ended is carried on in place.")
    detail = "Slack refuses it, so an answer that outlasts its stream is deleted and posted anew."
    return Finding("fail", check, f"{detail} {_USE_EDITS}")


def _has_streamed(thread: TrialThread) -> bool:
    return not thread.messages.posts.get("stream", {}).get("streaming", True)


async def _stream(thread: TrialThread, tag: str, text: str) -> None:
    """Send a third of the text with each of a stream's three calls."""
    slack, messages, third = thread.slack, thread.messages, len(text) // 3
    # Naming a person as the recipient could notify them.
    recipient = Recipient(thread.bot.user_id, thread.bot.team_id)

    async def start() -> None:
        if not await messages.find(tag):
            await slack.pacer.take(Mode.STREAM.start)
            first = chunks(text[:third], card="A tool's step shows like this")
            await messages.start_stream(tag, first, thread.place, recipient)

    await retrying(start, slack.retry)
    post, metadata = messages.posts[tag], messages.metadata(tag)
    # An append is never repeated, since it may have landed.
    call: dict[str, Any] = {"channel": post["channel"], "ts": post["ts"], "tries": 1}
    await slack.call(Mode.STREAM.refresh, chunks=chunks(text[third:-third]), **call)
    await slack.call(Mode.STREAM.finish, chunks=chunks(text[-third:]), metadata=metadata, **call)
    post["streaming"] = False
