"""Spreads a page over several messages, where its paragraphs had to be posted as they came.

A message's tag names the paragraph that it starts with, so a restart finds the same messages.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from bridge.slack.paging.outline import Kind, outline, prose_kind
from bridge.slack.paging.pages import MAX_PAGES, Page

_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*:?\s*")
_NEXT_PARAGRAPH = "\n\nx"


class Position(NamedTuple):
    """Where in an answer a message starts."""

    page: int
    paragraph: int = 0

    def tag(self, segment: int) -> str:
        return f"{segment}.{self.page}" + f".{self.paragraph}" * bool(self.paragraph)


FIRST = Position(0)


def positions_in(tags: Iterable[str], segment: int) -> Iterator[Position]:
    for tag in tags:
        if found := re.fullmatch(rf"{segment}\.(\d+)(?:\.(\d+))?", tag):
            yield Position(int(found[1]), int(found[2] or 0))


def paragraph_starts(markdown: str) -> list[int]:
    """List the offsets from which the rest reads the same in a message of its own."""
    starts = [0]
    lines = markdown.split("\n")
    # Only a fence can hold a blank line and then one at the margin.
    kinds = outline(lines) if "```" in markdown or "~~~" in markdown else map(prose_kind, lines)
    offset, after_blank, may_end = 0, False, False
    for line, kind in zip(lines, kinds, strict=True):
        if kind is not Kind.BLANK:
            if after_blank and may_end and line[:1].strip():
                starts.append(offset)
            may_end = kind is not Kind.HEADING and not _BOLD_LINE.fullmatch(line)
        after_blank = kind is Kind.BLANK
        offset += len(line) + 1
    return starts


class Cuts:
    """The paragraphs at which an answer goes on in a new message."""

    def __init__(self, positions: Iterable[Position]) -> None:
        self._made = {position for position in positions if position.paragraph}
        # The page's number and text at the last cut, which may lie at its very end.
        self._last_cut_in = (0, "")
        self._starts = lru_cache(maxsize=MAX_PAGES + 1)(paragraph_starts)

    def __len__(self) -> int:
        return len(self._made)

    def split(self, pages: list[Page]) -> dict[Position, Page]:
        """Give each message its share. The last has no text until the next paragraph begins."""
        shares = {}
        for number, page in enumerate(pages):
            cuts = sorted(cut.paragraph for cut in self._made if cut.page == number)
            is_open = not page.sealed and self._last_cut_in == (number, page.text)
            starts = self._starts(page.text + _NEXT_PARAGRAPH * is_open) if cuts else [0]
            firsts = [0, *(cut for cut in cuts if cut < len(starts))]
            for first, following in pairwise(firsts):
                text = page.text[starts[first] : starts[following]].rstrip(" \t\n")
                shares[Position(number, first)] = Page(text, "", sealed=True)
            rest = page.text[starts[firsts[-1]] :]
            shares[Position(number, firsts[-1])] = replace(page, text=rest)
        return shares

    def after_finished(
        self, position: Position, page: Page, shown: int, *, ends_a_paragraph: bool
    ) -> Position | None:
        """Find the cut that leaves a message all its finished paragraphs, if it gains by that."""
        starts = self._starts(page.text + _NEXT_PARAGRAPH * ends_a_paragraph)
        is_more = position.paragraph + 1 < len(starts) and (
            len(page.text[starts[position.paragraph] : starts[-1]].rstrip()) > shown
        )
        return Position(position.page, len(starts) - 1) if is_more else None

    def make(self, cut: Position, page: Page) -> None:
        self._made.add(cut)
        self._last_cut_in = (cut.page, page.text)

    def undo(self, cut: Position) -> None:
        self._made.discard(cut)
