"""What a markdown block grows into: Slack applies its limits after this expansion."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it import MarkdownIt

Table = list[list[str]]

_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table").disable("inline")
# Parsing is the dearest step of a call, and prose with none of these marks is a single block.
_STRUCTURE = re.compile(r"[#|]|^[-=*_ \t]+\r?$", re.MULTILINE)
_INLINE_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_ODD_TARGET = re.compile(r"\][(:][\s<>]*[!\\&]")
_OWN_BLOCK = {"heading_open", "hr", "table_open"}


@dataclass
class Expansion:
    blocks: int = 0
    tables: list[Table] = field(default_factory=list)


def expand(markdown: str) -> Expansion:
    if not _STRUCTURE.search(markdown):
        return Expansion(blocks=1)
    result = Expansion()
    in_run = in_table = False
    for token in _PARSER.parse(markdown):
        if token.level == 0 and token.nesting >= 0:
            alone = token.type in _OWN_BLOCK
            if alone or not in_run:
                result.blocks += 1
            in_run = not alone
        if token.tag == "table":
            in_table = token.nesting > 0
            if in_table:
                result.tables.append([])
        elif token.type == "tr_open":
            result.tables[-1].append([])
        elif in_table and token.type == "inline":
            result.tables[-1][-1].append(token.content)
    return result


def odd_links(markdown: str) -> Iterator[str]:
    """Links that may be no address, as the <target> that mrkdwn has for links and pings alike."""
    for block in _INLINE_PARSER.parse(markdown) if _ODD_TARGET.search(markdown) else ():
        for token in block.children or ():
            if target := token.attrGet("href") or token.attrGet("src"):
                yield f"<{unquote(str(target))}>"
