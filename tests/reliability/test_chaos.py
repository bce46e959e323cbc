import asyncio
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.chaos import checks
from benchmarks.chaos.people import People
from benchmarks.chaos.plan import NEWCOMER, POLICY, Conversation, Repeats, plan, script_for
from benchmarks.chaos.run import run_chaos
from tests.world import OPS, sqlite_only

pytestmark = pytest.mark.timeout(400)


async def test_a_short_seed_breaks_no_promise(database_url):
    report = await run_chaos("postgres" if database_url else "sqlite", turns=40, seed=1)
    assert report.violations == []
    assert report.acknowledged == 40
    assert report.decisions
    assert report.alerts
    assert report.repeats
    assert report.personal
    assert all(report.faults[kind] for kind in ("kill -9", "SIGTERM", "freeze"))


@sqlite_only
async def test_the_checks_catch_a_broken_dedupe(database_url):
    report = await run_chaos("sqlite", turns=1, seed=1, breaks_dedupe=True)
    assert any("the agent ran" in violation for violation in report.violations)
    assert any("doubled" in violation for violation in report.violations)


async def raise_an_alert(world, **trigger):
    """Play one alert and its two repeats, with no faults but what `trigger` changes."""
    (planned,) = plan(1, Random(1))[0].jobs
    job = replace(planned, asker=None, seconds=0, trouble=None, repeats=Repeats(early=1, late=1))
    conversation = Conversation("alert", OPS, 0, [job])
    await world.start(script_for([job], Counter()), triggers=[POLICY["triggers"][0] | trigger])
    talk = asyncio.create_task(People(world, Counter(), False).converse(conversation))
    return talk, lambda: "\n".join(checks.violations(world, [conversation]))


@sqlite_only
async def test_the_checks_catch_a_repeat_that_runs(world):
    talk, violations = await raise_an_alert(world, key="no such key")
    await talk
    await world.ended(3)
    assert "the agent ran 3 times" in violations()
    assert "a repeat of its alert ran" in violations()
    assert "should get one link" in violations()


@sqlite_only
async def test_the_checks_catch_an_alert_that_never_runs(world):
    talk, violations = await raise_an_alert(world, pattern="no such alert")
    await world.until(lambda: "acknowledged and not answered" in violations())
    talk.cancel()


@sqlite_only
async def test_the_checks_catch_a_message_under_the_shared_login(world):
    (planned,) = plan(1, Random(1))[0].jobs
    job = replace(planned, asker=NEWCOMER.format(0), seconds=0, trouble=None)
    world.slack.add_user(job.asker, "Newcomer")
    await world.start(script_for([job], Counter()))
    job.message = await world.mention("job 0", by=job.asker)
    await world.ended()
    found = "\n".join(checks.violations(world, [Conversation("newcomer", OPS, 0, [job])]))
    assert "ran under the wrong login" in found
    assert "was not told which account" in found
