import asyncio
import re

import pytest
from aiohttp import web

from bridge.a2a.errors import Unavailable
from bridge.agents.oauth import Denied, OAuth
from bridge.network import http_client
from tests.operations.helpers import (
    KEY,
    ask,
    hello,
    log_in,
    nowhere,
    refund,
    refused,
    serving,
    started,
)
from tests.world import ALICE, sqlite_only


def grants(world, kind):
    return [call for call in world.agent.calls("token") if call.params["grant_type"] == kind]


def last_token(world):
    return world.agent.calls("SendStreamingMessage")[-1].headers["Authorization"].split()[1]


async def test_a_login_made_beside_a_running_bridge_lets_it_approve(world):
    world.settings |= {"NOORLE_TOKEN": world.agent.api_key, "BRIDGE_SECRET_KEY": KEY}
    await world.start(hello)
    await log_in(world)
    async with asyncio.timeout(30):
        while await ask(world) and "X-API-Key" in world.agent.requests[-1].headers:
            await asyncio.sleep(0.6)

    world.agent.script = refund
    question = await world.mention("refund it")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    await world.shows(question, "Refunded.")


@sqlite_only
async def test_login_warns_shows_the_code_and_waits(world):
    world.settings["BRIDGE_SECRET_KEY"] = KEY
    world.agent.device_interval = 0.05
    async with started(world, "login", stdout=asyncio.subprocess.PIPE) as process:
        shown = (
            await process.stdout.readuntil(b"code ") + await process.stdout.readline()
        ).decode()
        assert "Everyone who may use the bot will act under this login" in shown
        assert "a Noorle user made for the purpose" in shown
        assert re.search(rf"Open {world.agent.api_url}/device .* code \w{{4}}-\w{{4}}", shown)
        await world.until(lambda: len(world.agent.calls("token")) > 1)
        world.agent.approve_device()
        assert b"Signed in" in await process.stdout.read()
        assert await process.wait() == 0


@sqlite_only
async def test_a_login_that_cannot_start_or_is_denied(world):
    assert "BRIDGE_SECRET_KEY is not set" in await refused(world, "login")
    assert not world.agent.requests

    world.settings["BRIDGE_SECRET_KEY"] = KEY
    world.agent.device_interval = 0.05
    world.agent.deny_device()
    code, _, err = await world.command("login")
    assert code == 1
    assert "did not finish (access_denied)" in err

    world.settings["NOORLE_API_URL"] = nowhere()
    assert "NOORLE_API_URL: no sign-in starts" in await refused(world, "login")


@sqlite_only
async def test_a_401_renews_the_login_once_and_no_token_is_readable_at_rest(world):
    printed = await log_in(world)
    await world.start(hello)
    await ask(world)
    first = last_token(world)
    world.agent.expire_tokens()
    assert await ask(world) == "completed"
    assert (world.agent.refreshes, len(world.agent.runs)) == (1, 2)

    stored = b"".join(file.read_bytes() for file in world.folder.glob("bridge.db*"))
    assert ALICE.encode() in stored
    (refresh,) = grants(world, "refresh_token")
    for token in (first, last_token(world), refresh.params["refresh_token"]):
        assert token.encode() not in stored
        assert token not in printed + str(world.all_logs())

    world.agent.fail("SendStreamingMessage", 401, times=9)
    assert await ask(world) != "completed"
    assert world.agent.refreshes == 2


async def test_one_replica_refreshes_ahead_of_time_and_a_stop_waits_for_it(world, database_url):
    world.agent.token_lifetime = 3
    await log_in(world)
    world.agent.token_lifetime = 3600
    renewed, answer = world.agent.login(), asyncio.Event()
    async with serving(lambda: web.json_response(renewed), when=answer) as (url, refreshes):
        world.settings["NOORLE_API_URL"] = url
        for _ in range(2 if database_url else 1):
            await world.start(timing={"minute": 0.1})
        await world.until(lambda: refreshes)
        # Time for the other replica to try, and then for the stop to get ahead of the reply.
        await asyncio.sleep(0.5)
        asyncio.get_running_loop().call_later(0.5, answer.set)
        await world.restart(timing={})

        world.agent.script = hello
        assert await ask(world) == "completed"
    assert last_token(world) == renewed["access_token"]
    assert len(refreshes) == 1


@sqlite_only
async def test_a_login_with_another_scope_where_only_forms_are_read(world):
    world.agent.oauth_type = "application/x-www-form-urlencoded"
    world.settings["NOORLE_SCOPE"] = world.agent.scope = "execute offline_access"
    await log_in(world)
    await world.start(hello)
    world.agent.expire_tokens()
    assert await ask(world) == "completed"
    assert world.agent.refreshes == 1


@sqlite_only
@pytest.mark.parametrize(
    ("fault", "sends"), [("lost", 1), (500, 1), ("invalid_grant", 1), (415, 2)]
)
async def test_a_refresh_token_goes_again_only_if_its_request_was_not_read(world, fault, sends):
    async with http_client() as http:
        world.agent.fail("token", fault)
        oauth, token = OAuth(http, world.agent.api_url, "cli"), world.agent.login()["refresh_token"]
        with pytest.raises((Denied, Unavailable)):
            await oauth.grant("refresh_token", refresh_token=token)
    assert len(world.agent.calls("token")) == sends


@sqlite_only
async def test_calls_that_overlap_all_find_the_body_that_is_read(world):
    world.agent.oauth_type = "application/x-www-form-urlencoded"
    async with http_client() as http:
        oauth, calls = OAuth(http, world.agent.api_url, "cli"), []
        for _ in range(30):
            calls.append(asyncio.create_task(oauth.device_code()))
            await asyncio.sleep(0)
        assert len({code.user_code for code in await asyncio.gather(*calls)}) == 30


@sqlite_only
async def test_an_ended_login_tells_the_thread_how_to_mend_it(world):
    await log_in(world)
    await world.start(hello)
    world.agent.revoke_logins()
    question = await world.mention("hi")
    await world.shows(question, "noorle-bridge login")
    assert not world.agent.runs


@sqlite_only
async def test_the_wrong_key_stops_the_start_until_a_new_login(world):
    await log_in(world)
    world.settings["BRIDGE_SECRET_KEY"] = other = KEY[::-1]
    line = await refused(world, "run")
    assert "BRIDGE_SECRET_KEY does not open the stored Noorle login" in line
    assert other not in line

    world.agent.approve_device()
    assert (await world.command("login"))[0] == 0
    await world.start(hello)
    assert await ask(world) == "completed"
