"""A native stream shows steps on one task card, which is gone at the end."""

import re

import pytest

from tests.answers.frames import call, result, working
from tests.scripts import Stepped
from tests.world import DM, sqlite_only

pytestmark = sqlite_only

# No message can grow by edits.
STREAMS_ONLY = {"limits": {"chat.update": 1}}


def reports(*parts):
    async def step(run):
        working(run, *parts)

    return step


def cards(message):
    return [block["title"] for block in message.blocks if block["type"] == "task_card"]


async def test_steps_keep_the_stream_and_cost_one_edit(world):
    agent = Stepped().then("Looking. ")
    await world.start(agent)
    question = await world.say("go", channel=DM)
    message = await world.shows(question, "Looking.")
    agent.then(reports(call("find", "1")))
    await world.shows(question, "find running")
    agent.then(reports(result("find", "1"), call("check", "2")))
    await world.shows(question, "check running")
    assert message.streaming
    assert cards(message) == ["check running · find done"]
    agent.end(reports(result("check", "2")), "Found.")
    await world.ended()
    assert re.fullmatch(r"Looking\. Found\.\n2 steps · \d+ s", *world.texts(question))
    assert world.slack.call_counts["chat.update"] == 1


@pytest.mark.parametrize("text", ["Found.", ""])
@pytest.mark.parametrize("restarts", [False, True])
async def test_a_stream_may_begin_with_a_step(world, text, restarts):
    agent = Stepped().then(reports(call("find", "1")))
    await world.start(agent, **STREAMS_ONLY)
    question = await world.mention("go")
    assert (await world.shows(question, "find running")).streaming
    if restarts:
        await world.restart()
    agent.end(reports(result("find", "1")), text)
    await world.ended()
    (message,) = world.slack.replies(question)
    assert (message.markdown, cards(message), message.streaming) == (text, [], False)


async def test_long_and_odd_names_fit_the_card_and_stay_text(world):
    names = ["<!channel> @here", "😀" * 300, "&" * 300, "<" * 300]
    agent = Stepped().then(reports(*(call(name, str(n)) for n, name in enumerate(names))))
    await world.start(agent, **STREAMS_ONLY)
    message = await world.shows(await world.mention("go"), "running")
    assert message.streaming
    assert "<" not in cards(message)[0]
