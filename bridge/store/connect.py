"""Opening the configured database, which the service and the commands share."""

import contextlib
import os
from collections.abc import AsyncIterator

from filelock import FileLock, Timeout

from bridge import SetupError
from bridge.config import Config
from bridge.store.database import Database


@contextlib.asynccontextmanager
async def database_of(config: Config) -> AsyncIterator[Database]:
    """Give the database unopened, so that nothing is created or migrated."""
    timing = config.policy.timing
    database = Database(config.env.database_url, retry=timing.retry, idle_limit=timing.takeover)
    try:
        if config.env.disk_is_wiped and not database.is_shared:
            raise SetupError(
                "DATABASE_URL: this host wipes its disk, which would lose threads and approvals. "
                "Set it to a PostgreSQL database."
            )
        yield database
    finally:
        await database.close()


def is_missing(database: Database) -> bool:
    return not (database.is_shared or database.file.exists())


def only_process(database: Database) -> contextlib.AbstractContextManager[object]:
    if database.is_shared:
        return contextlib.nullcontext()
    require_folder(database)
    try:
        return FileLock(f"{database.file.resolve()}.lock").acquire(timeout=0)
    except Timeout:
        raise SetupError(
            "DATABASE_URL: another bridge is using this SQLite file. "
            "Stop it, or use PostgreSQL to run several."
        ) from None


def require_folder(database: Database) -> None:
    folder = database.file.resolve().parent
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise SetupError(
            f"DATABASE_URL: {folder} is not a folder that the bridge can write to. "
            "Create it, or name another."
        )
