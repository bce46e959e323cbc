"""Stop, reset and help."""

import asyncio

import pytest

from tests.colleague.scripts import (
    HOURGLASS,
    ask,
    busy_thread,
    echo,
    history,
    joined_thread,
    requests,
    turn_ended,
)
from tests.world import ALICE, BOB, DANA, sqlite_only

OPS_APPROVE = {"approvers": ["S0OPS"]}


async def stop(world, how, person, root):
    if how == "word":
        await world.mention("STOP", by=person, under=root)
    else:
        await (await world.slack.press_stop(person, root.channel, root.ts)).acked()


def cancelled(world):
    return [call.params["id"] for call in world.agent.calls("CancelTask")]


@pytest.mark.parametrize("how", ["word", "button"])
async def test_the_askers_stop_skips_the_queue_and_keeps_the_text(world, how):
    root, _ = await busy_thread(world)
    behind = await world.say("next", under=root)
    await world.until(lambda: behind.reactions == HOURGLASS)
    await stop(world, how, ALICE, root)
    await turn_ended(world, behind)
    assert cancelled(world) == [world.agent.runs[0].task_id]
    assert world.texts(root) == ["So far", f"Stopped by <@{ALICE}>.", "Heard Alice: next"]


@sqlite_only
@pytest.mark.parametrize("how", ["word", "button"])
async def test_an_approver_may_stop_and_a_stranger_may_not(world, how):
    world.slack.add_user("U0EVE", "Eve")
    root, _ = await busy_thread(world, approvals=OPS_APPROVE)
    await stop(world, how, "U0EVE", root)
    await world.told("U0EVE", "Only the person who asked")
    assert not cancelled(world)
    await stop(world, how, DANA, root)
    await world.shows(root, f"Stopped by <@{DANA}>")
    assert len(cancelled(world)) == 1


@sqlite_only
async def test_an_approver_whose_group_cannot_be_read_is_told_to_try_again(world):
    root, _ = await busy_thread(world, approvals=OPS_APPROVE)
    world.slack.fail("usergroups.list", "500", times=4)
    await stop(world, "word", DANA, root)
    await world.told(DANA, "try again")
    assert not cancelled(world)


@sqlite_only
async def test_a_redelivered_stop_button_does_not_stop_the_next_turn(world):
    root, busy = await busy_thread(world)
    behind = await world.say("also slow", under=root)
    press = {"type": "agent_session_stopped", "channel": root.channel, "thread_ts": root.ts}
    press |= {"user": ALICE, "event_ts": world.slack.new_ts()}
    await world.slack.send_event(press)
    await world.until(lambda: len(world.agent.runs) == 2)
    await (await world.slack.send_event(press)).acked()
    await turn_ended(world, await world.mention("help", under=root))
    busy.finish("Alice: also slow")
    assert await turn_ended(world, behind) == "completed"
    assert len(cancelled(world)) == 1


@sqlite_only
async def test_a_stop_does_not_wait_for_another_authors_look_up(world):
    root, _ = await busy_thread(world)
    world.slack.fail("users.info", "hang")
    await world.mention("me too", by=BOB, under=root)
    await world.until(lambda: any(call.fault == "hang" for call in world.slack.calls))
    await stop(world, "word", ALICE, root)
    assert await turn_ended(world, root) == "stopped"
    # A second look-up would mean that the first had timed out.
    assert [call.args["user"] for call in world.slack.calls if call.method == "users.info"] == [
        ALICE,
        BOB,
    ]


@sqlite_only
async def test_the_asker_can_stop_at_a_gate_while_slack_names_nobody(world):
    async def script(run):
        await run.gate("refund", {})
        await asyncio.Event().wait()

    await world.start(script)
    root = await world.mention("refund")
    await world.card(root)
    await world.restart()
    world.slack.fail("users.info", "500", times=1000)
    await world.mention("me too", by=BOB, under=root)
    await stop(world, "word", ALICE, root)
    assert await turn_ended(world, root) == "stopped"


@sqlite_only
async def test_a_stop_before_the_task_id_is_known_cancels_once_it_is(world):
    speak = asyncio.Event()

    async def script(run):
        await speak.wait()
        await run.working()
        await asyncio.Event().wait()

    await world.start(script)
    root = await world.mention("go")
    (run,) = await world.until(lambda: world.agent.runs)
    assert await turn_ended(world, await world.say("stop", under=root)) == "command"
    assert not cancelled(world)
    speak.set()
    assert await turn_ended(world, root) == "stopped"
    assert cancelled(world) == [run.task_id]
    assert world.texts(root) == [f"Stopped by <@{ALICE}>."]


@sqlite_only
async def test_a_stop_with_nothing_running_says_so(world):
    root = await joined_thread(world)
    await stop(world, "word", ALICE, root)
    await world.told(ALICE, "Nothing is running")
    assert requests(world) == ["Alice: hello"]


@sqlite_only
async def test_the_words_are_commands_only_as_the_whole_message(world):
    root = await joined_thread(world)
    texts = ["stop the server", "help me", "please reset", "mute the alarm", "unmute it"]
    for text in texts:
        await ask(world, text, under=root)
    assert requests(world)[1:] == [f"Alice: {text}" for text in texts]


async def test_reset_starts_a_fresh_context_without_the_talk_before_it(world):
    root, busy = await busy_thread(world)
    await world.say("before", by=BOB, under=root)
    await world.mention("Reset", under=root)
    await world.say("after", by=BOB, under=root)
    busy.finish()
    run = await ask(world, "fresh", under=root)
    assert run.context_id != world.agent.runs[0].context_id
    assert (run.earlier, history(run)) == ([], [("Bob", "after")])
    await world.shows(root, "fresh conversation")
    assert world.texts(root)[0] == "So far and the rest."


@sqlite_only
@pytest.mark.parametrize("text", ["help", ""])
async def test_help_or_a_bare_mention_explains_in_private(world, text):
    await world.start(echo)
    root = await world.mention(text)
    told = (await world.told(ALICE, "Mention me")).text
    assert all(word in told for word in ("stop", "reset", "mute", "unmute", "plain replies"))
    assert len(told.splitlines()) < 10
    assert not world.agent.runs
    assert not world.texts(root)
