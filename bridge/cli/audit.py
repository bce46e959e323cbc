import re
import time
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Annotated

import typer

from bridge import SetupError
from bridge.cli.common import ConfigPath, current_config, fail, run_command

_SECONDS_IN = {"m": 60, "h": 3600, "d": 86400}


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


def audit(
    since: Annotated[
        str | None,
        typer.Option(metavar="TIME", help="2027-01-31, 2027-01-31T09:00 (UTC), or an age: 7d."),
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="The same forms. A date includes its day.")
    ] = None,
    person: Annotated[
        str | None, typer.Option(metavar="ID", help="What this member did or asked for.")
    ] = None,
    channel: Annotated[str | None, typer.Option(metavar="ID", help="Threads here only.")] = None,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TABLE,
    only_open: Annotated[
        bool, typer.Option("--open", help="Only the gates that are still open, one entry each.")
    ] = False,
    config: ConfigPath = None,
) -> None:
    """Print the record of gates, votes and decisions."""
    start = 0 if since is None else _moment("--since", since)
    end = None if until is None else _moment("--until", until, whole_day=True)
    if end is not None and end <= start:
        fail("--until must be later than --since.")
    who = _slack_id("--person", person, "[UW]", "a member ID, such as U024BE7LH")
    where = _slack_id("--channel", channel, "[CGD]", "a channel ID, such as C024BE91L")
    run_command(lambda: _print(config, form, start, end, who, where, only_open))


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


def _slack_id(option: str, text: str | None, initial: str, what: str) -> str | None:
    # A name would match nothing, and an empty report would pass for a clean one.
    if text is not None and not re.fullmatch(f"{initial}[A-Z0-9]+", text.strip()):
        fail(f"{option} must be {what}.")
    return text and text.strip()


async def _print(path: str | None, form: Format, since: float, *filters: object) -> None:
    from sqlalchemy.exc import DatabaseError

    from bridge.cli.audit_formats import FORMATS
    from bridge.store.connect import database_of, is_missing
    from bridge.store.database import DatabaseDown
    from bridge.store.queries import audit_page, has_audit

    heading, line = FORMATS[form]
    async with database_of(current_config(path)) as database:
        try:
            # Connecting to a SQLite file would create it.
            if is_missing(database) or not await database.attempt(has_audit):
                raise SetupError(
                    "DATABASE_URL: no bridge has used this database. "
                    "Run this in the bridge's folder, or set DATABASE_URL as it does."
                )
            typer.echo(heading, nl=False)
            after = (since, "")
            while page := await database.attempt(audit_page, after, *filters):
                typer.echo("".join(map(line, page)), nl=False)
                after = (page[-1]["at"], page[-1]["id"])
        except (DatabaseDown, DatabaseError) as error:
            cause = str(error).partition("\n")[0]
            raise SetupError(f"DATABASE_URL: cannot read the database ({cause}).") from None
