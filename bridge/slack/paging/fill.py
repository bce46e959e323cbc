"""Fills one page from the answer's text, and says how the next must begin."""

import re
from dataclasses import dataclass, replace
from os.path import commonprefix
from typing import NamedTuple

from bridge.slack.escaping import WORD_JOINER
from bridge.slack.paging.cuts import FULL, cut_in_line, units
from bridge.slack.paging.draft import TABLE, Draft, may_be_header
from bridge.slack.paging.outline import Kind, outline, prose_kind
from bridge.slack.paging.unfinished import LONG_LINE

_WINDOW = FULL + 2 * LONG_LINE + 500  # a page, and the most that we look ahead
_VISIBLE = re.compile(r"\S")
_LINE_STARTERS = "-+*=_#|:>`~0123456789"
_BREAKABLE = frozenset({Kind.TEXT, Kind.HEADING, Kind.INDENTED, Kind.CODE, Kind.ROW})


@dataclass(frozen=True, slots=True)
class Bookmark:
    """A place in the text from which filling can go on without reading what came before."""

    offset: int
    draft: Draft
    repeat: tuple[str, ...] = ()  # a fence's opener or a table's head
    margin: str = ""  # indentation of list items whose bullets are on an earlier page
    broken: Kind | None = None  # the kind of line that the last page ended in the middle of
    prefix: str = ""  # keeps the rest of that line in its quote


class Filled(NamedTuple):
    draft: Draft
    full: bool
    bookmark: Bookmark  # the start of the next page if this one is full, else a place in this one


class _Line(NamedTuple):
    text: str
    end: int  # its offset in the answer
    margin: str  # what was taken off its start


def fill(text: str, bookmark: Bookmark, blank: Draft, *, growing: bool) -> Filled:
    """Add lines to the bookmark's page until the page is full or the text runs out."""
    draft = bookmark.draft.copy()
    lines = _read(text, bookmark)
    if not lines:
        return Filled(draft, False, bookmark)
    repeated = len(bookmark.repeat)
    kinds = outline([line.text for line in lines])

    for index, ((line, end, margin), kind) in enumerate(zip(lines, kinds, strict=True)):
        if kind is Kind.HEADER and not may_be_header(line):
            kind = prose_kind(line)  # as it was judged before its delimiter row arrived
        newest = growing and index == len(lines) - 1
        if newest and draft.must_wait(line, kind, ended=end < len(text)):
            break
        draft.end_block_before(kind)
        start = end - len(line) - len(margin)
        if draft.started and draft.is_full_before(line, kind):
            return Filled(draft, True, _next_page(draft, blank, start, line, kind, margin))
        if draft.after_blank and not (margin or draft.fence) and line[:1].strip():
            # No list, quote or table reaches past here, so the next call need not parse them.
            bookmark = Bookmark(start, draft.copy())

        if kind in TABLE:
            draft.fence_table_if_needed(line, kind)
        cut = cut_in_line(line, draft.used) if kind in _BREAKABLE else None
        draft.add(line[:cut], kind)
        draft.started = index >= repeated
        if cut is not None:
            following = _next_page(draft, blank, end - len(line) + cut, line, kind, margin)
            return Filled(draft, True, _mid_line(following, kind))
    return Filled(draft, False, bookmark)


def _read(text: str, bookmark: Bookmark) -> list[_Line]:
    """The lines that may go on the page, as Slack will see them there."""
    visible = _VISIBLE.search(text, bookmark.offset)
    if not visible:
        return []
    first = visible.start()
    start = max(bookmark.offset, text.rfind("\n", bookmark.offset, first) + 1)
    margin, lead = bookmark.margin, ""
    mid_line = bookmark.broken is not None and start == bookmark.offset
    if mid_line:
        # The rest of a broken line must not read as a new heading, list or fence.
        in_code = bookmark.broken is Kind.CODE
        guard = WORD_JOINER if text[first] in ("`~" if in_code else _LINE_STARTERS) else ""
        lead = margin + bookmark.prefix + guard
        start = start if in_code else first
    start = max(start, first - LONG_LINE)

    lines = [_Line(line, start, "") for line in bookmark.repeat]
    room = _WINDOW - bookmark.draft.size
    while start < len(text) and room > 0:
        limit = min(len(text), start + room + len(margin))
        end = text.find("\n", start, limit)
        end = limit if end < 0 else end
        line = lead + text[start:end]
        if margin and line.strip(" \t"):
            margin = commonprefix([margin, line])  # noqa: RUF071 - these are not paths
        taken = margin if line.startswith(margin) else ""
        lines.append(_Line(line[len(taken) :], end, taken))
        room -= end - start - len(taken) + 1
        start, lead = end + 1, ""
    return lines


def _next_page(
    draft: Draft, blank: Draft, offset: int, line: str, kind: Kind, margin: str
) -> Bookmark:
    repeat: tuple[str, ...] = ()
    if kind in (Kind.DELIMITER, Kind.ROW):
        head = draft.head if kind is Kind.ROW else (draft.last_line,)
        repeat = head if units(head[0]) <= LONG_LINE else ()
    elif draft.fence:
        repeat = (draft.fence.opener,)

    # Without its list around it, a line indented by four or more would be read as code.
    first = repeat[0] if repeat else line
    indent = first[: len(first) - len(first.lstrip(" \t"))]
    if len(indent.expandtabs(4)) < 4 or kind in (Kind.INDENTED, Kind.BLANK):
        indent = ""
    return Bookmark(
        offset,
        blank,
        repeat=tuple(row.removeprefix(indent) for row in repeat),
        margin=margin + indent,
        prefix=draft.fence.prefix.removeprefix(indent) if draft.fence else "",
    )


def _mid_line(bookmark: Bookmark, kind: Kind) -> Bookmark:
    inside_row = kind is Kind.ROW and bool(bookmark.repeat)
    prefix = "    " if kind is Kind.INDENTED else bookmark.prefix
    draft = replace(bookmark.draft, inside_row=inside_row)
    return replace(bookmark, draft=draft, broken=kind, prefix=prefix)
