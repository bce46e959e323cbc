"""Whatever shape an agent's reply takes, the thread shows its answer once."""

import asyncio

import pytest

from tests.peers.sdk_agent import BARE, CHUNKS, FAILURE, sdk_agent
from tests.scripts import Stepped, says
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only


async def only_in_artifact(run):
    await run.say("It is 42.")


async def only_in_status(run):
    await run.complete("It is 42.")


async def in_both(run):
    await run.say("It is 42.")
    await run.complete("It is 42.")


async def as_bare_message(run):
    await run.reply("It is 42.")


async def as_chunks_then_message(run):
    await run.say("It is ")
    await run.say("42.")
    await run.reply("It is 42.")


async def repeated_by_the_final_task(run):
    for chunk in ("It i", "s 4", "2."):
        await run.say(chunk)
    artifact = {"artifactId": "answer", "parts": [{"text": "It is 42."}]}
    status = {"state": "TASK_STATE_COMPLETED"}
    await run.frame({"task": {"id": run.task_id, "status": status, "artifacts": [artifact]}})


async def after_a_replaced_draft(run):
    await run.say("Draft")
    await asyncio.sleep(0.2)
    await run.say("It is 42.", append=False)


async def among_things_unknown(run):
    await run.working("Looking it up")
    await run.frame(": keep-alive\n\nevent: ping\ndata: ping\n\ndata:\n\nretry: 5\n\n")
    await run.frame({"somethingNew": {"a": 1}})
    await run.frame(
        {"statusUpdate": {"status": {"state": "TASK_STATE_NEW", "message": None}, "x": 1}}
    )
    await run.say("It is 42.")


@pytest.mark.parametrize("way", ["stream", "task first", "json", "no streaming"])
@pytest.mark.parametrize(
    "script",
    [
        only_in_artifact,
        only_in_status,
        in_both,
        as_bare_message,
        as_chunks_then_message,
        repeated_by_the_final_task,
        after_a_replaced_draft,
        among_things_unknown,
    ],
)
async def test_the_answer_shows_exactly_once(world, script, way):
    world.agent.opens_with_task = way == "task first"
    world.agent.json_replies = way == "json"
    world.agent.streaming = way != "no streaming"
    await world.start(script)
    question = await world.mention("what is it?")
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["It is 42."]
    assert len(world.agent.runs) == 1


async def test_last_chunk_ends_an_artifact_and_not_the_task(world):
    async def script(run):
        await run.say("```py\nx = 1", artifact="code", last=True)
        await run.say("And the notes.", artifact="notes", last=True)

    await world.start(script)
    question = await world.mention("go")
    await world.ended()
    assert world.texts(question) == ["```py\nx = 1\n```\n\nAnd the notes."]


async def test_a_message_in_mid_task_does_not_hide_the_closing_answer(world):
    async def script(run):
        await run.working()
        await run.reply("Let me check.")
        await run.complete("It is 42.")

    await world.start(script)
    question = await world.mention("go")
    await world.ended()
    assert world.texts(question) == ["Let me check.\n\nIt is 42."]


async def test_a_park_that_says_nothing_cannot_be_approved(world):
    async def script(run):
        await run.working("List the staging tables")
        await run.frame({"statusUpdate": {"status": {"state": "TASK_STATE_INPUT_REQUIRED"}}})
        await asyncio.Event().wait()

    await world.start(script)
    question = await world.mention("go")
    card = await world.shows(question, "is waiting for an answer")
    assert not card.buttons


async def test_an_emoji_split_over_two_chunks_is_whole(world):
    await world.start(says("Hi \ud83d", "\ude00!", pause=0.1))
    question = await world.mention("go")
    await world.ended()
    assert world.texts(question) == ["Hi 😀!"]


async def test_an_agent_that_refuses_streams_is_asked_for_one_only_once(world):
    world.agent.streaming = False
    await world.start(says("Done."))
    for count in (1, 2):
        await world.mention("go")
        await world.ended(count)
    assert len(world.agent.calls("SendStreamingMessage")) == 1
    assert len(world.agent.calls("SendMessage")) == 2


async def test_a_silent_agent_gets_a_placeholder_that_becomes_the_answer(world):
    agent = Stepped().then(lambda run: run.working())
    await world.start(agent, timing={"silence": 0.1})
    question = await world.mention("think hard")
    placeholder = await world.shows(question, "Working on it")
    agent.then(lambda run: run.working("Reading the <!channel> ledger"))
    await world.shows(question, "ledger")
    await world.until(lambda: len(world.agent.calls("GetTask")) >= 3)
    agent.end("At last.")
    assert await world.ended() == ["completed"]
    assert world.slack.replies(question) == [placeholder]
    assert placeholder.shown == "At last."
    assert not world.agent.calls("SubscribeToTask")


async def test_a_progress_line_under_the_text_goes_away(world):
    agent = Stepped().then("So far.", lambda run: run.working("Checking stock"))
    await world.start(agent)
    question = await world.mention("go")
    await world.shows(question, "Checking stock")
    agent.end()
    await world.ended()
    assert world.texts(question) == ["So far."]


@pytest.mark.parametrize("streaming", [True, False])
async def test_against_the_a2a_sdks_own_server(world, streaming):
    async with sdk_agent(streaming) as peer:
        world.settings["NOORLE_AGENT"] = peer.url
        await world.start()
        plain, bare, failed = [await world.mention(text) for text in ("hi", "bare", "fail")]
        await world.ended(3)
        assert world.texts(plain) == ["".join(CHUNKS)]
        assert world.texts(bare) == [BARE]
        assert world.texts(failed)[0] == "Opening the ledger."
        assert FAILURE in world.texts(failed)[1]

        await world.say("gate", under=plain)
        await world.slack.click(ALICE, await world.card(plain), "Approve")
        await world.ended(4)
        assert world.texts(plain)[1] == "The order qualifies."
        assert world.texts(plain)[3:] == ["Refunded."]
        assert peer.replies[0]["contextId"] == peer.messages[-1]["contextId"]
        await world.stop()


async def test_stop_cancels_a_task_on_the_a2a_sdks_own_server(world):
    async with sdk_agent() as peer:
        world.settings["NOORLE_AGENT"] = peer.url
        await world.start()
        question = await world.mention("slow")
        await world.shows(question, "tick1")
        await world.mention("stop", under=question)
        await world.shows(question, "Stopped by")
        assert len(peer.cancelled) == 1
        await world.stop()
