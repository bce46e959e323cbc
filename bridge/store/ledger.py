"""The Slack budget's record, shared by replicas and by one process and the next."""

from typing import Any

from sqlmodel import col, select

from bridge.store.database import Database, add_if_new
from bridge.store.tables import Spend


class SpendLedger:
    def __init__(self, database: Database) -> None:
        self.is_shared = database.is_shared
        self._database = database
        self._last = 0

    async def read_new(self) -> list[dict[str, Any]]:
        query = select(Spend).where(Spend.id > self._last).order_by(col(Spend.id))
        found = await self._database.run(lambda session: session.exec(query).all())
        if found:
            self._last = found[-1].id
        return [spend.entry for spend in found]

    async def append(self, entry: dict[str, Any]) -> bool:
        """Add a round, unless another replica added one that we have not read."""
        spend = Spend(id=self._last + 1, at=entry["at"], entry=entry)
        added = await self._database.run(add_if_new, spend)
        self._last += added
        return added
