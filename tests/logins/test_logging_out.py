import pytest

from bridge.store.login_tables import Conversation, DeviceFlow, Login
from tests.logins.support import (
    ACCOUNTS,
    answered,
    code_for,
    codes,
    echo,
    home_of,
    log_in,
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
