"""One page's message: what it is known to hold, and the calls that change it."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property

import structlog

from bridge.slack.api import OutcomeUnknown, Refused, retrying
from bridge.slack.outbound import content
from bridge.slack.outbound.content import Block, Content, Footer, Recipient
from bridge.slack.outbound.turn_messages import Post, TurnMessages
from bridge.slack.paging.pages import Page
from bridge.slack.places import Place
from bridge.slack.ratelimit.budget import CallRequest, FinishReservation, Mode, Rank

log = structlog.get_logger()

_ABOUT_ONE_MESSAGE = {
    "invalid_thread_ts",
    "thread_not_found",
    "message_not_found",
    "invalid_blocks",
    "msg_too_long",
    "msg_blocks_too_long",
}
_TRY_STREAMS_AGAIN_AFTER = 3600


@dataclass
class Streaming:
    """The `streaming` setting, and whether Slack has refused native streams in DMs or channels."""

    setting: str
    _refused_until: dict[bool, float] = field(default_factory=dict)

    def modes(self, place: Place) -> tuple[Mode, ...]:
        """List the ways to grow, best first. In a channel, only edits are seen by everybody."""
        if self.setting != "auto" or time.time() < self._refused_until.get(place.is_dm, 0):
            return (Mode.EDIT,)
        return (Mode.STREAM, Mode.EDIT) if place.is_dm else (Mode.EDIT, Mode.STREAM)

    def refused_in(self, place: Place) -> None:
        self._refused_until[place.is_dm] = time.time() + _TRY_STREAMS_AGAIN_AFTER


@dataclass(frozen=True)
class DesiredPage:
    page: Page
    footer: Footer

    @cached_property
    def content(self) -> Content:
        return content.page(self.page.text + self.page.closer, self.footer)


@dataclass
class PageMessage:
    messages: TurnMessages
    tag: str
    place: Place
    recipient: Recipient
    streaming: Streaming
    reservation: FinishReservation | None = None
    _edited_to: DesiredPage | None = None
    # All that a native stream holds, while we are sure of it and may append.
    _streamed: str | None = None
    _waiting_since: float | None = None
    _may_stream: bool = True

    @property
    def post(self) -> Post:
        return self.messages.posts.get(self.tag, {})

    @property
    def is_placeholder(self) -> bool:
        return self.post.get("placeholder", False)

    @property
    def is_stream(self) -> bool:
        return self.post.get("streaming", False)

    def shows(self, desired: DesiredPage) -> bool:
        if self.is_stream:
            return (
                self.can_grow_into(desired)
                and not desired.page.sealed
                and self._streamed == desired.page.text
            )
        return self._edited_to == desired

    def can_grow_into(self, desired: DesiredPage) -> bool:
        can_append = not desired.footer.is_needed and self._rest_of(desired.page.text) is not None
        return can_append or not self.is_stream

    def call_request(self, desired: DesiredPage) -> CallRequest:
        """Work out what to ask of the pacer before `grow`."""
        first_text = bool(desired.page.text) and (not self.post or self.is_placeholder)
        if self.reservation and not first_text:
            return CallRequest(
                Rank.REFRESH, self.reservation.written_at, reservation=self.reservation
            )
        modes: tuple[Mode, ...] = (Mode.EDIT,)
        if first_text and self._may_stream and not desired.footer.is_needed:
            modes = self.streaming.modes(self.place)
        if self.post:
            # A stream would have to replace the placeholder, where an edit keeps it.
            modes = tuple(sorted(modes, key=lambda mode: mode is Mode.STREAM))
        self._waiting_since = self._waiting_since or self.messages.slack.pacer.clock()
        return CallRequest(
            Rank.FIRST_TEXT,
            self._waiting_since,
            channel=self.place.channel,
            reservation=self.reservation,
            modes=modes,
            has_message=bool(self.post),
        )

    def take_reservation(self, reservation: FinishReservation) -> None:
        if reservation is not self.reservation:
            self.release_reservation()
        self.reservation, self._waiting_since = reservation, None

    def release_reservation(self) -> None:
        if self.reservation:
            self.messages.slack.pacer.release(self.reservation)
            self.reservation = None

    async def grow(self, desired: DesiredPage) -> None:
        """Make the one call that the pacer has just allowed."""
        assert self.reservation
        try:
            if self.is_stream:
                await self._append(desired.page.text)
            elif self.reservation.mode is Mode.STREAM:
                await self._start_stream(desired.page.text)
            else:
                if self.post:
                    await self.messages.update(self.tag, desired.content)
                else:
                    await self.messages.post(self.tag, desired.content, self.place)
                self._edited_to = desired
        except OutcomeUnknown:
            self._edited_to = self._streamed = None
            raise

    async def seal(self, desired: DesiredPage) -> None:
        """Give the message its final content, whatever fails on the way."""
        try:
            await self._seal(desired)
        except Refused as error:
            if not (thumbs := desired.footer.thumbs):
                raise
            await self._seal(replace(desired, footer=replace(desired.footer, thumbs=None)))
            thumbs.feedback.refused(error.code)
        self._edited_to = desired
        self.release_reservation()

    async def _seal(self, desired: DesiredPage) -> None:
        if self.is_stream:
            thumbs = desired.footer.thumbs
            closing = [thumbs.block] if thumbs else None
            is_final = await self.stop_stream(desired.page.text + desired.page.closer, closing)
            is_final &= not desired.footer.text
        else:
            is_final = self._edited_to is not None and self._edited_to.content == desired.content
        if is_final:
            self.messages.mark_final(self.tag, desired.content)
        else:
            await self.messages.show(self.tag, desired.content, self.place, self.reservation)

    async def stop_stream(
        self, text: str | None = None, closing: list[Block] | None = None
    ) -> bool:
        """Stop the native stream, and say whether it then certainly holds exactly `text`."""
        slack = self.messages.slack

        async def stop() -> bool:
            rest = None if text is None else self._rest_of(text)
            blocks = None if rest is None else closing
            await slack.pacer.take(Mode.STREAM.finish, reservation=self.reservation)
            try:
                await slack.attempt(
                    Mode.STREAM.finish,
                    channel=self.place.channel,
                    ts=self.post["ts"],
                    markdown_text=rest or None,
                    blocks=blocks,
                    metadata=self.messages.metadata(self.tag),
                )
            except OutcomeUnknown:
                # An append cannot be repeated, so an edit will have to set the text.
                self._streamed = None
                raise
            except Refused as error:
                log.info("a native stream did not take its stop", cause=error.code)
                self._streamed = None
                # If it was the content that Slack refused, the stream is still open.
                return await stop() if rest or blocks else False
            return rest is not None

        is_exact = await retrying(stop, slack.retry)
        self.post["streaming"] = False
        self._edited_to = self._streamed = None
        self.release_reservation()
        return is_exact

    async def leave_as_shown(self) -> None:
        """Keep a page whose text we no longer have, and end its stream or its progress line."""
        post = await self.messages.find(self.tag)
        if post is None or self.is_placeholder or post["digest"]:
            return
        if self.is_stream:
            await self.stop_stream()
            return
        for message in await self.messages.read(self.place, post["at"]):
            *kept, last = message.get("blocks") or [{}]
            if message["ts"] == post["ts"] and kept and last["type"] == "context":
                await self.messages.show(
                    self.tag, Content(message["text"], kept), self.place, self.reservation
                )

    async def discard(self) -> None:
        await self.messages.remove(self.tag)
        self._edited_to = self._streamed = None
        self.release_reservation()

    def _rest_of(self, text: str) -> str | None:
        if self._streamed is None or not text.startswith(self._streamed):
            return None
        return text[len(self._streamed) :]

    async def _start_stream(self, text: str) -> None:
        await self.messages.remove(self.tag)
        self._edited_to = None
        if not text:
            return
        try:
            await self.messages.start_stream(self.tag, text, self.place, self.recipient)
        except Refused as error:
            log.warning("Slack refused a native stream; using edits", cause=error.code)
            self._may_stream = False
            if error.code not in _ABOUT_ONE_MESSAGE:
                self.streaming.refused_in(self.place)
        else:
            self._streamed = text

    async def _append(self, text: str) -> None:
        if not (rest := self._rest_of(text)):
            return
        try:
            await self.messages.slack.attempt(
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
