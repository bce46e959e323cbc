"""Says what part each line plays in Markdown's block structure."""

import re
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cache
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock

LIST_MARKER = r"(?:[-+*]|[0-9]{1,9}[.)])[ \t]"
NESTING = rf"(?:[ \t>]|{LIST_MARKER})*+"  # what quotes and lists put at the start of a line

_HEADING = re.compile(NESTING + r"#{1,6}(?:[ \t]|\Z)")
_OPENER = re.compile(rf"({NESTING})(`+|~+)\s*(\S{{0,40}})")
_RULE_LIKE = re.compile(r"[-+*=_> 0-9.)]*[-*=_] *")
_UNNESTED_FENCE = re.compile(r"^ {0,3}(`{3,}+(?![^\n]*`)|~{3,}+)(.*)", re.M)
_MOST_LAZY_LINES = 8
_STRUCTURE_SIGNS = ("```", "~~~", "|", "\t", "    ")


class Kind(IntEnum):
    BLANK = auto()
    TEXT = auto()
    HEADING = auto()
    UNDERLINE = auto()  # makes a heading of the text above it
    RULE = auto()
    INDENTED = auto()  # code without a fence
    OPENER = auto()
    CODE = auto()
    CLOSER = auto()
    HEADER = auto()
    DELIMITER = auto()
    ROW = auto()


@dataclass(frozen=True, slots=True)
class Fence:
    prefix: str  # keeps a line inside the quotes and lists around the fence
    marker: str = "```"
    language: str = ""

    @classmethod
    def opened_by(cls, line: str) -> Self:
        nesting, marker, language = _OPENER.findall(line)[0]
        return cls(re.sub(r"[^>\t]", " ", nesting), marker, language)

    @property
    def opener(self) -> str:
        gap = " " if self.language.startswith("~") else ""  # or it would lengthen the marker
        return self.prefix + self.marker + gap + self.language

    @property
    def closer(self) -> str:
        return self.prefix + self.marker


def outline(lines: list[str]) -> list[Kind]:
    """The kind of each line, when the lines are read as a document of their own."""
    kinds = [prose_kind(line) for line in lines]
    text = "\n".join(lines) + "\n"
    if not any(sign in text for sign in _STRUCTURE_SIGNS) and not any(
        map(_RULE_LIKE.fullmatch, lines)
    ):
        return kinds  # most answers, and the parser would cost ten times all the rest

    for token in _parser().parse(text):
        if token.map is None:
            continue
        first, end = token.map
        if token.type == "fence":
            code = token.content.count("\n")
            kinds[first:end] = [Kind.OPENER, *[Kind.CODE] * code, Kind.CLOSER][: end - first]
        elif token.type == "table":
            kinds[first:end] = [Kind.HEADER, Kind.DELIMITER, *[Kind.ROW] * (end - first - 2)]
        elif token.type == "code_block":
            kinds[first:end] = [k if k is Kind.BLANK else Kind.INDENTED for k in kinds[first:end]]
        elif token.type == "hr":
            kinds[first] = Kind.RULE
        elif token.type == "heading_open" and token.markup in ("=", "-"):
            kinds[end - 1] = Kind.UNDERLINE
    return kinds


def prose_kind(line: str) -> Kind:
    """The kind of a line that is outside any code or table."""
    if not line.strip(" \t"):
        return Kind.BLANK
    return Kind.HEADING if _HEADING.match(line) else Kind.TEXT


def open_fence(text: str) -> Fence | None:
    """The fence that is still open where the text ends."""
    if "```" not in text and "~~~" not in text:
        return None
    lines = text.removesuffix("\n").split("\n")
    for line, kind in zip(reversed(lines), reversed(outline(lines)), strict=True):
        if kind is not Kind.CODE:
            return Fence.opened_by(line) if kind is Kind.OPENER else None
    return None


def open_unnested_fence(text: str) -> Fence | None:
    """As `open_fence`, for a text too long to parse. It knows nothing of lists and quotes."""
    marker = ""
    for line in _UNNESTED_FENCE.finditer(text):
        if not marker:
            marker = line[1]
        elif line[1].startswith(marker) and not line[2].strip():
            marker = ""
    return Fence("", marker) if marker else None


@cache
def _parser() -> "MarkdownIt":
    # Imported on first use: a process that only ever sees prose never needs it.
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import blockquote, fence, table

    def table_without_cells(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
        # The stock rule makes three tokens a cell, which takes seconds for a very wide table.
        found = table(state, start, end, True)
        if found and not silent:
            state.line = next((n for n in range(start + 2, end) if _ends_table(state, n, end)), end)
            state.push("table", "", 0).map = [start, state.line]
        return found

    def short_quote(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
        # The stock rule first reads on to the next blank line, however soon the quote then ends.
        found = blockquote(state, start, end, True)
        if found and not silent:
            blockquote(state, start, _furthest_end_of_quote(state, start, end), False)
        return found

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 32}).enable("table")
    parser.disable(["inline", "text_join", "reference"])
    parser.block.ruler.at("table", table_without_cells, {"alt": ["paragraph"]})
    ends = ["paragraph", "blockquote", "list"]
    parser.block.ruler.at("blockquote", short_quote, {"alt": ends})
    # Otherwise the line after a fence's opener could turn that opener into a table's header.
    parser.block.ruler.before("table", "fence_before_table", fence)
    return parser


def _furthest_end_of_quote(state: "StateBlock", start: int, end: int) -> int:
    """Lines without a mark may carry a quote's paragraph on, but we follow only a few of them."""
    lazy = 0
    for line in range(start + 1, end):
        is_marked = state.src.startswith(">", state.bMarks[line] + state.tShift[line])
        lazy += not is_marked or state.sCount[line] < state.blkIndent
        if lazy > _MOST_LAZY_LINES:
            return line
    return end


def _ends_table(state: "StateBlock", line: int, end: int) -> bool:
    if state.sCount[line] < state.blkIndent or state.is_code_block(line):
        return True
    if not state.src[state.bMarks[line] : state.eMarks[line]].strip():
        return True
    state.parentType = "table"  # unlike a paragraph, a table gives way to any list item
    return any(rule(state, line, end, True) for rule in state.md.block.ruler.getRules("blockquote"))
