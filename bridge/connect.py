"""First contact with the database and with Slack, which the service and the commands share."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator

from filelock import FileLock, Timeout

from bridge.backoff import backoff
from bridge.config import Config
from bridge.errors import SetupError
from bridge.slack.api import BadToken, Passing, SlackError, request
from bridge.slack.people import Bot
from bridge.slack.web_client import WebClient
from bridge.store.database import Database

_STARTING_TRIES = 4


@contextlib.asynccontextmanager
async def database_of(config: Config) -> AsyncIterator[Database]:
    """Not yet opened, so nothing is created or migrated."""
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


async def identify(client: WebClient, retry: float) -> Bot:
    waits, tries = backoff(retry), 1
    while True:
        try:
            return Bot.from_auth_test(await request(client, "auth.test"))
        except SlackError as error:
            if isinstance(error, BadToken) or not isinstance(error, Passing):
                raise SetupError(
                    f"SLACK_BOT_TOKEN: Slack refuses it ({error}). Install the app in the "
                    "workspace, and copy its Bot User OAuth Token again."
                ) from None
            if tries == _STARTING_TRIES:
                raise SetupError(
                    f"SLACK_API_URL: cannot reach Slack at {client.base_url} ({error}). "
                    "Check the address and the network."
                ) from None
        tries += 1
        await asyncio.sleep(next(waits))
