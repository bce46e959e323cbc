"""The thumbs under a finished answer."""

import json

import pytest
import sqlalchemy

from bridge.sandbox.slack import blocks
from bridge.slack import wording_feedback
from bridge.slack.repeats import MOST_A_MINUTE
from bridge.store.tables import Rating, Turn, Usage
from tests.approvals.support import GUEST, OUTSIDER, query
from tests.reliability.scenes import postgres_only
from tests.scripts import Stepped, says
from tests.world import ALICE, BOB, DM, GENERAL, sqlite_only

WRITES = ("chat.postMessage", "chat.update", "chat.stopStream", "chat.delete")
WAYS = pytest.mark.parametrize(
    ("channel", "streaming", "last_call"),
    [
        (GENERAL, "edits", "chat.update"),
        (DM, "auto", "chat.stopStream"),
        (GENERAL, "off", "chat.postMessage"),
    ],
)


def has_thumbs(message):
    return any(block["type"] == "context_actions" for block in message.blocks)


def ratings(world):
    columns = Rating.person, Rating.is_helpful, Rating.comment
    return sorted(map(tuple, query(world, sqlalchemy.select(*columns))))


async def answer(world, channel=GENERAL):
    """Have an answer grow, where it may, and then end: (its message, the calls that ended it)."""
    ended = len(world.logged("turn ended"))
    world.agent.script = script = Stepped().then("One.")
    question = await world.mention("hi", channel=channel)
    if 'streaming = "off"' not in (world.folder / "bridge.toml").read_text():
        await world.shows(question, "One.")
    before = len(world.slack.calls)
    script.end()
    assert (await world.ended(ended + 1))[-1] == "completed"
    (message,) = world.slack.replies(question)
    assert (message.shown, message.streaming) == ("One.", False)
    return message, [call.method for call in world.slack.calls[before:] if call.method in WRITES]


@sqlite_only
@WAYS
async def test_thumbs_come_with_the_last_call(world, channel, streaming, last_call):
    await world.start(streaming=streaming)
    message, calls = await answer(world, channel)
    assert calls == [last_call]
    assert [v for v in message.versions if has_thumbs(v)] == message.versions[-1:]


@sqlite_only
@WAYS
async def test_a_slack_that_refuses_them_gets_the_answer_and_is_not_asked_again(
    world, monkeypatch, channel, streaming, last_call
):
    monkeypatch.delitem(blocks._CHECKS, "context_actions")
    world.expects_refusals = True
    await world.start(streaming=streaming)
    await answer(world, channel)
    assert world.logged("Slack refuses feedback buttons")
    _, calls = await answer(world, channel)
    assert calls == [last_call]


@sqlite_only
async def test_a_stream_that_cannot_be_edited_survives_their_refusal(world, monkeypatch):
    monkeypatch.delitem(blocks._CHECKS, "context_actions")
    world.expects_refusals, world.slack.stream_edits = True, "none"
    await world.start()
    await answer(world, DM)


@sqlite_only
async def test_only_the_end_of_a_finished_answer_has_them(world):
    async def script(run):
        await run.say("Looking.")
        if "fail" in run.request:
            await run.fail()
        else:
            await run.gate("refund_order", {"order": 4471})
            await run.say("A paragraph of some length.\n\n" * 500)

    await world.start(script)
    failed, long = await world.mention("fail"), await world.mention("refund it")
    await world.slack.click(ALICE, await world.card(long), "Approve")
    assert await world.ended(2) == ["failed", "completed"]
    assert not any(map(has_thumbs, world.slack.replies(failed)))
    assert list(map(has_thumbs, world.slack.replies(long))) == [False, False, False, True]
    await world.slack.rate(BOB, world.slack.replies(long)[-1], up=True)
    rated = sqlalchemy.select(Usage.outcome).where(Usage.id == Rating.run_id)
    assert query(world, rated) == [("completed",)]


@sqlite_only
async def test_a_bare_reply_has_them_and_history_does_not_quote_them(world):
    await world.start(lambda run: run.reply("Hello."))
    question = await world.mention("hi")
    await world.ended()
    (reply,) = world.slack.replies(question)
    assert has_thumbs(reply)
    quote = {"is_share": True, "is_msg_unfurl": True, "blocks": reply.wire()["blocks"]}
    await world.mention("is this right?", attachments=[quote])
    await world.ended(2)
    assert "Hello." in world.agent.runs[-1].request
    assert wording_feedback.UNHELPFUL not in world.agent.runs[-1].request


async def test_each_person_has_one_vote_which_outlasts_a_restart_and_the_turn(world):
    await world.start(timing={"keep": 0.01, "minute": 0.5})
    message, _ = await answer(world)
    first = await world.slack.rate(ALICE, message, up=True)
    await world.slack.rate(ALICE, message, up=True)
    assert (ratings(world), world.slack.modals) == ([(ALICE, True, "")], [])
    await world.restart()
    await world.until(lambda: not query(world, sqlalchemy.select(Turn.id)))

    for person in (ALICE, BOB):
        await world.slack.rate(person, message, up=False)
        assert (await world.slack.submit(person, f" wrong, says {person}\0 ")).acked
    await world.slack.replay(first)
    await world.slack.rate(BOB, message, up=True)
    await world.slack.rate(ALICE, message, up=False)
    await world.slack.submit(ALICE, "")
    assert ratings(world) == [(ALICE, False, f"wrong, says {ALICE}\0"), (BOB, True, "")]
    assert "wrong, says" not in str(world.all_logs())
    _, out, _ = await world.command("usage", "--format", "jsonl")
    assert json.loads(out).items() >= {"turns": 1, "helpful": 1, "unhelpful": 1}.items()


@postgres_only
async def test_replicas_share_the_vote(world):
    world.agent.script = says("One.")
    for _ in range(2):
        await world.spawn()
    question = await world.mention("hi")
    await world.ended()
    (message,) = world.slack.replies(question)
    for up in (True, False) * 4:
        assert (await world.slack.rate(ALICE, message, up=up)).acked
    await world.slack.submit(ALICE, "no")
    assert ratings(world) == [(ALICE, False, "no")]


@sqlite_only
async def test_members_vote_and_others_only_if_they_may_use_the_bot(world):
    await world.start(access={"users": [ALICE, GUEST, OUTSIDER], "guests": True})
    message, _ = await answer(world)
    for person in (BOB, GUEST):
        await world.slack.rate(person, message, up=True)
    for _ in range(MOST_A_MINUTE + 1):
        await world.slack.rate(OUTSIDER, message, up=False)
    await world.told(OUTSIDER, "not counted")
    assert len(world.slack.ephemerals) <= MOST_A_MINUTE
    assert (ratings(world), world.slack.modals) == ([(BOB, True, ""), (GUEST, True, "")], [])


@sqlite_only
async def test_a_voter_is_told_what_did_not_work(world):
    await world.start()
    message, _ = await answer(world)
    world.slack.fail("users.info", "500", times=4)
    await world.slack.rate(BOB, message, up=False)
    await world.told(BOB, "Press again")
    assert not ratings(world)
    world.slack.fail("views.open", "500", times=2)
    await world.slack.rate(ALICE, message, up=False)
    await world.told(ALICE, "Your vote is counted")
    assert ratings(world) == [(ALICE, False, "")]


@sqlite_only
async def test_feedback_can_be_switched_off(world):
    await world.start()
    earlier, _ = await answer(world)
    await world.restart(feedback=False)
    later, _ = await answer(world)
    assert not has_thumbs(later)
    assert (await world.slack.rate(ALICE, earlier, up=False)).acked
    assert (ratings(world), world.slack.modals) == ([], [])
