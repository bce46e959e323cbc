"""What one of our messages holds."""

import time
from dataclasses import dataclass
from typing import Any

from slack_sdk.models.messages.chunk import MarkdownTextChunk, TaskUpdateChunk

from bridge.slack.escaping import escape
from bridge.slack.outbound.thumbs import Thumbs

Block = dict[str, Any]


@dataclass(frozen=True)
class Recipient:
    """Whom a native stream is for."""

    user_id: str
    team_id: str


@dataclass(frozen=True)
class Footer:
    """The quiet lines under an answer, as mrkdwn."""

    text: str = ""
    # It is worth a message of its own, and giving up a native stream that cannot show it.
    is_needed: bool = False
    # It shows even where answers are posted only when they are whole.
    is_urgent: bool = False
    thumbs: Thumbs | None = None
    # What a native stream shows in its stead, as the title of a task card.
    card: str = ""
    # How many tool steps there have been. A new one does not wait for the next refresh.
    steps: int = 0

    @property
    def needs_edits(self) -> bool:
        return self.is_needed and not self.card


NO_FOOTER = Footer()


@dataclass(frozen=True)
class Content:
    # What notifications and screen readers get.
    text: str
    blocks: list[Block]
    # The page as Markdown alone, where that would do.
    markdown: str = ""
    # It only says that an answer is coming, so a notice may take its place.
    is_placeholder: bool = False


def preview(text: str, length: int = 200) -> str:
    """Shorten somebody's text to one inert line."""
    line = " ".join(text[: 2 * length].split())
    return escape(line if len(line) <= length else line[: length - 1] + "…")


def mrkdwn(text: str) -> Block:
    return {"type": "mrkdwn", "text": text, "verbatim": True}


def plain(text: str) -> Block:
    return {"type": "plain_text", "text": text, "emoji": False}


def section(text: str) -> Block:
    return {"type": "section", "text": mrkdwn(text)}


def quiet_line(text: str) -> Block:
    return {"type": "context", "elements": [mrkdwn(text)]}


def notice(text: str, *buttons: Block) -> Content:
    """Lay out our own words, which are mrkdwn."""
    actions = [{"type": "actions", "elements": list(buttons)}] if buttons else []
    return Content(text, [section(text), *actions])


def page(markdown: str, footer: Footer = NO_FOOTER) -> Content:
    blocks: list[Block] = [{"type": "markdown", "text": markdown}] if markdown else []
    if footer.text:
        blocks.append(quiet_line(footer.text))
    if footer.thumbs:
        blocks.append(footer.thumbs.block)
    # Where Slack takes no blocks, an ellipsis at least keeps a running answer from looking whole.
    alone = "" if footer.is_needed else markdown + "\n\n…" * bool(markdown and footer.text)
    summary = preview(markdown) or footer.text or "…"
    return Content(summary, blocks, alone, is_placeholder=not markdown)


def chunks(markdown: str, card: str = "") -> list[Block]:
    """Lay out what a native stream gains. It has one card, which a new title changes in place."""
    text = MarkdownTextChunk(text=markdown)
    task = TaskUpdateChunk(id="steps", title=card, status="in_progress")
    return [text.to_dict()] * bool(markdown) + [task.to_dict()] * bool(card)


def moment(at: float, shown_as: str) -> str:
    """Write a time that Slack shows in each reader's own zone."""
    utc = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(at))
    return f"<!date^{int(at)}^{shown_as}|{utc}>"
