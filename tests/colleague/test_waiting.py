"""Messages that have to wait."""

from tests.colleague.scripts import HOURGLASS, ask, busy_thread, echo, requests, turn_ended
from tests.world import ALICE, BOB, GENERAL, sqlite_only


async def waiting(world, text, root):
    message = await world.say(text, under=root)
    await world.until(lambda: message.reactions == HOURGLASS)
    return message


async def test_messages_wait_with_a_mark_and_run_in_the_order_typed(world):
    root, busy = await busy_thread(world)
    typed = [
        await world.slack.say(ALICE, GENERAL, text, root.ts, deliver=False)
        for text in ("one", "two", "three")
    ]
    for message in reversed(typed):
        await world.slack.fire(message.payloads).acked()
    await world.until(lambda: all(message.reactions == HOURGLASS for message in typed))
    assert not root.reactions
    busy.finish()
    await world.ended(4)
    assert [run.text for run in world.agent.runs[1:]] == [f"Alice: {m.text}" for m in typed]
    await world.until(lambda: not any(message.reactions for message in typed))


async def test_the_mark_outlasts_a_restart_and_then_goes(world):
    root, busy = await busy_thread(world)
    message = await waiting(world, "one", root)
    await world.restart()
    assert message.reactions == HOURGLASS
    busy.finish()
    await turn_ended(world, message)
    await world.until(lambda: not message.reactions)
    assert requests(world) == ["Alice: slow", "Alice: one"]


async def test_a_mark_whose_removal_a_restart_cut_short_is_removed(world):
    root, busy = await busy_thread(world)
    message = await waiting(world, "one", root)
    world.slack.fail("reactions.remove", "hang")
    busy.finish()
    await turn_ended(world, message)
    await world.until(lambda: world.slack.call_counts["reactions.remove"])
    await world.restart()
    await world.until(lambda: not message.reactions)
    assert len(world.agent.runs) == 2


@sqlite_only
async def test_a_message_that_waits_again_during_the_removal_keeps_its_mark_to_the_end(world):
    root, busy = await busy_thread(world)
    message = await waiting(world, "one", root)
    await world.restart()
    # The edit takes it out of the queue until its author has been looked up anew.
    world.slack.fail("users.info", "500")
    world.slack.fail("reactions.remove", "429")
    await world.slack.edit(message, "reset")
    counts = world.slack.call_counts
    await world.until(lambda: counts["reactions.remove"] == 2 and message.reactions == HOURGLASS)
    busy.finish()
    await turn_ended(world, message)
    await world.until(lambda: not message.reactions)


@sqlite_only
async def test_where_slack_refuses_the_mark_the_author_is_told(world):
    root, _ = await busy_thread(world)
    world.slack.fail("reactions.add", "missing_scope")
    await world.say("one", under=root)
    assert (await world.told(ALICE, "I have your message")).thread_ts == root.ts


async def test_an_edit_changes_a_waiting_message_and_a_deletion_withdraws_it(world):
    root, busy = await busy_thread(world)
    one, two, three = [await waiting(world, text, root) for text in ("one", "two", "three")]
    await (await world.slack.edit(one, "uno")).acked()
    await (await world.slack.delete(two)).acked()
    assert await turn_ended(world, two) == "withdrawn"
    busy.finish()
    await turn_ended(world, three)
    assert [run.text for run in world.agent.runs] == ["Alice: slow", "Alice: uno", "Alice: three"]


@sqlite_only
async def test_a_waiting_message_edited_into_a_command_is_one(world):
    root, _ = await busy_thread(world)
    message = await waiting(world, "stpo", root)
    await world.slack.edit(message, "stop")
    assert await turn_ended(world, root) == "stopped"
    await world.until(lambda: not message.reactions)
    assert requests(world) == ["Alice: slow"]


async def held_up(world):
    await world.start(echo)
    await world.agent.stop_listening()
    root = await world.mention("first draft")
    await world.shows(root, "not available right now")
    return root


@sqlite_only
async def test_an_edit_counts_while_the_agent_is_out_of_reach(world):
    root = await held_up(world)
    await (await world.slack.edit(root, f"{world.slack.mention} second draft")).acked()
    # Handled after the edit, so its answer shows that the edit has been.
    await turn_ended(world, await world.mention("help", under=root))
    await world.agent.listen()
    await turn_ended(world, root)
    assert requests(world) == ["Alice: second draft"]


@sqlite_only
async def test_a_root_deleted_while_the_agent_is_out_of_reach_is_never_sent(world):
    root = await held_up(world)
    await world.slack.delete(root)
    await turn_ended(world, root)
    assert not any("not available" in text for text in world.texts(root))
    await world.agent.listen()
    await ask(world, "next")
    assert requests(world) == ["Alice: next"]


@sqlite_only
async def test_a_root_deleted_during_its_authors_look_up_is_withdrawn(world):
    await world.start(echo)
    world.slack.fail("users.info", "429", retry_after=2)
    root = await world.mention("oops")
    await world.slack.delete(root)
    assert await turn_ended(world, root) == "withdrawn"
    assert not world.agent.runs
    assert not world.slack.top_level(GENERAL)


async def test_a_slow_look_up_keeps_its_messages_place_in_the_queue(world):
    root, busy = await busy_thread(world)
    world.slack.fail("users.info", "429")
    bobs = await world.mention("one", by=BOB, under=root)
    last = await world.say("two", under=root)
    await world.until(lambda: bobs.reactions == last.reactions == HOURGLASS)
    busy.finish()
    await turn_ended(world, last)
    assert requests(world) == ["Alice: slow", "Bob: one", "Alice: two"]
