import asyncio

import pytest

from bridge.config import load_config
from bridge.store.connect import database_of
from bridge.store.login_tables import Conversation, DeviceFlow, Login
from bridge.store.logins import LoginStore
from tests.logins.support import (
    ACCOUNTS,
    all_sent,
    answered,
    both_logged_in,
    code_for,
    codes,
    echo,
    end_of,
    home_of,
    log_in,
    new_channel,
    stored,
)
from tests.operations.forgetting import forget
from tests.operations.helpers import KEY
from tests.scripts import Stepped
from tests.world import ALICE, BOB, DANA, DM, OPS, sqlite_only


async def test_logout_first_rejects_their_gates_and_cancels_their_tasks(world):
    await world.start(echo)
    await log_in(world, ALICE)
    await log_in(world, BOB)
    gated, others = await world.mention("refund it"), await world.mention("refund mine", by=BOB)
    cards = [await world.card(gated), await world.card(others)]
    world.agent.script = Stepped().then("So far")
    running = await world.mention("owls", channel=OPS)
    await world.shows(running, "So far")
    await world.mention("bats", under=running)

    await world.say("logout", channel=DM)
    await world.told(ALICE, "You are logged out")
    assert [decision.approved for decision in world.agent.decisions] == [False]
    assert world.agent.runs[2].task_id in world.agent.cancelled
    assert [bool(card.buttons) for card in cards] == [False, True]
    assert [login.id for login in await stored(world)] == [BOB]
    await world.told(ALICE, "You have logged out. Your message was not sent")
    assert len(world.agent.runs) == 3
    assert "not logged in" in await home_of(world, ALICE)

    await world.mention("cats")
    await code_for(world, ALICE, 2)


@sqlite_only
async def test_logout_ends_a_flow_so_that_its_code_links_nothing(world):
    await world.start(echo)
    await world.mention("owls")
    code = await code_for(world, ALICE)
    await world.say("logout", channel=DM)
    await world.told(ALICE, "Your message was not sent")
    world.agent.enter_code(code, ACCOUNTS[BOB])
    await log_in(world)
    await answered(world, "bats")
    assert [run.account for run in world.agent.runs] == [ACCOUNTS[ALICE]]


@sqlite_only
async def test_login_when_logged_in_names_the_account(world):
    await world.start(echo)
    await log_in(world)
    await answered(world, "login")
    assert sum("alice@example.com" in each.text for each in world.slack.ephemerals) == 2
    assert len(codes(world, ALICE)) == 1
    await world.mention("help")
    await world.told(ALICE, "`logout` stops your tasks")


@sqlite_only
async def test_somebody_who_has_lost_their_access_can_still_log_out(world):
    await world.start(echo)
    await log_in(world)
    await world.restart(logins="personal", access={"users": [BOB]})
    await answered(world, "logout")
    assert await stored(world) == []


@pytest.mark.parametrize("others", [0, 25])
@sqlite_only
async def test_a_deactivated_person_s_gate_is_rejected_and_their_login_deleted(world, others):
    await world.start(echo, logins="personal", approvals={"approvers": [BOB]})
    await log_in(world, ALICE)
    await log_in(world, BOB)
    for number in range(others):
        world.slack.add_user(person := f"U{number}", person)
        await log_in(world, person, person)
    card = await world.card(await world.mention("refund it"))
    world.slack.users[ALICE]["deleted"] = True
    looked_up = world.slack.call_counts["users.info"]
    await world.restart()
    await world.until(lambda: world.logged("login was deleted"))
    assert len(logins := await stored(world)) == others + 1
    assert ALICE not in [login.id for login in logins]
    assert [decision.approved for decision in world.agent.decisions] == [False]
    assert not card.buttons
    assert world.slack.call_counts["users.info"] - looked_up < 5


@sqlite_only
async def test_the_key_is_rotated_without_anybody_logging_in_again(world):
    await world.start(echo)
    await log_in(world)
    world.settings |= {"BRIDGE_SECRET_KEY": "n" * 32, "BRIDGE_OLD_SECRET_KEY": KEY}
    await world.restart()
    await world.until(lambda: world.logged("key rotation"))
    del world.settings["BRIDGE_OLD_SECRET_KEY"]
    await world.restart()
    await world.shows(await world.mention("owls"), "About owls.")

    world.settings["BRIDGE_SECRET_KEY"] = "lost" * 8
    await world.restart()
    question = await world.mention("bats")
    world.agent.enter_code(await code_for(world, ALICE, 2), ACCOUNTS[ALICE])
    await world.shows(question, "About bats.")


async def test_forget_removes_their_login_their_flow_and_their_contexts(world):
    await world.start(echo)
    await log_in(world, ALICE)
    await log_in(world, BOB)
    root = await answered(world, "owls")
    await answered(world, "bats", by=BOB, under=root)
    waiting = await world.mention("cats", by=DANA, under=root)
    await code_for(world, DANA)
    code, _, error = await world.command("forget", DANA, "--yes")
    assert code == 1 and "an unfinished turn" in error
    await (await world.slack.delete(waiting)).acked()
    await world.ended(5)

    assert "logins (1)" in await forget(world, BOB)
    await forget(world, DANA)
    rows = [
        row for table in (Login, DeviceFlow, Conversation) for row in await stored(world, table)
    ]
    assert [type(row) for row in rows] == [Login, Conversation]
    assert BOB not in repr(rows)
    await world.mention("dogs", by=BOB, under=root)
    await code_for(world, BOB, 2)


@sqlite_only
async def test_logout_then_login_does_not_revive_a_waiting_message(world):
    world.agent.device_interval = 2
    await world.start(echo)
    waiting = await world.mention("a secret")
    await code_for(world, ALICE)
    await end_of(world, await world.say("logout", channel=DM))
    await world.say("login", channel=DM)
    world.agent.enter_code(await code_for(world, ALICE, 2), ACCOUNTS[ALICE])
    assert await end_of(world, waiting) == "withdrawn"


@sqlite_only
async def test_logout_withdraws_a_message_queued_behind_somebody_else(world):
    await both_logged_in(world)
    world.agent.script = steps = Stepped().then("So far")
    root = await world.mention("owls", by=BOB)
    await world.shows(root, "So far")
    world.agent.script = echo
    queued = await world.mention("a secret", under=root)
    await answered(world, "logout")
    await log_in(world, ALICE, "other@example.com")
    steps.end()
    assert await end_of(world, queued) == "withdrawn"


@sqlite_only
async def test_a_deactivated_person_s_queued_message_is_not_sent(world):
    await both_logged_in(world)
    world.agent.script = Stepped().then("So far")
    root = await world.mention("owls")
    await world.shows(root, "So far")
    world.agent.script = echo
    await world.mention("a secret", under=root)
    await asyncio.sleep(0.3)
    world.slack.users[ALICE]["deleted"] = True
    # With the default, the sweep looks again after half a second.
    await world.restart(logins="personal", timing={"retry": 1})
    await world.until(lambda: world.logged("login was deleted"))
    assert "secret" not in all_sent(world)


@sqlite_only
async def test_logout_does_not_claim_to_have_stopped_what_still_runs(world):
    await both_logged_in(world)
    world.agent.script = Stepped().then("So far")
    root = await world.mention("owls", channel=OPS)
    await world.shows(root, "So far")
    world.agent.fail("CancelTask", 503, times=9)
    await world.mention("logout")
    notice = await world.told(ALICE, "You are logged out")
    assert "its thread says whether" in notice.text
    await world.shows(root, "could not cancel")


@sqlite_only
async def test_an_unreadable_login_is_not_replaced_by_the_account_that_was_logged_out(world):
    """As on an old replica, in a key rotation, once a new one has linked another account."""

    await both_logged_in(world)
    await answered(world, "logout")
    async with database_of(load_config(world.folder, world.settings)) as database:
        await LoginStore(database, ALICE).write("sealed under a newer key")
    await world.mention("owls")
    await world.until(lambda: world.agent.runs or len(codes(world, ALICE)) > 1)
    assert not world.agent.runs


@sqlite_only
async def test_logout_under_one_s_own_card_and_across_a_restart(world):
    await both_logged_in(world)
    root = await world.mention("refund it")
    await world.card(root)
    await world.mention("logout", under=root)
    await world.restart()
    await world.told(ALICE, "You are logged out")
    assert [decision.approved for decision in world.agent.decisions] == [False]


@sqlite_only
async def test_try_again_after_a_logout_asks_for_a_login(world):
    await both_logged_in(world)
    world.agent.fail("SendStreamingMessage", "unheard")
    root = await world.mention("owls")
    notice = await world.card(root, "Try again")
    await answered(world, "logout")
    await world.slack.click(ALICE, notice, "Try again")
    world.agent.enter_code(await code_for(world, ALICE, 2), ACCOUNTS[ALICE])
    assert await end_of(world, root, 2) == "completed"
    assert [run.account for run in world.agent.runs] == [ACCOUNTS[ALICE]]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_logout_reaches_tasks_on_other_replicas(world):
    world.agent.script = echo
    await asyncio.gather(world.start(), world.spawn())
    await log_in(world)
    for _ in range(3):
        await world.card(await world.mention("refund it", channel=new_channel(world)))
    for _ in range(3):
        world.agent.script = Stepped().then("So far")
        await world.shows(await world.mention("owls", channel=new_channel(world)), "So far")
    await world.say("logout", channel=DM)
    await world.told(ALICE, "You are logged out")
    assert [decision.approved for decision in world.agent.decisions] == [False] * 3
    assert {run.task_id for run in world.agent.runs[3:]} <= set(world.agent.cancelled)


@sqlite_only
async def test_a_logout_that_finds_its_work_done_says_the_same(world):
    await world.start(echo)
    await log_in(world)
    for _ in range(2):
        await answered(world, "logout")
    assert sum("You are logged out" in each.text for each in world.slack.ephemerals) == 2
