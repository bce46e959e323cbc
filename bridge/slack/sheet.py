"""One page's message: what it is known to hold, and the calls that change it."""

import asyncio
from dataclasses import dataclass
from functools import cached_property

import structlog

from bridge.backoff import backoff
from bridge.slack import content
from bridge.slack.api import Doubtful, Passing, Refused
from bridge.slack.board import Board, Post
from bridge.slack.budget import Mode, Rank, Seat, Want
from bridge.slack.content import Content, Place, Recipient
from bridge.slack.pages import Page
from bridge.slack.streaming import Streaming

log = structlog.get_logger()

_ABOUT_ONE_THREAD = {"invalid_thread_ts", "thread_not_found", "message_not_found"}


@dataclass(frozen=True)
class Wanted:
    page: Page
    progress: str = ""

    @cached_property
    def content(self) -> Content:
        return content.page(self.page.text + self.page.closer, self.progress)


@dataclass
class Sheet:
    board: Board
    tag: str
    place: Place
    recipient: Recipient
    streaming: Streaming
    seat: Seat | None = None
    _edited_to: Wanted | None = None
    # All that a native stream holds, while we are sure of it and may append.
    _streamed: str | None = None
    _waiting_since: float | None = None
    _may_stream: bool = True

    @property
    def post(self) -> Post:
        return self.board.posts.get(self.tag, {})

    @property
    def is_placeholder(self) -> bool:
        return self.post.get("placeholder", False)

    @property
    def is_stream(self) -> bool:
        return self.post.get("streaming", False)

    def shows(self, wanted: Wanted) -> bool:
        if self.is_stream:
            return not wanted.page.sealed and self._streamed == wanted.page.text
        return self._edited_to == wanted

    def can_grow_into(self, wanted: Wanted) -> bool:
        return not self.is_stream or self._rest_of(wanted.page.text) is not None

    def want(self, wanted: Wanted) -> Want:
        """What to ask of the pacer before `grow`."""
        first_text = bool(wanted.page.text) and (not self.post or self.is_placeholder)
        if self.seat and not first_text:
            return Want(Rank.REFRESH, self.seat.written_at, seat=self.seat)
        modes: tuple[Mode, ...] = (Mode.EDIT,)
        if first_text and self._may_stream:
            modes = self.streaming.modes(self.place.channel)
        if self.post:
            # A stream would have to replace the placeholder, where an edit keeps it.
            modes = tuple(sorted(modes, key=lambda mode: mode is Mode.STREAM))
        self._waiting_since = self._waiting_since or self.board.slack.pacer.clock()
        return Want(
            Rank.FIRST_TEXT,
            self._waiting_since,
            channel=self.place.channel,
            seat=self.seat,
            modes=modes,
            has_message=bool(self.post),
        )

    def take_seat(self, seat: Seat) -> None:
        if seat is not self.seat:
            self.release_seat()
        self.seat, self._waiting_since = seat, None

    def release_seat(self) -> None:
        if self.seat:
            self.board.slack.pacer.release(self.seat)
            self.seat = None

    async def grow(self, wanted: Wanted) -> None:
        """The one call that the pacer has just allowed."""
        assert self.seat
        try:
            if self.is_stream:
                await self._append(wanted.page.text)
            elif self.seat.mode is Mode.STREAM:
                await self._start_stream(wanted.page.text)
            else:
                if self.post:
                    await self.board.update(self.tag, wanted.content)
                else:
                    await self.board.post(self.tag, wanted.content, self.place)
                self._edited_to = wanted
        except Doubtful:
            self._edited_to = self._streamed = None
            raise

    async def seal(self, wanted: Wanted) -> None:
        """Give the message its final content, whatever fails on the way."""
        if self.is_stream:
            is_final = await self.stop_stream(wanted.page.text + wanted.page.closer)
        else:
            is_final = self._edited_to is not None and self._edited_to.content == wanted.content
        if is_final:
            self.board.settle(self.tag, wanted.content)
        else:
            await self.board.show(self.tag, wanted.content, self.place, self.seat)
        self._edited_to = wanted
        self.release_seat()

    async def stop_stream(self, text: str | None = None) -> bool:
        """True if the message then certainly holds exactly `text`."""
        slack, waits = self.board.slack, backoff(self.board.slack.retry)
        while True:
            rest = None if text is None else self._rest_of(text)
            await slack.pacer.take(Mode.STREAM.finish, seat=self.seat)
            try:
                await slack.attempt(
                    Mode.STREAM.finish,
                    channel=self.place.channel,
                    ts=self.post["ts"],
                    markdown_text=rest or None,
                    metadata=self.board.metadata(self.tag),
                )
                break
            except Passing as error:
                if isinstance(error, Doubtful):
                    # An append cannot be repeated, so an edit will have to set the text.
                    self._streamed = None
                await asyncio.sleep(next(waits))
            except Refused as error:
                log.info("a native stream did not take its stop", cause=error.code)
                text_was_refused, rest, self._streamed = bool(rest), None, None
                if not text_was_refused:
                    break
        self.post["streaming"] = False
        self._edited_to = self._streamed = None
        self.release_seat()
        return rest is not None

    async def leave_as_shown(self) -> None:
        """We no longer have this page's text. It stays, without its signs of life."""
        post = await self.board.find(self.tag)
        if post is None or self.is_placeholder or post["digest"]:
            return
        if self.is_stream:
            await self.stop_stream()
            return
        for message in await self.board.read(self.place, post["at"]):
            *kept, last = message.get("blocks") or [{}]
            if message["ts"] == post["ts"] and kept and last["type"] == "context":
                await self.board.show(
                    self.tag, Content(message["text"], kept), self.place, self.seat
                )

    async def discard(self) -> None:
        await self.board.remove(self.tag)
        self._edited_to = self._streamed = None
        self.release_seat()

    def _rest_of(self, text: str) -> str | None:
        if self._streamed is None or not text.startswith(self._streamed):
            return None
        return text[len(self._streamed) :]

    async def _start_stream(self, text: str) -> None:
        await self.board.remove(self.tag)
        self._edited_to = None
        if not text:
            return
        try:
            await self.board.start_stream(self.tag, text, self.place, self.recipient)
        except Refused as error:
            log.warning("Slack refused a native stream; using edits", cause=error.code)
            self._may_stream = False
            if error.code not in _ABOUT_ONE_THREAD:
                self.streaming.refused_in(self.place.channel)
        else:
            self._streamed = text

    async def _append(self, text: str) -> None:
        if not (rest := self._rest_of(text)):
            return
        try:
            await self.board.slack.attempt(
                Mode.STREAM.refresh,
                channel=self.place.channel,
                ts=self.post["ts"],
                markdown_text=rest,
            )
        except Refused as error:
            log.info("a native stream ended early; using edits", cause=error.code)
            self._streamed = None
        else:
            self._streamed = text
