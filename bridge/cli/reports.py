"""What `audit` and `usage` share: their options, and reading a bridge's database."""

import contextlib
import re
import time
from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from bridge import SetupError
from bridge.cli.common import current_config, fail

if TYPE_CHECKING:
    from bridge.store.database import Database

_SECONDS_IN = {"m": 60, "h": 3600, "d": 86400}


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


Since = Annotated[
    str | None,
    typer.Option(metavar="TIME", help="2027-01-31, 2027-01-31T09:00 (UTC), or an age: 7d."),
]
Until = Annotated[
    str | None, typer.Option(metavar="TIME", help="The same forms. A date includes its day.")
]
FormatOption = Annotated[Format, typer.Option("--format", case_sensitive=False)]


def read_period(since: str | None, until: str | None) -> tuple[float, float | None]:
    start = 0 if since is None else _moment("--since", since)
    end = None if until is None else _moment("--until", until, whole_day=True)
    if end is not None and end <= start:
        fail("--until must be later than --since.")
    return start, end


def _moment(option: str, text: str, *, whole_day: bool = False) -> float:
    text = text.strip()
    if age := re.fullmatch(r"(\d{1,6})([mhd])", text):
        return time.time() - int(age[1]) * _SECONDS_IN[age[2]]
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        fail(f"{option} must read like 2027-01-31, 2027-01-31T09:00+01:00, 12h or 7d.")
    is_date = len(text) <= len("2027-01-31")
    rest_of_day = timedelta(days=whole_day and is_date).total_seconds()
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() + rest_of_day


@contextlib.asynccontextmanager
async def used_database(config_path: str | None) -> AsyncIterator["Database"]:
    """Open the database as it is, since a bridge of another version may be running on it."""
    from sqlalchemy.exc import DatabaseError

    from bridge.store.audit_tables import AuditEntry
    from bridge.store.connect import database_of, is_missing
    from bridge.store.database import DatabaseDown
    from bridge.store.queries import has_table

    async with database_of(current_config(config_path)) as database:
        try:
            # Connecting to a SQLite file would create it.
            if is_missing(database) or not await database.attempt(has_table, AuditEntry):
                raise SetupError(
                    "DATABASE_URL: no bridge has used this database. "
                    "Run this in the bridge's folder, or set DATABASE_URL as it does."
                )
            yield database
        except (DatabaseDown, DatabaseError) as error:
            cause = str(error).partition("\n")[0]
            raise SetupError(f"DATABASE_URL: cannot read the database ({cause}).") from None
