import asyncio
import time

import pytest
from aiohttp import web

from bridge.a2a.errors import NoCredential
from bridge.agents.credentials import StoredLogin
from bridge.agents.oauth import OAuth, Tokens
from bridge.agents.sealing import KeyRotation, cipher_of
from bridge.network import http_client
from bridge.store.database import Database
from bridge.store.logins import LoginStore
from tests.operations.helpers import KEY as OLD
from tests.operations.helpers import ask, hello, serving
from tests.world import BOB, DANA, sqlite_only

NEW = OLD[::-1]


@pytest.fixture
async def database(database_url, tmp_path):
    database = Database(database_url or f"sqlite:///{tmp_path / 'bridge.db'}")
    await database.open()
    yield database
    await database.close()


async def stored(database, key, owner="shared", **tokens):
    tokens = Tokens(**{"access_token": owner, "refresh_token": "once", "expires_in": 3600} | tokens)
    await StoredLogin(None, LoginStore(database, owner), key).store(tokens)


async def token_under(database, key, owner="shared"):
    sealed = await LoginStore(database, owner).read()
    return Tokens.model_validate_json(cipher_of(key).decrypt(sealed)).access_token


@sqlite_only
async def test_a_start_with_both_keys_moves_every_login(world, database):
    await stored(database, OLD, **world.agent.login())
    await stored(database, OLD, BOB)
    await stored(database, "a key that is lost", DANA)
    del world.settings["NOORLE_TOKEN"]
    world.settings |= {
        "DATABASE_URL": database.url,
        "BRIDGE_SECRET_KEY": NEW,
        "BRIDGE_OLD_SECRET_KEY": OLD,
    }
    await world.start(hello)
    await world.until(lambda: world.logged("key rotation"))
    (entry,) = world.logged("key rotation")
    assert (entry["moved"], entry["left"], entry["unreadable"]) == (2, 0, 1)
    assert await token_under(database, NEW, BOB) == BOB
    assert await token_under(database, "a key that is lost", DANA) == DANA

    del world.settings["BRIDGE_OLD_SECRET_KEY"]
    await world.restart()
    world.agent.expire_tokens()
    assert await ask(world) == "completed"
    assert world.agent.refreshes == 1


@pytest.mark.parametrize("claim_ran_out", [False, True])
async def test_a_refresh_in_flight_under_the_old_key_is_kept(
    database, logs, monkeypatch, claim_ran_out
):
    await stored(database, OLD)
    logins, answer = LoginStore(database), asyncio.Event()
    rotation = KeyRotation(logins, NEW, OLD)
    renewed = {"access_token": "renewed", "refresh_token": "next", "expires_in": 3600}
    async with (
        serving(lambda: web.json_response(renewed), when=answer) as (url, refreshes),
        http_client() as http,
    ):
        replica = StoredLogin(OAuth(http, url, "cli"), logins, OLD)
        await replica.check()
        refresh = asyncio.create_task(replica.renew(await replica.headers()))
        while not refreshes:
            await asyncio.sleep(0.01)
        with monkeypatch.context() as patch:
            later = time.time() + 600 * claim_ran_out
            patch.setattr(time, "time", lambda: later)
            await rotation.reseal()
        assert logs[-1]["left"] == (0 if claim_ran_out else 1)
        answer.set()
        await refresh
    await asyncio.gather(rotation.reseal(), KeyRotation(logins, NEW, OLD).reseal())
    assert await token_under(database, NEW) == "renewed"
    assert len(refreshes) == 1


async def test_a_new_login_wins_over_a_refresh_and_a_reseal_of_the_one_before(database):
    await stored(database, OLD)
    logins = LoginStore(database)
    before = await logins.read()
    claim = await logins.begin_refresh(before, 30)
    await stored(database, NEW, access_token="newer")
    await logins.end_refresh(claim, before, "refreshed")
    assert not await logins.reseal(before, "resealed")
    assert await token_under(database, NEW) == "newer"


@sqlite_only
async def test_a_replica_without_the_new_key_uses_its_token_and_never_refreshes(database, logs):
    await stored(database, OLD)
    replica = StoredLogin(None, LoginStore(database), OLD)
    await replica.check()
    await KeyRotation(LoginStore(database), NEW, OLD).reseal()
    await replica.load()
    assert await replica.headers() == {"Authorization": "Bearer shared"}
    with pytest.raises(NoCredential, match="BRIDGE_OLD_SECRET_KEY"):
        await replica.renew(await replica.headers())
