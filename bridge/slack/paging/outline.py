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


@cache
def _parser() -> "MarkdownIt":
    # Imported on first use: a process that only ever sees prose never needs it.
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import fence, table

    def table_without_cells(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
        # The stock rule makes three tokens a cell, which takes seconds for a very wide table.
        found = table(state, start, end, True)
        if found and not silent:
            state.line = next((n for n in range(start + 2, end) if _ends_table(state, n, end)), end)
            state.push("table", "", 0).map = [start, state.line]
        return found

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 32}).enable("table")
    parser.disable(["inline", "text_join", "reference"])
    parser.block.ruler.at("table", table_without_cells, {"alt": ["paragraph"]})
    # Otherwise the line after a fence's opener could turn that opener into a table's header.
    parser.block.ruler.before("table", "fence_before_table", fence)
    return parser


def _ends_table(state: "StateBlock", line: int, end: int) -> bool:
    if state.sCount[line] < state.blkIndent or state.is_code_block(line):
        return True
    if not state.src[state.bMarks[line] : state.eMarks[line]].strip():
        return True
    state.parentType = "table"  # unlike a paragraph, a table gives way to any list item
    return any(rule(state, line, end, True) for rule in state.md.block.ruler.getRules("blockquote"))
