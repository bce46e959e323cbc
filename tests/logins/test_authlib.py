"""The device flow against somebody else's server."""

import time

import pytest

from tests.logins.support import answered, code_for, echo
from tests.peers.authlib_server import authlib_server
from tests.world import ALICE, BOB, DANA, sqlite_only

pytestmark = sqlite_only


@pytest.fixture
def issuer(world, monkeypatch):
    monkeypatch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
    with authlib_server() as issuer:
        world.settings["NOORLE_API_URL"] = issuer.url
        # The agent cannot check these tokens, so the tests ask their issuer.
        world.agent.open = True
        yield issuer


def senders(world, issuer):
    calls = world.agent.calls("SendStreamingMessage")
    return [issuer.user_of(call.headers["Authorization"]) for call in calls]


async def test_one_allows_one_denies_and_one_lets_the_code_expire(world, issuer):
    await world.start(echo)
    question = await world.mention("owls")
    await world.mention("bats", by=BOB)
    issuer.verdicts[await code_for(world, ALICE)] = "alice", True
    issuer.verdicts[await code_for(world, BOB)] = "bob", False
    issuer.code_seconds = 1
    await world.mention("cats", by=DANA)

    await world.shows(question, "About owls.")
    await world.told(ALICE, "Noorle does not say as which account")
    await world.told(BOB, "denied")
    await world.told(DANA, "expired")
    assert senders(world, issuer) == ["alice"]


async def test_a_login_is_refreshed_with_a_rotating_token_until_that_is_revoked(world, issuer):
    issuer.token_seconds = 1
    await world.start(echo)
    await world.mention("owls")
    issuer.verdicts[await code_for(world, ALICE)] = "alice", True
    await world.ended()

    async def ask_once_the_token_has_run_out():
        later = time.monotonic() + 1
        await world.until(lambda: time.monotonic() > later)
        return await world.mention("bats")

    for _ in range(2):
        await world.shows(await ask_once_the_token_has_run_out(), "About bats.")
    assert [token.is_spent for token in issuer.tokens] == [True, True, False]

    issuer.tokens[-1].is_spent = True
    question = await ask_once_the_token_has_run_out()
    issuer.verdicts[await code_for(world, ALICE, 2)] = "alice", True
    await world.shows(question, "About bats.")
    await answered(world, "logout")
    assert senders(world, issuer) == ["alice"] * 4
