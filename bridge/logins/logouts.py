"""Ends a person's login when they ask, or once Slack has deactivated them."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import structlog

from bridge.config.policy import Timing
from bridge.slack.api import SlackError
from bridge.slack.workspace import Workspace
from bridge.store import logouts
from bridge.store.database import Database

log = structlog.get_logger()

_MINUTES_BETWEEN_CHECKS = 5


@dataclass(frozen=True)
class Logouts:
    database: Database
    workspace: Workspace
    timing: Timing
    # The agents that take personal logins.
    agents: list[str]
    wake: Callable[[str], Awaitable[None]]

    async def log_out(self, person: str, by: str, asked_at: float) -> bool:
        """Stop the person's turns, which needs their login, and then delete it if there is one."""
        # A thread that Slack will not let us close must not keep the login alive.
        deadline = time.monotonic() + self.timing.minute
        while True:
            left, threads = await self.database.run(
                logouts.stop_turns, person, by, asked_at, self.agents
            )
            for thread_id in threads:
                await self.wake(thread_id)
            if not left or time.monotonic() > deadline:
                break
            await asyncio.sleep(self.timing.retry / 2)
        if had_one := await self.database.run(logouts.remove_login, person, asked_at):
            log.info("a person's login was deleted", person=person, by=by)
        return had_one

    async def keep_removing_the_deactivated(self) -> None:
        bot = self.workspace.bot.user_id
        while True:
            people = await self.database.run(logouts.people_with_logins)
            try:
                gone = await self.workspace.directory.deactivated_among(people)
            except SlackError as error:
                log.warning("cannot check for deactivated people's logins", cause=str(error))
            else:
                await asyncio.gather(*(self.log_out(each, bot, time.time()) for each in gone))
            await asyncio.sleep(_MINUTES_BETWEEN_CHECKS * self.timing.minute)
