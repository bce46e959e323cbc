"""A reply that may be consent is what the approvers approve."""

import pytest

from tests.approvals.support import GUEST, STRICT, asks, audit, open_gate, parks_with, reads, sent
from tests.world import ALICE, BOB, DANA, sqlite_only


async def held(world, text="yes", **policy):
    question, card = await open_gate(world, asks, **{"approvals": STRICT} | policy)
    reply = await world.say(text, under=question)
    await reads(world, card, "Reply:")
    return question, card, reply


async def approve(world, card, *people):
    for person in people:
        await world.slack.click(person, card, "Approve")


async def test_yes_waits_for_the_approvers_and_then_goes_in_their_names(world):
    question, card, _ = await held(world)
    assert "Your reply will be shown on this card" in card.versions[0].shown
    await world.told(ALICE, "Your reply is on the card")
    await approve(world, card, BOB)
    await reads(world, card, "Still needed: 1 more of")
    await world.restart()
    assert not sent(world)
    await approve(world, card, DANA)
    await world.shows(question, "Heard: yes")
    (message,) = sent(world)
    assert message["parts"] == [{"text": "yes"}]
    assert message["metadata"]["slack"]["decided_by"] == [BOB, DANA]
    steps = [(row.event, row.detail) for row in audit(world)][1:5]
    assert steps == [
        ("reply_held", "yes"),
        ("vote", ""),
        ("vote", ""),
        ("approved", f"{BOB} {DANA}"),
    ]


@sqlite_only
@pytest.mark.parametrize("how", ["another message", "an edit"])
async def test_a_changed_reply_loses_its_votes_and_its_old_buttons(world, how):
    question, card, reply = await held(world, "only staging")
    await approve(world, card, BOB)
    await reads(world, card, "so far")
    old = card.versions[-1]
    if how == "an edit":
        await world.slack.edit(reply, "production too")
    else:
        await world.say("production too", under=question)
    await reads(world, card, "Reply: production too")
    assert "so far" not in card.shown
    await world.slack.click(DANA, card, "Approve", version=old)
    await world.told(DANA, "The reply has changed")
    await approve(world, card, DANA)
    await reads(world, card, f"so far: <@{DANA}>.")
    assert not sent(world)
    await approve(world, card, BOB)
    await world.shows(question, "Heard: production too")


@sqlite_only
async def test_votes_from_before_a_reply_do_not_count_for_it(world):
    question, card = await open_gate(world, asks, approvals=STRICT)
    await approve(world, card, BOB)
    await reads(world, card, "so far")
    await world.say("and drop the rest", under=question)
    await reads(world, card, "Reply:")
    await approve(world, card, DANA)
    await reads(world, card, f"so far: <@{DANA}>.")
    assert not sent(world)


@sqlite_only
async def test_a_deleted_reply_leaves_the_card_and_is_not_sent_though_approved(world):
    question, card, reply = await held(world)
    await world.agent.stop_listening()
    await approve(world, card, BOB, DANA)
    await reads(world, card, "Approved by")
    await world.slack.delete(reply)
    await world.until(lambda: card.buttons and "Reply:" not in card.shown)
    await world.agent.listen()
    await world.slack.click(BOB, card, "Reject")
    await world.shows(question, "Heard: False")
    assert len(sent(world)) == 1


@sqlite_only
async def test_typing_is_the_asker_s_own_vote_where_that_counts(world):
    question, card, _ = await held(world, approvals={"rules": [{"approvers": [DANA]}]})
    assert f"Still needed: <@{DANA}>." in card.shown
    await approve(world, card, DANA)
    await world.shows(question, "Heard: yes")


@sqlite_only
async def test_a_reply_is_literal_and_a_long_one_comes_as_a_file(world):
    question, card, _ = await held(world, "&lt;!channel&gt; a\u202eb")
    assert "a⟨U+202E⟩b" in card.shown
    await world.say("x" * 3000 + " and drop it", under=question)
    await reads(world, card, "in reply-2.txt")
    (file,) = [file for message in world.slack.replies(question) for file in message.files]
    assert b"x and drop it" in world.slack.file_bytes(file)


@sqlite_only
async def test_a_park_that_says_nothing_takes_votes_only_on_a_reply(world):
    await world.start(parks_with(), approvals=STRICT)
    question = await world.mention("go")
    card = await world.shows(question, "reply in the thread")
    assert not card.buttons
    await world.say("yes", under=question)
    await world.until(lambda: card.buttons)
    assert not sent(world)
    await approve(world, card, BOB, DANA)
    await world.shows(question, "Resumed.")


@sqlite_only
async def test_where_text_is_a_question_the_reply_goes_at_once(world):
    await world.start(asks, approvals=STRICT, gates={"text_is": "question"})
    question = await world.mention("go")
    await world.shows(question, "Which one?")
    await world.say("the second", under=question)
    await world.shows(question, "Heard: the second")
    assert "decided_by" not in sent(world)[0]["metadata"]["slack"]


@sqlite_only
async def test_an_open_question_becomes_a_gate_when_the_setting_goes(world):
    await world.start(asks, approvals=STRICT, gates={"text_is": "question"})
    question = await world.mention("go")
    card = await world.shows(question, "Which one?")
    await world.restart(approvals=STRICT)
    await world.say("yes", under=question)
    await reads(world, card, "Reply: yes")
    assert not sent(world)


@sqlite_only
async def test_a_guest_s_reply_cannot_stand_in_for_an_approval(world):
    await world.start(asks, access={"guests": True})
    question = await world.mention("go", GUEST)
    await world.ended()
    assert 'text_is = "question"' in world.texts(question)[0]
    assert world.agent.cancelled


@sqlite_only
async def test_a_card_with_no_request_outlasts_the_deletion_of_its_reply(world):
    await world.start(parks_with(), approvals=STRICT)
    question = await world.mention("go")
    card = await world.shows(question, "reply in the thread")
    reply = await world.say("yes", under=question)
    await reads(world, card, "Reply:")
    await world.slack.delete(reply)
    await world.until(lambda: "Reply:" not in card.shown)
    assert world.slack.replies(question) == [card]
