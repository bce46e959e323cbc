"""Makes Slack match the newest answer, whenever the pacer allows a call."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

import structlog

from bridge import metrics
from bridge.a2a.doze import Doze
from bridge.backoff import backoff
from bridge.slack import wording
from bridge.slack.api import Passing, Refused
from bridge.slack.board import Board, Uneditable
from bridge.slack.budget import Seat
from bridge.slack.content import Content, Place, Recipient
from bridge.slack.pages import MAX_PAGES, Page, Pager
from bridge.slack.sheet import Sheet, Wanted
from bridge.slack.streaming import Streaming

log = structlog.get_logger()

_SILENCE_BEFORE_PLACEHOLDER = 1.0
# While it waits for the pacer, a page may fill up, and a full page needs no seat.
_LOOK_AGAIN = 4.0
# A look that leads to no call is followed by this many times its length of rest, so that the
# looks at a huge answer cannot add up to more than a share of its time.
_REST_AFTER_LOOK = 20
# A call that took long to get is worth a read of its own.
_STALE = 0.75
# Once is what a stopped stream may need. Twice means that edits do not work here.
_MOST_REPLACEMENTS = 2


@dataclass(frozen=True)
class View:
    sections: list[str]
    progress: str = ""
    # The progress line says that the agent is out of reach, which even `off` must show.
    held_up: bool = False


class Writer:
    def __init__(
        self,
        board: Board,
        place: Place,
        recipient: Recipient,
        segment: int,
        streaming: Streaming,
        view: Callable[[], View],
        doze: Doze,
        asked_at: float | None = None,
    ) -> None:
        self._board = board
        self._place = place
        self._grows = streaming.setting != "off"
        self._view = view
        # Once we have text to show, what follows it is not urgent.
        self._doze = doze
        self._asked_at = asked_at
        self._pager = Pager()
        self._sheets = [
            Sheet(board, f"{segment}.{index}", place, recipient, streaming)
            for index in range(MAX_PAGES)
        ]
        self._wanted: list[Wanted] = []
        self._replacements = 0
        self._refused = False
        self._final = False
        self._silent_until = time.monotonic() + _SILENCE_BEFORE_PLACEHOLDER
        self._has_changed = False
        self._waits = backoff(board.slack.retry)
        # What `run` is waiting for, and whether any change is reason enough to stop waiting.
        self._awaited: asyncio.Future[Seat | bool] | None = None
        self._wakes_on_change = False

    @property
    def is_incomplete(self) -> bool:
        """The pages could not hold the whole answer."""
        return self._pager.overflowed or self._refused

    @property
    def _has_text(self) -> bool:
        return bool(self._wanted and self._wanted[0].page.text)

    def changed(self) -> None:
        if self._has_text or not self._grows:
            self._doze.begin()
        if not self._has_changed:
            self._has_changed = True
            if self._wakes_on_change:
                self._stop_waiting()

    def finish(self) -> None:
        self._final = True
        self._stop_waiting()

    async def run(self) -> None:
        """Returns once `finish` was called and the pages are final. Then call `close`."""
        while True:
            final, began = self._final, time.perf_counter()
            # While text is growing, only a change or the end can alter what is wanted.
            if final or self._has_changed or not self._has_text:
                self._look()
            rest = (time.perf_counter() - began) * _REST_AFTER_LOOK
            try:
                if await self._take_a_step(final=final):
                    continue
            except Refused as error:
                if self._refused:
                    raise
                log.error("Slack refused a page; the answer will go as a file", cause=error.code)
                self._refused, self._wanted = True, []
                continue
            if final:
                return
            if rest > 0.02:
                await self._wait(rest)
            if not self._has_changed:
                silence = self._silent_until - time.monotonic()
                await self._wait(silence if silence > 0 else None, for_change=True)

    async def close(self, notice: Content | None, tag: str) -> None:
        """Put the closing notice in the placeholder's stead, or remove the placeholder."""
        first, posts = self._sheets[0], self._board.posts
        if await self._board.find(first.tag) and first.is_placeholder:
            if notice and tag not in posts:
                posts[tag] = posts.pop(first.tag)
            else:
                await first.discard()
        if notice:
            await self._board.show(tag, notice, self._place, first.seat)

    def release_seats(self) -> None:
        for sheet in self._sheets:
            sheet.release_seat()

    def _look(self) -> None:
        self._has_changed = False
        self._wanted = self._wanted_now()
        if self._has_text:
            self._doze.begin()

    def _wanted_now(self) -> list[Wanted]:
        if self._refused:
            return []
        view = self._view()
        grows = self._grows and self._replacements < _MOST_REPLACEMENTS
        pages = self._pager.pages(view.sections, final=self._final) if grows or self._final else []
        if pages:
            return [Wanted(page, "" if page.sealed else view.progress) for page in pages]
        first = self._sheets[0]
        silent = first.is_placeholder if first.post else time.monotonic() >= self._silent_until
        if silent and (grows or view.held_up) and not self._final:
            return [Wanted(Page("", "", sealed=False), view.progress or wording.WORKING)]
        return []

    async def _take_a_step(self, *, final: bool) -> bool:
        """False when Slack already matches."""
        for index, (sheet, each) in enumerate(zip(self._sheets, self._wanted, strict=False)):
            if sheet.shows(each):
                continue
            if sheet.post and "ts" not in sheet.post:
                await self._board.find(sheet.tag)
            elif each.page.sealed:
                await sheet.seal(each)
                self._note_text()
                await self._keep_order(index)
            elif sheet.can_grow_into(each):
                await self._grow(index, each)
            else:
                await sheet.stop_stream()
            return True
        if self._has_text:
            for sheet in self._sheets[len(self._wanted) :]:
                if sheet.tag in self._board.posts:
                    await sheet.discard()
        elif final:
            for sheet in self._sheets:
                await sheet.leave_as_shown()
        return False

    async def _grow(self, index: int, wanted: Wanted) -> None:
        sheet, pacer = self._sheets[index], self._board.slack.pacer
        began = time.monotonic()
        permit = pacer.ask(sheet.want(wanted))
        try:
            await self._wait(_LOOK_AGAIN, permit)
        finally:
            if not permit.cancelled() and isinstance(seat := permit.result(), Seat):
                sheet.take_seat(seat)
        if not permit.result():
            return
        try:
            # The wait may have been long: send the newest text, not the one that we asked for.
            await self._doze.catch_up(if_behind_by=_STALE)
            if self._has_changed:
                self._look()
            for newest in self._wanted[index : index + 1]:
                await sheet.grow(newest)
                self._waits = backoff(self._board.slack.retry)
                if newest.page.text:
                    metrics.LAG.observe(time.monotonic() - began)
                    self._note_text()
        except Uneditable:
            self._replacements += 1
            self._wanted = []
            await sheet.discard()
        except Passing:
            await self._wait(next(self._waits))
        finally:
            if "ts" not in sheet.post:
                sheet.release_seat()

    async def _keep_order(self, index: int) -> None:
        """A page that had to be posted anew is now below the later ones, so they go too."""
        board, tag = self._board, self._sheets[index].tag
        for later in self._sheets[index + 1 :]:
            if await board.find(later.tag) and board.is_before(later.tag, tag):
                await later.discard()

    async def _wait(
        self,
        seconds: float | None,
        permit: asyncio.Future[Seat | bool] | None = None,
        *,
        for_change: bool = False,
    ) -> None:
        """For a time, a permit or a change, but never past the answer's end."""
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
        if self._asked_at:
            metrics.FIRST_TEXT.observe(time.time() - self._asked_at)
            self._asked_at = None
