"""`stop` and `reset` at a card: who is heard, what wins, and what is said afterwards."""

import asyncio

import pytest

from tests.approvals.support import GUEST, TWO_OF_OPS, audit, events, open_gate, sent, verdicts
from tests.scripts import Stepped, says
from tests.world import ALICE, BOB, DANA, sqlite_only

pytestmark = sqlite_only


def goes_on_with(text):
    async def script(run):
        await run.gate("refund_order", {"order": 4471})
        await run.say(text)
        await asyncio.Event().wait()

    return script


@pytest.mark.parametrize("command", ["stop", "reset"])
@pytest.mark.parametrize("case", ["never mentioned", "not on the list", "muted", "follow off"])
async def test_whoever_the_card_names_is_heard_without_a_mention(world, command, case):
    policy = {"not on the list": {"access": {"users": [ALICE]}}, "follow off": {"follow": "off"}}
    question, card = await open_gate(world, approvals=TWO_OF_OPS, **policy.get(case, {}))
    person = ALICE if case in ("muted", "follow off") else BOB
    if case == "muted":
        await world.mention("mute", under=question)
        await world.shows(question, "only mentions")
    await world.say(command, person, under=question)
    await world.until(lambda: verdicts(world) == [False] and not card.buttons)
    assert f"Rejected by <@{person}>" in card.shown
    if command == "reset":
        await world.shows(question, "fresh conversation")


@pytest.mark.parametrize("command", ["stop", "reset"])
async def test_a_bystander_s_word_is_left_alone(world, command):
    question, card = await open_gate(world)
    for person in (BOB, GUEST):
        await world.say(command, person, under=question)
    assert await world.ended(2) == ["declined"] * 2
    await world.slack.click(ALICE, card, "Approve")
    await world.shows(question, "Done.")
    assert not world.slack.ephemerals


@pytest.mark.parametrize(("person", "wins"), [(ALICE, True), (DANA, True), (GUEST, False)])
async def test_a_stop_that_is_in_the_thread_wins_though_its_event_is_late(world, person, wins):
    question, card = await open_gate(world, approvals={"approvers": [BOB, DANA]})
    await world.stop()
    await world.slack.say(person, question.channel, "stop", question.ts, deliver=False)
    await world.start()
    await world.slack.click(BOB, card, "Approve")
    assert await world.ended() == ["stopped" if wins else "completed"]
    assert verdicts(world) == ([] if wins else [True])
    assert bool(world.agent.cancelled) == wins
    assert "does not undo" not in str(world.texts(question))


async def test_a_stop_at_a_card_leaves_no_fragment_and_a_true_audit(world):
    question, card = await open_gate(world, goes_on_with("Understood,"))
    await world.say("stop", under=question)
    await world.ended(2)
    assert world.texts(question) == [card.shown, f"Stopped by <@{ALICE}>."]
    assert events(world) == ["opened", "rejected", "sending", "taken"]
    assert world.agent.cancelled


async def test_a_stop_after_an_approval_closes_the_markup_and_says_that_it_stands(world):
    question, card = await open_gate(world, goes_on_with("Refunded **129.00"))
    await world.slack.click(ALICE, card, "Approve")
    answer = await world.shows(question, "129.00")
    await world.say("stop", under=question)
    await world.ended(2)
    assert answer.markdown == "Refunded **129.00**"
    assert "stopping does not undo it" in world.texts(question)[-1]
    assert events(world)[-1] == "taken"


async def test_an_approver_of_another_rule_stops_and_does_not_reject(world):
    rules = [{"pattern": "cluster", "approvers": [DANA]}]
    question, card = await open_gate(world, approvals={"rules": rules})
    await world.slack.click(DANA, card, "Reject")
    await world.told(DANA, "You cannot decide this")
    await world.say("stop", DANA, under=question)
    await world.ended(2)
    assert f"Stopped by <@{DANA}>" in card.shown
    assert "Rejected" not in card.shown
    assert [(row.event, row.person) for row in audit(world)][2] == ("stopped", DANA)
    assert sent(world)[0]["metadata"]["slack"]["decided_by"] == []


async def test_a_reset_that_waited_is_confirmed_before_the_next_answer(world):
    agent = Stepped().then("One ")
    await world.start(agent)
    question = await world.mention("go")
    await world.shows(question, "One")
    world.agent.script = says("Next.")
    for text in ("reset", "another", "stop"):
        await world.say(text, under=question)
    await world.ended(4)
    _, stopped, reset, answer = world.texts(question)
    assert ("Stopped" in stopped, "fresh conversation" in reset, answer) == (True, True, "Next.")
