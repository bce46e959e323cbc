"""An answer that cannot be refreshed posts its finished paragraphs, and shows each of them once."""

import asyncio
import random

import pytest

from bridge.slack.outbound.paragraphs import paragraph_starts
from tests.answers.frames import call, result, working
from tests.scripts import Stepped, in_chunks
from tests.world import DM, GENERAL, OPS, sqlite_only

# The only edit of each minute is kept for cards, so no message can grow.
NO_REFRESHES = {"streaming": "edits", "limits": {"chat.update": 1}}


def paragraphs(world, question):
    return [message.markdown for message in world.slack.replies(question)]


async def post_two_paragraphs(world, agent):
    question = await world.mention("go")
    agent.then("One.\n\nTw")
    await world.shows(question, "One.")
    agent.then("o.\n\nThr")
    await world.shows(question, "Two.")
    return question


@pytest.mark.parametrize(
    ("markdown", "rests"),
    [
        ("a\nb\n\n\nc\n\n- d", ["c\n\n- d", "- d"]),
        ("```\na\n\nb\n```\n\nc", ["c"]),
        ("```\na\n\nb", []),
        ("- a\n\n  b\n\n    c\n\nd", ["d"]),
        ("# Title\n\n**Label**\n\na\n\nb", ["b"]),
    ],
)
def test_a_cut_keeps_code_list_items_and_headings_with_their_text(markdown, rests):
    assert [markdown[start:] for start in paragraph_starts(markdown)[1:]] == rests


@sqlite_only
async def test_paragraphs_are_posted_bare_and_only_the_last_has_the_closing_line(world):
    async def tool(run):
        working(run, call("find_order", "1"), result("find_order", "1"))

    agent = Stepped().then(tool)
    await world.start(agent, **NO_REFRESHES)
    question = await post_two_paragraphs(world, agent)
    agent.end("ee.")
    await world.ended()
    *early, last = world.texts(question)
    assert early == ["One.", "Two."]
    assert last.startswith("Three.\n1 step")
    assert not world.slack.call_counts["chat.update"]


@pytest.mark.parametrize(
    ("more", "messages"),
    [("", ["One."]), ("Two.", ["One.", "Two."]), ("    Code.", ["One.\n\n    Code."])],
)
@sqlite_only
async def test_a_blank_line_is_enough_to_finish_a_paragraph(world, more, messages):
    agent = Stepped().then("One.\n\n")
    await world.start(agent, **NO_REFRESHES)
    question = await world.mention("go")
    await world.shows(question, "One.")
    agent.end(more)
    await world.ended()
    assert world.texts(question) == messages


@sqlite_only
async def test_provisional_text_is_never_posted(world):
    async def script(run):
        for token in ("A ", "first ", "thought.\n\n", "A ", "second.\n\n", "A third"):
            await run.working(token)
        await asyncio.sleep(0.7)
        await run.say("The answer.")

    await world.start(script, **NO_REFRESHES)
    question = await world.mention("go")
    await world.ended()
    assert world.texts(question) == ["The answer."]
    assert "thought" not in repr(world.slack.calls)


@pytest.mark.parametrize(
    "messages", [["One.", "2.", "Three."], ["One. Two. Three."], ["One.", "Two."]]
)
@sqlite_only
async def test_text_that_the_agent_replaces_is_gone(world, messages):
    agent = Stepped()
    await world.start(agent, **NO_REFRESHES, feedback=False)
    question = await post_two_paragraphs(world, agent)
    agent.end(lambda run: run.say("\n\n".join(messages), append=False))
    await world.ended()
    assert world.texts(question) == messages


@pytest.mark.parametrize("is_confirmed", [True, False])
@sqlite_only
async def test_a_kill_neither_doubles_nor_loses_a_paragraph(world, is_confirmed):
    agent = world.agent.script = Stepped()
    world.configure(**NO_REFRESHES, timing={"retry": 30})
    process = await world.spawn()
    if not is_confirmed:
        world.slack.fail("chat.postMessage", "lost", skip=1)
    question = await post_two_paragraphs(world, agent)
    before = world.slack.replies(question)
    await process.kill()
    agent.end("ee.")
    await world.start(**NO_REFRESHES)
    assert await world.ended() == ["completed"]
    assert world.texts(question) == ["One.", "Two.\n\nThree."]
    assert world.slack.replies(question) == before


@pytest.mark.parametrize("seed", range(4))
@sqlite_only
async def test_any_faults(world, seed):
    dice = random.Random(seed)
    text = "\n\n".join(f"w{n} " * dice.choice([1, 20, 150]) + "end." for n in range(50))
    await world.start(in_chunks(text, len(text) // 30, pause=0.05), **NO_REFRESHES)
    world.slack.fail_randomly(0.3, seed, ("500", "lost", "partial"))
    question = await world.mention("go")
    await world.until(lambda: world.logged("turn ended"), timeout=60)
    assert "\n\n".join(paragraphs(world, question)) == text


@sqlite_only
async def test_a_message_whose_refreshes_run_out_goes_on_in_posts(world):
    agent = Stepped().then("One")
    await world.start(agent, limits={"chat.appendStream": 1, "chat.update": 1})
    question = await world.say("go", channel=DM)
    await world.shows(question, "One")
    agent.then(" and")
    await world.shows(question, "One and")
    agent.then(" two.\n\nThr")
    await world.shows(question, "One and two.")
    agent.end("ee.")
    await world.ended()
    assert world.texts(question) == ["One and two.", "Three."]


@sqlite_only
async def test_a_quiet_answer_leaves_its_reservation_to_another(world):
    agents = {GENERAL: Stepped().then("Quiet"), OPS: Stepped().then("Lively")}
    # There is room for one reservation.
    policy = {"streaming": "edits", "limits": {"chat.update": 2}}
    await world.start(lambda run: agents[run.request.split()[-1]](run), **policy)
    quiet = await world.mention(GENERAL)
    await world.shows(quiet, "Quiet")
    lively = await world.mention(OPS, channel=OPS)
    await world.shows(lively, "Lively")
    for agent in agents.values():
        agent.end(" one.")
    await world.ended(2)
    assert world.texts(quiet) + world.texts(lively) == ["Quiet one.", "Lively one."]
