"""A replica that is frozen, taken over, and then wakes up."""

import asyncio
import signal

import aiohttp
import pytest
from aiohttp import web

from tests.reliability.scenes import deliver_to, ended, postgres_only, use_http_on_any_port

pytestmark = postgres_only


class SlowWire:
    """One replica's way to the sandbox Slack, on which a call can be held up."""

    def __init__(self, slack):
        self.calls = []
        self.holds = None
        self.holding, self.let_through, self.landed = (asyncio.Event() for _ in range(3))
        self._slack = slack

    async def forward(self, request):
        method, body = request.match_info["method"], await request.read()
        self.calls.append(method)
        if held := method == self.holds:
            self.holding.set()
            await self.let_through.wait()
        headers = {
            name: request.headers.get(name, "") for name in ("Authorization", "Content-Type")
        }
        url = self._slack.api_url + method
        async with aiohttp.request(
            "POST", url, params=request.query, data=body, headers=headers
        ) as reply:
            answer = await reply.json()
        if held:
            self.landed.set()
        return web.json_response(answer, headers={"x-oauth-scopes": "chat:write"})


@pytest.fixture
async def wire(world):
    wire = SlowWire(world.slack)
    app = web.Application()
    app.router.add_route("*", "/{method}", wire.forward)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    wire.url = f"http://127.0.0.1:{runner.addresses[0][1]}/"
    yield wire
    await runner.cleanup()


@pytest.mark.parametrize("late_call", ["chat.postMessage", "chat.update"])
async def test_it_starts_no_call_and_the_one_under_way_is_repaired(world, wire, late_call):
    more, rest = asyncio.Event(), asyncio.Event()

    async def script(run):
        await run.say("One,")
        await more.wait()
        await run.say(" two,")
        await rest.wait()
        await run.say(" three.")

    world.agent.script = script
    # Slack must take the late call, however soon after the new holder's it comes.
    world.slack.rate_limits = False
    use_http_on_any_port(world)
    # A repair waits four times this, which leaves room to count the calls before it.
    world.configure(timing={"retry": 0.25})
    world.settings["SLACK_API_URL"], wire.holds = wire.url, late_call
    sleeper = await world.spawn()
    deliver_to(world, sleeper.port)
    question = await world.mention("count")
    await world.until(lambda: wire.holding.is_set() or world.slack.replies(question))
    more.set()
    await world.until(wire.holding.is_set)
    sleeper.send(signal.SIGSTOP)

    world.settings["SLACK_API_URL"] = world.slack.api_url
    await world.start()
    deliver_to(world, world.port)
    rest.set()
    await ended(world, 1)
    (answer,) = world.slack.replies(question)
    wire.let_through.set()
    await world.until(wire.landed.is_set)
    assert world.texts(question) != ["One, two, three."]

    calls, requests = len(wire.calls), len(world.agent.requests)
    sleeper.send(signal.SIGCONT)
    await world.until(lambda: world.logged("taken this thread over"), 30)
    assert (len(wire.calls), len(world.agent.requests)) == (calls, requests)
    wire.holds = None

    await world.until(lambda: world.texts(question) == ["One, two, three."], 30)
    assert world.slack.replies(question) == [answer]
    assert await world.ended() == ["completed"]
    assert len(world.agent.runs) == 1
