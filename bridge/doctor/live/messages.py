"""What Slack does with our messages: reading them back, edits, sizes and native streams."""

from typing import Any

from bridge.config.policy import SMALLEST_PAGE
from bridge.doctor.findings import Finding
from bridge.doctor.live.thread import TrialThread
from bridge.slack.api import OutcomeUnknown, Refused, retrying
from bridge.slack.outbound import content
from bridge.slack.outbound.content import Recipient
from bridge.slack.paging.pages import Pager
from bridge.slack.ratelimit.budget import Mode

_SMALLER_PAGES = (10_000, 8_000, 6_000, SMALLEST_PAGE)
# Each fills a page up to another of its limits.
_LONG_ANSWERS = {
    "letters": "x" * 20_000,
    "wide characters": "語😀" * 10_000,
    "headings": "# Test\ntest\n" * 100,
    "table rows": "|a" * 20 + "|\n" + "|-" * 20 + "|\n" + ("|b" * 20 + "|\n") * 200,
    "table cells": "|a|\n|-|\n" + f"|{'test ' * 40}|\n" * 100,
}
_TWO_TABLES = "|a|\n|-|\n|1|\n\nand\n\n|b|\n|-|\n|2|"


async def check_history(thread: TrialThread) -> Finding:
    try:
        is_there = thread.messages.posts["page"]["ts"] in await thread.read()
        cause = "" if is_there else "a reply is missing"
    except Refused as error:
        cause = error.code
    if not cause:
        return Finding("ok", "history", "The bot's token reads a thread.")
    fix = "Add the history scopes." if cause == "missing_scope" else "No setting helps."
    detail = (
        f"The thread cannot be read ({cause}). The agent gets no earlier messages, and a post "
        f"that Slack does not confirm may show twice. {fix}"
    )
    return Finding("fail", "history", detail)


async def check_metadata(thread: TrialThread) -> Finding:
    try:
        message = (await thread.read()).get(thread.messages.posts["page"]["ts"], {})
    except Refused:
        return Finding("warn", "metadata", "Not tried, because the thread cannot be read.")
    sent, found = thread.messages.metadata("page"), message.get("metadata") or {}
    if found.get("event_payload") == sent["event_payload"]:
        return Finding("ok", "metadata", "A message's tag is read back.")
    detail = (
        "A message's tag is not read back, so a post that Slack does not confirm may show twice."
    )
    return Finding("fail", "metadata", f"{detail} No setting helps.")


async def check_edit(thread: TrialThread) -> Finding:
    if await _can_edit(thread, "page"):
        return Finding("ok", "edit", "An answer grows in place.")
    if thread.policy.streaming == "off":
        return Finding("ok", "edit", "Slack refuses it, and answers are posted whole.")
    detail = 'Slack refuses to edit an answer. Set streaming = "off" in bridge.toml.'
    return Finding("fail", "edit", detail)


async def check_page_size(thread: TrialThread) -> Finding:
    size = thread.policy.page_size
    if not (refusal := await _refusal_at(thread, size)):
        kinds = ", ".join(_LONG_ANSWERS)
        return Finding("ok", "page size", f"Slack takes pages of {size} that are full of {kinds}.")
    detail = f"Slack refuses a full page of {refusal}, so such an answer goes as a file."
    for smaller in _SMALLER_PAGES:
        if smaller < size and not await _refusal_at(thread, smaller):
            fix = f"Set page_size = {smaller} in bridge.toml, which Slack took."
            return Finding("fail", "page size", f"{detail} {fix}")
    return Finding("fail", "page size", f"{detail} The smallest page_size is refused too.")


async def check_two_tables(thread: TrialThread) -> Finding:
    try:
        await thread.show("tables", content.page(_TWO_TABLES))
    except Refused as error:
        detail = f"Slack refuses them ({error}). The bridge then gives each table its own message."
        return Finding("warn", "two tables", f"{detail} Nothing needs changing.")
    return Finding("ok", "two tables", "One message holds both.")


async def check_stream(thread: TrialThread) -> Finding:
    if thread.policy.streaming != "auto":
        return Finding("ok", "native stream", "Not tried, because streaming does not use them.")
    slack, messages = thread.slack, thread.messages
    # Naming a person as the recipient could notify them.
    recipient = Recipient(thread.bot.user_id, thread.bot.team_id)

    async def start() -> None:
        if not await messages.find("stream"):
            await slack.pacer.take(Mode.STREAM.start)
            await messages.start_stream("stream", "A stream goes", thread.place, recipient)

    try:
        await retrying(start, slack.retry)
        post = messages.posts["stream"]
        more: dict[str, Any] = {
            "channel": post["channel"],
            "ts": post["ts"],
            "markdown_text": " on",
        }
        await slack.call(Mode.STREAM.refresh, tries=2, **more)
        await slack.call(Mode.STREAM.finish, tries=2, metadata=messages.metadata("stream"), **more)
    except (Refused, OutcomeUnknown) as error:
        detail = (
            f"It fails here, with the bot as its recipient ({error}). The bridge falls back to "
            'edits by itself; streaming = "edits" in bridge.toml saves it the attempt.'
        )
        return Finding("warn", "native stream", detail)
    post["streaming"] = False
    return Finding("ok", "native stream", "It starts, grows and stops.")


async def check_edit_after_stream(thread: TrialThread) -> Finding:
    check = "edit after a stream"
    if thread.messages.posts.get("stream", {}).get("streaming", True):
        return Finding("ok", check, "Not tried, because there was no stream.")
    if await _can_edit(thread, "stream"):
        return Finding("ok", check, "A stream that has ended is carried on in place.")
    detail = "Slack refuses it, so an answer that outlasts its stream is deleted and posted anew."
    return Finding("fail", check, f'{detail} Set streaming = "edits" in bridge.toml.')


async def _can_edit(thread: TrialThread, tag: str) -> bool:
    try:
        return await thread.edit(tag, content.page("An answer that is **finished**."))
    except Refused:
        return False


async def _refusal_at(thread: TrialThread, size: int) -> str | None:
    """Post and edit the fullest pages of this size, and name the first that Slack refuses."""
    for kind, answer in _LONG_ANSWERS.items():
        page = Pager(size).pages([answer], final=True)[0]
        tag, markdown = f"{kind} {size}", page.text + page.closer
        try:
            await thread.show(tag, content.page(markdown))
            if thread.policy.streaming != "off":
                await thread.edit(
                    tag, content.page(markdown, content.Footer("A line of progress " * 20))
                )
        except Refused as error:
            return f"{kind} ({error})"
    return None
