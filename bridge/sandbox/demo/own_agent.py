"""The user's own agent, and the credential that the demo's bridge gets for it."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from bridge import SetupError
from bridge.a2a.errors import AgentError
from bridge.agents.credentials import StoredLogin
from bridge.agents.oauth import OAuth
from bridge.config import Config, load_config
from bridge.config.checks import AgentUrl, is_in_the_clear, problems_in
from bridge.network import http_client
from bridge.store.connect import database_of, is_missing
from bridge.store.logins import LoginStore


@dataclass(frozen=True)
class OwnAgent:
    url: str
    config: Config
    login: StoredLogin | None

    async def settings(self) -> dict[str, str]:
        """A stored login is refreshed where it lives, and lends only its access token."""
        env = self.config.env
        settings = {"NOORLE_AGENT": self.url, "NOORLE_API_URL": env.noorle_api_url}
        if is_in_the_clear(self.url):
            return settings | {"NOORLE_TOKEN": ""}
        if self.login is None:
            return settings | {
                "NOORLE_TOKEN": env.noorle_token,
                "NOORLE_CLIENT_ID": env.noorle_client_id,
                "NOORLE_CLIENT_SECRET": env.noorle_client_secret,
                "NOORLE_SCOPE": env.noorle_scope,
            }
        try:
            await self.login.refresh_if_due()
            headers = await self.login.headers()
        except AgentError as error:
            raise SetupError(f"The stored Noorle login cannot be used: {error}") from None
        return settings | {"NOORLE_TOKEN": headers["Authorization"].removeprefix("Bearer ")}


@contextlib.asynccontextmanager
async def own_agent(
    address: str, folder: Path, variables: dict[str, str]
) -> AsyncIterator[OwnAgent]:
    try:
        url = TypeAdapter(AgentUrl).validate_python(address.strip())
    except ValidationError as error:
        raise SetupError(f"--agent: {problems_in(error)[0][1]}.") from None
    config = load_config(folder, variables)
    async with contextlib.AsyncExitStack() as stack:
        login = None if is_in_the_clear(url) else await _stored_login(config, stack)
        yield OwnAgent(url, config, login)


async def _stored_login(config: Config, stack: contextlib.AsyncExitStack) -> StoredLogin | None:
    env = config.env
    if not env.bridge_secret_key:
        return None
    database = await stack.enter_async_context(database_of(config))
    if is_missing(database):
        return None
    await database.open()
    http = await stack.enter_async_context(http_client())
    keys = env.bridge_secret_key, env.bridge_old_secret_key
    login = StoredLogin(OAuth.of(env, http), LoginStore(database), *keys)
    stack.push_async_callback(login.finish_refresh)
    await login.check()
    return login if login.exists else None
