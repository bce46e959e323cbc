"""Judges a page as Slack would, with none of the pager's code."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

PARSER = MarkdownIt("js-default").disable(["inline", "text_join"])
LIVE_BROADCAST = re.compile(r"<!(here|channel|everyone|group|subteam\^)", re.I)


def nodes(markdown, kind):
    return [node for node in SyntaxTreeNode(PARSER.parse(markdown)).walk() if node.type == kind]


def tables(markdown):
    """Every native table, as rows of cell texts."""
    return _tables(PARSER.parse(markdown))


def _tables(tokens):
    found = []
    for token, following in pairwise(tokens):
        if token.type == "table_open":
            found.append([])
        elif token.type == "tr_open":
            found[-1].append([])
        elif token.type in ("th_open", "td_open"):
            found[-1][-1].append(following.content)
    return found


def utf16(text):
    return len(text.encode("utf-16-le")) // 2


def assert_acceptable(markdown):
    assert markdown.replace("\u2060", "").strip()
    assert utf16(markdown) <= 11_500
    assert not LIVE_BROADCAST.search(markdown)

    tokens = PARSER.parse(markdown + "\n")
    letters = {"heading_open": "B", "hr": "B", "table_open": "B"}
    letters |= {"paragraph_open": "r", "fence": "r", "code_block": "r"}
    blocks = "".join(letters.get(token.type, "") for token in tokens)
    assert len(re.findall("B|r+", blocks)) <= 48

    rows = [row for table in _tables(tokens) for row in table]
    assert len(rows) <= 100
    assert all(len(row) <= 20 for row in rows)
    assert sum(utf16(cell) for row in rows for cell in row) <= 10_000
