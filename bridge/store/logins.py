"""The stored Noorle login, as sealed text."""

import time

from sqlalchemy import Connection

from bridge.store import rows
from bridge.store.database import Database
from bridge.store.tables import Login

_logins = rows.table(Login)
_SHARED = "shared"


class LoginStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self) -> str | None:
        login = await self._database.run(rows.get, Login, _SHARED)
        return login.sealed if login else None

    async def write(self, sealed: str) -> None:
        await self._database.run(rows.put, Login, Login(id=_SHARED, sealed=sealed).model_dump(), {})

    async def begin_refresh(self, sealed: str, seconds: float) -> bool:
        """A refresh token works once, so only the replica that this answers True may use it."""

        def take(connection: Connection) -> bool:
            now = time.time()
            free = (_logins.c.sealed == sealed) & (_logins.c.refreshing_until < now)
            taken = _logins.update().where(free).values(refreshing_until=now + seconds)
            return connection.execute(taken).rowcount > 0

        return await self._database.run(take)

    async def end_refresh(self, old: str, new: str) -> None:
        # A login made meanwhile wins over the refresh of the one before it.
        done = _logins.update().where(_logins.c.sealed == old)
        await self._database.run(lambda c: c.execute(done.values(sealed=new, refreshing_until=0)))
