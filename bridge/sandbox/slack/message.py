"""A message, and each version of it that a reader could have seen."""

import asyncio
import time
from dataclasses import dataclass, field

from . import reading
from .settings import Settings
from .wire import Json


@dataclass(frozen=True, slots=True)
class Version:
    """Content at one moment. Streamed text and `markdown_text` are held as markdown blocks."""

    text: str = ""
    blocks: list[Json] = field(default_factory=list)
    attachments: list[Json] = field(default_factory=list)
    time: float = field(default_factory=time.time)

    @property
    def markdown(self) -> str:
        return "\n\n".join(block["text"] for block in self.blocks if block["type"] == "markdown")

    @property
    def shown(self) -> str:
        return reading.render([self.blocks or reading.unescape(self.text), self.attachments])

    @property
    def buttons(self) -> list[str]:
        return [button["text"]["text"] for _, button in reading.buttons(self.blocks)]

    def wire(self) -> Json:
        body: Json = {"text": self.text or reading.escape(self.markdown)}
        if self.blocks:
            body["blocks"] = [_stored(block, index) for index, block in enumerate(self.blocks)]
        if self.attachments:
            body["attachments"] = self.attachments
        return body


def _stored(block: Json, index: int) -> Json:
    # Slack translates markdown on the way in, so an app cannot read its own block back.
    if block["type"] == "markdown":
        run = {"type": "rich_text_section", "elements": [{"type": "text", "text": block["text"]}]}
        block = {"type": "rich_text", "elements": [run]}
    return {"block_id": f"auto{index}", **block}


@dataclass(slots=True)
class Stream:
    settings: Settings
    mode: str | None
    started: float = field(default_factory=time.monotonic)
    ended: bool = False
    stopped_by_user: bool = False

    @property
    def open(self) -> bool:
        self.ended |= time.monotonic() - self.started >= self.settings.stream_lifetime
        return not self.ended


class Receipt(asyncio.Event):
    """Set once the app has acknowledged some delivery of an event."""

    async def acked(self) -> None:
        await self.wait()


@dataclass(eq=False, repr=False, slots=True)
class Message:
    channel: str
    ts: str
    thread_ts: str | None
    user: str | None
    versions: list[Version]
    fields: Json  # the rest of its wire form: subtype, bot_id, edited and so on
    metadata: Json | None = None
    files: list[Json] = field(default_factory=list)
    stream: Stream | None = None
    reactions: list[str] = field(default_factory=list)
    children: list["Message"] = field(default_factory=list)
    deleted: bool = False
    payloads: list[Json] = field(default_factory=list)  # as first sent, for redelivery
    receipt: Receipt = field(default_factory=Receipt)

    @property
    def text(self) -> str:
        return self.versions[-1].text

    @property
    def blocks(self) -> list[Json]:
        return self.versions[-1].blocks

    @property
    def markdown(self) -> str:
        return self.versions[-1].markdown

    @property
    def shown(self) -> str:
        return self.versions[-1].shown

    @property
    def buttons(self) -> list[str]:
        return self.versions[-1].buttons

    @property
    def streaming(self) -> bool:
        return self.stream is not None and self.stream.open

    @property
    def is_acked(self) -> bool:
        return self.receipt.is_set()

    async def acked(self) -> None:
        await self.receipt.acked()

    def wire(self, *, all_metadata: bool = True) -> Json:
        body = {"type": "message", "ts": self.ts, **self.versions[-1].wire()}
        if self.user:
            body["user"] = self.user
        if self.thread_ts:
            body["thread_ts"] = self.thread_ts
        elif self.children:
            body |= {
                "thread_ts": self.ts,
                "reply_count": len(self.children),
                "latest_reply": self.children[-1].ts,
            }
        if self.files:
            body["files"] = self.files
        if self.reactions:
            body["reactions"] = [{"name": name, "count": 1} for name in self.reactions]
        if self.metadata:
            brief = {"event_type": self.metadata["event_type"]}
            body["metadata"] = self.metadata if all_metadata else brief
        return body | self.fields

    def __repr__(self) -> str:
        shown = self.shown
        if len(shown) > 240:
            shown = f"{shown[:160]}…[{len(shown)} in all]…{shown[-60:]}"
        notes = [f":{name}:" for name in self.reactions] + [file["id"] for file in self.files]
        if self.streaming:
            notes.append("streaming")
        return f"<{' '.join([self.channel, self.ts, str(self.user), repr(shown), *notes])}>"
