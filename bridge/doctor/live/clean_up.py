"""Deletes all that the checks posted, and lists whatever may be left."""

import asyncio
import time
from collections.abc import Awaitable
from typing import Any

from bridge.backoff import time_to_land
from bridge.doctor.findings import Finding
from bridge.doctor.live.thread import TRIES, TrialThread
from bridge.slack.api import SlackError
from bridge.slack.outbound.uploads import shares_of
from bridge.slack.places import order

_ALREADY_GONE = ("message_not_found", "file_not_found", "file_deleted")
_TOO_LATE = "Slack did not answer in time"
_CLOCK_SKEW = 30


async def clean_up(thread: TrialThread) -> Finding:
    doubts = await _find_unrecorded(thread)
    channel, root = thread.place.channel, thread.place.thread_ts
    deletions: dict[str, tuple[str, dict[str, Any]]] = {
        f"the file {file_id}": ("files.delete", {"file": file_id}) for file_id in thread.file_ids
    }
    # The root goes last, or Slack would leave a tombstone in its place.
    for ts in sorted(thread.posted, key=order, reverse=True):
        link = thread.bot.link(channel, ts, None if ts == root else root)
        deletions[link] = ("chat.delete", {"channel": channel, "ts": ts})
    left, deadline = [], time.monotonic() + 2 * thread.policy.timing.minute
    for name, (method, arguments) in deletions.items():
        cause = _TOO_LATE
        if (seconds := deadline - time.monotonic()) > 0:
            cause = await _failure_of(thread.slack.call(method, tries=TRIES, **arguments), seconds)
        if cause and cause not in _ALREADY_GONE:
            left.append(f"{name} ({cause})")
    if left or doubts:
        return Finding("fail", "clean-up", f"Delete these by hand: {', '.join(left + doubts)}.")
    return Finding("ok", "clean-up", "Nothing of the test is left.")


async def _find_unrecorded(thread: TrialThread) -> list[str]:
    """Add the messages whose `ts` we were not told to those posted, and say where that failed."""
    unconfirmed, channel, root = thread.unconfirmed, thread.place.channel, thread.place.thread_ts
    if unconfirmed:
        latest = max(post["at"] for post in unconfirmed)
        await asyncio.sleep(latest + time_to_land(thread.slack.retry) - time.time())
    roots = [post["at"] for post in unconfirmed if not post["thread_ts"]]
    unplaced = set(thread.file_ids)
    # Each search has its own time, so that an outage of one method spoils nothing else.
    seconds = thread.policy.timing.minute
    in_channel, in_thread, _ = await asyncio.gather(
        _failure_of(_search_channel(thread, roots), seconds),
        _failure_of(_search_thread(thread), seconds),
        _failure_of(_search_shares(thread, unplaced), seconds),
    )
    doubts = []
    if in_channel:
        doubts.append(f"any message about test {thread.name} in {channel} ({in_channel})")
    if root and in_thread and (unplaced or len(unconfirmed) > len(roots)):
        # It stays, so that the link leads to the thread.
        thread.posted.discard(root)
        link = thread.bot.link(channel, root)
        doubts.append(f"the thread {link} (it may still hold a message of the test: {in_thread})")
    return doubts


async def _search_channel(thread: TrialThread, sent_at: list[float]) -> None:
    if sent_at:
        oldest, channel = f"{min(sent_at) - _CLOCK_SKEW:.6f}", thread.place.channel
        found = await thread.slack.messages(
            "conversations.history", channel=channel, oldest=oldest, tries=TRIES
        )
        ours = filter(thread.bot.wrote, found)
        thread.posted |= {each["ts"] for each in ours if thread.name in each.get("text", "")}


async def _search_thread(thread: TrialThread) -> None:
    messages = list((await thread.read()).values()) if thread.place.thread_ts else []
    # A running bridge may have answered somebody here, and that is not ours to delete.
    is_all_ours = all(map(thread.bot.wrote, messages))
    for message in filter(thread.bot.wrote, messages):
        has_our_file = thread.file_ids & {file.get("id") for file in message.get("files", ())}
        if is_all_ours or has_our_file or thread.name in str(message.get("metadata")):
            thread.posted.add(message["ts"])
    if any(post["thread_ts"] for post in thread.unconfirmed) and not is_all_ours:
        raise SlackError("others wrote in it too")


async def _search_shares(thread: TrialThread, unplaced: set[str]) -> None:
    for file_id in thread.file_ids:
        if shares := await shares_of(thread.slack, file_id, thread.place.channel):
            thread.posted |= {share["ts"] for share in shares}
            unplaced.discard(file_id)


async def _failure_of(work: Awaitable[object], seconds: float) -> str:
    try:
        await asyncio.wait_for(work, seconds)
    except (SlackError, TimeoutError) as error:
        return str(error) or _TOO_LATE
    return ""
