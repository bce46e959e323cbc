"""Whichever Slack call fails, and however, nothing is lost or doubled."""

import asyncio
import random

import pytest

from tests.scripts import Stepped, in_chunks, says
from tests.world import DM, GENERAL, sqlite_only

pytestmark = sqlite_only


async def grow_in_three_steps(world, channel, between=lambda: None):
    agent = Stepped().then("One")
    await world.start(agent)
    question = await world.mention("go", channel=channel)
    await world.shows(question, "One")
    between()
    agent.then(" two")
    await world.shows(question, "One two")
    agent.end(" three.")
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["One two three."]
    assert not world.slack.replies(question)[0].streaming
    return question


@pytest.mark.parametrize("kind", ["429", "500", "lost", "partial", "rate_limited"])
@pytest.mark.parametrize(
    ("method", "skip", "channel"),
    [
        ("chat.postMessage", 0, GENERAL),
        ("chat.update", 0, GENERAL),
        ("chat.update", 1, GENERAL),
        ("chat.startStream", 0, DM),
        ("chat.appendStream", 0, DM),
        ("chat.stopStream", 0, DM),
    ],
)
async def test_one_failed_call(world, method, skip, channel, kind):
    # To stop a stream whose stop may have landed, we have to risk being told that it has.
    world.expects_refusals = method == "chat.stopStream" and kind in ("lost", "partial")
    world.slack.fail(method, kind, skip=skip)
    await grow_in_three_steps(world, channel)


@pytest.mark.parametrize(
    "error",
    [
        "latin-1",
        "update_failed",
        "external_channel_migrating",
        "edit_conflict",
        "message_limit_exceeded",
    ],
)
async def test_an_error_that_passes_is_waited_out(world, error):
    world.slack.fail("chat.update", error, times=2)
    await grow_in_three_steps(world, GENERAL)
    assert world.slack.call_counts["chat.postMessage"] == 1


@pytest.mark.parametrize("error", ["is_inactive", "ekm_access_denied", "team_access_not_granted"])
async def test_an_error_that_means_the_channel_is_gone_ends_the_turn(world, error):
    agent = Stepped().then("One")
    await world.start(agent)
    await world.shows(await world.mention("go"), "One")
    world.slack.fail("chat.update", error, times=100)
    agent.then(" two")
    assert await world.ended() == ["no_place"]
    assert world.agent.cancelled == [world.agent.runs[0].task_id]
    assert world.slack.call_counts["chat.update"] == 1


@pytest.mark.parametrize("seed", range(12))
async def test_any_chunking_and_any_faults(world, seed):
    world.expects_refusals = True
    dice = random.Random(seed)
    text = " ".join(f"w{n}" for n in range(dice.choice([5, 400, 2500, 5000])))
    world.agent.script = in_chunks(text, dice.randint(len(text) // 40 + 1, len(text)), pause=0.02)
    await world.start()
    world.slack.fail_randomly(0.3, seed, ("500", "lost", "partial", "500", "lost", "429"))
    question = await world.mention("go", channel=dice.choice([GENERAL, DM]))
    await world.until(lambda: world.logged("turn ended"), timeout=60)
    assert " ".join(world.texts(question)) == text
    assert {call.error for call in world.slack.refusals} <= {"message_not_in_streaming_state"}


@pytest.mark.parametrize("stream_edits", ["any", "markdown_text", "none"])
async def test_a_stream_that_expired_is_carried_on(world, stream_edits):
    world.expects_refusals = True
    world.slack.stream_edits = stream_edits
    await grow_in_three_steps(world, DM, lambda: setattr(world.slack, "stream_lifetime", 0))


@pytest.mark.parametrize("method", ["chat.appendStream", "chat.stopStream"])
async def test_a_stream_that_is_full_is_carried_on(world, method):
    world.slack.fail(method, "msg_too_long")
    await grow_in_three_steps(world, DM)


async def test_a_doubtful_stream_is_not_mistaken_for_a_root_that_the_bot_wrote(world):
    await world.start(says("One ", "two.", pause=0.2))
    root = await world.slack.say(world.slack.bot_user_id, DM, "Nightly report", deliver=False)
    world.slack.fail("chat.startStream", "lost")
    await world.say("why?", under=root)
    await world.ended()
    assert root.shown == "Nightly report"
    assert world.texts(root) == ["One two."]


async def test_refused_streams_are_remembered(world):
    world.expects_refusals = True
    world.slack.streams_enabled = False
    await grow_in_three_steps(world, DM)
    world.agent.script = says("Again", " and again.", pause=0.1)
    question = await world.say("more", channel=DM)
    await world.ended(2)
    assert world.texts(question) == ["Again and again."]
    assert world.slack.call_counts["chat.startStream"] == 1


async def test_where_no_edit_works_the_answer_still_arrives(world):
    world.slack.fail("chat.update", "block_mismatch", times=1000)
    await world.start(says(*(f"w{n} " for n in range(12)), pause=0.1))
    question = await world.mention("go")
    await world.ended()
    assert world.texts(question) == [" ".join(f"w{n}" for n in range(12))]
    assert world.slack.call_counts["chat.postMessage"] <= 3


@pytest.mark.parametrize("is_growing", [True, False])
async def test_a_page_that_slack_refuses_goes_as_a_file(world, is_growing):
    # A finished page is refused with its thumbs, and again without them.
    world.slack.fail("chat.postMessage", "invalid_blocks", times=1 if is_growing else 2)
    agent = Stepped().then("Odd ")
    await world.start(agent, streaming="auto" if is_growing else "off")
    question = await world.mention("go")
    await world.until(lambda: not is_growing or world.logged("Slack refused a page"))
    agent.end("Markdown.")
    await world.ended()
    shared, notice = world.slack.replies(question)
    assert world.slack.file_bytes(shared.files[0]) == b"Odd Markdown."
    assert "answer.md" in notice.shown


TABLES = [f"Part {n}:\n\n| n |\n| --- |\n| {n} |" for n in range(3)]


@pytest.mark.parametrize("size", [20, 1000])
@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_where_two_tables_are_refused_each_gets_a_message(world, channel, size):
    world.expects_refusals, world.slack.max_tables = True, 1
    text = "\n\n".join(TABLES)
    await world.start(in_chunks(text, size, pause=0.2))
    question = await world.mention("go", channel=channel)
    assert await world.ended() == ["completed"]
    assert "\n\n".join(world.texts(question)) == text
    assert [page.count("---") for page in world.texts(question)] == [1, 1, 1]


async def test_page_size_keeps_an_answer_within_a_lower_limit(world):
    world.slack.max_markdown = 8000
    text = " ".join(f"w{n}" for n in range(3000))
    await world.start(says(text), page_size=8000)
    question = await world.mention("go")
    await world.ended()
    assert " ".join(world.texts(question)) == text


@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_no_link_becomes_a_ping(world, channel):
    text = "See [a](!channel), [b]( !here) and [c].\n\n[c]: !subteam^S1"
    await world.start(in_chunks(text, 7, pause=0.05))
    question = await world.mention("go", channel=channel)
    await world.ended()
    assert [page.replace("\u2060", "") for page in world.texts(question)] == [text]
    assert not world.slack.pings


@pytest.mark.parametrize("fault", [None, "lost"])
@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_a_deleted_question_leaves_nothing_at_top_level(world, channel, fault):
    world.expects_refusals = True
    agent = Stepped().then(lambda run: run.working())
    await world.start(agent)
    question = await world.mention("go", channel=channel)
    await world.until(lambda: world.agent.runs)
    if fault:
        world.slack.fail("chat.postMessage", fault)
    await world.slack.delete(question)
    agent.then("Too late.")
    await world.ended()
    assert world.slack.top_level(channel) == []
    assert world.agent.cancelled == [world.agent.runs[0].task_id]


@pytest.mark.parametrize("change", [("is_archived", True), ("is_member", False)])
async def test_a_closed_channel_ends_the_turn_and_is_logged_once(world, change):
    world.expects_refusals = True
    agent = Stepped().then("One")
    await world.start(agent)
    question = await world.mention("go")
    await world.shows(question, "One")
    setattr(world.slack.channels[GENERAL], *change)
    agent.then(" two")
    assert await world.ended() == ["no_place"]
    assert world.agent.cancelled == [world.agent.runs[0].task_id]
    assert len(world.logged("cannot post")) == len(world.slack.refusals) == 1


async def test_answers_that_finish_in_reverse_order_keep_to_their_threads(world):
    may_finish = {name: asyncio.Event() for name in "abc"}

    async def script(run):
        await may_finish[run.request[-1]].wait()
        await run.say(f"Answer {run.request[-1]}")

    await world.start(script)
    questions = {name: await world.mention(name) for name in "abc"}
    await world.shows(questions["a"], "Working on it")
    for count, name in enumerate("cba", 1):
        may_finish[name].set()
        await world.ended(count)
    assert [world.texts(q) for q in questions.values()] == [[f"Answer {n}"] for n in "abc"]


async def test_a_crowd_gets_whole_answers_and_no_429(world):
    text = " ".join(f"w{n}" for n in range(60))

    async def script(run):
        await run.words(text, 1.5)

    await world.start(script)
    for number in range(20):
        world.slack.add_channel(f"C1{number}", f"team-{number}")
    questions = [await world.mention("go", channel=f"C1{n % 20}") for n in range(55)]
    await world.ended(len(questions))
    assert [world.texts(question) for question in questions] == [[text]] * len(questions)
    assert world.slack.rate_limited == 0
