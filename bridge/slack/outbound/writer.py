"""Makes Slack match the newest answer, whenever the pacer allows a call."""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

import structlog

from bridge import metrics
from bridge.backoff import backoff
from bridge.slack.api import Refused, Retryable
from bridge.slack.outbound.content import Content, Footer, Recipient
from bridge.slack.outbound.page_message import DesiredPage, PageMessage, Streaming
from bridge.slack.outbound.turn_messages import TurnMessages, Uneditable
from bridge.slack.paging.pages import MAX_PAGES, Page, Pager
from bridge.slack.places import Place
from bridge.slack.ratelimit.budget import FinishReservation

log = structlog.get_logger()

_SILENCE_BEFORE_PLACEHOLDER = 1.0
# While it waits for the pacer, a page may fill up, and a full page needs no reservation.
_LOOK_AGAIN = 4.0
# Paging a huge answer takes a while, so it is not done again for every frame.
_BETWEEN_LOOKS = 0.1
# A stopped stream may need replacing once. A second time means that edits do not work here.
_MOST_REPLACEMENTS = 2


@dataclass(frozen=True)
class View:
    sections: list[str]
    footer: Footer
    # In this many seconds the footer changes by itself, if that is above zero.
    changes_in: float = 0


class Writer:
    def __init__(
        self,
        messages: TurnMessages,
        place: Place,
        recipient: Recipient,
        segment: int,
        streaming: Streaming,
        view: Callable[[], View],
        on_first_text: Callable[[], None] | None = None,
    ) -> None:
        self._messages = messages
        self._place = place
        self._grows = streaming.setting != "off"
        self._view = view
        self._on_first_text = on_first_text
        self._pager = Pager(messages.slack.page_size)
        self._pages = [
            PageMessage(messages, f"{segment}.{index}", place, recipient, streaming)
            for index in range(MAX_PAGES)
        ]
        self._desired: list[DesiredPage] = []
        self._replacements = 0
        self._refused = False
        self._final = self._cut_short = False
        self._silent_until = time.monotonic() + _SILENCE_BEFORE_PLACEHOLDER
        self._look_again_at = math.inf
        self._has_changed = False
        self._waits = backoff(messages.slack.retry)
        # What `run` is waiting for, and whether any change is reason enough to stop waiting.
        self._awaited: asyncio.Future[FinishReservation | bool] | None = None
        self._wakes_on_change = False

    @property
    def is_incomplete(self) -> bool:
        """Whether the pages could not hold the whole answer."""
        return self._pager.overflowed or self._refused

    @property
    def has_text(self) -> bool:
        return bool(self._desired and self._desired[0].page.text)

    def changed(self) -> None:
        if not self._has_changed:
            self._has_changed = True
            if self._wakes_on_change:
                self._stop_waiting()

    def finish(self, *, cut_short: bool = False) -> None:
        """End the answer. One that is cut short has its half-written formatting closed."""
        self._final, self._cut_short = True, cut_short
        self._stop_waiting()

    async def run(self) -> None:
        """Keep the pages up to date until `finish` is called and they are final."""
        while True:
            final = self._final
            if final or self._has_changed or not self.has_text:
                self._look()
            try:
                if await self._take_a_step(final=final):
                    continue
            except Refused as error:
                if self._refused:
                    raise
                if self._pager.separate_tables():
                    log.info("Slack refused a page; trying one table a page", cause=error.code)
                    self._has_changed = True
                    continue
                log.error("Slack refused a page; the answer will go as a file", cause=error.code)
                self._refused, self._desired = True, []
                continue
            if final:
                return
            if self.has_text or not self._grows:
                await self._wait(_BETWEEN_LOOKS)
            if not self._has_changed:
                now = time.monotonic()
                due = min(
                    self._look_again_at,
                    self._silent_until if self._silent_until > now else math.inf,
                )
                await self._wait(due - now if due < math.inf else None, for_change=True)
                self._has_changed = True

    async def close(self, notice: Content | None, tag: str) -> None:
        """Put the closing notice in the placeholder's stead, or remove the placeholder."""
        first, posts = self._pages[0], self._messages.posts
        if await self._messages.find(first.tag) and first.is_placeholder:
            if notice and tag not in posts:
                posts[tag] = posts.pop(first.tag)
            else:
                await first.discard()
        if notice:
            await self._messages.show(tag, notice, self._place, first.reservation)

    def release_reservations(self) -> None:
        for message in self._pages:
            message.release_reservation()

    def _look(self) -> None:
        self._has_changed = False
        self._desired = self._desired_now()

    def _desired_now(self) -> list[DesiredPage]:
        if self._refused:
            return []
        view = self._view()
        grows = self._grows and self._replacements < _MOST_REPLACEMENTS
        is_whole = self._final and not self._cut_short
        pages = self._pager.pages(view.sections, final=is_whole) if grows or self._final else []
        if self._cut_short:
            pages = [replace(page, sealed=True) for page in pages]
        self._look_again_at = (
            time.monotonic() + view.changes_in if view.changes_in > 0 else math.inf
        )
        if pages:
            *full, last = pages
            # A page that is full is never edited again, so a running answer's footer waits.
            footer = view.footer if self._final or not last.sealed else Footer()
            return [*(DesiredPage(page, Footer()) for page in full), DesiredPage(last, footer)]
        first = self._pages[0]
        is_due = view.footer.is_needed or time.monotonic() >= self._silent_until
        is_wanted = first.is_placeholder if first.post else is_due
        if is_wanted and (grows or view.footer.is_urgent) and not self._final:
            return [DesiredPage(Page("", "", sealed=False), view.footer)]
        return []

    async def _take_a_step(self, *, final: bool) -> bool:
        """Bring one page closer to the answer. Returns False when Slack already matches."""
        for index, (message, each) in enumerate(zip(self._pages, self._desired, strict=False)):
            if message.shows(each):
                continue
            if message.post and "ts" not in message.post:
                await self._messages.find(message.tag)
            elif each.page.sealed:
                await message.seal(each)
                self._note_text()
                await self._keep_order(index)
            elif message.can_grow_into(each):
                await self._grow(index, each)
            else:
                await message.stop_stream()
            return True
        if self.has_text:
            for message in self._pages[len(self._desired) :]:
                if message.tag in self._messages.posts:
                    await message.discard()
        elif final:
            for message in self._pages:
                await message.leave_as_shown()
        return False

    async def _grow(self, index: int, desired: DesiredPage) -> None:
        message, pacer = self._pages[index], self._messages.slack.pacer
        began = time.monotonic()
        permit = pacer.ask(message.call_request(desired))
        try:
            await self._wait(_LOOK_AGAIN, permit)
        finally:
            if not permit.cancelled() and isinstance(
                reservation := permit.result(), FinishReservation
            ):
                message.take_reservation(reservation)
        if not permit.result():
            return
        try:
            # The wait may have been long: send the newest text, not the one that we asked for.
            if self._has_changed:
                self._look()
            for newest in self._desired[index : index + 1]:
                await message.grow(newest)
                self._waits = backoff(self._messages.slack.retry)
                if newest.page.text:
                    metrics.LAG.observe(time.monotonic() - began)
                    self._note_text()
        except Uneditable:
            self._replacements += 1
            self._desired = []
            await message.discard()
        except Retryable:
            await self._wait(next(self._waits))
        finally:
            if "ts" not in message.post:
                message.release_reservation()

    async def _keep_order(self, index: int) -> None:
        """Discard the later pages that now stand above one which had to be posted anew."""
        messages, tag = self._messages, self._pages[index].tag
        for later in self._pages[index + 1 :]:
            if await messages.find(later.tag) and messages.is_before(later.tag, tag):
                await later.discard()

    async def _wait(
        self,
        seconds: float | None,
        permit: asyncio.Future[FinishReservation | bool] | None = None,
        *,
        for_change: bool = False,
    ) -> None:
        """Wait for a time, a permit or a change, but never past the answer's end."""
        loop = asyncio.get_running_loop()
        self._awaited, self._wakes_on_change = permit or loop.create_future(), for_change
        timer = None if seconds is None else loop.call_later(seconds, self._stop_waiting)
        if self._final:
            self._stop_waiting()
        try:
            await self._awaited
        finally:
            self._awaited = None
            if timer:
                timer.cancel()

    def _stop_waiting(self) -> None:
        # The pacer takes a permit that is already settled as withdrawn.
        if self._awaited and not self._awaited.done():
            self._awaited.set_result(False)

    def _note_text(self) -> None:
        if self._on_first_text:
            self._on_first_text()
            self._on_first_text = None
