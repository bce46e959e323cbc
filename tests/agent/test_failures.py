"""Every way for a turn to fail ends in a plain sentence, and nothing is sent twice."""

import pytest

from bridge.a2a.answer import Answer
from bridge.slack.paging.pages import Pager
from tests.scripts import Stepped, says
from tests.world import ALICE, BOB, sqlite_only

STREAM = "SendStreamingMessage"


@sqlite_only
@pytest.mark.parametrize(
    ("fault", "sentence", "may_have_acted"),
    [
        (401, "will not help until an admin runs `noorle-bridge login`", False),
        (403, "HTTP 403). Trying again will not help", False),
        (404, "HTTP 404). Trying again will not help", False),
        (302, "HTTP 302. Trying again will not help", False),
        (500, "HTTP 500). Trying again may help", True),
        (502, "HTTP 502). Trying again may help", True),
        (503, "HTTP 503). Trying again may help", True),
        (-32700, "could not read the request. Trying again will not help", False),
        (-32600, "request invalid. Trying again will not help", False),
        (-32602, "the same again will not help", False),
        (-32603, "internal error. Trying again may help", True),
        (-32005, "Try again without the files", False),
        (-31999, "error -31999. Trying again may help", True),
        ("unheard", "lost the connection", True),
    ],
)
async def test_a_refused_request(world, fault, sentence, may_have_acted):
    world.agent.fail(STREAM, fault)
    await world.start()
    question = await world.mention("go")
    await world.ended()
    (notice,) = world.slack.replies(question)
    assert sentence in notice.shown
    assert ("may have acted" in notice.shown) == may_have_acted
    assert notice.buttons == ["Try again"] * may_have_acted
    assert len(world.agent.requests) == 1


@sqlite_only
async def test_an_agent_that_knows_neither_method(world):
    world.agent.fail(STREAM, -32601)
    world.agent.fail("SendMessage", -32601)
    await world.start()
    question = await world.mention("go")
    assert await world.ended() == ["unsent"]
    assert "does not speak A2A 1.0" in world.texts(question)[0]


ENDINGS = {
    "failed": (lambda run: run.fail("No <!here> disk"), "failed before it finished"),
    "rejected": (lambda run: run.reject(), "declined this request"),
    "cancelled": (
        lambda run: run.frame({"statusUpdate": {"status": {"state": "TASK_STATE_CANCELED"}}}),
        "was cancelled",
    ),
    "error frame": (lambda run: run.error(-32603, "boom"), "internal error"),
    "not json": (lambda run: run.frame("data: {oops\n\n"), "cannot read"),
    "wrong shape": (lambda run: run.frame({"artifactUpdate": {"artifact": 3}}), "cannot read"),
    "too deep": (lambda run: run.frame(f"data: {'[' * 10**5}\n\n"), "cannot read"),
}


@sqlite_only
@pytest.mark.parametrize("ending", ENDINGS)
async def test_text_already_shown_stays_and_the_thread_goes_on(world, ending):
    step, sentence = ENDINGS[ending]
    agent = Stepped().then("Half an answer.")
    await world.start(agent)
    question = await world.mention("go")
    await world.shows(question, "Half an answer.")
    world.agent.script = says("Fine now.")
    await world.say("again", under=question)
    agent.then(step)
    assert await world.ended(2) == ["failed", "completed"]
    first, notice, second = world.texts(question)
    assert (first, second) == ("Half an answer.", "Fine now.")
    assert sentence in notice


@pytest.mark.parametrize(
    ("step", "sentence"),
    [(lambda run: run.fail(), "failed before"), (lambda run: run.say(" \n"), "without an answer")],
)
async def test_the_placeholder_gives_way_to_the_notice(world, step, sentence):
    agent = Stepped()
    await world.start(agent)
    question = await world.mention("go")
    placeholder = await world.shows(question, "Working on it")
    agent.end(step)
    await world.ended()
    assert world.slack.replies(question) == [placeholder]
    assert sentence in placeholder.shown
    assert "Working" not in placeholder.shown


@sqlite_only
@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        (lambda run: run.say("é" * 2_600_000), "over 5 MB of text"),
        (lambda run: run.frame(b"data: " + b"x" * (33 * 2**20)), "over 32 MiB"),
    ],
)
async def test_too_much_cancels_the_task(world, step, sentence):
    await world.start(Stepped().then("The start.", step))
    question = await world.mention("go")
    await world.ended()
    kept, notice = world.texts(question)
    assert kept == "The start."
    assert sentence in notice
    assert world.agent.cancelled == [world.agent.runs[0].task_id]


@sqlite_only
@pytest.mark.parametrize(("part", "method"), [(Answer, "fold"), (Pager, "pages")])
async def test_a_bug_ends_its_turn_and_not_its_thread(world, monkeypatch, part, method):
    world.expects_bugs = True
    await world.start(says("Fine."))
    with monkeypatch.context() as broken:
        broken.setattr(part, method, lambda *_, **__: 1 / 0)
        question = await world.mention("go")
        await world.shows(question, "Something went wrong in this bot")
    await world.say("again", under=question)
    assert await world.ended(2) == ["failed", "completed"]
    assert world.texts(question)[1:] == ["Fine."]


@pytest.mark.parametrize("odd", ["a\x00b", "a\ud800"], ids=["nul", "surrogate"])
async def test_an_id_that_cannot_be_stored_does_not_block_the_thread(world, odd):
    frame = {"statusUpdate": {"taskId": odd, "status": {"state": "TASK_STATE_WORKING"}}}
    await world.start(Stepped().then(lambda run: run.frame(frame)))
    question = await world.mention("go")
    await world.shows(question, "cannot read")
    world.agent.script = says("Fine.")
    await world.say("again", under=question)
    await world.shows(question, "Fine.")


async def test_try_again_is_the_askers_choice_and_works_once(world):
    world.agent.fail(STREAM, "lost")
    await world.start(says("Done."))
    question = await world.mention("go")
    notice = await world.card(question, "Try again")
    await world.ended()
    await world.restart()
    await world.slack.click(BOB, notice, "Try again")
    await world.told(BOB, "Only the person who asked")
    assert len(world.agent.runs) == 1

    click = await world.slack.click(ALICE, notice, "Try again")
    await world.slack.replay(click)
    await world.told(ALICE, "no longer does anything")
    assert await world.ended(2) == ["doubtful", "completed"]
    await world.until(lambda: not notice.buttons)
    assert world.texts(question)[1:] == ["Done."]
    assert [run.request for run in world.agent.runs] == ["Alice: go"] * 2
