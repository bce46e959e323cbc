import os
import sys
import traceback

import pytest
import structlog
from hypothesis import HealthCheck, settings

from bridge.sandbox.agent import AgentSandbox
from bridge.sandbox.slack import SlackSandbox
from bridge.slack.manifest import SCOPES
from tests.postgres import Postgres, find_binaries
from tests.world import MINUTE, World

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def postgres():
    if find_binaries() is None:
        if os.environ.get("CI"):
            pytest.fail("PostgreSQL is not installed, and CI never skips it")
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """None stands for the default, a SQLite file in the working folder."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return None


@pytest.fixture
def logs():
    entries = []

    def keep(_, level, entry):
        entries.append({"level": level, **entry})
        if error := entry.get("exc_info"):
            traceback.print_exc() if error is True else traceback.print_exception(error)
        return f"{level} {entry}"

    # A command that is run in this process swaps sys.stdout, and must not get the bridge's lines.
    printer = structlog.PrintLoggerFactory(sys.stdout)
    structlog.configure([structlog.contextvars.merge_contextvars, keep], logger_factory=printer)
    return entries


@pytest.fixture
async def world(tmp_path, database_url, logs):
    # Only the manifest's scopes, so every test also shows that they suffice.
    sandbox = SlackSandbox(scopes=set(SCOPES), minute=MINUTE, retry_delays=(0.2, 1, 2, 4, 8))
    async with sandbox as slack, AgentSandbox() as agent:
        world = World(slack, agent, tmp_path, database_url, logs)
        try:
            yield world
        finally:
            await world.close()
    world.check()
