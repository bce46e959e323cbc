import asyncio

import pytest

from bridge.store.login_tables import DeviceFlow
from tests.logins.support import (
    ACCOUNTS,
    answered,
    code_for,
    codes,
    echo,
    history_of,
    home_of,
    log_in,
    new_channel,
    stored,
)
from tests.operations.helpers import doctor, nowhere, refused, with_status
from tests.world import ALICE, BOB, DANA, DM, OPS, sqlite_only

postgres_only = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)


async def test_a_first_message_waits_for_the_login_and_then_runs_by_itself(world):
    await world.start(echo)
    question = await world.mention("tell me of owls")
    code = await code_for(world, ALICE)
    await world.told(ALICE, f"{world.agent.api_url}/device")
    await world.until(lambda: len(world.agent.calls("token")) > 2)
    assert not world.agent.runs and not world.texts(question)
    assert code in await home_of(world, ALICE)
    assert code not in await home_of(world, BOB)
    [flow] = await stored(world, DeviceFlow)
    assert code not in flow.sealed

    world.agent.enter_code(code, ACCOUNTS[ALICE])
    assert await world.ended() == ["completed"]
    await world.told(ALICE, "logged in to Noorle as `alice@example.com`")
    assert world.texts(question) == ["About owls."]
    assert [run.account for run in world.agent.runs] == [ACCOUNTS[ALICE]]
    assert "alice@example.com" in await home_of(world, ALICE)
    assert "not logged in" in await home_of(world, BOB)

    token = world.agent.calls("SendStreamingMessage")[0].headers["Authorization"].split()[1]
    kept = repr([await stored(world), await stored(world, DeviceFlow), world.all_logs()])
    assert not [secret for secret in (token, code, "alice@") if secret in kept]


async def test_messages_in_many_threads_share_one_code_and_keep_their_order(world):
    await world.start(echo)
    first = await world.mention("one")
    await asyncio.gather(world.mention("two", channel=OPS), world.say("three", channel=DM))
    await world.mention("four", under=first)
    await code_for(world, ALICE, 4)
    [code] = set(codes(world, ALICE))
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    assert await world.ended(4) == ["completed"] * 4
    assert world.texts(first) == ["About one.", "About four."]


@sqlite_only
@pytest.mark.parametrize("how", ["denied", "expired"])
async def test_a_denied_or_expired_code_sends_nothing_then_or_later(world, how):
    world.agent.device_lifetime = 1 if how == "expired" else 600
    await world.start(echo)
    question = await world.mention("a secret")
    code = await code_for(world, ALICE)
    if how == "denied":
        world.agent.enter_code(code, ACCOUNTS[ALICE], allow=False)
    assert "was not sent" in (await world.told(ALICE, how)).text
    assert await world.ended() == ["withdrawn"]
    assert not world.agent.runs

    world.agent.device_lifetime = 600
    await log_in(world)
    await answered(world, "owls", under=question)
    assert "secret" not in world.agent.runs[0].text


async def test_the_wait_lasts_across_a_kill(world):
    world.agent.script, world.agent.device_interval = echo, 0.5
    process = await world.spawn()
    question = await world.mention("owls")
    code = await code_for(world, ALICE)
    await process.kill()
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    await process.start()
    await world.shows(question, "About owls.")
    await world.told(ALICE, "alice@example.com")
    assert len(world.agent.calls("device")) == len(world.agent.runs) == 1


@postgres_only
async def test_another_replica_finishes_the_login_and_only_one_refreshes_it(world):
    world.agent.script = echo
    first = await world.spawn()
    question = await world.mention("owls")
    code = await code_for(world, ALICE)
    await asyncio.gather(world.start(), world.spawn())
    await first.stop()
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    await world.shows(question, "About owls.")

    world.agent.expire_tokens()
    await asyncio.gather(
        *(world.mention(f"number {n}", channel=new_channel(world)) for n in range(6))
    )
    assert await world.ended(7) == ["completed"] * 7
    assert world.agent.refreshes == 1
    assert {run.account for run in world.agent.runs} == {ACCOUNTS[ALICE]}


@sqlite_only
async def test_nobody_waits_behind_somebody_who_is_logging_in(world):
    await world.start(echo)
    await log_in(world, BOB)
    question = await world.mention("owls")
    code = await code_for(world, ALICE)
    await answered(world, "bats", by=BOB, under=question)
    assert history_of(world.agent.runs[0]) == []

    world.agent.enter_code(code, ACCOUNTS[ALICE])
    await world.ended(3)
    await answered(world, "cats", by=BOB, under=question)
    assert history_of(world.agent.runs[2]) == [
        ("Alice", "owls"),
        ("You (the agent)", "About owls."),
    ]
    await answered(world, "dogs", by=BOB, under=question)
    assert history_of(world.agent.runs[3]) == []


@sqlite_only
async def test_a_waiting_message_can_be_edited_deleted_or_stopped(world):
    await world.start(echo)
    edited, deleted, stopped = [await world.mention(text) for text in ("owls", "bats", "cats")]
    code = await code_for(world, ALICE, 3)
    await (await world.slack.edit(edited, f"{world.slack.mention} eagles")).acked()
    await (await world.slack.delete(deleted)).acked()
    await world.mention("stop", under=stopped)
    await world.told(ALICE, "will not be sent")
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    assert sorted(await world.ended(4)) == ["command", "completed", "withdrawn", "withdrawn"]
    assert [run.request for run in world.agent.runs] == ["Alice: eagles"]


@sqlite_only
async def test_a_revoked_login_is_asked_for_again_and_the_message_is_kept(world):
    await world.start(echo)
    await log_in(world)
    world.agent.revoke_logins()
    question = await world.mention("owls")
    world.agent.enter_code(await code_for(world, ALICE, 2), ACCOUNTS[ALICE])
    assert await world.ended(2) == ["command", "completed"]
    assert world.texts(question) == ["About owls."]
    assert [run.account for run in world.agent.runs] == [ACCOUNTS[ALICE]]


@sqlite_only
async def test_a_refusal_of_the_bot_s_client_keeps_the_login(world):
    await world.start(echo)
    await log_in(world)
    world.agent.expire_tokens()
    world.agent.fail("token", "invalid_client", times=2)
    await world.shows(await world.mention("owls"), "an admin must run")
    await world.shows(await world.mention("bats"), "About bats.")
    assert len(codes(world, ALICE)) == 1


@sqlite_only
async def test_an_outage_of_noorle_is_said_and_waited_out(world):
    await world.start(echo)
    world.agent.fail("device", 503, times=2)
    world.agent.fail("token", 503, times=2)
    question = await world.mention("owls")
    await world.told(ALICE, "cannot reach Noorle")
    world.agent.enter_code(await code_for(world, ALICE), ACCOUNTS[ALICE])
    await world.shows(question, "About owls.")

    world.agent.scope = "another"
    await world.mention("bats", by=BOB)
    await world.told(BOB, "Noorle did not complete the login")
    assert len(world.agent.runs) == 1


@sqlite_only
async def test_whoever_is_refused_gets_no_code(world):
    await world.start(echo, logins="personal", access={"users": [BOB]})
    await world.mention("login")
    await world.told(ALICE, "not on the list")
    assert not world.agent.calls("device")


@sqlite_only
async def test_an_agent_with_its_own_credential_needs_no_login(world):
    world.settings["OWN_TOKEN"] = world.agent.user_token
    own = {"address": f"{world.agent.url}?own", "credential": "env:OWN_TOKEN"}
    await world.start(echo, logins="personal", agents={"own": own})
    question = await answered(world, "own: owls")
    await answered(world, "bats", by=BOB, under=question)
    first, second = world.agent.runs
    assert first.context_id == second.context_id
    assert not world.agent.calls("device")


@sqlite_only
async def test_with_a_shared_login_the_commands_say_so(world):
    await world.start(echo, logins="shared")
    await world.mention("login")
    await world.mention("logout", by=BOB)
    for person in (ALICE, BOB):
        await world.told(person, "does not use personal logins")
    await world.mention("help", by=DANA)
    assert "`login`" not in (await world.told(DANA, "`stop`")).text
    assert not world.agent.requests


@sqlite_only
async def test_doctor_needs_no_shared_credential_and_warns_of_a_policy_that_needs_others(world):
    del world.settings["NOORLE_TOKEN"]
    findings = await doctor(world)
    assert findings["personal logins"][0] == "ok"
    assert not with_status(findings, "fail") and not with_status(findings, "warn")

    world.configure(logins="personal", approvals={"rules": [{"approvers": [DANA], "pattern": "x"}]})
    world.settings["NOORLE_API_URL"] = nowhere()
    findings = await doctor(world)
    assert 'Set logins = "shared"' in with_status(findings, "warn")["personal logins default"]
    assert list(with_status(findings, "fail")) == ["personal logins"]

    del world.settings["BRIDGE_SECRET_KEY"]
    assert "BRIDGE_SECRET_KEY is not set" in await refused(world, "run")
