"""What Slack does with our messages: reading them back, edits and sizes."""

from bridge.config.policy import SMALLEST_PAGE
from bridge.doctor.findings import Finding
from bridge.doctor.live.thread import TrialThread
from bridge.slack.api import Refused
from bridge.slack.outbound import content
from bridge.slack.paging.pages import Pager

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
        if await thread.is_tagged("page"):
            return Finding("ok", "metadata", "A message's tag is read back.")
    except Refused:
        return Finding("warn", "metadata", "Not tried, because the thread cannot be read.")
    detail = (
        "A message's tag is not read back, so a post that Slack does not confirm may show twice."
    )
    return Finding("fail", "metadata", f"{detail} No setting helps.")


async def check_edit(thread: TrialThread) -> Finding:
    if await can_edit(thread, "page"):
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


async def can_edit(thread: TrialThread, tag: str) -> bool:
    try:
        return await thread.edit(tag, content.page("An answer that is **finished**."))
    except Refused:
        return False


def fullest_page(kind: str, size: int) -> str:
    page = Pager(size).pages([_LONG_ANSWERS[kind]], final=True)[0]
    return page.text + page.closer


async def _refusal_at(thread: TrialThread, size: int) -> str | None:
    """Post and edit the fullest pages of this size, and name the first that Slack refuses."""
    for kind in _LONG_ANSWERS:
        tag, markdown = f"{kind} {size}", fullest_page(kind, size)
        try:
            await thread.show(tag, content.page(markdown))
            if thread.policy.streaming != "off":
                await thread.edit(
                    tag, content.page(markdown, content.Footer("A line of progress " * 20))
                )
        except Refused as error:
            return f"{kind} ({error})"
    thread.page_size = size
    return None
