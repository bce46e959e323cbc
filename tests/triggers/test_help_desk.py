"""People's messages start a turn without a mention, under the usual access rules."""

from tests.approvals.support import GUEST
from tests.colleague.scripts import ask, echo, requests, turn_ended
from tests.triggers.alerts import DESK, alert
from tests.world import ALICE, BOB, DANA, OPS, sqlite_only

pytestmark = sqlite_only


async def test_a_question_is_answered_and_its_author_carries_on(world):
    await world.start(echo, triggers=[DESK | {"prompt": "Help with IT."}])
    await alert(world)
    root = await world.say("help", ALICE, OPS)
    await turn_ended(world, root)
    await turn_ended(world, await world.say("thanks", ALICE, under=root))
    first, second = requests(world)
    assert first.startswith("Help with IT.")
    assert '{"from": "Alice", "text": "help"}' in first
    assert second == "Alice: thanks"


async def test_a_mention_stays_one_ordinary_turn(world):
    await world.start(echo, triggers=[DESK | {"prompt": "Help with IT.", "max_per_hour": 1}])
    for _ in range(2):
        await ask(world, "hi", channel=OPS)
    assert requests(world) == ["Alice: hi"] * 2


async def test_whoever_is_refused_uses_up_nothing_and_each_latecomer_is_told(world):
    await world.start(echo, triggers=[DESK | {"max_per_hour": 1}])
    for person in (GUEST, ALICE, BOB, DANA):
        last = await world.say("my VPN is down", person, OPS)
        await turn_ended(world, last)
    assert requests(world) == ["Alice: my VPN is down"]
    for person in (BOB, DANA):
        await world.told(person, "Mention me")
    assert "my VPN is down" in (await ask(world, "please", by=DANA, under=last)).text
