"""Who is answered."""

import pytest

from tests.colleague.scripts import (
    ask,
    echo,
    everything_stored,
    history,
    joined_thread,
    requests,
    turn_ended,
)
from tests.world import ALICE, BOB, DM, GENERAL, sqlite_only


@sqlite_only
@pytest.mark.parametrize("follow", ["participants", "everyone"])
async def test_bots_start_nothing_and_reach_the_agent_as_history(world, follow):
    root = await joined_thread(world, follow=follow)
    await world.say("Noted", by="U0ROBOT", under=root)
    await world.mention("disk full", by="U0ROBOT", under=root)
    await world.mention("disk fuller", by=None, under=root)
    run = await ask(world, "why?", under=root)
    assert requests(world) == ["Alice: hello", "Alice: why?"]
    assert history(run) == [
        ("Robot (bot)", "Noted"),
        ("Robot (bot)", "disk full"),
        ("Alerts (bot)", "disk fuller"),
    ]
    assert len(world.texts(root)) == 2
    assert not world.slack.ephemerals


@sqlite_only
async def test_a_reply_addressed_to_somebody_else_is_left_alone(world):
    root = await joined_thread(world)
    await world.say(f"<@{BOB}> is this yours?", under=root)
    await world.say(f"Hey, <@{BOB}> look", under=root)
    await turn_ended(world, await world.say(f"and for March? Copy <@{BOB}>", under=root))
    assert requests(world) == ["Alice: hello", "Alice: and for March? Copy @Bob"]
    assert history(world.agent.runs[1])[0] == ("Alice", "@Bob is this yours?")


@sqlite_only
async def test_broadcasts_and_files_are_replies_and_joins_are_not(world):
    root = await joined_thread(world)
    await world.mention("has joined the channel", subtype="channel_join")
    await world.say("to all", under=root, subtype="thread_broadcast")
    file = world.slack.add_file("a.txt", b"a", "text/plain")
    await turn_ended(world, await world.say("a file", under=root, files=[file]))
    assert requests(world) == ["Alice: hello", "Alice: to all", "Alice: a file"]


@sqlite_only
async def test_a_person_writing_through_an_app_is_answered_once_as_that_person(world):
    await world.start(echo)
    root = await world.mention("hello", bot_id="B0TOOL")
    run = await ask(world, "more", under=root)
    assert requests(world) == ["Alice: hello", "Alice: more"]
    assert history(run) == []


async def test_a_plain_reply_after_a_restart_goes_on_in_the_same_context(world):
    root = await joined_thread(world)
    await world.restart()
    await turn_ended(world, await world.say("more", under=root))
    first, second = world.agent.runs
    assert second.context_id == first.context_id


@sqlite_only
@pytest.mark.parametrize(
    ("follow", "answered"),
    [("participants", ["Alice: a"]), ("everyone", ["Alice: a", "Bob: b"]), ("off", [])],
)
async def test_follow_says_whose_plain_replies_count(world, follow, answered):
    root = await joined_thread(world, follow=follow)
    await world.say("a", under=root)
    await world.say("b", by=BOB, under=root)
    run = await ask(world, "last", under=root)
    assert requests(world)[1:-1] == answered
    assert answered + [": ".join(said) for said in history(run)] == ["Alice: a", "Bob: b"]


@sqlite_only
async def test_a_guests_mention_does_not_make_the_bot_follow_everyone(world):
    await world.start(echo, follow="everyone")
    root = await world.mention("hi", by="U0GUEST")
    await world.say("it is not for guests", by=BOB, under=root)
    await ask(world, "last", under=root)
    assert requests(world) == ["Alice: last"]


async def test_mute_makes_one_thread_mention_only_until_unmute(world):
    root = await joined_thread(world)
    other = await world.mention("other")
    await world.mention("mute", under=root)
    await world.shows(root, "only mentions")
    await world.restart()
    await world.say("aside", under=root)
    await turn_ended(world, await world.say("elsewhere", under=other))
    assert history(await ask(world, "still here?", under=root)) == [("Alice", "aside")]
    await world.mention("unmute", under=root)
    await world.shows(root, "following this thread again")
    await turn_ended(world, await world.say("plain", under=root))
    assert requests(world)[2:] == ["Alice: elsewhere", "Alice: still here?", "Alice: plain"]


@sqlite_only
async def test_a_reply_right_behind_a_mute_is_muted_too(world):
    root = await joined_thread(world)
    # Bob's look-up waits, so the reply is stored while the thread is not yet muted.
    world.slack.fail("users.info", "429")
    await world.mention("mute", by=BOB, under=root)
    await world.say("aside", under=root)
    assert history(await ask(world, "last", under=root)) == [("Alice", "aside")]
    assert requests(world) == ["Alice: hello", "Alice: last"]


@sqlite_only
async def test_each_dm_thread_is_its_own_conversation(world):
    await world.start(echo, follow="off")
    root = await world.say("the code is 17", channel=DM)
    await turn_ended(world, root)
    await turn_ended(world, await world.say("what is the code?", channel=DM))
    await turn_ended(world, await world.say("again", under=root))
    first, second, third = world.agent.runs
    assert first.context_id == third.context_id != second.context_id
    assert (second.text, second.earlier) == ("Alice: what is the code?", [])


@sqlite_only
@pytest.mark.parametrize("kind", ["is_private", "is_mpim"])
async def test_private_channels_and_group_dms_work_as_channels_do(world, kind):
    world.slack.add_channel("C0FEW", "few", **{kind: True})
    await world.start(echo)
    root = await world.say("chat", by=BOB, channel="C0FEW")
    run = await ask(world, "well?", under=root)
    await turn_ended(world, await world.say("plain", under=root))
    assert history(run) == [("Bob", "chat")]
    assert requests(world) == ["Alice: well?", "Alice: plain"]


async def test_talk_that_is_not_for_the_bot_is_never_stored(world):
    root = await joined_thread(world)
    chat = await world.say("walrus")
    talk = [
        chat,
        await world.say("walrus", by=BOB, under=chat),
        await world.say("walrus", by=BOB, under=root),
        await world.say(f"<@{BOB}> walrus", under=root),
    ]
    for message in talk:
        await (await world.slack.edit(message, "walrus again")).acked()
    stored = everything_stored(world)
    assert all(each in stored for each in (root.ts, ALICE, GENERAL))
    assert not any(each in stored for each in ("walrus", BOB, *(message.ts for message in talk)))
    await world.until(lambda: "hello" not in everything_stored(world))
