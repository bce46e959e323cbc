import asyncio
import json
import os
import pty
import subprocess
import sys

from tests.operations.helpers import fetch, started
from tests.world import ALICE, GENERAL, sqlite_only


async def test_logs_are_json_with_ids_and_without_text_or_tokens(world):
    async def script(run):
        await run.say("hush answer")
        await run.gate("hush_tool", {"hush": 1})
        await run.fail("hush failure")

    world.agent.script = script
    world.use_http()
    process = await world.spawn()
    world.slack.fail("chat.postMessage", "500")
    question = await world.mention("hush question")
    await world.slack.click(ALICE, await world.card(question), "Approve")
    await world.ended()
    await fetch(process.port, "/slack/events?hush", "POST", data="hush body")
    assert await process.stop() == 0

    assert all({"level", "timestamp"} <= entry.keys() for entry in process.logs)
    (ended,) = world.logged("turn ended")
    assert ended["task"] == world.agent.runs[0].task_id
    for name in ("thread", "turn"):
        assert GENERAL in ended[name]
        assert question.ts in ended[name]
    for secret in (
        "hush",
        world.slack.bot_token,
        world.slack.signing_secret,
        world.agent.user_token,
    ):
        assert secret not in str(process.logs)


@sqlite_only
async def test_a_terminal_gets_readable_lines(world):
    screen, terminal = pty.openpty()
    async with started(world, "run", stderr=terminal):
        os.close(terminal)
        with open(screen, "rb") as lines:
            line = await asyncio.to_thread(lines.readline)
    assert b"ready" in line
    assert b"transport" in line
    assert b"{" not in line


def test_libraries_and_exceptions_give_their_place_but_not_their_payload():
    program = """
import logging, structlog
from bridge.logs import configure_logs

configure_logs()
text = "hu" + "sh"
logging.getLogger("slack_bolt").info(f"Received {text}")
logging.getLogger("slack_sdk").warning(f"Failed to connect (error: {text})")
logging.getLogger("aiohttp").warning("Bad request from %s", text)
try:
    raise KeyError(text)
except KeyError as error:
    logging.getLogger("asyncio").exception(f"Task failed\\n{text}")
    structlog.get_logger().error("ours", exc_info=error)
"""
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    entries = [json.loads(line) for line in printed.splitlines()]
    assert "hush" not in printed
    assert [entry.get("logger") for entry in entries] == ["slack_sdk", "aiohttp", "asyncio", None]
    assert entries[0]["event"] == "Failed to connect"
    assert all(entry["exception"].endswith("KeyError") for entry in entries[2:])
