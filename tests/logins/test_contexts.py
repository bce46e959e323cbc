import pytest

from tests.logins.support import ACCOUNTS, answered, echo, history_of, log_in
from tests.scripts import Stepped
from tests.world import ALICE, BOB, DANA, OPS, sqlite_only

AGENT = "You (the agent)"


async def both_logged_in(world, **policy):
    await world.start(echo, logins="personal", **policy)
    await log_in(world, ALICE)
    await log_in(world, BOB)


async def test_each_person_has_their_own_context_and_is_given_what_they_missed(world):
    await both_logged_in(world)
    root = await answered(world, "owls")
    await world.say("just talk", by=DANA, under=root)
    await answered(world, "help", under=root)
    await answered(world, "bats", by=BOB, under=root)
    await world.restart()
    await answered(world, "cats", under=root)
    await answered(world, "dogs", under=root)

    owls, bats, cats, dogs = runs = world.agent.runs
    assert [run.account for run in runs] == [ACCOUNTS[each] for each in (ALICE, BOB, ALICE, ALICE)]
    assert owls.context_id == cats.context_id == dogs.context_id != bats.context_id
    assert history_of(bats) == [("Alice", "owls"), (AGENT, "About owls."), ("Dana", "just talk")]
    assert history_of(cats) == [("Dana", "just talk"), ("Bob", "bats"), (AGENT, "About bats.")]
    assert history_of(dogs) == []


@sqlite_only
@pytest.mark.parametrize("streaming", ["auto", "off"])
async def test_an_answer_that_came_after_the_next_question_is_given_once(world, streaming):
    await both_logged_in(world, streaming=streaming)
    world.agent.script = steps = Stepped()
    root = await world.mention("owls")
    await world.until(lambda: world.agent.runs)
    world.agent.script = echo
    await world.mention("bats", by=BOB, under=root)
    steps.end("First. ", "Last.")
    await world.ended(4)
    await answered(world, "cats", by=BOB, under=root)
    assert history_of(world.agent.runs[1]) == [("Alice", "owls"), (AGENT, "First. Last.")]
    assert history_of(world.agent.runs[2]) == []


@sqlite_only
async def test_reset_starts_everybody_afresh(world):
    await both_logged_in(world)
    root = await answered(world, "owls")
    await answered(world, "reset", by=BOB, under=root)
    await answered(world, "bats", under=root)
    await answered(world, "cats", by=BOB, under=root)
    assert len({run.context_id for run in world.agent.runs}) == 3
    assert history_of(world.agent.runs[1]) == []
    assert history_of(world.agent.runs[2]) == [("Alice", "bats"), (AGENT, "About bats.")]


@sqlite_only
async def test_a_context_belongs_to_the_account_that_began_it(world):
    await both_logged_in(world)
    root = await answered(world, "owls")
    for account, text in [(ACCOUNTS[ALICE], "bats"), ("other@example.com", "cats")]:
        await answered(world, "logout")
        await log_in(world, ALICE, account)
        await answered(world, text, under=root)
    owls, bats, cats = world.agent.runs
    assert owls.context_id == bats.context_id != cats.context_id
    assert [text for _, text in history_of(cats)] == ["owls", "About owls.", "bats", "About bats."]


async def test_a_decision_goes_under_the_asker_s_login_and_names_the_voters(world):
    await both_logged_in(world, approvals={"approvers": [BOB, DANA], "required": 2})
    root = await world.mention("refund it")
    for voter in (BOB, DANA):
        await world.slack.click(voter, await world.card(root), "Approve")
    await world.shows(root, "Refunded.")
    [sent] = world.agent.calls("SendMessage")
    [asked] = world.agent.calls("SendStreamingMessage")
    assert sent.headers["Authorization"] == asked.headers["Authorization"]
    assert sent.params["message"]["metadata"]["slack"]["decided_by"] == [BOB, DANA]


@sqlite_only
async def test_an_approver_s_stop_cancels_under_the_asker_s_login(world):
    await both_logged_in(world, approvals={"approvers": [BOB]})
    world.agent.script = Stepped().then("So far")
    root = await world.mention("owls")
    await world.shows(root, "So far")
    await world.mention("stop", by=BOB, under=root)
    await world.shows(root, "Stopped by")
    assert world.agent.cancelled == [world.agent.runs[0].task_id]


@sqlite_only
async def test_a_gate_whose_asker_s_login_has_ended_waits_for_a_new_one(world):
    await both_logged_in(world, approvals={"approvers": [BOB]})
    root = await world.mention("refund it")
    card = await world.card(root)
    world.agent.revoke_logins()
    await world.slack.click(BOB, card, "Approve")
    await world.shows(root, "They must send me `login`")
    assert not world.agent.decisions
    await log_in(world, ALICE)
    await world.slack.click(BOB, await world.card(root), "Approve")
    await world.shows(root, "Refunded.")


@sqlite_only
@pytest.mark.parametrize(("before", "after"), [("shared", "personal"), ("personal", "shared")])
async def test_a_task_keeps_its_login_when_the_setting_changes(world, before, after):
    await both_logged_in(world)
    await world.restart(logins=before)
    root = await world.mention("refund it")
    card = await world.card(root)
    await world.restart(logins=after)
    await world.slack.click(ALICE, card, "Approve")
    await world.shows(root, "Refunded.")
    await answered(world, "owls", under=root)
    accounts = {"shared": "", "personal": ACCOUNTS[ALICE]}
    assert [run.account for run in world.agent.runs] == [accounts[before], accounts[after]]


@sqlite_only
async def test_an_alert_runs_under_the_shared_login_and_a_follow_up_under_its_author_s(world):
    await both_logged_in(
        world, triggers=[{"name": "alerts", "channel": OPS, "from": "B0ALERTS", "prompt": "Look."}]
    )
    world.agent.script = Stepped().end("The disk is full.")
    alert = await world.say("Disk alarm", by=None, channel=OPS)
    await world.ended(3)
    world.agent.script = echo
    await answered(world, "why", under=alert)
    first, second = world.agent.runs
    assert (first.account, second.account) == ("", ACCOUNTS[ALICE])
    assert history_of(second) == [("Alerts (bot)", "Disk alarm"), (AGENT, "The disk is full.")]
