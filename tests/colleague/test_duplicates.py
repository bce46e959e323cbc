"""One message is one run and one reply, in the place where it was asked."""

import asyncio

import pytest

from bridge.threads import inbox
from tests.colleague.scripts import (
    Busy,
    ask,
    busy_thread,
    echo,
    joined_thread,
    requests,
    turn_ended,
)
from tests.world import ALICE, GENERAL, sqlite_only


@pytest.mark.parametrize("first", ["message", "app_mention"])
async def test_a_mention_that_arrives_as_two_events_runs_once(world, first):
    await world.start(echo)
    question = await world.slack.say(ALICE, GENERAL, f"{world.slack.mention} hi", deliver=False)
    assert len(question.payloads) == 2
    for payload in sorted(question.payloads, key=lambda p: p["event"]["type"] != first):
        await world.slack.fire([payload]).acked()
    await ask(world, "next")
    await turn_ended(world, question)
    assert sorted(requests(world)) == ["Alice: hi", "Alice: next"]
    assert world.texts(question) == ["Heard Alice: hi"]
    assert not world.slack.ephemerals
    assert not world.slack.call_counts["reactions.add"]


@pytest.mark.parametrize("first", ["message", "app_mention", None])
async def test_the_files_that_only_one_twin_holds_arrive(world, first, monkeypatch):
    # A busy machine must not make the second event late. Its arrival ends the wait.
    monkeypatch.setattr("bridge.threads.inbox._WAIT_FOR_TWIN", 60)
    await world.start(echo)
    slack, text = world.slack, f"{world.slack.mention} look"
    files = [slack.add_file("a.txt", b"abc", "text/plain")]
    question = await slack.say(ALICE, GENERAL, text, files=files, deliver=False)
    assert sorted("files" in payload["event"] for payload in question.payloads) == [False, True]
    in_order = sorted(question.payloads, key=lambda p: p["event"]["type"] != first)
    for payloads in [[each] for each in in_order] if first else [in_order]:
        await slack.fire(payloads).acked()
        await asyncio.sleep(0.15)
    await turn_ended(world, question)
    assert [run.files for run in world.agent.runs] == [{"a.txt": b"abc"}]


@pytest.mark.parametrize("meanwhile", ["the last answer ends", "a reply comes"])
async def test_nothing_else_in_the_thread_starts_a_mention_before_its_twin(
    world, monkeypatch, meanwhile
):
    monkeypatch.setattr(inbox, "_WAIT_FOR_TWIN", 20)
    root, busy = await busy_thread(world)
    slack, text = world.slack, f"{world.slack.mention} look"
    files = [slack.add_file("a.txt", b"abc", "text/plain")]
    question = await slack.say(ALICE, GENERAL, text, root.ts, files=files, deliver=False)
    mention, twin = sorted(question.payloads, key=lambda p: p["event"]["type"])
    await slack.fire([mention]).acked()
    if meanwhile == "a reply comes":
        await world.say("thanks", under=root)
    busy.finish()
    await world.ended()
    await asyncio.sleep(0.3)
    await slack.fire([twin]).acked()
    await turn_ended(world, question)
    assert world.agent.runs[1].files == {"a.txt": b"abc"}


@sqlite_only
@pytest.mark.parametrize("first", ["message", "app_mention"])
async def test_only_a_mention_that_comes_alone_waits_and_it_outlasts_a_restart(
    world, monkeypatch, first
):
    monkeypatch.setattr(inbox, "_WAIT_FOR_TWIN", 4)
    await world.start(echo)
    text = f"{world.slack.mention} hi"
    alone, paired = [await world.slack.say(ALICE, GENERAL, text, deliver=False) for _ in range(2)]
    await world.slack.fire([p for p in alone.payloads if p["event"]["type"] != "message"]).acked()
    for payload in sorted(paired.payloads, key=lambda p: p["event"]["type"] != first):
        await world.slack.fire([payload]).acked()
    await turn_ended(world, paired)
    assert len(world.agent.runs) == 1
    await world.restart()
    assert await turn_ended(world, alone) == "completed"


async def test_a_mention_whose_twin_never_comes_is_answered(world):
    world.slack.scopes.remove("channels:history")
    await world.start(echo)
    assert (await ask(world, "hi")).request == "Alice: hi"


@sqlite_only
async def test_a_linked_message_that_slack_attaches_late_joins_a_waiting_turn(world):
    root, busy = await busy_thread(world)
    question = await world.mention("see <https://a.invalid/archives/C1/p1>", under=root)
    linked = {"is_msg_unfurl": True, "author_id": ALICE, "text": "It is down", "title": ""}
    await (await world.slack.unfurl(question, **linked)).acked()
    await world.until(lambda: question.reactions)
    busy.finish()
    await turn_ended(world, question)
    assert "Linked message from Alice:\n> It is down" in requests(world)[-1]


@sqlite_only
async def test_previews_and_edits_before_during_and_after_start_no_run(world):
    busy, slack = Busy(), world.slack
    await world.start(busy)
    root = await slack.say(ALICE, GENERAL, f"{slack.mention} slow", deliver=False)

    async def change():
        await (await slack.unfurl(root)).acked()
        await (await slack.edit(root, f"{slack.mention} changed")).acked()

    await change()
    await slack.fire(root.payloads).acked()
    await world.shows(root, "So far")
    await change()
    busy.finish()
    await world.ended()
    await change()
    await ask(world, "next", under=root)
    assert requests(world) == ["Alice: slow", "Alice: next"]


async def test_a_redelivery_runs_nothing_with_or_without_a_restart(world):
    root = await joined_thread(world)
    await (await world.slack.redeliver(root)).acked()
    await world.restart()
    await (await world.slack.redeliver(root)).acked()
    await ask(world, "next", under=root)
    assert world.texts(root) == ["Heard Alice: hello", "Heard Alice: next"]
    assert len(world.agent.runs) == 2


@sqlite_only
async def test_an_answer_that_is_its_own_first_chunk_shows_once(world):
    await world.start(lambda run: run.say("Done."))
    root = await world.mention("do it")
    await world.ended()
    assert world.texts(root) == ["Done."]


@sqlite_only
async def test_answers_finished_in_reverse_are_under_their_own_questions(world):
    busy = Busy()

    async def script(run):
        await busy.go[run.request].wait()
        await echo(run)

    await world.start(script)
    roots = [await world.mention(str(number)) for number in range(3)]
    await world.until(lambda: all(map(world.slack.replies, roots)))
    for number in (2, 1, 0):
        busy.finish(f"Alice: {number}")
        await turn_ended(world, roots[number])
    assert [world.texts(root) for root in roots] == [[f"Heard Alice: {n}"] for n in range(3)]


@sqlite_only
async def test_a_root_deleted_before_any_reply_leaves_nothing_at_top_level(world):
    busy = Busy()

    async def script(run):
        await run.working()
        await (await world.slack.delete(world.slack.top_level(GENERAL)[0])).acked()
        await busy(run)

    world.expects_refusals = True
    await world.start(script)
    await world.mention("slow")
    await world.ended()
    assert world.slack.top_level(GENERAL) == []
    assert world.agent.runs[0].state == "TASK_STATE_CANCELED"


@sqlite_only
async def test_a_root_deleted_above_its_answer_leaves_the_thread_going(world):
    root, busy = await busy_thread(world)
    await (await world.slack.delete(root)).acked()
    busy.finish()
    assert await world.ended() == ["completed"]
    assert world.texts(root) == ["So far and the rest."]
    assert world.slack.top_level(GENERAL) == [root]
