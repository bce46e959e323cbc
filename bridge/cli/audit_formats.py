"""Audit entries as lines. What people and agents wrote can drive no terminal or spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any

from bridge.slack.outbound.literal import visible

Entry = dict[str, Any]

_COLUMNS = (
    "time",
    "event",
    "person",
    "detail",
    "asker",
    "agent",
    "channel",
    "gate_id",
    "task_id",
    "action_hash",
    "action",
    "link",
)
_WIDTHS = {"time": 20, "event": 10, "person": 11, "channel": 11, "gate_id": 8, "detail": 0}
# What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\n]|[\d\s.,/:%eE-]+\Z")


def _record(entry: Entry, precision: str = "milliseconds") -> Entry:
    moment = datetime.fromtimestamp(entry["at"], UTC).isoformat(timespec=precision)
    whole = entry | {"time": moment.replace("+00:00", "Z")}
    return {name: whole[name] for name in _COLUMNS}


def _text(value: Any) -> str:
    return visible(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


def _table_row(cells: dict[str, str]) -> str:
    return "  ".join(cells[name].ljust(width) for name, width in _WIDTHS.items()).rstrip() + "\n"


def _table_line(entry: Entry) -> str:
    # A line break in a reason could pass for another entry.
    cells = {
        name: _text(value).replace("\n", "⟨U+000A⟩")
        for name, value in _record(entry, "seconds").items()
    }
    row = _table_row(cells | {"gate_id": cells["gate_id"][: _WIDTHS["gate_id"]]})
    below = ("agent", "action", "action_hash", "link") if entry["event"] == "opened" else ()
    return row + "".join(f"    {name}: {cells[name]}\n" for name in below)


def _json_line(entry: Entry) -> str:
    return json.dumps(_record(entry)) + "\n"


def _csv_row(cells: Iterable[str]) -> str:
    row = io.StringIO()
    # Quoted throughout, so that a semicolon starts no cell where that is the separator.
    csv.writer(row, quoting=csv.QUOTE_ALL).writerow(cells)
    return row.getvalue()


def _csv_line(entry: Entry) -> str:
    cells = map(_text, _record(entry).values())
    return _csv_row(f"'{cell}" if _NOT_TEXT.match(cell) else cell for cell in cells)


FORMATS: dict[str, tuple[str, Callable[[Entry], str]]] = {
    "table": (_table_row({name: name.upper() for name in _WIDTHS}), _table_line),
    "jsonl": ("", _json_line),
    "csv": (_csv_row(_COLUMNS), _csv_line),
}
