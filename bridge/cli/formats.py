"""Reports as lines. What people and agents wrote can drive no terminal or spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime
from typing import Any

from bridge.cli.reports import Format
from bridge.slack.outbound.literal import visible

Record = dict[str, Any]

# What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\n]|[\d\s.,/:%eE-]+\Z")


def utc_time(at: float, precision: str) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec=precision).replace("+00:00", "Z")


def table_cell(value: Any) -> str:
    # A line break in somebody's text could pass for another row.
    return _text(value).replace("\n", "⟨U+000A⟩")


def table_row(cells: Iterable[str], widths: Iterable[int]) -> str:
    return "  ".join(map(str.ljust, cells, widths)).rstrip() + "\n"


def json_line(record: Record) -> str:
    return json.dumps(record, default=date.isoformat) + "\n"


def csv_line(values: Iterable[Any]) -> str:
    row = io.StringIO()
    # Quoted throughout, so that a semicolon starts no cell where that is the separator.
    csv.writer(row, quoting=csv.QUOTE_ALL).writerow(map(_csv_cell, values))
    return row.getvalue()


def lines(form: Format, columns: Sequence[str], records: Sequence[Record]) -> Iterator[str]:
    """Lay out a whole report, whose table is as wide as its cells need."""
    rows = [[record[name] for name in columns] for record in records]
    if form == Format.JSONL:
        return (json_line(dict(zip(columns, row, strict=True))) for row in rows)
    if form == Format.CSV:
        return map(csv_line, [columns, *rows])
    table = [[name.upper() for name in columns]]
    table += [["-" if value is None else table_cell(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return (table_row(row, widths) for row in table)


def _text(value: Any) -> str:
    is_plain = isinstance(value, str | date)
    return visible(str(value) if is_plain else json.dumps(value, ensure_ascii=False))


def _csv_cell(value: Any) -> str:
    if value is None or isinstance(value, int | float | date):
        # These are our own, and a spreadsheet should count with them.
        return "" if value is None else str(value)
    text = _text(value)
    return f"'{text}" if _NOT_TEXT.match(text) else text
