"""Past 50 waiting in a thread, or 60 a minute from one person, the author is told at once."""

import asyncio

from tests.colleague.scripts import ask, busy_thread, requests, turn_ended
from tests.world import ALICE, BOB, GENERAL, OPS, sqlite_only

pytestmark = sqlite_only


async def test_the_fifty_first_waiting_message_is_refused_and_stop_still_works(world):
    root, _ = await busy_thread(world)
    sent = [await world.say(f"number {n}", under=root) for n in range(51)]
    await world.told(ALICE, "50 messages are waiting")
    assert await world.ended() == ["declined"]
    assert await turn_ended(world, sent[-1]) == "declined"
    await world.say("stop", under=root)
    assert await turn_ended(world, root) == "stopped"
    await turn_ended(world, sent[1])
    assert requests(world)[:3] == ["Alice: slow", "Alice: number 0", "Alice: number 1"]


async def help_many_times(world, root, count):
    sent = await asyncio.gather(*(world.mention("help", under=root) for _ in range(count)))
    return [await turn_ended(world, message) for message in sent]


async def test_the_sixty_first_message_in_a_minute_is_refused_for_that_person_only(world):
    root, _ = await busy_thread(world, timing={"minute": 60})
    assert set(await help_many_times(world, root, 59)) == {"command"}
    await world.mention("one too many")
    await world.told(ALICE, "over 60 messages in a minute")
    await ask(world, "and me?", by=BOB)
    await world.say("stop", under=root)
    assert await turn_ended(world, root) == "stopped"
    assert requests(world) == ["Alice: slow", "Bob: and me?"]


async def test_refused_messages_do_not_use_up_the_minute(world):
    root, _ = await busy_thread(world, timing={"minute": 60}, access={"channels": [GENERAL]})
    for _ in range(60):
        assert await turn_ended(world, await world.mention("no", channel=OPS)) == "declined"
    assert await turn_ended(world, await world.mention("help", under=root)) == "command"
