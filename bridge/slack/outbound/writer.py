"""Makes Slack match the newest answer, whenever the pacer allows a call."""

import asyncio
import contextlib
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import structlog

from bridge import metrics
from bridge.backoff import backoff
from bridge.slack.api import Refused, Retryable
from bridge.slack.outbound.answer_messages import AnswerMessages
from bridge.slack.outbound.content import Content, Footer, Recipient
from bridge.slack.outbound.page_message import DesiredPage, PageMessage, Streaming
from bridge.slack.outbound.paragraphs import FIRST, Position
from bridge.slack.outbound.turn_messages import TurnMessages, Uneditable
from bridge.slack.paging.background import pages_of
from bridge.slack.paging.pages import Page, Pager
from bridge.slack.places import Place
from bridge.slack.ratelimit.budget import POST, CallRequest, FinishReservation, Rank
from bridge.slack.ratelimit.pacer import Permit
from bridge.slack.ratelimit.standing import StandingRequest

log = structlog.get_logger()

_SILENCE_BEFORE_PLACEHOLDER = 0.8
# Paging a huge answer takes a while, so it is not done again for every frame.
_BETWEEN_LOOKS = 0.1
# A stopped stream may need replacing once. A second time means that edits do not work here.
_MOST_REPLACEMENTS = 2

# The rest are seconds at a minute of 60 seconds.
# How long text waits for a message that can grow, before each post of its paragraphs.
_BEFORE_POSTS = (1.0, 4.0, 6.0, 9.0, 14.0, 20.0, 30.0)
# How long it waits for a refresh of a message that already has text.
_BEFORE_LEAVING = 10.0
# Text with no finished paragraph then takes any message, however rarely that is refreshed.
_BEFORE_ANY_MESSAGE = 3.0
# During a wait for the pacer, a paragraph may end, a step may come or the page may fill up.
_QUICKEST_LOOK, _LOOK_FOR_NEWS, _SLOWEST_LOOK = 0.2, 1.0, 4.0


@dataclass(frozen=True)
class View:
    sections: list[str]
    footer: Footer
    # In this many seconds the footer changes by itself, if that is above zero.
    changes_in: float = 0
    # The agent may yet take its text back, so that goes only where it can be edited.
    is_provisional: bool = False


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
        self._pacer = messages.slack.pacer
        new = partial(PageMessage, messages, place=place, recipient=recipient, streaming=streaming)
        self._held = AnswerMessages(messages, segment, new)
        self._cuts = self._held.cuts
        self._seen = View([], Footer())
        self._pages: list[Page] = []
        self._desired: dict[Position, DesiredPage] = {}
        self._behind_since: float | None = None
        self._replacements = 0
        self._refused = False
        self._final = self._cut_short = False
        self._silent_until = time.monotonic() + _SILENCE_BEFORE_PLACEHOLDER
        self._look_again_at = math.inf
        self._has_changed = False
        self._waits = backoff(messages.slack.retry)
        # What ends a wait early, and whether any change is reason enough for that.
        self._woken: Permit | None = None
        self._wakes_on_change = False

    @property
    def is_incomplete(self) -> bool:
        """Whether the pages could not hold the whole answer."""
        return self._pager.overflowed or self._refused

    @property
    def has_text(self) -> bool:
        return bool(self._desired and self._desired[FIRST].page.text)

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
                await self._look()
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
                self._refused, self._desired = True, {}
                continue
            if final:
                return
            self._behind_since = None
            if self.has_text or not self._grows:
                await self._wait(_BETWEEN_LOOKS)
            if not self._has_changed:
                now = time.monotonic()
                due = min(
                    self._look_again_at,
                    self._silent_until if self._silent_until > now else math.inf,
                    now + self._held.rest_if_quiet(),
                )
                await self._wait(due - now if due < math.inf else None, for_change=True)
                self._has_changed = True

    async def close(self, notice: Content | None, tag: str) -> None:
        """Put the closing notice in the placeholder's stead, or remove the placeholder."""
        first, posts = self._held.at(FIRST), self._messages.posts
        if await self._messages.find(first.tag) and first.is_placeholder:
            if notice and tag not in posts:
                posts[tag] = posts.pop(first.tag)
            else:
                await first.discard()
        if notice:
            await self._messages.show(tag, notice, self._place, first.reservation)

    def release_reservations(self) -> None:
        self._held.release_reservations()

    async def _look(self) -> None:
        self._has_changed = False
        self._desired = {} if self._refused else await self._desired_now()

    async def _desired_now(self) -> dict[Position, DesiredPage]:
        view = self._seen = self._view()
        grows = self._grows and self._replacements < _MOST_REPLACEMENTS
        final, cut_short, pages = self._final, self._cut_short, []
        if grows or final:
            pages = await pages_of(self._pager, view.sections, final=final and not cut_short)
        if cut_short:
            pages = [replace(page, sealed=True) for page in pages]
        self._pages = pages
        self._look_again_at = (
            time.monotonic() + view.changes_in if view.changes_in > 0 else math.inf
        )
        *full, (position, last) = self._cuts.split(pages or [Page("", "", sealed=False)]).items()
        desired = {position: DesiredPage(page, Footer()) for position, page in full}
        if last.text:
            # A page that is full is never edited again, so a running answer's footer waits.
            footer = view.footer if final or not last.sealed else Footer()
            return desired | {position: DesiredPage(last, footer)}
        message = self._held.at(position)
        is_due = view.footer.is_needed or time.monotonic() >= self._silent_until
        is_wanted = message.is_placeholder if message.post else is_due
        if is_wanted and (grows or view.footer.is_urgent) and not final:
            desired[position] = DesiredPage(last, view.footer)
        return desired

    async def _take_a_step(self, *, final: bool) -> bool:
        """Bring one message closer to the answer. Returns False when Slack already matches."""
        for position, each in self._desired.items():
            message = self._held.at(position)
            if message.shows(each):
                continue
            if message.post and "ts" not in message.post:
                await self._messages.find(message.tag)
            elif each.page.sealed:
                await message.seal(each)
                self._behind_since = None
                self._note_text()
                await self._held.keep_order(position)
            elif message.can_grow_into(each):
                await self._grow(position, each)
            else:
                await message.stop_stream()
            return True
        if self.has_text:
            await self._held.keep_only(self._desired)
        elif final:
            await self._held.leave_as_shown()
        return False

    async def _grow(self, position: Position, desired: DesiredPage) -> None:
        """Refresh the last message. If that takes too long, post its finished paragraphs."""
        message = self._held.at(position)
        since = self._behind_since = self._behind_since or self._pacer.clock()
        refresh, post = StandingRequest(self._pacer), StandingRequest(self._pacer)
        try:
            while not (refresh.answer or post.answer or self._final):
                look_again = self._ask(position, desired, since, refresh, post)
                await self._wait(look_again, *refresh.waiting, *post.waiting)
                # The wait may have been long, and it is the newest text that is sent.
                if self._has_changed or time.monotonic() >= self._look_again_at:
                    await self._look()
                if not (newest := self._desired.get(position)) or newest.page.sealed:
                    break
                if message.shows(desired := newest) or not message.can_grow_into(desired):
                    break
        finally:
            refresh.withdraw()
            post.withdraw()
            if isinstance(refresh.answer, FinishReservation):
                message.take_reservation(refresh.answer)
        if refresh.answer:
            await self._refresh(position, since)
        elif post.answer:
            await self._post_paragraphs(position)

    def _ask(
        self,
        position: Position,
        desired: DesiredPage,
        since: float,
        refresh: StandingRequest,
        post: StandingRequest,
    ) -> float:
        """Ask for what would serve now, and say in how many seconds to think again."""
        message, now, second = self._held.at(position), self._pacer.clock(), self._pacer.second
        waited = (now - since) / second
        until_due = self._patience(message, desired) - waited
        has_paragraphs = waited >= _BEFORE_POSTS[0] and self._next_cut(position) is not None
        may_wait = has_paragraphs or waited < _BEFORE_ANY_MESSAGE
        request = message.call_request(desired, since, may_wait=may_wait)
        if request.needs_refreshes and position.paragraph:
            # An answer that is being posted gains less from a start than a new one does.
            request = replace(request, rank=Rank.REFRESH, since=now)
        refresh.ask(request)
        if has_paragraphs and until_due <= 0:
            is_read = message.has_text or position != FIRST
            channel = self._place.channel
            post.ask(CallRequest(Rank.REFRESH, since, POST, channel, has_message=is_read))
        # The longer a wait has been, the less often we look.
        soonest = min(max(_QUICKEST_LOOK, -until_due / 4), _SLOWEST_LOOK)
        return second * max(soonest, min(until_due, _LOOK_FOR_NEWS))

    def _patience(self, message: PageMessage, desired: DesiredPage) -> float:
        if not desired.page.text or (message.post and desired.footer.steps):
            # Steps need their message, and each new one brings the text with it.
            return math.inf
        before_post = _BEFORE_POSTS[min(len(self._cuts), len(_BEFORE_POSTS) - 1)]
        return max(before_post, _BEFORE_LEAVING * message.has_text)

    def _next_cut(self, position: Position) -> Position | None:
        view = self._seen
        if view.is_provisional or position.page != len(self._pages) - 1 or self._final:
            return None
        return self._cuts.after_finished(
            position,
            self._pages[-1],
            self._held.at(position).shown_length,
            ends_a_paragraph=view.sections[-1].endswith("\n\n"),
        )

    async def _refresh(self, position: Position, since: float) -> None:
        message = self._held.at(position)
        try:
            if newest := self._desired.get(position):
                await message.grow(newest)
                self._waits, self._behind_since = backoff(self._messages.slack.retry), None
                if newest.page.text:
                    metrics.LAG.observe(self._pacer.clock() - since)
                    self._note_text()
                    await self._held.keep_only(self._desired)
        except Uneditable:
            self._replacements += 1
            self._desired = {}
            await message.discard()
        except Retryable:
            await self._wait(next(self._waits))
        finally:
            if "ts" not in message.post:
                message.release_reservation()

    async def _post_paragraphs(self, position: Position) -> None:
        """End a message after its finished paragraphs. The rest of the answer starts another."""
        if position not in self._desired or not (cut := self._next_cut(position)):
            return
        self._cuts.make(cut, self._pages[-1])
        self._silent_until = time.monotonic() + _SILENCE_BEFORE_PLACEHOLDER
        self._behind_since = None
        await self._look()
        message, desired = self._held.at(position), self._desired.get(position)
        if desired and desired.page.sealed and not message.post:
            with contextlib.suppress(Retryable):
                await message.post_whole(desired)

    async def _wait(
        self, seconds: float | None, *permits: Permit, for_change: bool = False
    ) -> None:
        """Wait for a time, a permit or a change, but never past the answer's end."""
        if not self._final:
            self._woken = asyncio.get_running_loop().create_future()
            self._wakes_on_change = for_change
            awaited = [self._woken, *permits]
            await asyncio.wait(awaited, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)

    def _stop_waiting(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(False)

    def _note_text(self) -> None:
        if self._on_first_text:
            self._on_first_text()
            self._on_first_text = None
