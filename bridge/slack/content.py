"""What one of our messages holds, and where it goes."""

from dataclasses import dataclass
from typing import Any

from bridge.slack.escaping import escape

Block = dict[str, Any]


@dataclass(frozen=True)
class Place:
    channel: str
    thread_ts: str | None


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

    @property
    def markdown(self) -> str | None:
        return self.blocks[0]["text"] if self.blocks[0]["type"] == "markdown" else None


def preview(text: str, length: int = 200) -> str:
    """The start of somebody's text as one inert line."""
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


def button(label: str, action: str, value: str, style: str | None = None) -> Block:
    block = {"type": "button", "text": plain(label), "action_id": action, "value": value}
    return block | {"style": style} if style else block


def notice(text: str, *buttons: Block) -> Content:
    """Our own words, as mrkdwn."""
    actions = [{"type": "actions", "elements": list(buttons)}] if buttons else []
    return Content(text, [section(text), *actions])


def page(markdown: str, progress: str = "") -> Content:
    blocks: list[Block] = [{"type": "markdown", "text": markdown}] if markdown else []
    if progress:
        blocks.append(quiet_line(preview(progress)))
    return Content(preview(markdown) or preview(progress) or "…", blocks)
