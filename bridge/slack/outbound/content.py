"""What one of our messages holds."""

from dataclasses import dataclass
from typing import Any

from bridge.slack.escaping import escape

Block = dict[str, Any]


@dataclass(frozen=True)
class Recipient:
    """Whom a native stream is for."""

    user_id: str
    team_id: str


@dataclass(frozen=True)
class Content:
    # What notifications and screen readers get.
    text: str
    blocks: list[Block]
    # Set for a page of an answer.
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


def page(markdown: str, progress: str = "") -> Content:
    blocks: list[Block] = [{"type": "markdown", "text": markdown}] if markdown else []
    if progress:
        blocks.append(quiet_line(preview(progress)))
    summary = preview(markdown) or preview(progress) or "…"
    return Content(summary, blocks, markdown, is_placeholder=not markdown)
