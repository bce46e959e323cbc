"""A bridge that cannot store a message says so, and leaves the message with Slack."""

import resource

import pytest

from tests.operations.test_health import readiness
from tests.reliability.outage import sqlite_locked
from tests.scripts import says
from tests.world import ALICE, GENERAL, sqlite_only

pytestmark = sqlite_only


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
async def test_a_full_disk_fails_readiness_and_a_redelivery_is_answered(world):
    world.expects_bugs = True
    world.agent.script, world.slack.retry_delays = says("Hello."), ()
    process = await world.spawn()
    usual = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    await readiness(process.port, 503, database="unavailable")
    question = await world.slack.say(ALICE, GENERAL, f"{world.slack.mention} hi")
    await world.until(lambda: world.logged("not acknowledged"))
    assert not question.is_acked
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)
    await readiness(process.port, 200)
    await world.slack.redeliver(question)
    assert await world.ended() == ["completed"]


async def test_a_locked_file_fails_readiness(world):
    await world.start()
    async with sqlite_locked(world.folder):
        await readiness(world.port, 503, database="unavailable")
    await readiness(world.port, 200)
