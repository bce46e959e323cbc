"""Audit entries as lines, which are printed while later ones are still being read."""

from collections.abc import Callable

from bridge.cli.formats import Record, csv_line, json_line, table_cell, table_row, utc_time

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


def _record(entry: Record, precision: str = "milliseconds") -> Record:
    whole = entry | {"time": utc_time(entry["at"], precision)}
    return {name: whole[name] for name in _COLUMNS}


def _table_line(entry: Record) -> str:
    cells = {name: table_cell(value) for name, value in _record(entry, "seconds").items()}
    cells["gate_id"] = cells["gate_id"][: _WIDTHS["gate_id"]]
    row = table_row((cells[name] for name in _WIDTHS), _WIDTHS.values())
    below = ("agent", "action", "action_hash", "link") if entry["event"] == "opened" else ()
    return row + "".join(f"    {name}: {cells[name]}\n" for name in below)


FORMATS: dict[str, tuple[str, Callable[[Record], str]]] = {
    "table": (table_row(map(str.upper, _WIDTHS), _WIDTHS.values()), _table_line),
    "jsonl": ("", lambda entry: json_line(_record(entry))),
    "csv": (csv_line(_COLUMNS), lambda entry: csv_line(_record(entry).values())),
}
