"""The stored Noorle login, as sealed text."""

import time

from sqlmodel import Session, col, update

from bridge.store.database import Database
from bridge.store.tables import Login


class LoginStore:
    def __init__(self, database: Database, owner: str = "shared") -> None:
        self._database = database
        self._owner = owner

    async def read(self) -> str | None:
        login = await self._database.run(lambda session: session.get(Login, self._owner))
        return login.sealed if login else None

    async def write(self, sealed: str) -> None:
        login = Login(id=self._owner, sealed=sealed)
        await self._database.run(lambda session: session.merge(login))

    async def begin_refresh(self, sealed: str, seconds: float) -> bool:
        """Claim the refresh token, which works only once. Says whether this replica got it."""

        def take(session: Session) -> bool:
            now = time.time()
            free = update(Login).filter_by(sealed=sealed).where(col(Login.refreshing_until) < now)
            return session.exec(free.values(refreshing_until=now + seconds)).rowcount > 0

        return await self._database.run(take)

    async def end_refresh(self, old: str, new: str) -> None:
        # A login made meanwhile wins over the refresh of the one before it.
        done = update(Login).filter_by(sealed=old).values(sealed=new, refreshing_until=0)
        await self._database.run(lambda session: session.exec(done))
