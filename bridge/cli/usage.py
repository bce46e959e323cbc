from typing import Annotated

import typer

from bridge import SetupError
from bridge.cli.common import ConfigPath, run_command
from bridge.cli.reports import Format, FormatOption, Since, Until, read_period, used_database


def usage(
    since: Since = None,
    until: Until = None,
    form: FormatOption = Format.TABLE,
    disliked: Annotated[
        bool, typer.Option("--disliked", help="List each thumb down, with its link and comment.")
    ] = False,
    config: ConfigPath = None,
) -> None:
    """Print how much each agent was used by day, and whether it helped."""
    start, end = read_period(since, until)
    run_command(lambda: _print(config, form, start, end, disliked=disliked))


async def _print(
    path: str | None, form: Format, since: float, until: float | None, *, disliked: bool
) -> None:
    from bridge.cli import usage_report as report
    from bridge.cli.formats import lines
    from bridge.store.queries import has_table
    from bridge.store.tables import Usage
    from bridge.store.usage import Period

    async with used_database(path) as database:
        if not await database.attempt(has_table, Usage):
            raise SetupError(
                "DATABASE_URL: an earlier version wrote this database, and it holds no usage. "
                "Run this version of the bridge on it first."
            )
        read = report.disliked if disliked else report.by_day_and_agent
        records = await database.attempt(read, Period(since, until))
    columns = report.DISLIKED_COLUMNS if disliked else report.columns(form, records)
    typer.echo("".join(lines(form, columns, records)), nl=False)
