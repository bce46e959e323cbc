from typing import Annotated

import typer

from bridge.cli.common import ConfigPath, channel_id, member_id, run_command
from bridge.cli.reports import Format, FormatOption, Since, Until, read_period, used_database


def audit(
    since: Since = None,
    until: Until = None,
    person: Annotated[
        str | None, typer.Option(metavar="ID", help="What this member did or asked for.")
    ] = None,
    channel: Annotated[str | None, typer.Option(metavar="ID", help="Threads here only.")] = None,
    form: FormatOption = Format.TABLE,
    only_open: Annotated[
        bool, typer.Option("--open", help="Only the gates that are still open, one entry each.")
    ] = False,
    config: ConfigPath = None,
) -> None:
    """Print the record of gates, votes and decisions."""
    start, end = read_period(since, until)
    who = None if person is None else member_id("--person", person)
    where = None if channel is None else channel_id("--channel", channel)
    run_command(lambda: _print(config, form, start, end, who, where, only_open))


async def _print(path: str | None, form: Format, since: float, *filters: object) -> None:
    from bridge.cli.audit_formats import FORMATS
    from bridge.store.queries import audit_page

    heading, line = FORMATS[form]
    async with used_database(path) as database:
        typer.echo(heading, nl=False)
        after = (since, "")
        while page := await database.attempt(audit_page, after, *filters):
            typer.echo("".join(map(line, page)), nl=False)
            after = (page[-1]["at"], page[-1]["id"])
