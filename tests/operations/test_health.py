import asyncio
import json
import math

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.operations.helpers import eventually, fetch, hello, refund
from tests.postgres import Postgres
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only
TOKEN = "scrape-me"


@pytest.fixture(params=["socket", "http"])
def transport(request, world):
    if request.param == "http":
        world.use_http()


async def readiness(port, status, **checks):
    async def probe():
        found, text = await fetch(port, "/readyz")
        return found == status and checks.items() <= json.loads(text).items()

    await eventually(probe)
    assert (await fetch(port, "/healthz"))[0] == 200


async def measures(port):
    status, text = await fetch(port, "/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    assert status == 200
    samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
    return {" ".join([s.name, *s.labels.values()]): s.value for s in samples}


async def test_an_expired_token_fails_readiness_and_metrics_are_off(world, transport):
    world.expects_refusals = True
    await world.start(hello)
    await readiness(world.port, 200, slack="ok", database="ok")
    assert (await fetch(world.port, "/metrics", headers={"Authorization": "Bearer "}))[0] == 404

    world.slack.expire(world.slack.bot_token)
    await world.mention("hi")
    await readiness(world.port, 503, slack="token_expired")
    assert world.logged("SLACK_BOT_TOKEN")[0]["cause"] == "token_expired"
    assert world.slack.bot_token not in str(world.all_logs())


@pytest.mark.parametrize(
    "event", [{"type": "app_uninstalled"}, {"type": "tokens_revoked", "tokens": {"bot": ["U0BOT"]}}]
)
async def test_a_removed_app_fails_readiness_and_logs_the_remedy(world, transport, event):
    await world.start(hello)
    before_the_start = world.slack.payload(event) | {"event_time": 1}
    another = world.slack.payload({"type": "tokens_revoked", "tokens": {"oauth": [ALICE]}})
    for payload in (before_the_start, another):
        await world.slack.fire([payload]).acked()
    await readiness(world.port, 200)
    await (await world.slack.send_event(event)).acked()
    await readiness(world.port, 503, slack=event["type"])
    assert [entry["cause"] for entry in world.logged("install the app again")] == [event["type"]]


async def test_dropped_events_are_logged_with_the_remedy_and_the_bot_stays_ready(world, transport):
    await world.start(hello)
    async with asyncio.timeout(5):
        await (await world.slack.limit_events()).acked()
    assert world.logged("remove the bot from busy channels")[0]["cause"] == "app_rate_limited"
    await readiness(world.port, 200)


async def test_a_dead_socket_fails_readiness_until_it_is_replaced(world):
    await world.start(hello, timing={"ping": 0.3})
    world.slack.fail("apps.connections.open", "500", times=1000)
    world.slack.mute_sockets()
    await readiness(world.port, 503, slack="not connected")
    world.slack.heal()
    await readiness(world.port, 200)


@pytest.mark.usefixtures("postgres")
async def test_a_database_outage_fails_readiness_but_not_the_metrics(world):
    with Postgres() as server:
        world.settings |= {"DATABASE_URL": server.new_database(), "BRIDGE_METRICS_TOKEN": TOKEN}
        process = await world.spawn()
        await asyncio.to_thread(server.stop)
        await readiness(process.port, 503, database="unavailable")
        assert math.isnan((await measures(process.port))["bridge_open_gates"])
        await asyncio.to_thread(server.start)
        await readiness(process.port, 200)
        await process.stop()
    assert all("level" in entry for entry in process.logs)


async def test_metrics_need_their_token_and_follow_the_work(world, transport):
    go_on = asyncio.Event()

    async def script(run):
        await run.say("Looking.")
        await go_on.wait()
        await (refund if run.earlier else hello)(run)

    async def reaches(name, value):
        async def probe():
            return (await measures(port)).get(name) == value

        await eventually(probe)

    world.agent.script = script
    world.settings["BRIDGE_METRICS_TOKEN"] = TOKEN
    port = (await world.spawn()).port
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer é"}):
        assert (await fetch(port, "/metrics", headers=headers))[0] == 401
    before = await measures(port)
    assert before["bridge_open_gates"] == before["bridge_first_text_seconds_count"] == 0

    world.slack.fail("chat.postMessage", "429")
    question = await world.mention("hi")
    await world.shows(question, "Looking.")
    await world.say("refund it", under=question)
    await reaches("bridge_queue_depth", 1)
    go_on.set()
    card = await world.card(question)
    await reaches("bridge_open_gates", 1)
    await world.slack.click(ALICE, card, "Approve")
    await reaches("bridge_turns_total default completed", 2)

    after = await measures(port)
    assert after["bridge_open_gates"] == after["bridge_queue_depth"] == 0
    assert after["bridge_slack_429s_total chat.postMessage"] == 1
    assert after["bridge_first_text_seconds_count"] == 2
    assert after["bridge_turn_seconds_count default"] == 2
    assert after["bridge_lag_seconds_count"] > before["bridge_lag_seconds_count"]
    budget = "bridge_budget_left chat.postMessage"
    assert after[budget] < before[budget]
