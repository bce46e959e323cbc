"""One message of an answer: what it is known to hold, and the calls that change it."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property

import structlog

from bridge.slack.api import OutcomeUnknown, Refused, retrying
from bridge.slack.outbound import content
from bridge.slack.outbound.content import NO_FOOTER, Block, Content, Footer, Recipient
from bridge.slack.outbound.turn_messages import Post, TurnMessages, digest_of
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
_ONLY_WHILE_RUNNING = ("context", "task_card")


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
    # The footer that a native stream's card stands for.
    _on_card: Footer = NO_FOOTER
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

    @property
    def has_text(self) -> bool:
        return bool(self.post) and not self.is_placeholder

    @property
    def shown_length(self) -> int:
        return len(self._edited_to.page.text if self._edited_to else self._streamed or "")

    def shows(self, desired: DesiredPage) -> bool:
        if self.is_stream:
            return (
                self.can_grow_into(desired)
                and not desired.page.sealed
                and self._streamed == desired.page.text
                and not self._new_card(desired)
            )
        return self._edited_to == desired

    def can_grow_into(self, desired: DesiredPage) -> bool:
        can_append = not desired.footer.needs_edits and self._rest_of(desired.page.text) is not None
        return can_append or not self.is_stream

    def call_request(self, desired: DesiredPage, since: float, *, may_wait: bool) -> CallRequest:
        """Work out what to ask of the pacer before `grow`."""
        footer = self._edited_to.footer if self._edited_to else self._on_card
        is_new_step = desired.footer.steps > footer.steps
        is_first_step = is_new_step and not footer.steps
        is_first = not self.has_text and (bool(desired.page.text) or is_first_step)
        if self.reservation and self.post and (self.is_stream or not is_first):
            return CallRequest(
                Rank.FIRST_TEXT if is_first or is_new_step else Rank.REFRESH,
                self.reservation.written_at,
                reservation=self.reservation,
                has_message=True,
                has_steps=bool(desired.footer.steps),
            )
        modes: tuple[Mode, ...] = (Mode.EDIT,)
        # A turn that no person asked for has nobody to stream to.
        may_stream = self._may_stream and self.recipient.user_id
        if is_first and may_stream and not desired.footer.needs_edits:
            modes = self.streaming.modes(self.place)
        if self.post or desired.footer.card:
            # Edits keep the placeholder, and show steps without a card.
            modes = tuple(sorted(modes, key=lambda mode: mode is Mode.STREAM))
        return CallRequest(
            Rank.FIRST_TEXT,
            since,
            channel=self.place.channel,
            reservation=self.reservation,
            modes=modes,
            has_message=bool(self.post),
            needs_refreshes=may_wait and bool(desired.page.text) and not (is_new_step or self.post),
        )

    def take_reservation(self, reservation: FinishReservation) -> None:
        if reservation is not self.reservation:
            self.release_reservation()
        self.reservation = reservation

    def rest(self) -> None:
        """Give the reservation back, but keep its mode and time for the next refresh."""
        if self.reservation:
            self.messages.slack.pacer.release(self.reservation)

    def release_reservation(self) -> None:
        self.rest()
        self.reservation = None

    async def grow(self, desired: DesiredPage) -> None:
        """Make the one call that the pacer has just allowed."""
        assert self.reservation
        if post := self.post:
            post["length"] = max(post.get("length", 0), len(desired.page.text))
        try:
            if self.is_stream:
                await self._append(desired)
            elif self.reservation.mode is Mode.STREAM:
                await self._start_stream(desired)
            else:
                if self.post:
                    await self.messages.update(self.tag, desired.content)
                else:
                    await self.messages.post(self.tag, desired.content, self.place)
                self._edited_to = desired
        except OutcomeUnknown:
            self._edited_to = self._streamed = None
            raise

    async def post_whole(self, desired: DesiredPage) -> None:
        """Make the one post that the pacer has just allowed. If it fails, `seal` takes over."""
        await self.messages.post(self.tag, desired.content, self.place, digest_of(desired.content))

    async def seal(self, desired: DesiredPage) -> None:
        """Give the message its final content, whatever fails on the way."""
        is_reserved = self.reservation and self.reservation.held
        if self.is_placeholder and not (self.is_stream or is_reserved or self._is_an_edit_left()):
            await self.discard()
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
            thumbs, has_card = desired.footer.thumbs, bool(self._on_card.card)
            closing = [thumbs.block] if thumbs else None
            is_final = await self.stop_stream(desired.page.text + desired.page.closer, closing)
            is_final &= not (desired.footer.text or has_card)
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
        await self.messages.before_change(self.tag, has_text=bool(text))

        async def stop() -> bool:
            rest = None if text is None else self._rest_of(text)
            blocks = None if rest is None else closing
            await slack.pacer.take(Mode.STREAM.finish, reservation=self.reservation)
            try:
                await slack.attempt(
                    Mode.STREAM.finish,
                    channel=self.place.channel,
                    ts=self.post["ts"],
                    chunks=content.chunks(rest) if rest else None,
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
        self._forget()
        if self.is_placeholder:
            # Slack lets nothing but text take a stream's place.
            await self.discard()
        return is_exact

    async def leave_as_shown(self) -> None:
        """Keep a page whose text we no longer have, and end its stream or its progress line."""
        if await self.messages.find(self.tag) and self.is_stream:
            await self.stop_stream()
        if not (post := self.post) or self.is_placeholder or post["digest"]:
            return
        for message in await self.messages.read(self.place, post["at"]):
            blocks = message.get("blocks") or []
            kept = [block for block in blocks if block["type"] not in _ONLY_WHILE_RUNNING]
            if message["ts"] == post["ts"] and kept and kept != blocks:
                await self.messages.show(
                    self.tag, Content(message["text"], kept), self.place, self.reservation
                )

    async def discard(self) -> None:
        await self.messages.remove(self.tag)
        self._forget()

    def _forget(self) -> None:
        self._edited_to = self._streamed = None
        self._on_card = NO_FOOTER
        self.release_reservation()

    def _is_an_edit_left(self) -> bool:
        return self.messages.slack.pacer.left()[Mode.EDIT.finish] > 0

    def _new_card(self, desired: DesiredPage) -> str:
        old, new = self._on_card, desired.footer
        return new.card if (new.card, new.steps) != (old.card, old.steps) else ""

    def _rest_of(self, text: str) -> str | None:
        if self._streamed is None or not text.startswith(self._streamed):
            return None
        return text[len(self._streamed) :]

    def _note_streamed(self, desired: DesiredPage) -> None:
        self._streamed = desired.page.text
        if desired.footer.card:
            self._on_card = desired.footer

    async def _start_stream(self, desired: DesiredPage) -> None:
        await self.messages.remove(self.tag)
        self._edited_to = None
        if not (chunks := content.chunks(desired.page.text, desired.footer.card)):
            return
        try:
            await self.messages.start_stream(self.tag, chunks, self.place, self.recipient)
        except Refused as error:
            log.warning("Slack refused a native stream; using edits", cause=error.code)
            self._may_stream = False
            if error.code not in _ABOUT_ONE_MESSAGE:
                self.streaming.refused_in(self.place)
        else:
            self._note_streamed(desired)

    async def _append(self, desired: DesiredPage) -> None:
        rest = self._rest_of(desired.page.text)
        if rest is None or not (chunks := content.chunks(rest, self._new_card(desired))):
            return
        await self.messages.before_change(self.tag, has_text=bool(rest))
        try:
            await self.messages.slack.attempt(
                Mode.STREAM.refresh, channel=self.place.channel, ts=self.post["ts"], chunks=chunks
            )
        except Refused as error:
            log.info("a native stream ended early; using edits", cause=error.code)
            self._streamed = None
        else:
            self._note_streamed(desired)
