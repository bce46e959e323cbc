"""An agent's text shows once, wherever it was put."""

import asyncio

import pytest

from tests.answers.frames import thought, working
from tests.approvals.support import audit
from tests.world import sqlite_only

pytestmark = sqlite_only


async def answer_of(world, script):
    await world.start(script)
    root = await world.mention("hi")
    assert await world.ended() == ["completed"]
    return world.texts(root)


@pytest.mark.parametrize(
    "statuses",
    [
        ["It is 42."],
        ["It", " is", " 42", "."],
        ["It", "It is", "It is 42."],
        ["Looking it up...", "It is 42."],
        ["Searching the index", "Reading 3 pages", "It is 42."],
    ],
)
async def test_what_the_agent_last_said_while_working_is_the_answer(world, statuses):
    async def script(run):
        for text in statuses:
            await run.working(text)

    assert await answer_of(world, script) == ["It is 42."]


@pytest.mark.parametrize("ending", ["artifact", "closing message"])
async def test_tokens_grow_in_place_and_give_way_to_the_real_answer(world, ending):
    go = asyncio.Event()

    async def script(run):
        for token in ("It", " may", " be", " 41"):
            await run.working(token)
        await go.wait()
        await (run.say if ending == "artifact" else run.complete)("It is 42.")

    await world.start(script)
    root = await world.mention("hi")
    message = await world.shows(root, "It may be")
    go.set()
    await world.ended()
    assert world.texts(root) == ["It is 42."]
    assert world.slack.replies(root) == [message]


@pytest.mark.parametrize("again", ["artifact", "closing message", "both"])
async def test_streamed_text_that_is_repeated_whole_shows_once(world, again):
    async def script(run):
        for chunk in ("It is", " 42."):
            await run.say(chunk, artifact="streamed")
        if again != "closing message":
            await run.say("It is 42.", artifact="final")
        await run.complete(None if again == "artifact" else "It is 42.")

    assert await answer_of(world, script) == ["It is 42."]


@pytest.mark.parametrize("key", ["adk_thought", "thought"])
async def test_thoughts_show_nowhere(world, key):
    async def script(run):
        working(run, thought("SECRET one", key))
        await run.send_parts([thought("SECRET two", key), {"text": "Let me see."}])
        request = {"data": {"gate_id": "g1", "tool": "refund", "arguments": {}}}
        data = {"data": {"reasoning": "SECRET four"}, "metadata": {key: True}}
        await run.park([thought("SECRET three", key), data, request])

    await world.start(script)
    root = await world.mention("hi")
    await world.card(root)
    assert "Let me see." in world.texts(root)[0]
    assert "SECRET" not in repr([world.slack.calls, audit(world), world.logs])


async def test_a_file_with_no_name_gets_one_from_its_type(world):
    await answer_of(world, lambda run: run.send_parts([{"raw": "aGk=", "mediaType": "image/png"}]))
    (message,) = [each for each in world.slack.messages.values() if each.files]
    assert [file["name"] for file in message.files] == ["file.png"]


async def test_tokens_that_a_restart_lost_are_said_to_be_missing(world):
    go, gone = asyncio.Event(), asyncio.Event()

    async def script(run):
        for token in ("The", " first", " half", " "):
            await run.working(token)
        await go.wait()
        for token in ("and", " the", " second."):
            await run.working(token)
        await run.complete()
        gone.set()

    await world.start(script)
    root = await world.mention("hi")
    await world.shows(root, "The first half")
    await world.stop()
    go.set()
    await gone.wait()
    await world.start()
    await world.ended()
    shown = "\n".join(world.texts(root))
    assert shown.count("The first half") == 1
    assert "may be missing" in shown


async def test_a_progress_line_gives_way_to_a_file(world):
    async def script(run):
        await run.working("Generating report...")
        await run.send_parts([{"raw": "aGk=", "filename": "report.txt"}])

    assert "Generating" not in "".join(await answer_of(world, script))


@pytest.mark.parametrize(
    ("script", "shown"),
    [
        (lambda run: run.complete("Task completed successfully"), "Task completed successfully"),
        (lambda run: run.send_parts([{"data": {"id": "a" * 32, "value": 42}}]), '"value": 42'),
    ],
)
async def test_what_one_framework_hides_is_still_another_agent_s_answer(world, script, shown):
    assert shown in (await answer_of(world, script))[0]


async def test_a_line_from_before_a_dropped_stream_does_not_pass_for_the_answer(world):
    go = asyncio.Event()

    async def script(run):
        await run.working("Searching...")
        await go.wait()
        await run.drop()
        await run.working("It is 42.")
        await run.complete()

    await world.start(script)
    root = await world.mention("hi")
    await world.shows(root, "Searching")
    go.set()
    await world.ended()
    assert "may be missing" in "".join(world.texts(root))


async def test_an_artifact_makes_up_for_tokens_that_were_lost(world):
    go = asyncio.Event()

    async def script(run):
        await run.working()
        await run.drop()
        await go.wait()
        await run.working("It is")
        await run.working(" 42.")
        await run.say("It is 42.")

    await world.start(script)
    root = await world.mention("hi")
    await world.shows(root, "Working on it")
    go.set()
    await world.ended()
    assert world.texts(root) == ["It is 42."]
