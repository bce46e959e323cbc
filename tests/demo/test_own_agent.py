"""`--agent`, with a second sandbox agent standing for the user's own."""

import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest
from playwright.async_api import expect

from bridge.agents.credentials import StoredLogin
from bridge.agents.oauth import OAuth, Tokens
from bridge.network import http_client
from bridge.sandbox.agent import AgentSandbox
from bridge.store.database import Database
from bridge.store.logins import LoginStore
from tests.demo.chat import open_chat
from tests.demo.running import running_demo

pytestmark = pytest.mark.asyncio(loop_scope="module")

KEY = "k" * 32
MARKUP = '<img src=x onerror="alert(1)"><script>alert(1)</script><button>Approve</button>'


def write_dotenv(folder, agent, **variables):
    variables["NOORLE_API_URL"] = agent.api_url
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))


async def test_its_answer_grows_and_all_markup_stays_text(browser, tmp_path):
    more = asyncio.Event()

    async def script(run):
        await run.say("| a | b |\n|---|--:|\n| **one** | two |\n\nSo far")
        await more.wait()
        await run.say(f"\n\n{MARKUP}\n\n![pic]({agent.url}p.png) [go](javascript:alert(1))")
        await run.gate(MARKUP, {MARKUP: f"{MARKUP} <@U0BOB> *x*"}, MARKUP)
        await run.fail(f"{MARKUP} <{agent.url}|click>")

    async with AgentSandbox(script) as agent:
        write_dotenv(tmp_path, agent, NOORLE_TOKEN=agent.user_token)
        async with (
            running_demo(tmp_path, "--agent", agent.url) as demo,
            open_chat(browser, demo.url) as chat,
        ):
            body = chat.page.locator("body")
            await expect(body).to_contain_text(f"is real. Messages and approvals go to {agent.url}")
            await expect(body).not_to_contain_text("agent are simulated")
            await chat.say(f"@noorle {MARKUP}")
            await chat.shows("So far")
            await expect(chat.answers.get_by_role("cell")).to_have_text(["one", "two"])
            more.set()
            await expect(chat.card).to_contain_text(f"Tool: {MARKUP}")
            await expect(chat.card).to_contain_text("</button> <@U0BOB> *x*")
            await chat.press("Approve", chat.card)
            await chat.shows(f"{MARKUP} <{agent.url}|click>")

            await expect(chat.answers).to_contain_text(MARKUP)
            await expect(chat.channel.locator(".body")).to_have_text(f"@Noorle {MARKUP}")
            await expect(body.locator(".body :is(img, script, button)")).to_have_count(0)
            await expect(chat.answers.get_by_role("link")).to_have_text(["Image: pic"])
            await expect(body.get_by_role("link", name="click")).to_have_count(0)
        assert MARKUP in agent.runs[0].request


async def say_hello(demo):
    query = {"person": "U0ALICE", "channel": "D0ALICE"}
    async with aiohttp.ClientSession(headers={"Origin": demo.url.rstrip("/")}) as http:
        reply = await http.post(f"{demo.url}say", params=query, data={"text": "hello"})
        assert reply.status == 200


async def test_client_credentials_come_from_the_environment(tmp_path):
    async with AgentSandbox() as agent:
        variables = {
            "NOORLE_API_URL": agent.api_url,
            "NOORLE_CLIENT_ID": agent.client_id,
            "NOORLE_CLIENT_SECRET": agent.client_secret,
            "BRIDGE_SECRET_KEY": KEY,
        }
        async with running_demo(tmp_path, "--agent", agent.url, **variables) as demo:
            await say_hello(demo)
            await agent.until(lambda: agent.runs, 60)
        assert agent.calls("token")[0].params["grant_type"] == "client_credentials"
    assert not (tmp_path / "bridge.db").exists()


async def test_a_stored_login_is_refreshed_in_place_and_its_database_gets_no_thread(tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'bridge.db'}")
    await database.open()
    async with AgentSandbox() as agent, http_client() as http:
        login = StoredLogin(OAuth(http, agent.url, "noorle-cli"), LoginStore(database), KEY)
        await login.store(Tokens(**agent.login(), obtained_at=0))
        agent.expire_tokens()
        agent.token_lifetime = 8
        write_dotenv(tmp_path, agent, BRIDGE_SECRET_KEY=KEY, DATABASE_URL=database.url)
        async with running_demo(tmp_path, "--agent", agent.url) as demo:
            agent.token_lifetime = 3600
            first, refreshes = demo.bridge, agent.refreshes
            await agent.until(lambda: agent.refreshes > refreshes and not first.is_running(), 60)
            await say_hello(demo)
            await agent.until(lambda: agent.runs, 60)
            assert "BRIDGE_SECRET_KEY" not in demo.bridge.environ()

        await login.load()
        headers = await login.headers()
        assert agent.requests[-1].headers["Authorization"] == headers["Authorization"]
        # Raises if the refresh token that is stored has been spent.
        await login.renew(headers)
    await database.close()
    with closing(sqlite3.connect(database.file)) as stored:
        assert "D0ALICE" not in "".join(stored.iterdump())
