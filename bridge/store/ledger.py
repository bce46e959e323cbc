"""The Slack budget's record, shared by replicas and by one process and the next."""

from typing import Any

from sqlalchemy import bindparam

from bridge.store import rows
from bridge.store.database import Database
from bridge.store.tables import Spend

_spends = rows.table(Spend)
_AFTER = _spends.select().where(_spends.c.id > bindparam("last")).order_by(_spends.c.id)


class SpendLedger:
    def __init__(self, database: Database) -> None:
        self.is_shared = database.is_shared
        self._database = database
        self._last = 0

    async def read_new(self) -> list[dict[str, Any]]:
        last = {"last": self._last}
        found = await self._database.run(lambda c: c.execute(_AFTER, last).all())
        if found:
            self._last = found[-1].id
        return [row.entry for row in found]

    async def append(self, entry: dict[str, Any]) -> bool:
        """Add a round, unless another replica added one that we have not read."""
        row = {"id": self._last + 1, "at": entry["at"], "entry": entry}
        added = await self._database.run(rows.insert_once, Spend, row)
        self._last += added
        return added
