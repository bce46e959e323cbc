"""Which credential goes where."""

import pytest
from aiohttp import web

from tests.operations.helpers import ask, doctor, hello, serving, with_status
from tests.world import ALICE, BOB, sqlite_only

pytestmark = sqlite_only


def use_client_credentials(world):
    agent = world.agent
    world.settings |= {
        "NOORLE_CLIENT_ID": agent.client_id,
        "NOORLE_CLIENT_SECRET": agent.client_secret,
    }


def sent(world):
    headers = world.agent.calls("SendStreamingMessage")[-1].headers
    return headers.get("Authorization"), headers.get("X-API-Key")


async def test_an_api_key_goes_in_its_own_header(world):
    world.settings["NOORLE_TOKEN"] = world.agent.api_key
    await world.start(hello)
    assert await ask(world) == "completed"
    assert sent(world) == (None, world.agent.api_key)


async def test_client_credentials_are_exchanged_once_and_again_after_a_401(world):
    use_client_credentials(world)
    await world.start(hello)
    assert [await ask(world), await ask(world)] == ["completed"] * 2
    assert len(world.agent.calls("token")) == 1
    world.agent.expire_tokens()
    assert await ask(world) == "completed"
    assert len(world.agent.calls("token")) == 2


async def test_wrong_client_credentials_are_named_in_the_thread(world):
    world.settings["NOORLE_CLIENT_SECRET"] = "hush"
    await world.start(hello)
    notice = await world.shows(await world.mention("hi"), "NOORLE_CLIENT_SECRET")
    assert "hush" not in notice.shown


@pytest.mark.parametrize("credential", [None, "none", "noorle", "env:OTHER_TOKEN"])
async def test_an_agent_off_noorle_gets_only_the_credential_it_is_given(world, credential):
    world.agent.open = True
    world.settings["OTHER_TOKEN"] = "its-own"
    other = {"address": world.settings.pop("NOORLE_AGENT")}
    await world.start(
        hello, agents={"other": other | ({"credential": credential} if credential else {})}
    )
    assert await ask(world) == "completed"
    tokens = {"noorle": f"Bearer {world.agent.user_token}", "env:OTHER_TOKEN": "Bearer its-own"}
    assert sent(world) == (tokens.get(credential), None)


async def test_headers_name_the_asker_and_are_left_out_where_nobody_asked(world):
    world.settings["GATEWAY_KEY"] = "Key {user_id} hush"
    headers = {"X-User": "slack:{user_id}", "X-Gateway": "env:GATEWAY_KEY", "X-Team": "ops"}
    own = {"address": world.settings.pop("NOORLE_AGENT"), "credential": "noorle"}
    await world.start(hello, agents={"own": own | {"headers": headers}})
    for count, person in enumerate((ALICE, BOB), 1):
        await world.mention("hi", by=person)
        await world.ended(count)
    requests = [world.agent.card_requests[0], *world.agent.requests]
    assert [[each.headers.get(name) for name in headers] for each in requests] == [
        [user, "Key {user_id} hush", "ops"] for user in (None, f"slack:{ALICE}", f"slack:{BOB}")
    ]
    assert "hush" not in str(world.all_logs())


async def test_client_credentials_go_as_a_form_once_json_is_refused(world):
    use_client_credentials(world)
    world.agent.oauth_type = "application/x-www-form-urlencoded"
    world.settings["NOORLE_SCOPE"] = "read execute"
    await world.start(hello)
    assert await ask(world) == "completed"
    world.agent.expire_tokens()
    assert await ask(world) == "completed"
    scopes = [call.params and call.params["scope"] for call in world.agent.calls("token")]
    assert scopes == [None, "read execute", "read execute"]


async def test_no_token_follows_a_redirect(world):
    async with serving(web.Response) as (elsewhere, arrived):
        moved = {"Location": elsewhere}
        world.settings["NOORLE_TOKEN"] = world.agent.api_key
        world.agent.fail("SendStreamingMessage", 307, headers=moved)
        await world.start(hello)
        assert await ask(world) != "completed"

        use_client_credentials(world)
        world.agent.fail("token", 307, headers=moved)
        assert "HTTP 307" in with_status(await doctor(world), "fail")["credential default"]
        assert not arrived

        async with serving(lambda: web.Response(status=307, headers=moved)) as (slack, asked):
            world.settings["SLACK_API_URL"] = slack
            assert "bot token" in with_status(await doctor(world), "fail")
    assert all("Authorization" in headers for headers in asked)
    assert not any("Authorization" in headers for headers in arrived)


async def test_plain_http_to_loopback_passes_no_proxy(world):
    async with serving(web.Response) as (proxy, arrived):
        world.settings |= {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy}
        assert not with_status(await doctor(world), "fail")
    assert not arrived


@pytest.mark.parametrize(
    "body", [None, [], "error", {"error": {"said": "hush"}}, {"access_token": "a\nb"}]
)
async def test_an_odd_reply_from_the_token_endpoint_is_a_refusal(world, body):
    use_client_credentials(world)
    async with serving(lambda: web.json_response(body)) as (url, _):
        world.settings["NOORLE_API_URL"] = url
        await world.start(hello)
        notice = await world.shows(await world.mention("hi"), "refuses this bot's client")
    assert "hush" not in notice.shown
