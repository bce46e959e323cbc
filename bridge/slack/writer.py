"""Makes Slack match the newest answer, whenever the pacer allows a call."""

import asyncio
import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import structlog

from bridge import metrics
from bridge.backoff import backoff
from bridge.slack import content, wording
from bridge.slack.api import BadToken, Doubtful, Passing, RateLimited, Refused
from bridge.slack.board import Board, Uneditable
from bridge.slack.budget import Mode, Rank, Seat, Want
from bridge.slack.content import Place
from bridge.slack.pages import MAX_PAGES, Page, Pager

log = structlog.get_logger()

_SILENCE_BEFORE_PLACEHOLDER = 1.0
_LOOK_AGAIN = 2.0
_RETRY_STREAMS_AFTER = 3600
_ABOUT_ONE_THREAD = {"invalid_thread_ts", "thread_not_found", "message_not_found"}


@dataclass(frozen=True)
class View:
    sections: list[str]
    progress: str = ""
    # The progress line says that the agent is out of reach, which even `off` must show.
    held_up: bool = False


@dataclass
class Streaming:
    """The `streaming` setting, and where Slack has refused native streams."""

    setting: str
    refused_until: dict[bool, float] = field(default_factory=dict)

    def modes(self, channel: str) -> tuple[Mode, ...]:
        is_dm = channel.startswith("D")
        if self.setting != "auto" or time.time() < self.refused_until.get(is_dm, 0):
            return (Mode.EDIT,)
        return (Mode.STREAM, Mode.EDIT) if is_dm else (Mode.EDIT, Mode.STREAM)

    def refused_in(self, channel: str) -> None:
        self.refused_until[channel.startswith("D")] = time.time() + _RETRY_STREAMS_AFTER


@dataclass(frozen=True)
class _Wanted:
    page: Page
    progress: str = ""

    @cached_property
    def content(self) -> content.Content:
        return content.page(self.page.text + self.page.closer, self.progress)


@dataclass
class _Sheet:
    """What we know of one page's message."""

    tag: str
    shown: content.Content | None = None
    # All that a native stream holds, while we are sure of it and may append.
    streamed: str | None = None
    seat: Seat | None = None
    wanted_since: float | None = None


class Writer:
    def __init__(
        self,
        board: Board,
        place: Place,
        recipient: str,
        segment: int,
        streaming: Streaming,
        view: Callable[[], View],
        asked_at: float | None = None,
    ) -> None:
        self._board = board
        self._slack, self._pacer = board.slack, board.slack.pacer
        self._place = place
        self._recipient = recipient
        self._streaming = streaming
        self._may_stream = True
        self._view = view
        self._asked_at = asked_at
        self._pager = Pager()
        self._sheets = [_Sheet(f"{segment}.{index}") for index in range(MAX_PAGES)]
        self._replaced_messages = 0
        self._refused = False
        self._silent_until = time.monotonic() + _SILENCE_BEFORE_PLACEHOLDER
        self._changed = asyncio.Event()
        self._unwritten_since: float | None = None
        self._finished = asyncio.get_running_loop().create_future()
        self._waits = backoff(self._slack.retry)

    @property
    def is_incomplete(self) -> bool:
        """The pages could not hold the whole answer."""
        return self._pager.overflowed or self._refused

    def changed(self) -> None:
        if not self._changed.is_set():
            self._unwritten_since = self._unwritten_since or time.monotonic()
            self._changed.set()

    def finish(self) -> None:
        self._finished.set_result(None)
        self._changed.set()

    async def run(self) -> None:
        """Returns once `finish` was called and the pages are final. Then call `close`."""
        while True:
            final = self._finished.done()
            self._changed.clear()
            wanted = self._wanted()
            try:
                if await self._write_next(wanted):
                    continue
            except Refused as error:
                log.error("Slack refused a page; the answer will go as a file", cause=error.code)
                self._refused = True
                continue
            if final:
                return
            await self._wait_for_change()

    async def close(self, notice: content.Content | None, tag: str) -> None:
        """Put the closing notice in the placeholder's stead, or remove the placeholder."""
        first = self._sheets[0]
        post = await self._board.find(first.tag)
        if post and post.get("placeholder"):
            if notice and tag not in self._board.posts:
                self._board.posts[tag] = self._board.posts.pop(first.tag)
            else:
                await self._board.remove(first.tag)
        if notice:
            await self._board.show(tag, notice, self._place, first.seat)

    def release_seats(self) -> None:
        for sheet in self._sheets:
            self._release(sheet)

    def _wanted(self) -> list[_Wanted]:
        final = self._finished.done()
        if self._refused:
            return []
        view = self._view()
        live = self._streaming.setting != "off" and self._replaced_messages < 2
        pages = self._pager.pages(view.sections, final=final) if live or final else []
        wanted = [_Wanted(page) for page in pages]
        if final or not (live or view.held_up):
            return [each for each in wanted if each.page.sealed]
        if pages and not pages[-1].sealed:
            wanted[-1] = _Wanted(pages[-1], view.progress)
        elif not pages and self._needs_placeholder():
            wanted = [_Wanted(Page("", "", False), view.progress or wording.WORKING)]
        return wanted

    def _needs_placeholder(self) -> bool:
        post = self._board.posts.get(self._sheets[0].tag)
        return post.get("placeholder", False) if post else time.monotonic() >= self._silent_until

    async def _wait_for_change(self) -> None:
        if self._pager.overflowed:
            # Nothing more will be shown, so nothing is worth joining until the end.
            await asyncio.wait([self._finished], timeout=_LOOK_AGAIN)
            return
        silence = self._silent_until - time.monotonic()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(silence if silence > 0 else None):
                await self._changed.wait()

    async def _write_next(self, wanted: list[_Wanted]) -> bool:
        """Take one step towards what is wanted. False when Slack already matches."""
        for index, (sheet, each) in enumerate(zip(self._sheets, wanted, strict=False)):
            await self._board.find(sheet.tag)
            if each.page.sealed:
                if self._is_streaming(sheet) or sheet.shown != each.content:
                    await self._seal(sheet, each)
                    await self._keep_order(index)
                    return True
                self._board.settle(sheet.tag, each.content)
                self._release(sheet)
            elif sheet.streamed != each.page.text and sheet.shown != each.content:
                await self._grow(index, each)
                return True
        if wanted and wanted[0].page.text:
            for sheet in self._sheets[len(wanted) :]:
                await self._discard(sheet)
        elif self._finished.done():
            await self._leave_as_shown()
        return False

    async def _seal(self, sheet: _Sheet, wanted: _Wanted) -> None:
        page = wanted.page
        if not (self._is_streaming(sheet) and await self._stop(sheet, page.text + page.closer)):
            await self._board.show(sheet.tag, wanted.content, self._place, sheet.seat)
        self._release(sheet)
        self._wrote(sheet, wanted)

    async def _grow(self, index: int, wanted: _Wanted) -> None:
        sheet = self._sheets[index]
        if self._is_streaming(sheet) and not self._can_append(sheet, wanted.page.text):
            await self._stop(sheet, None)
            return
        if not await self._permit(sheet, wanted):
            return
        # The wait may have been long: send the newest text, not the one that we asked for.
        self._changed.clear()
        newest = self._wanted()[index : index + 1]
        try:
            if newest:
                await self._write(sheet, newest[0])
                self._waits = backoff(self._slack.retry)
        except Uneditable:
            self._replaced_messages += 1
            await self._discard(sheet)
        except Passing as error:
            if not isinstance(error, RateLimited | BadToken):
                sheet.shown = sheet.streamed = None
            await asyncio.wait([self._finished], timeout=next(self._waits))
        finally:
            if "ts" not in self._board.posts.get(sheet.tag, {}):
                self._release(sheet)

    async def _permit(self, sheet: _Sheet, wanted: _Wanted) -> bool:
        post = self._board.posts.get(sheet.tag)
        sheet.wanted_since = since = sheet.wanted_since or self._pacer.clock()
        first_text = bool(wanted.page.text) and (post is None or post.get("placeholder", False))
        if sheet.seat and not first_text:
            want = Want(Rank.REFRESH, sheet.seat.written_at, seat=sheet.seat)
        else:
            modes = self._streaming.modes(self._place.channel)
            if not (first_text and self._may_stream):
                modes = (Mode.EDIT,)
            elif post:
                modes = tuple(sorted(modes, key=lambda mode: mode is Mode.STREAM))
            want = Want(
                Rank.FIRST_TEXT, since, "", self._place.channel, sheet.seat, modes, bool(post)
            )
        permit = self._pacer.ask(want)
        try:
            await asyncio.wait(
                [permit, self._finished], timeout=_LOOK_AGAIN, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            permit.cancel()
            if not permit.cancelled() and isinstance(seat := permit.result(), Seat):
                if seat is not sheet.seat:
                    self._release(sheet)
                sheet.seat = seat
        return not permit.cancelled()

    async def _write(self, sheet: _Sheet, wanted: _Wanted) -> None:
        assert sheet.seat
        if self._is_streaming(sheet):
            await self._append(sheet, wanted)
        elif sheet.seat.mode is Mode.STREAM:
            await self._start_stream(sheet, wanted)
        else:
            if sheet.tag in self._board.posts:
                await self._board.update(sheet.tag, wanted.content)
            else:
                await self._board.post(sheet.tag, wanted.content, self._place)
            self._wrote(sheet, wanted)

    async def _start_stream(self, sheet: _Sheet, wanted: _Wanted) -> None:
        await self._board.remove(sheet.tag)
        sheet.shown = None
        if not wanted.page.text:
            return
        try:
            await self._board.start_stream(
                sheet.tag, wanted.page.text, self._place, self._recipient
            )
        except Refused as error:
            log.warning("Slack refused a native stream; using edits", cause=error.code)
            self._may_stream = False
            if error.code not in _ABOUT_ONE_THREAD:
                self._streaming.refused_in(self._place.channel)
        else:
            self._wrote(sheet, wanted)

    async def _append(self, sheet: _Sheet, wanted: _Wanted) -> None:
        post, text = self._board.posts[sheet.tag], wanted.page.text
        if not self._can_append(sheet, text) or not (more := text[len(sheet.streamed or "") :]):
            return
        try:
            await self._slack.attempt(
                Mode.STREAM.refresh, channel=post["channel"], ts=post["ts"], markdown_text=more
            )
        except Refused as error:
            log.info("a native stream ended early; using edits", cause=error.code)
            sheet.streamed = None
        else:
            self._wrote(sheet, wanted)

    async def _stop(self, sheet: _Sheet, text: str | None) -> bool:
        """Stop a stream. True if it then certainly holds exactly `text`."""
        post = self._board.posts[sheet.tag]
        while True:
            whole = text is not None and self._can_append(sheet, text)
            rest = text[len(sheet.streamed or "") :] if text and whole else ""
            await self._pacer.take(Mode.STREAM.finish, seat=sheet.seat)
            try:
                await self._slack.attempt(
                    Mode.STREAM.finish,
                    channel=post["channel"],
                    ts=post["ts"],
                    markdown_text=rest or None,
                    metadata=self._board.metadata(sheet.tag),
                )
                break
            except Passing as error:
                if isinstance(error, Doubtful):
                    # An append cannot be repeated, so an edit will have to set the text.
                    sheet.streamed = None
                await asyncio.sleep(next(self._waits))
            except Refused as error:
                log.info("a native stream did not take its stop", cause=error.code)
                whole, sheet.streamed = False, None
                if not rest or error.code != "msg_too_long":
                    break
        post["streaming"] = False
        sheet.streamed = sheet.shown = None
        self._release(sheet)
        return whole

    async def _leave_as_shown(self) -> None:
        """We no longer have the text of these pages. It stays, without its signs of life."""
        for sheet in self._sheets:
            post = await self._board.find(sheet.tag)
            if post is None or post.get("placeholder") or post["digest"]:
                continue
            if self._is_streaming(sheet):
                await self._stop(sheet, None)
                continue
            for message in await self._board.read(self._place, post["at"]):
                *kept, last = message.get("blocks") or [{}]
                if message["ts"] == post["ts"] and kept and last["type"] == "context":
                    still = content.Content(message["text"], kept)
                    await self._board.show(sheet.tag, still, self._place, sheet.seat)

    async def _keep_order(self, index: int) -> None:
        """A page that had to be posted anew is now below the later ones, so they go too."""
        for later in self._sheets[index + 1 :]:
            if await self._board.find(later.tag) and self._board.is_before(
                later.tag, self._sheets[index].tag
            ):
                await self._discard(later)

    async def _discard(self, sheet: _Sheet) -> None:
        await self._board.remove(sheet.tag)
        sheet.shown = sheet.streamed = None
        self._release(sheet)

    def _is_streaming(self, sheet: _Sheet) -> bool:
        return self._board.posts.get(sheet.tag, {}).get("streaming", False)

    @staticmethod
    def _can_append(sheet: _Sheet, text: str) -> bool:
        return sheet.streamed is not None and text.startswith(sheet.streamed)

    def _release(self, sheet: _Sheet) -> None:
        if sheet.seat:
            self._pacer.release(sheet.seat)
            sheet.seat = None

    def _wrote(self, sheet: _Sheet, wanted: _Wanted) -> None:
        sheet.wanted_since = None
        if self._is_streaming(sheet):
            sheet.streamed = wanted.page.text
        else:
            sheet.shown = wanted.content
        if not wanted.page.text:
            return
        if self._unwritten_since:
            metrics.LAG.observe(time.monotonic() - self._unwritten_since)
            self._unwritten_since = None
        if self._asked_at:
            metrics.FIRST_TEXT.observe(time.time() - self._asked_at)
            self._asked_at = None
