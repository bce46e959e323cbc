from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bridge import SetupError
from bridge.cli.common import ConfigPath, member_id, run_command
from bridge.cli.reports import used_database

if TYPE_CHECKING:
    from bridge.store.database import Database

T = TypeVar("T")

_TRIES = 3
_FATES = {
    "threads": "their ID",
    "turns": "their ID and text",
    "gates": "their ID, requests, replies and reasons",
    "audit entries": "their ID, replies and reasons; the entries stay, under an anonymous name",
    "actions": "the content; the hashes stay",
    "usage records": "their ID",
    "ratings": "their ID and comments",
    "logins": "all of it",
    "tries at logging in": "all of it",
    "contexts": "the link from a thread to their own context at the agent",
}
_KEPT = {
    "shared actions": "others asked for them too",
    "mentions": "in other people's actions and messages",
}


def forget(
    person: Annotated[str, typer.Argument(metavar="PERSON", help="A member ID.")],
    yes: Annotated[bool, typer.Option("--yes", help="Remove it. This cannot be undone.")] = False,
    config: ConfigPath = None,
) -> None:
    """Say what is stored about a person, and with --yes erase it."""
    person = member_id("PERSON", person)
    run_command(lambda: _forget(config, person, yes=yes))


async def _forget(path: str | None, person: str, *, yes: bool) -> None:
    from bridge.store import erasure
    from bridge.store.queries import has_this_schema

    async with used_database(path) as database:
        if not await database.attempt(has_this_schema):
            raise SetupError(
                "DATABASE_URL: another version wrote this database, so something could be missed. "
                "Use the same version for the bridge and for this command."
            )
        counts, reasons = await _attempt(
            database, erasure.forget if yes else erasure.survey, person
        )
        if not (yes and reasons):
            typer.echo(_report(person, counts, is_done=yes))
        if reasons:
            raise SetupError(
                f"{person} cannot be forgotten yet, and nothing was changed. They have "
                f"{'; '.join(reasons)}. Let the bridge finish that, or stop it in Slack."
            )
        if yes and not database.is_shared:
            await _clear_old_copies(database)
        elif not yes and _lines(_FATES, counts):
            typer.echo("Nothing was changed. Add --yes to remove it for good.")


async def _attempt(database: "Database", work: Callable[..., T], person: str) -> T:
    from sqlalchemy.orm.exc import StaleDataError

    from bridge.store.database import DatabaseDown

    # Beside a running bridge, it can wait too long for a lock, or find that a turn was just pruned.
    for _ in range(_TRIES):
        try:
            return await database.attempt(work, person)
        except (DatabaseDown, StaleDataError) as error:
            cause = str(error)
    raise SetupError(f"DATABASE_URL: the database is busy or down ({cause}). Run this again.")


def _report(person: str, counts: dict[str, int], *, is_done: bool) -> str:
    removed, kept = _lines(_FATES, counts), _lines(_KEPT, counts)
    if removed:
        heading = f"{'Removed' if is_done else 'Would remove'} for {person}:"
    else:
        heading = (
            f"Nothing to remove for {person}." if kept else f"Nothing is stored about {person}."
        )
    return "\n".join([heading, *removed, *["Kept:"] * bool(kept), *kept])


def _lines(notes: dict[str, str], counts: dict[str, int]) -> list[str]:
    return [f"  {kind} ({counts[kind]}): {note}" for kind, note in notes.items() if counts[kind]]


async def _clear_old_copies(database: "Database") -> None:
    from bridge.store import erasure
    from bridge.store.database import DatabaseDown

    cause = "another program is using it"
    for _ in range(_TRIES):
        try:
            await database.attempt(erasure.rewrite_file)
            if await database.attempt(erasure.empty_log):
                return
        except DatabaseDown as error:
            cause = str(error)
    raise SetupError(
        f"DATABASE_URL: the file may still hold old copies of the rows ({cause}). Run this again."
    )
