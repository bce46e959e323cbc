"""What can happen to a message while it waits for a login."""

from tests.logins.support import (
    ACCOUNTS,
    answered,
    both_logged_in,
    code_for,
    codes,
    echo,
    end_of,
    home_of,
    log_in,
)
from tests.operations.forgetting import settled
from tests.scripts import Stepped
from tests.world import ALICE, BOB, OPS, sqlite_only


@sqlite_only
async def test_an_approver_can_stop_a_message_that_waits_for_a_login(world):
    await world.start(echo, logins="personal", approvals={"approvers": [BOB]})
    root = await world.mention("a secret")
    code = await code_for(world, ALICE)
    await answered(world, "stop", by=BOB, under=root)
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    assert await end_of(world, root) == "withdrawn"


@sqlite_only
async def test_withdrawing_one_s_own_message_does_not_silently_stop_another_s(world):
    await world.start(echo, logins="personal", approvals={"approvers": [ALICE]})
    await log_in(world, BOB)
    root = await world.mention("owls")
    await code_for(world, ALICE)
    world.agent.script = steps = Stepped().then("So far")
    await world.mention("bats", by=BOB, under=root)
    await world.shows(root, "So far")
    await answered(world, "stop", under=root)
    assert await end_of(world, root) == "withdrawn"
    steps.end()
    assert (await world.ended(4))[-1] == "completed"
    assert not world.agent.cancelled


@sqlite_only
async def test_a_stop_that_comes_late_spares_a_later_waiting_message(world):
    await world.start(echo)
    root = await world.say("just talk")
    stop = await world.slack.say(
        ALICE, root.channel, f"{world.slack.mention} stop", root.ts, deliver=False
    )
    later = await world.mention("owls", under=root)
    code = await code_for(world, ALICE)
    await world.slack.redeliver(stop)
    await end_of(world, stop)
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    assert await end_of(world, later) == "completed"


@sqlite_only
async def test_the_home_tab_shows_no_code_that_nobody_waits_for(world):
    await world.start(echo)
    root = await world.mention("owls")
    code = await code_for(world, ALICE)
    await (await world.slack.delete(root)).acked()
    await end_of(world, root)
    assert code not in await home_of(world, ALICE)


@sqlite_only
async def test_a_passing_refusal_of_a_refresh_keeps_the_login(world):
    await both_logged_in(world)
    world.agent.expire_tokens()
    world.agent.fail("token", "slow_down")
    await world.mention("owls")
    await world.until(lambda: len(codes(world, ALICE)) > 1 or len(world.logged("turn ended")) > 2)
    assert not world.logged("login has ended")


@sqlite_only
async def test_a_person_who_loses_access_while_waiting_is_not_served(world):
    await world.start(echo)
    root = await world.mention("owls")
    code = await code_for(world, ALICE)
    await world.restart(logins="personal", access={"users": [BOB]})
    world.agent.enter_code(code, ACCOUNTS[ALICE])
    assert await end_of(world, root) == "withdrawn"


@sqlite_only
async def test_a_revoked_login_is_not_reported_as_good(world):
    await both_logged_in(world)
    world.agent.revoke_logins()
    await world.mention("login")
    await code_for(world, ALICE, 2)


@sqlite_only
async def test_a_help_desk_message_waits_and_is_denied_or_runs(world):
    desk = {"name": "desk", "channel": OPS, "from": "people", "key": "printer"}
    await world.start(echo, logins="personal", triggers=[desk])
    first = await world.say("my printer", channel=OPS)
    world.agent.enter_code(await code_for(world, ALICE), ACCOUNTS[ALICE], allow=False)
    assert await end_of(world, first) == "withdrawn"
    second = await world.say("my printer", channel=OPS)
    world.agent.enter_code(await code_for(world, ALICE, 2), ACCOUNTS[ALICE])
    assert await end_of(world, second) == "completed"
    assert [run.account for run in world.agent.runs] == [ACCOUNTS[ALICE]]


@sqlite_only
async def test_a_help_desk_message_is_not_pointed_at_one_that_never_runs(world):
    desk = {"name": "desk", "channel": OPS, "from": "people", "key": "printer"}
    await both_logged_in(world, triggers=[desk])
    await answered(world, "logout")
    await world.say("my printer", channel=OPS)
    await code_for(world, ALICE, 2)
    second = await world.say("the printer", by=BOB, channel=OPS)
    assert await end_of(world, second) == "completed"


@sqlite_only
async def test_a_login_revoked_during_an_outage_leaves_one_answer(world):
    await both_logged_in(world)
    world.agent.fail("SendStreamingMessage", 503, headers={"Retry-After": "2"})
    root = await world.mention("owls")
    await world.until(lambda: world.texts(root))
    world.agent.revoke_logins()
    world.agent.enter_code(await code_for(world, ALICE, 2), ACCOUNTS[ALICE])
    assert await end_of(world, root) == "completed"
    assert world.texts(root) == ["About owls."]


@sqlite_only
async def test_a_refused_notice_of_the_account_is_given_later(world):
    world.expects_refusals = True
    await world.start(echo)
    root = await world.mention("owls")
    code = await code_for(world, ALICE)
    world.slack.fail("chat.postEphemeral", "user_not_in_channel")
    world.agent.enter_code(code, ACCOUNTS[BOB])
    await end_of(world, root)
    await answered(world, "bats")
    assert any("bob@example.com" in each.text for each in world.slack.ephemerals)


@sqlite_only
async def test_the_bridge_runs_with_no_shared_credential(world):
    del world.settings["NOORLE_TOKEN"]
    await world.start(echo)
    await log_in(world)
    root = await world.mention("refund it")
    await world.slack.click(ALICE, await world.card(root), "Approve")
    await world.shows(root, "Refunded.")


@sqlite_only
async def test_a_code_that_was_given_up_and_denied_does_not_end_the_next_message(world):
    await world.start(echo)
    first = await world.mention("owls")
    code = await code_for(world, ALICE)
    await (await world.slack.delete(first)).acked()
    await end_of(world, first)
    await settled(world)
    world.agent.enter_code(code, ACCOUNTS[ALICE], allow=False)
    second = await world.mention("bats")
    world.agent.enter_code(await code_for(world, ALICE, 2), ACCOUNTS[ALICE])
    assert await end_of(world, second) == "completed"
