import base64
import json
import time

import aiohttp
import pytest

from .agent_caller import calling, decision, gist, message

DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"


async def gated(run):
    await run.gate("refund", {}, gate_id=False)


async def status(caller, token):
    caller.headers["Authorization"] = f"Bearer {token}"
    return (await caller.post("SendMessage", message("hi"))).status


async def can_approve(caller, token):
    assert await status(caller, token) == 200
    reply = await caller.send(decision("approve"), run=caller.agent.runs[-1])
    return gist(reply) == "task COMPLETED"


async def device_flow(caller):
    device = await caller.oauth("device/authorize", client_id="noorle-cli", scope="api")
    return lambda: caller.oauth(grant_type=DEVICE_GRANT, device_code=device["device_code"])


async def test_strangers_get_401_unless_the_agent_is_open():
    async with calling(gated) as (agent, caller):
        for token in ("", "wrong", agent.api_key):
            assert await status(caller, token) == 401
        assert not agent.runs
        agent.open = True
        assert await can_approve(caller, "wrong")


async def test_the_device_flow_signs_in_a_user():
    async with calling(gated) as (agent, caller):
        agent.device_interval = 60
        poll = await device_flow(caller)
        assert await poll() == {"error": "authorization_pending"}
        assert await poll() == {"error": "slow_down"}
        agent.device_interval = 0
        agent.approve_device()
        token = (await poll())["access_token"]
        claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
        assert claims["exp"] == pytest.approx(time.time() + 3600, abs=30)
        assert await can_approve(caller, token)
        assert await poll() == {"error": "invalid_grant"}


async def test_a_denied_or_expired_device():
    async with calling(gated) as (agent, caller):
        poll = await device_flow(caller)
        agent.fail("token", "expired_token")
        assert await poll() == {"error": "expired_token"}
        agent.deny_device()
        assert await poll() == {"error": "access_denied"}


async def test_a_refresh_token_works_once_even_if_the_reply_is_lost():
    async with calling(gated) as (agent, caller):

        def refresh(login):
            return caller.oauth(grant_type="refresh_token", refresh_token=login["refresh_token"])

        first = agent.login()
        agent.expire_tokens()
        assert await status(caller, first["access_token"]) == 401
        second = await refresh(first)
        assert await can_approve(caller, second["access_token"])
        agent.fail("token", "lost")
        with pytest.raises(aiohttp.ServerDisconnectedError):
            await refresh(second)
        assert await refresh(first) == await refresh(second) == {"error": "invalid_grant"}
        assert agent.refreshes == 2
        third = agent.login()
        agent.revoke_logins()
        assert await refresh(third) == {"error": "invalid_grant"}


async def test_client_credentials_make_a_service_account():
    async with calling(gated) as (agent, caller):
        grant = {"grant_type": "client_credentials", "client_id": agent.client_id}
        assert await caller.oauth(**grant, client_secret="wrong") == {"error": "invalid_client"}
        grant["client_secret"] = agent.client_secret
        assert not await can_approve(caller, (await caller.oauth(**grant))["access_token"])
        as_form = await caller.http.post(f"{agent.api_url}/oauth/token", data=grant)
        assert (as_form.status, await as_form.json()) == (400, {"error": "invalid_request"})
        agent.token_lifetime = 0
        assert await status(caller, (await caller.oauth(**grant))["access_token"]) == 401
