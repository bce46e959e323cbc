import pytest

from tests.logins.support import (
    ACCOUNTS,
    AGENT,
    all_sent,
    answered,
    both_logged_in,
    code_for,
    echo,
    end_of,
    history_of,
    log_in,
)
from tests.scripts import Stepped
from tests.world import ALICE, BOB, DANA, OPS, sqlite_only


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


@pytest.mark.parametrize("logins", ["shared", "personal"])
@pytest.mark.parametrize("next_asker", [ALICE, BOB])
@sqlite_only
async def test_a_message_stopped_before_it_was_sent_is_no_history(world, logins, next_asker):
    await both_logged_in(world)
    await world.restart(logins=logins)
    world.agent.fail("SendStreamingMessage", 503, headers={"Retry-After": "5"})
    root = await world.mention("a secret")
    await world.until(lambda: world.logged("out of reach"))
    await world.mention("stop", under=root)
    assert await end_of(world, root) == "stopped"
    assert not world.agent.runs
    await answered(world, "bats", by=next_asker, under=root)
    assert "secret" not in all_sent(world)


@pytest.mark.parametrize("logins", ["shared", "personal"])
@sqlite_only
async def test_a_message_in_doubt_is_not_sent_again_as_its_author_s_history(world, logins):
    await both_logged_in(world)
    await world.restart(logins=logins)
    world.agent.fail("SendStreamingMessage", "lost")
    root = await world.mention("pay the invoice")
    await world.card(root, "Try again")
    await answered(world, "bats", under=root)
    assert all_sent(world).count("pay the invoice") == 1


@sqlite_only
async def test_the_answer_to_try_again_reaches_the_others(world):
    await both_logged_in(world)
    world.agent.fail("SendStreamingMessage", "unheard")
    root = await world.mention("owls")
    notice = await world.card(root, "Try again")
    await answered(world, "bats", by=BOB, under=root)
    await world.slack.click(ALICE, notice, "Try again")
    assert await end_of(world, root, 2) == "completed"
    await answered(world, "cats", by=BOB, under=root)
    assert (AGENT, "About owls.") in history_of(world.agent.runs[-1])


@sqlite_only
async def test_the_answer_to_a_message_that_slack_delivered_late_reaches_the_others(world):
    await both_logged_in(world)
    root = await answered(world, "owls")
    late = await world.slack.say(
        BOB, root.channel, f"{world.slack.mention} bats", root.ts, deliver=False
    )
    await answered(world, "cats", under=root)
    await world.slack.redeliver(late)
    await end_of(world, late)
    await answered(world, "dogs", under=root)
    assert (AGENT, "About bats.") in history_of(world.agent.runs[-1])


@sqlite_only
async def test_a_message_from_before_a_reset_stays_out_of_the_fresh_context(world):
    await world.start(echo)
    root = await world.mention("owls")
    code = await code_for(world, ALICE)
    await world.mention("reset", under=root)
    after = await world.mention("bats", under=root)
    await code_for(world, ALICE, 2)
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    await end_of(world, after)
    assert len({run.context_id for run in world.agent.runs}) == len(world.agent.runs)


@sqlite_only
async def test_the_others_are_given_a_reply_to_the_agent_s_question(world):
    async def asks(run):
        await run.ask("Which region?")
        await run.say("Done there.")

    await both_logged_in(world)
    world.agent.script = asks
    root = await world.mention("deploy")
    await world.shows(root, "Which region?")
    await world.mention("Frankfurt", under=root)
    await end_of(world, root)
    world.agent.script = echo
    await answered(world, "where", by=BOB, under=root)
    asked, question, reply, answer = history_of(world.agent.runs[-1])
    assert [asked, reply, answer] == [
        ("Alice", "deploy"),
        ("Alice", "Frankfurt"),
        (AGENT, "Done there."),
    ]
    assert "Which region?" in question[1]


@sqlite_only
async def test_a_personal_message_that_was_turned_away_never_goes_under_the_shared_login(world):
    await both_logged_in(world)
    world.agent.fail("SendStreamingMessage", 503, headers={"Retry-After": "5"})
    root = await world.mention("owls")
    await world.until(lambda: world.logged("out of reach"))
    await world.restart(logins="shared")
    await end_of(world, root)
    assert "" not in [run.account for run in world.agent.runs]


@sqlite_only
async def test_a_decision_goes_only_under_the_account_that_began_the_task(world):
    await both_logged_in(world, approvals={"approvers": [BOB]})
    root = await world.mention("refund it")
    card = await world.card(root)
    world.agent.revoke_logins()
    other = await world.mention("owls")
    world.agent.enter_code(await code_for(world, ALICE, 2), "other@example.com")
    await end_of(world, other)
    await world.slack.click(BOB, card, "Approve")
    await world.shows(root, "no longer has linked")
    assert not world.agent.decisions


@sqlite_only
async def test_an_answer_after_a_gate_reaches_the_others(world):
    await both_logged_in(world)
    root = await world.mention("refund it")
    await world.slack.click(ALICE, await world.card(root), "Approve")
    await end_of(world, root)
    await answered(world, "bats", by=BOB, under=root)
    assert history_of(world.agent.runs[1]) == [("Alice", "refund it"), (AGENT, "Refunded.")]


@sqlite_only
async def test_a_message_that_others_passed_is_given_their_questions_with_the_answers(world):
    await world.start(echo)
    await log_in(world, BOB)
    root = await world.say("just talk", by=DANA)
    waiting = await world.mention("owls", under=root)
    code = await code_for(world, ALICE)
    await answered(world, "bats", by=BOB, under=root)
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    await end_of(world, waiting)
    await answered(world, "cats", under=root)
    _, owls, cats = world.agent.runs
    assert history_of(owls) == [("Dana", "just talk"), ("Bob", "bats"), (AGENT, "About bats.")]
    assert history_of(cats) == []


@sqlite_only
async def test_a_reply_that_went_as_a_message_of_its_own_is_given_to_the_others(world):
    async def asks(run):
        await run.ask("Which region?")

    await both_logged_in(world)
    world.agent.script = asks
    root = await world.mention("deploy")
    await world.shows(root, "Which region?")
    world.agent.script = echo
    world.agent.fail("SendMessage", -32602)
    await end_of(world, await world.mention("Frankfurt", under=root), 2)
    await answered(world, "where", by=BOB, under=root)
    assert history_of(world.agent.runs[-1])[-2:] == [
        ("Alice", "Frankfurt"),
        (AGENT, "About Frankfurt."),
    ]
