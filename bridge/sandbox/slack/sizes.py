"""Limits that cover a message as a whole."""

from .blocks import require
from .markdown import Table, expand
from .reading import render, walk
from .settings import Settings
from .wire import Json, Refused, units

MAX_BLOCK_TEXT = 13_200
MAX_ROWS = 100
MAX_COLUMNS = 20
MAX_CELL_TEXT = 10_000


def check_sizes(slack: Settings, blocks: list[Json]) -> None:
    markdown = [block["text"] for block in blocks if block["type"] == "markdown"]
    if (size := sum(map(units, markdown))) > slack.max_markdown:
        raise Refused("msg_too_long", f"{size} characters of markdown")
    texts = (node.get("text") for node in walk(blocks))
    if (size := sum(units(text) for text in texts if isinstance(text, str))) > MAX_BLOCK_TEXT:
        raise Refused("msg_blocks_too_long", f"{size} characters in blocks")

    expansions = [expand(text) for text in markdown]
    count = len(blocks) - len(markdown) + sum(each.blocks for each in expansions)
    require(count <= slack.max_blocks, f"{count} blocks once markdown is expanded")

    tables = [table for each in expansions for table in each.tables]
    tables += [_cells(block) for block in blocks if block["type"] == "table"]
    require(len(tables) <= (slack.max_tables or len(tables)), "only_one_table_allowed")
    for table in tables:
        require(len(table) <= MAX_ROWS, f"a table has {len(table)} rows")
        require(max(map(len, table)) <= MAX_COLUMNS, f"a table has over {MAX_COLUMNS} columns")
    size = sum(units(cell) for table in tables for row in table for cell in row)
    require(size <= MAX_CELL_TEXT, f"{size} characters in table cells")


def _cells(table: Json) -> Table:
    return [[render(cell) for cell in row] for row in table["rows"]]
