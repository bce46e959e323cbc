"""What we show an agent to say who we are."""

import asyncio
from dataclasses import dataclass
from typing import Protocol

import structlog
from cryptography.fernet import InvalidToken

from bridge import SetupError
from bridge.a2a.errors import NoCredential, Unavailable
from bridge.agents.oauth import LAST_WAIT_SECONDS, TIMEOUT_SECONDS, Denied, OAuth, Tokens
from bridge.agents.sealing import KeyRotation, SealedLogins, cipher_of
from bridge.config.environment import Environment

log = structlog.get_logger()

Headers = dict[str, str]


class Logins(SealedLogins, Protocol):
    async def read(self) -> str | None: ...

    async def write(self, sealed: str) -> None: ...

    async def remove(self, sealed: str) -> None: ...

    def of(self, person: str) -> "Logins": ...

    async def begin_refresh(self, sealed: str, seconds: float) -> float | None: ...

    async def end_refresh(self, claim: float, old: str, new: str) -> None: ...


def _bearer(token: str) -> Headers:
    return {"Authorization": f"Bearer {token}"}


@dataclass(frozen=True)
class FixedToken:
    token: str

    @property
    def is_api_key(self) -> bool:
        return self.token.startswith("ak-")

    async def headers(self) -> Headers:
        if self.is_api_key:
            return {"X-API-Key": self.token}
        return _bearer(self.token) if self.token else {}

    async def renew(self, refused: Headers) -> bool:
        return False


class ClientCredentials:
    def __init__(self, oauth: OAuth, secret: str) -> None:
        self._oauth = oauth
        self._secret = secret
        self._tokens: Tokens | None = None
        self._one_at_a_time = asyncio.Lock()

    async def headers(self) -> Headers:
        async with self._one_at_a_time:
            if self._tokens is None or self._tokens.is_spent:
                try:
                    self._tokens = await self._oauth.grant(
                        "client_credentials", client_secret=self._secret, scope=self._oauth.scope
                    )
                except Denied as denial:
                    raise NoCredential(
                        f"Noorle refuses this bot's client credentials ({denial}). "
                        "An admin must correct NOORLE_CLIENT_ID, NOORLE_CLIENT_SECRET "
                        "or NOORLE_SCOPE."
                    ) from None
            return _bearer(self._tokens.access_token)

    async def renew(self, refused: Headers) -> bool:
        if self._tokens and refused == _bearer(self._tokens.access_token):
            self._tokens = None
        return True


class StoredLogin:
    def __init__(self, oauth: OAuth, logins: Logins, secret_key: str, old_key: str = "") -> None:
        self._oauth = oauth
        self._logins = logins
        self._cipher = cipher_of(secret_key, old_key)
        self._sealed: str | None = None
        self._tokens: Tokens | None = None
        self._last_opened: Tokens | None = None
        self._one_at_a_time = asyncio.Lock()

    @property
    def exists(self) -> bool:
        return self._sealed is not None

    async def store(self, tokens: Tokens) -> None:
        await self._logins.write(self._seal(tokens))

    async def load(self) -> None:
        self._sealed, self._tokens = await self._logins.read(), None

    async def check(self) -> None:
        """Load it, and refuse to go on with one that the key does not open."""
        await self.load()
        if self.exists:
            try:
                self._opened()
            except NoCredential as error:
                raise SetupError(str(error)) from None

    @property
    def can_refresh(self) -> bool:
        return self._opened().refresh_token is not None

    async def headers(self) -> Headers:
        # While the token lasts, no message waits for a token endpoint that may be down.
        if (tokens := self._usable()).is_spent:
            await self._replace(_bearer(tokens.access_token))
        return _bearer(self._usable().access_token)

    async def refresh_if_due(self) -> None:
        if (tokens := self._opened()).is_due:
            await self._replace(_bearer(tokens.access_token))

    async def finish_refresh(self) -> None:
        """Before the process ends: the new refresh token exists nowhere else until it is stored."""
        try:
            async with asyncio.timeout(LAST_WAIT_SECONDS), self._one_at_a_time:
                pass
        except TimeoutError:
            log.warning("stopping while the Noorle login is being refreshed")

    async def renew(self, refused: Headers) -> bool:
        await self._replace(refused)
        return True

    async def _replace(self, stale: Headers) -> None:
        # A refresh token works once: a caller that gives up must not lose the one that follows.
        await asyncio.shield(self._refresh(stale))

    async def _refresh(self, stale: Headers) -> None:
        async with self._one_at_a_time:
            while True:
                await self.load()
                tokens, sealed = self._opened(), self._sealed or ""
                if _bearer(tokens.access_token) != stale:
                    return
                if claim := await self._logins.begin_refresh(sealed, TIMEOUT_SECONDS + 5):
                    break
                await asyncio.sleep(0.1)
            renewed = sealed
            try:
                new = await self._oauth.grant(
                    "refresh_token", refresh_token=tokens.refresh_token or ""
                )
                renewed = self._seal(tokens.renewed_by(new))
            except Denied as denial:
                raise await self._refusal(denial, sealed) from None
            finally:
                await self._logins.end_refresh(claim, sealed, renewed)
            await self.load()

    async def _refusal(self, denial: Denied, sealed: str) -> NoCredential:
        """Make the error for a refresh of this login that Noorle has refused."""
        return NoCredential(
            f"This bot's Noorle login has ended ({denial}). "
            "An admin must run `noorle-bridge login`."
        )

    def _seal(self, tokens: Tokens) -> str:
        return self._cipher.encrypt(tokens.model_dump_json().encode()).decode()

    def _usable(self) -> Tokens:
        try:
            return self._opened()
        except NoCredential:
            # In a rolling restart, a newer replica re-seals the login with a key that this one
            # lacks. The access token in hand carries it until it is replaced.
            if self.exists and self._last_opened and not self._last_opened.is_spent:
                return self._last_opened
            raise

    def _opened(self) -> Tokens:
        try:
            self._tokens = self._tokens or Tokens.model_validate_json(
                self._cipher.decrypt(self._sealed or "")
            )
        except InvalidToken:
            raise NoCredential(
                "BRIDGE_SECRET_KEY does not open the stored Noorle login. "
                "An admin must restore the key, give it as BRIDGE_OLD_SECRET_KEY, "
                "or run `noorle-bridge login`."
            ) from None
        self._last_opened = self._tokens
        return self._tokens


class NoorleCredential:
    """The stored login; without one, client credentials; without those, NOORLE_TOKEN."""

    def __init__(self, env: Environment, oauth: OAuth, logins: Logins) -> None:
        keys = env.bridge_secret_key, env.bridge_old_secret_key
        self.login = StoredLogin(oauth, logins, *keys)
        self._rotation = KeyRotation(logins, *keys) if env.bridge_old_secret_key else None
        secret = env.noorle_client_secret
        self._fallback = (
            ClientCredentials(oauth, secret) if secret else FixedToken(env.noorle_token)
        )

    @property
    def current(self) -> StoredLogin | ClientCredentials | FixedToken:
        return self.login if self.login.exists else self._fallback

    async def headers(self) -> Headers:
        return await self.current.headers()

    async def renew(self, refused: Headers) -> bool:
        await self.login.load()
        return await self.current.renew(refused)

    async def keep_fresh(self) -> None:
        """Picks up a login made since the start, and refreshes it ahead of time."""
        if self._rotation:
            await self._rotation.reseal()
        await self.login.load()
        if self.login.exists:
            try:
                await self.login.refresh_if_due()
            except (Unavailable, NoCredential) as error:
                log.error("the Noorle login was not refreshed", cause=str(error))
