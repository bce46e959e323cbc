"""One stored Noorle login, the shared one or a person's, as sealed text."""

import time

from sqlmodel import Session, col, delete, or_, select, update

from bridge.store.database import Database
from bridge.store.login_tables import SHARED, Login


class LoginStore:
    def __init__(self, database: Database, owner: str = SHARED) -> None:
        self._database = database
        self._owner = owner

    def of(self, person: str) -> "LoginStore":
        return LoginStore(self._database, person)

    async def read(self) -> str | None:
        login = await self._database.run(lambda session: session.get(Login, self._owner))
        return login.sealed if login else None

    async def write(self, sealed: str) -> None:
        login = Login(id=self._owner, sealed=sealed)
        await self._database.run(lambda session: session.merge(login))

    async def remove(self, sealed: str) -> None:
        """Delete the login, unless a new one has taken its place."""
        same = delete(Login).filter_by(id=self._owner, sealed=sealed)
        await self._database.run(lambda session: session.exec(same))

    async def begin_refresh(self, sealed: str, seconds: float) -> float | None:
        """Claim the refresh token, which works only once. Returns the claim, if it was free."""

        def take(session: Session) -> float | None:
            now = time.time()
            claim = now + seconds
            same = update(Login).filter_by(id=self._owner, sealed=sealed)
            free = same.where(col(Login.refreshing_until) < now)
            return claim if session.exec(free.values(refreshing_until=claim)).rowcount else None

        return await self._database.run(take)

    async def end_refresh(self, claim: float, old: str, new: str) -> None:
        # A login made meanwhile wins over the refresh of the one before it. A row that was
        # only re-sealed, after the claim ran out, is still known by the claim.
        same = or_(col(Login.sealed) == old, col(Login.refreshing_until) == claim)
        done = update(Login).filter_by(id=self._owner).where(same)
        done = done.values(sealed=new, refreshing_until=0)
        await self._database.run(lambda session: session.exec(done))

    async def read_all(self) -> list[str]:
        """Read the login of every owner."""
        return await self._database.run(lambda session: list(session.exec(select(Login.sealed))))

    async def reseal(self, old: str, new: str) -> bool:
        """Replace a login's text, unless it changed or is being refreshed. Says whether it did."""
        idle = update(Login).filter_by(sealed=old).where(col(Login.refreshing_until) < time.time())
        change = idle.values(sealed=new)
        changed: int = await self._database.run(lambda session: session.exec(change).rowcount)
        return changed > 0
