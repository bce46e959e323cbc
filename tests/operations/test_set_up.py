"""`run` refuses a wrong set-up in one line that names the setting."""

import socket

import pytest

from tests.operations.helpers import ask, hello, nowhere, refused
from tests.world import sqlite_only

pytestmark = sqlite_only


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "SLACK_BOT_TOKEN is not set. Copy the Bot User"),
        ({"NOORLE_AGENT": ""}, "NOORLE_AGENT is not set"),
        ({"SLACK_BOT_TOKEN": "xapp-hush", "SLACK_APP_TOKEN": "xoxb-hush"}, "Swap"),
        ({"SLACK_BOT_TOKEN": "xoxb-hush"}, "SLACK_BOT_TOKEN: Slack refuses it (invalid_auth)"),
        ({"SLACK_APP_TOKEN": "xapp-hush"}, "SLACK_APP_TOKEN: Slack refuses it (invalid_auth)"),
        ({"DATABASE_URL": "postgres://me:hush@127.0.0.1:port/x"}, "DATABASE_URL is not a valid"),
        ({"DATABASE_URL": "sqlite:///no/such/folder/x.db"}, "not a folder that the bridge can"),
        ({"DYNO": "web.1"}, "this host wipes its disk"),
    ],
)
async def test_a_wrong_variable(world, changes, expected):
    world.expects_refusals = True
    world.settings |= changes
    line = await refused(world, "run")
    assert expected in line
    assert "hush" not in line
    assert not (world.folder / "no").exists()


async def test_a_slack_that_is_not_there(world):
    world.settings["SLACK_API_URL"] = nowhere()
    assert "SLACK_API_URL: cannot reach Slack" in await refused(world, "run")


async def test_a_database_that_is_not_there(world):
    world.settings["DATABASE_URL"] = nowhere().replace("http://", "postgres://me:hush@") + "x"
    line = await refused(world, "run")
    assert "DATABASE_URL: cannot use the database" in line
    assert "hush" not in line


async def test_a_port_in_use(world):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        world.settings["PORT"] = str(taken.getsockname()[1])
        assert "PORT: cannot listen" in await refused(world, "run")


async def test_a_second_process_on_one_sqlite_file_leaves_the_first_running(world):
    await world.start(hello)
    assert "another bridge is using this SQLite file" in await refused(world, "run")
    assert await ask(world) == "completed"


async def test_postgres_is_welcome_on_a_wiped_disk(world, postgres):
    url = postgres.new_database().replace("postgresql://", "postgres://")
    world.settings |= {"DYNO": "web.1", "DATABASE_URL": url}
    await world.start(hello)
    assert await ask(world) == "completed"
    assert not list(world.folder.glob("*.db*"))
