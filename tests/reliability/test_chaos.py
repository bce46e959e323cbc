import pytest

from benchmarks.chaos.run import run_chaos
from tests.world import sqlite_only

pytestmark = pytest.mark.timeout(400)


async def test_a_short_seed_breaks_no_promise(database_url):
    report = await run_chaos("postgres" if database_url else "sqlite", turns=40, seed=1)
    assert report.violations == []
    assert report.acknowledged == 40
    assert report.decisions
    assert all(report.faults[kind] for kind in ("kill -9", "SIGTERM", "freeze"))


@sqlite_only
async def test_the_checks_catch_a_broken_dedupe(database_url):
    report = await run_chaos("sqlite", turns=1, seed=1, breaks_dedupe=True)
    assert any("the agent ran" in violation for violation in report.violations)
    assert any("doubled" in violation for violation in report.violations)
