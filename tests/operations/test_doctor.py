import pytest
from aiohttp import web

from tests.operations.helpers import KEY, doctor, log_in, nowhere, serving, with_status
from tests.world import APPROVALS, BOB, GENERAL, sqlite_only


async def test_a_sound_set_up_passes_beside_a_running_bridge(world):
    await log_in(world)
    approvals = {"approvers": ["S0OPS", BOB], "required": 2, "channel": APPROVALS}
    await world.start(approvals=approvals, access={"channels": [GENERAL], "guests": True})
    code, out, err = await world.command("doctor")
    assert (code, err) == (0, "")
    assert all(line.startswith("ok ") for line in out.splitlines())
    assert "who can use it: Full members, guests, in C0GENERAL, but not in DMs." in out
    assert "who can approve: 2 of S0OPS, U0BOB. The asker may be one of them." in out
    assert "credential default: The stored login" in out
    assert [call.method for call in world.agent.requests if call.method[0].isupper()] == ["GetTask"]
    assert world.slack.connections == 1


@sqlite_only
async def test_every_failure_is_reported_with_its_fix(world):
    world.expects_refusals = True
    world.slack.scopes.remove("files:read")
    world.slack.channels[APPROVALS].is_member = False
    world.settings |= {"SLACK_APP_TOKEN": "xapp-hush", "NOORLE_TOKEN": "hush", "DYNO": "web.1"}
    world.configure(
        approvals={"approvers": ["S0NONE", "U0GUEST", BOB], "required": 2, "channel": APPROVALS},
        agents={"far": {"address": nowhere()}, "lost": {"address": f"{world.agent.url}lost"}},
    )
    findings = await doctor(world)
    expected = {
        "app token": "Switch Socket Mode on",
        "scopes": "files:read (for people's files). Add",
        "approver S0NONE": "Correct the ID",
        "approver U0GUEST": "Never counts (guest)",
        "count for who can approve": "Needs 2, but 1 can approve",
        "approvals channel": "Invite the bot",
        "database": "Set it to a PostgreSQL database",
        "agent default": "(HTTP 401). Set NOORLE_TOKEN",
        "agent far": "cannot be reached",
        "agent lost": "(HTTP 404). Check the address",
    }
    failures = with_status(findings, "fail")
    assert failures.keys() == expected.keys()
    assert not [failures[check] for check, fix in expected.items() if fix not in failures[check]]
    assert "hush" not in str(findings)


@sqlite_only
async def test_wrong_settings_are_all_listed_and_nothing_is_called(world):
    slack = world.slack
    world.settings |= {"SLACK_BOT_TOKEN": slack.app_token, "SLACK_APP_TOKEN": slack.bot_token}
    world.settings["PORT"] = "web"
    code, out, _ = await world.command("doctor")
    assert code == 1
    assert [line.split(": ")[1] for line in out.splitlines()] == [
        "SLACK_BOT_TOKEN",
        "SLACK_APP_TOKEN",
        "PORT",
    ]
    assert "Swap" in out
    assert not slack.calls
    assert not world.agent.requests


@sqlite_only
async def test_the_agent_is_checked_before_there_is_a_slack_app_or_a_database(world):
    del world.settings["SLACK_BOT_TOKEN"], world.settings["SLACK_APP_TOKEN"]
    findings = await doctor(world)
    assert with_status(findings, "fail").keys() == {"slack"}
    assert "or set SLACK_SIGNING_SECRET" in findings["slack"][1]
    assert findings["agent default"][0] == "ok"
    assert "NOORLE_TOKEN expires in 365 days" in with_status(findings, "warn")["credential default"]
    assert not list(world.folder.glob("bridge.db*"))


@sqlite_only
@pytest.mark.parametrize("kind", ["An API key", "A service account"])
async def test_a_credential_that_cannot_approve_is_a_warning(world, kind):
    agent = world.agent
    world.use_http()
    world.settings |= {"NOORLE_TOKEN": agent.api_key, "NOORLE_CLIENT_ID": agent.client_id}
    if kind == "A service account":
        world.settings["NOORLE_CLIENT_SECRET"] = agent.client_secret
    findings = await doctor(world)
    assert not with_status(findings, "fail")
    assert (
        f"{kind} can chat, but only a user" in with_status(findings, "warn")["credential default"]
    )


@sqlite_only
async def test_a_login_that_has_ended_or_does_not_open_fails(world):
    await log_in(world)
    world.agent.revoke_logins()
    assert "noorle-bridge login" in with_status(await doctor(world), "fail")["agent default"]
    world.settings["BRIDGE_SECRET_KEY"] = KEY[::-1]
    assert "BRIDGE_SECRET_KEY" in with_status(await doctor(world), "fail")["credential default"]


@sqlite_only
@pytest.mark.parametrize(("code", "status"), [(-32001, "ok"), (-32603, "ok"), (500, "fail")])
async def test_an_agent_s_own_error_may_come_with_http_500(world, code, status):
    error = {"jsonrpc": "2.0", "id": 1, "error": {"code": code, "message": "No such task"}}
    async with serving(lambda: web.json_response(error, status=500)) as (url, _):
        world.settings["NOORLE_AGENT"] = url
        found, detail = (await doctor(world))["agent default"]
    assert (found, str(code) in detail) == (status, True)
