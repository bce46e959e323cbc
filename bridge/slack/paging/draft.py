"""One page in the making: its text, and how much of each of Slack's limits it has spent."""

import re
from dataclasses import dataclass

from bridge.config.policy import FULL_PAGE
from bridge.slack.paging.cuts import CUT_AT_BLOCK, CUT_AT_LINE, FULL, units
from bridge.slack.paging.outline import LIST_MARKER, Fence, Kind
from bridge.slack.paging.unfinished import LONG_LINE, NUMBER, inline_closer

# Slack expands Markdown to a block per heading, rule and table, and one per run between those. It
# takes 50 and we use 48, of which the last three are for lines that must follow the one before.
MAX_BLOCKS = 45
MAX_ROWS = 100
MAX_COLUMNS = 20

TABLE = frozenset({Kind.HEADER, Kind.DELIMITER, Kind.ROW})
_TABLE_BODY = frozenset({Kind.DELIMITER, Kind.ROW})
_PROSE = frozenset({Kind.TEXT, Kind.HEADING})
_CODE = frozenset({Kind.CODE, Kind.INDENTED})
_OWN_BLOCK = frozenset({Kind.HEADING, Kind.UNDERLINE, Kind.RULE, Kind.HEADER})
_ENDS_RUN = _OWN_BLOCK | _TABLE_BODY | {Kind.BLANK}

_LIST_ITEM = re.compile(r"[ \t]*" + LIST_MARKER)
_PIPE = re.compile(r"(?<!\\)\|")


def may_be_header(line: str) -> bool:
    """Whether we wait for the next line to see if a table starts here.

    A header needs no leading pipe, but then it looks like prose and is shown as it comes.
    """
    return line.lstrip(" \t>").startswith("|") and units(line) <= LONG_LINE


@dataclass
class Draft:
    text: str = ""
    size: int = 0
    blocks: int = 0
    rows: int = 0
    started: bool = False  # has more than what it repeats from the page before
    last: Kind = Kind.BLANK  # of the last line that was not blank
    last_line: str = ""
    after_blank: bool = False
    paragraph: int = 0  # where in `text` the last paragraph starts
    fence: Fence | None = None  # the agent's, or ours around a table that cannot be native
    head: tuple[str, ...] = ()  # the header and delimiter rows of the open table
    inside_row: bool = False  # the page starts in the middle of a table row
    tables: int = 0  # native ones
    one_table: bool = False  # a second table must start the next page

    @classmethod
    def blank(cls, page_size: int, *, one_table: bool) -> "Draft":
        """Start a page. A smaller one begins with that share of each limit already spent."""
        spent = FULL_PAGE - page_size
        blocks, rows = (limit * spent // FULL_PAGE for limit in (MAX_BLOCKS, MAX_ROWS))
        return cls(size=spent, blocks=blocks, rows=rows, one_table=one_table)

    def copy(self) -> "Draft":
        return Draft(**vars(self))

    @property
    def closer(self) -> str:
        return "\n" + self.fence.closer if self.fence else ""

    @property
    def used(self) -> int:
        return self.size + len(self.closer)

    def closer_while_growing(self) -> str:
        if self.last in _PROSE and not self.fence:
            return inline_closer(self.text[self.paragraph :].rstrip(" \t\n"))
        return self.closer

    def must_wait(self, line: str, kind: Kind, *, ended: bool) -> bool:
        """Whether the place of the newest line depends on text that is still to come."""
        if kind is Kind.TEXT and may_be_header(line):
            return True
        if ended or units(line) > LONG_LINE:
            return False
        if kind is Kind.ROW or (kind in _CODE and self.used + LONG_LINE > CUT_AT_LINE):
            return True
        # A number can become a row, or a list item that holds a heading or a fence.
        crowded = self.used > CUT_AT_LINE // 2 or self.blocks >= MAX_BLOCKS - 2
        return (crowded or bool(self.head)) and NUMBER.fullmatch(line) is not None

    def end_block_before(self, kind: Kind) -> None:
        """Leave the open table or fence, unless a line of this kind continues it."""
        if self.head and kind not in _TABLE_BODY:
            if self.fence:
                self._write(self.fence.closer)
            self.head, self.fence, self.inside_row = (), None, False
        elif self.fence and not self.head and kind not in (Kind.CODE, Kind.CLOSER):
            self.fence = None  # it ended with the list item or quote that it was in

    def is_full_before(self, line: str, kind: Kind) -> bool:
        used = self.used
        if not line.strip(" \t"):
            return used >= FULL
        if kind in (Kind.CLOSER, Kind.UNDERLINE):  # no use without the lines above
            return used + units(line) > FULL
        if kind in (Kind.HEADER, Kind.DELIMITER) and self.one_table and self.tables:
            return True
        if kind in _TABLE_BODY:
            rows = self.rows + (2 if kind is Kind.DELIMITER else 1)
            return (rows > MAX_ROWS and not self.fence) or _would_break(line, used)
        if self.blocks >= MAX_BLOCKS and self._adds_block(kind):
            return True
        if kind in _CODE or kind is Kind.RULE:
            return _would_break(line, used)
        if kind in (Kind.OPENER, Kind.HEADER):  # start only where a first line can follow
            few_rows_left = kind is Kind.HEADER and self.rows > MAX_ROWS - 10
            return few_rows_left or used + LONG_LINE > CUT_AT_LINE or used + 2 * units(line) > FULL
        if kind is Kind.HEADING:  # keep it with its text
            return used >= CUT_AT_BLOCK or self.blocks >= MAX_BLOCKS - 2
        return used >= CUT_AT_LINE or (used >= CUT_AT_BLOCK and self._is_good_start(line))

    def fence_table_if_needed(self, line: str, kind: Kind) -> None:
        """Show the rest of a table as code, if Slack would refuse this line or drop its cells."""
        if self.fence:
            return
        columns = _cells(self.head[-1]) if kind is Kind.ROW else MAX_COLUMNS
        size = max(units(line), units(self.last_line) if kind is Kind.DELIMITER else 0)
        if self.inside_row or size > LONG_LINE or _cells(line) > columns:
            self.fence = Fence(line[: len(line) - len(line.lstrip(" \t>"))])
            self.blocks += kind is Kind.ROW
            self._write(self.fence.opener)

    def add(self, line: str, kind: Kind) -> None:
        if kind is Kind.BLANK:
            self._write(line)
            self.after_blank = True
            return
        self.blocks += self._adds_block(kind)
        if self.after_blank or self.last is not Kind.TEXT or _LIST_ITEM.match(line):
            self.paragraph = len(self.text)
        if kind is Kind.OPENER:
            self.fence = Fence.opened_by(line)
        elif kind is Kind.CLOSER:
            self.fence = None
        elif kind is Kind.HEADER:
            self.head = (line,)
        elif kind is Kind.DELIMITER:
            self.head = (self.last_line, line)
        if kind in _TABLE_BODY and not self.fence:
            self.rows += 1  # the delimiter stands in for the header
            self.tables += kind is Kind.DELIMITER
        self._write(line)
        self.last, self.last_line, self.after_blank = kind, line, False

    def _write(self, line: str) -> None:
        self.text += line + "\n"
        self.size += units(line) + 1

    def _adds_block(self, kind: Kind) -> bool:
        if kind in _TABLE_BODY:
            return self.last not in TABLE  # its header passed for prose
        return kind in _OWN_BLOCK or self.last in _ENDS_RUN

    def _is_good_start(self, line: str) -> bool:
        if line[0] in " \t" or self.last is Kind.HEADING:
            return False
        return self.after_blank or self.last is not Kind.TEXT or bool(_LIST_ITEM.match(line))


def _would_break(line: str, used: int) -> bool:
    """Whether a line that should stay whole is better off on the next page."""
    return used + min(units(line), LONG_LINE) > CUT_AT_LINE


def _cells(row: str) -> int:
    cells = _PIPE.split(row.lstrip(" \t>").strip())
    return len(cells) - (not cells[0]) - (not cells[-1])
