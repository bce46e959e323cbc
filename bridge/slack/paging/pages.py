"""Cuts an answer into pages, each of which fits one Slack message.

The pages depend on the text alone, not on how it arrived, so a restart finds the same ones.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bridge.config.policy import FULL_PAGE
from bridge.slack.paging.cuts import FULL
from bridge.slack.paging.draft import Draft
from bridge.slack.paging.fill import Bookmark, fill
from bridge.slack.paging.outline import Fence, Kind, open_fence, open_unnested_fence, outline
from bridge.slack.paging.unfinished import prepare, settled

MAX_PAGES = 10
_REACH = (MAX_PAGES + 2) * FULL


@dataclass(frozen=True, slots=True)
class Page:
    text: str  # defused Markdown; it grows only at its end
    closer: str  # what an edit shows after the text, to end a fence or half-written formatting
    sealed: bool  # will not change while the answer only grows


def join_sections(sections: Sequence[str], up_to: int = sys.maxsize) -> str:
    """An answer's artifacts as one document, in which no open fence swallows the next one."""
    sections, _ = _clip(sections, up_to)
    can_be_shown = sum(map(len, sections)) <= _REACH
    return _join(sections, _close_fence if can_be_shown else _close_unnested_fence)


class Pager:
    """Pages one answer again and again as it grows, without redoing what is settled."""

    def __init__(self, page_size: int = FULL_PAGE) -> None:
        self.overflowed = False  # the last call's text needed more than MAX_PAGES
        self._reach = _REACH  # how much of the answer we look at
        self._close_fence = lru_cache(maxsize=32)(_close_fence)
        self._blank = Draft.blank(page_size, one_table=False)
        self._shown: list[Page] = []
        self._start_over()

    def pages(self, sections: Sequence[str], *, final: bool) -> list[Page]:
        """The pages so far. Until `final`, a short tail whose meaning may change is left out."""
        while True:
            head, whole = _clip(sections, self._reach)
            text = prepare(_join(head, self._close_fence))
            pages = self._grow(settled(text))
            if final and whole and len(pages) <= MAX_PAGES:
                pages = self._finish(text)
            self.overflowed = len(pages) > MAX_PAGES
            if whole or self.overflowed:
                self._shown = pages[:MAX_PAGES]
                return pages[:MAX_PAGES]
            self._reach *= 4  # much of it was white space, which takes no room

    def separate_tables(self) -> bool:
        """Put one table on a page from now on, if that changes the last pages. Say whether it does.

        Reports disagree on whether Slack takes two in a message, so its refusal decides.
        """
        tables = (outline(page.text.split("\n")).count(Kind.DELIMITER) for page in self._shown)
        if self._blank.one_table or max(tables, default=0) < 2:
            return False
        self._blank = replace(self._blank, one_table=True)
        self._start_over()
        return True

    def _start_over(self) -> None:
        self._seen = ""
        self._sealed: list[Page] = []
        self._bookmark = Bookmark(0, self._blank)

    def _grow(self, text: str) -> list[Page]:
        if not text.startswith(self._seen):
            self._start_over()
        self._seen = text
        while len(self._sealed) <= MAX_PAGES:
            draft, full, self._bookmark = fill(text, self._bookmark, self._blank, growing=True)
            if full:
                self._sealed.append(Page(_trim(draft.text), draft.closer, sealed=True))
            elif draft.started:
                growing = Page(_trim(draft.text), draft.closer_while_growing(), sealed=False)
                return [*self._sealed, growing]
            else:
                break
        return self._sealed

    def _finish(self, text: str) -> list[Page]:
        # Remembers nothing: an answer that was final at a gate may grow again.
        pages, bookmark, full = list(self._sealed), self._bookmark, True
        while full and len(pages) <= MAX_PAGES:
            draft, full, bookmark = fill(text, bookmark, self._blank, growing=False)
            if draft.started:
                pages.append(Page(_trim(draft.text), draft.closer, sealed=True))
        return pages


def _trim(text: str) -> str:
    return text.rstrip(" \t\n")


def _clip(sections: Sequence[str], room: int) -> tuple[list[str], bool]:
    """The first `room` characters of the sections, and whether that is all of them."""
    head: list[str] = []
    for section in sections:
        head.append(section[:room])
        room -= len(section)
        if room < 0:
            return head, False
    return head, True


def _join(sections: Sequence[str], close_fence: Callable[[str], str]) -> str:
    filled = [section for section in sections if section and not section.isspace()]
    return "\n\n".join([*map(close_fence, filled[:-1]), *filled[-1:]])


def _close_fence(section: str) -> str:
    if len(section) > _REACH:
        return _close_unnested_fence(section)
    return _closed(section, open_fence(prepare(section)))


def _close_unnested_fence(section: str) -> str:
    return _closed(section, open_unnested_fence(section))


def _closed(section: str, fence: Fence | None) -> str:
    return section.removesuffix("\n") + "\n" + fence.closer if fence else section
