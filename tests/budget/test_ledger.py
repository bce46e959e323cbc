"""The real ledger, on both databases."""

import asyncio
import contextlib
from dataclasses import replace

import pytest

from bridge.config.policy import SLACK_LIMITS
from bridge.sandbox.slack import SlackSandbox
from bridge.slack.api import Slack, web_client
from bridge.slack.ratelimit.budget import POST, Rank
from bridge.slack.ratelimit.pacer import Pacer
from bridge.store.database import Database
from bridge.store.ledger import SpendLedger
from tests.world import GENERAL


@pytest.fixture
async def database(database_url, tmp_path):
    url = database_url or f"sqlite:///{tmp_path / 'bridge.db'}"
    database = Database(url.replace("postgresql:", "postgresql+psycopg:"))
    await database.open()
    yield database
    await database.close()


async def test_a_round_is_refused_until_the_other_replicas_is_read(database):
    ours, theirs = SpendLedger(database), SpendLedger(database)
    assert await theirs.append({"at": 1})
    assert not await ours.append({"at": 2})
    assert await ours.read_new() == [{"at": 1}]
    assert await ours.append({"at": 3})
    assert await theirs.read_new() == [{"at": 3}]
    assert await ours.read_new() == []


async def test_racing_pacers_hand_out_one_limit_between_them(database):
    limits = SLACK_LIMITS | {"reactions.add": 10}
    pacers = [Pacer(limits, 3600, SpendLedger(database)) for _ in range(3)]

    async def spend(pacer):
        return sum([await pacer.take("reactions.add", rank=Rank.OPTIONAL) for _ in range(10)])

    async with asyncio.TaskGroup() as group:
        running = [group.create_task(pacer.run()) for pacer in pacers]
        granted = await asyncio.gather(*map(spend, pacers))
        for task in running:
            task.cancel()
    assert sum(granted) == 10


async def test_a_post_that_is_held_up_after_its_permit_gets_no_429(database):
    has_posted = asyncio.Event()

    async def post(slack):
        await slack.attempt(POST, channel=GENERAL, text="Hello.")
        has_posted.set()

    async with contextlib.AsyncExitStack() as stack:
        sandbox = await stack.enter_async_context(SlackSandbox())
        client = await stack.enter_async_context(web_client(sandbox.bot_token, sandbox.api_url))
        pacers = [Pacer(SLACK_LIMITS, 60, SpendLedger(database)) for _ in range(2)]
        for pacer in pacers:
            stack.callback(asyncio.create_task(pacer.run()).cancel)
        held_up, prompt = (Slack(client, None, pacer, retry=0.05) for pacer in pacers)
        for pacer in pacers:
            await pacer.take(POST, GENERAL)
        await asyncio.gather(post(replace(held_up, before_call=has_posted.wait)), post(prompt))
    assert (len(sandbox.top_level(GENERAL)), sandbox.rate_limited) == (2, 0)
