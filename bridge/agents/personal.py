"""The Noorle login of one person, which nothing else ever stands in for."""

import secrets
from dataclasses import dataclass

import structlog

from bridge.a2a.answer import digest
from bridge.a2a.errors import LoggedOut, NoCredential
from bridge.agents.credentials import Headers, Logins, StoredLogin
from bridge.agents.oauth import Account, Denied, OAuth, Tokens, claims_of
from bridge.config.environment import Environment

log = structlog.get_logger()

# The claims that can name an account, from the most to the least telling.
_NAMING = ("email", "preferred_username", "name", "sub")
_REVOKED = ("invalid_grant", "invalid_token", "expired_token", "access_denied")
_ENDED = "The asker's Noorle login has ended. They must send me `login`."
_ANOTHER_ACCOUNT = "This task is of a Noorle account that its asker no longer has linked."


class PersonalLogin(StoredLogin):
    async def account(self) -> Account | None:
        """Read which account is linked. There is none unless the login can be used."""
        await self.load()
        try:
            return self._opened().account if self.exists else None
        except NoCredential:
            log.error("BRIDGE_SECRET_KEY does not open a person's login, so they must log in again")
            return None

    def sealed_with_account(self, tokens: Tokens) -> str:
        """Seal the tokens of a new login, with what they say of their account."""
        claims = claims_of(tokens.access_token) | claims_of(tokens.id_token or "")
        name = next((str(claims[key]) for key in _NAMING if claims.get(key)), "")
        # Where the tokens name nobody, each login begins new contexts.
        account = Account(name=name, key=digest(claims.get("sub") or name or secrets.token_hex()))
        return self._seal(tokens.model_copy(update={"account": account, "id_token": None}))

    def _opened(self) -> Tokens:
        if not self.exists:
            raise LoggedOut(_ENDED)
        return super()._opened()

    async def _refusal(self, denial: Denied, sealed: str) -> NoCredential:
        if self.can_refresh and str(denial) not in _REVOKED:
            return NoCredential(
                f"Noorle did not refresh the asker's login ({denial}). If that keeps happening, "
                "they can send me `logout`, or an admin must run `noorle-bridge doctor`."
            )
        log.info("a person's login has ended", cause=str(denial))
        await self._logins.remove(sealed)
        return LoggedOut(_ENDED)


@dataclass(frozen=True)
class OneAccount:
    """A person's login, for as long as it is to the account that a task or a context belongs to."""

    login: PersonalLogin
    key: str

    async def headers(self) -> Headers:
        # It is read for each call, since they may have logged out on another replica.
        if (account := await self.login.account()) is None:
            raise LoggedOut(_ENDED)
        # If its tokens name nobody, only the agent can tell whether the task is this account's.
        if account.name and account.key != self.key:
            raise LoggedOut(_ANOTHER_ACCOUNT)
        return await self.login.headers()

    async def renew(self, refused: Headers) -> bool:
        return await self.login.renew(refused)


class PersonalLogins(dict[str, PersonalLogin]):
    """Each person's login by their Slack ID, whether or not one is stored."""

    def __init__(self, env: Environment, oauth: OAuth, store: Logins) -> None:
        self._keys = env.bridge_secret_key, env.bridge_old_secret_key
        self._oauth = oauth
        self._store = store

    def __missing__(self, person: str) -> PersonalLogin:
        login = self[person] = PersonalLogin(self._oauth, self._store.of(person), *self._keys)
        return login
