"""The real ledger, on both databases."""

import asyncio

import pytest

from bridge.config.policy import SLACK_LIMITS
from bridge.slack.ratelimit.budget import Rank
from bridge.slack.ratelimit.pacer import Pacer
from bridge.store.database import Database
from bridge.store.ledger import SpendLedger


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
