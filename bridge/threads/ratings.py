"""Who may rate an answer, and storing it. A rating changes no turn, so it needs no lease."""

from dataclasses import dataclass

from bridge.config.policy import Access
from bridge.slack.feedback import Press
from bridge.slack.workspace import Workspace
from bridge.store import usage
from bridge.store.database import Database
from bridge.store.tables import Rating
from bridge.threads.access import why_not_served


@dataclass(frozen=True)
class Ratings:
    database: Database
    workspace: Workspace
    access: Access

    async def may_rate(self, person: str) -> bool:
        # Those who read an alert's answer need not be among those who may ask.
        directory = self.workspace.directory
        if await directory.is_member(person):
            return True
        return await why_not_served(person, None, directory, self.access) is None

    async def rate(self, press: Press) -> None:
        rating = Rating(
            run_id=press.run_id,
            person=press.person,
            at=press.at,
            is_helpful=press.is_helpful,
            link=self.workspace.bot.link(press.place.channel, press.ts, press.place.thread_ts),
        )
        await self.database.attempt(usage.store_rating, rating)

    async def comment(self, run_id: str, person: str, text: str) -> None:
        await self.database.attempt(usage.store_comment, run_id, person, text)
