"""Crowds and pests, through the front door."""

import asyncio

import pytest

from bridge.sandbox.slack.methods import METHODS
from bridge.slack.repeats import MOST_A_MINUTE
from tests.approvals.support import GUEST, OPS_GROUP, events, gated, open_gate, sent, verdicts
from tests.colleague.scripts import ask, echo, turn_ended
from tests.world import ALICE, BOB, DANA, GENERAL, OPS, sqlite_only

pytestmark = sqlite_only

# With this, no limit renews during a test.
REAL_MINUTE = {"timing": {"minute": 60}}
OPS_APPROVE = {"approvals": {"approvers": [OPS_GROUP]}}


def add_members(world, count):
    return [world.slack.add_user(f"U1M{n:04d}", f"Member{n}")["id"] for n in range(count)]


def mentioning(people):
    return " ".join(f"<@{each}>" for each in people)


async def read_the_list_of_members(world):
    await ask(world, mentioning(add_members(world, 600)[:30]))
    await world.until(lambda: world.slack.call_counts["users.list"] == 2)


async def test_a_list_of_members_gives_many_names_and_still_keeps_guests_out(world):
    people = add_members(world, 600)[-150:]
    await world.start(echo, **REAL_MINUTE)
    for first in range(0, 150, 30):
        assert (await ask(world, mentioning(people[first : first + 30]))).text.count("Member") == 30
    looked_up = world.slack.call_counts["users.info"]
    await ask(world, "hello", by=BOB, channel=OPS)
    await world.mention("hello", by=GUEST)
    await world.told(GUEST, "not open to guests")
    assert world.slack.call_counts["users.info"] == looked_up
    assert world.slack.call_counts["users.list"] == 2


async def test_names_that_came_too_late_are_not_looked_up_afterwards(world):
    world.slack.fail("users.list", "missing_scope")
    await world.start(echo, limits={"users.info": 10})
    assert 0 < (await ask(world, mentioning(add_members(world, 30)))).text.count("Member") < 10
    looked_up = world.slack.call_counts["users.info"]
    await ask(world, "hello", by=BOB)
    # By now the limit has renewed.
    await asyncio.sleep(4.5)
    assert world.slack.call_counts["users.info"] == looked_up + 1


async def test_the_list_of_members_never_serves_for_a_vote(world):
    await world.start(echo, **OPS_APPROVE)
    await read_the_list_of_members(world)
    world.agent.script = gated()
    card = await world.card(await world.mention("go"))
    world.slack.users[BOB]["is_restricted"] = True
    await world.slack.click(BOB, card, "Approve")
    await world.told(BOB, "cannot decide this")
    assert not sent(world)


async def test_gates_and_clicks_that_come_together_share_their_reads_of_the_groups(world):
    await world.start(gated(), **OPS_APPROVE)
    channels = [world.slack.add_channel(f"C1T{n}", f"team-{n}").id for n in range(10)]
    questions = await asyncio.gather(*(world.mention("go", channel=each) for each in channels))
    cards = await asyncio.gather(*map(world.card, questions))
    await asyncio.gather(*(world.slack.click(BOB, card, "Approve") for card in cards))
    await world.ended(10)
    assert verdicts(world) == [True] * 10
    assert world.slack.call_counts["usergroups.list"] < 10


async def test_a_click_shares_no_read_that_began_before_it(world):
    _, first = await open_gate(world, **OPS_APPROVE)
    second = await world.card(await world.mention("go", channel=OPS))
    world.slack.fail("usergroups.list", "hang")
    await world.slack.click(DANA, first, "Approve")
    await world.until(lambda: any(call.fault == "hang" for call in world.slack.calls))
    world.slack.groups[OPS_GROUP].remove(BOB)
    await world.slack.click(BOB, second, "Approve")
    await world.told(BOB, "You cannot decide this")
    assert not sent(world)


@pytest.mark.parametrize("why", ["the list is refused", "the list lacks it"])
async def test_a_group_that_is_not_listed_is_read_by_its_id(world, why, monkeypatch):
    if why == "the list is refused":
        world.slack.fail("usergroups.list", "missing_argument", times=100)
    else:
        monkeypatch.setitem(METHODS, "usergroups.list", (lambda *_: {"usergroups": []}, None))
    _, card = await open_gate(world, **OPS_APPROVE)
    await world.slack.click(BOB, card, "Approve")
    await world.ended()
    assert verdicts(world) == [True]


async def test_a_guest_s_clicks_cost_no_read_of_the_groups_and_few_notices(world):
    question, card = await open_gate(world, **OPS_APPROVE, **REAL_MINUTE)
    reads = world.slack.call_counts["usergroups.list"]
    for _ in range(25):
        await world.slack.click(GUEST, card, "Approve")
    await world.say("stop", under=question)
    await turn_ended(world, question)
    assert verdicts(world) == [False]
    assert events(world).count("refused") == 25
    assert world.slack.call_counts["usergroups.list"] == reads
    assert sum(notice.user == GUEST for notice in world.slack.ephemerals) == MOST_A_MINUTE


async def test_a_refused_guest_leaves_private_notices_for_others(world):
    await world.start(echo, limits={"chat.postEphemeral": 20}, **REAL_MINUTE)
    dm = world.slack.add_channel("D0GUEST", "guest", user=GUEST).id
    for _ in range(25):
        await world.say("hello?", GUEST, dm)
    await world.ended(25)
    await world.mention("help", channel=GENERAL)
    await world.told(ALICE, "stop")
    assert len(world.slack.ephemerals) == MOST_A_MINUTE + 1


async def test_in_an_outage_few_posts_are_in_doubt_and_every_answer_is_shown_once(world):
    is_down = asyncio.Event()

    async def script(run):
        await is_down.wait()
        await run.say("Done.")

    await world.start(script, streaming="off", **REAL_MINUTE)
    channels = [world.slack.add_channel(f"C1T{n}", f"team-{n}").id for n in range(30)]
    questions = [await world.mention("go", channel=each) for each in channels]
    await world.until(lambda: len(world.agent.runs) == 30)
    world.slack.fail_randomly(1, kinds=["503"])
    is_down.set()
    await world.until(lambda: world.slack.call_counts["auth.test"] >= 2)
    newcomer = await world.mention("go", by=BOB)
    await world.until(lambda: world.slack.call_counts["auth.test"] >= 4)
    world.slack.heal()
    await world.ended(31)
    assert [world.texts(each) for each in [*questions, newcomer]] == [["Done."]] * 31
    assert sum(c.method == "chat.postMessage" and bool(c.fault) for c in world.slack.calls) <= 10


async def test_quiet_answers_that_end_together_do_not_wait_for_edits(world):
    may_end = asyncio.Event()

    async def script(run):
        await run.say("It begins")
        await may_end.wait()
        await run.say(" and ends.")

    await world.start(script, streaming="edits", limits={"chat.update": 5})
    questions = []
    for number in range(8):
        channel = world.slack.add_channel(f"C1T{number}", f"team-{number}").id
        questions.append(await world.mention("go", channel=channel))
        await world.shows(questions[-1], "It begins")
    # By now each has been quiet for long enough to give its reservation back.
    await asyncio.sleep(0.7)
    may_end.set()
    await world.ended(8)
    assert [world.texts(each) for each in questions] == [["It begins and ends."]] * 8
    assert world.slack.call_counts["chat.delete"] >= 3
