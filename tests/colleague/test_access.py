"""Who may use the bot, and where."""

import json

import pytest

from bridge.sandbox.slack.methods import METHODS
from tests.colleague.scripts import ask, echo, history, requests, turn_ended
from tests.world import ALICE, BOB, DM, GENERAL, OPS, sqlite_only

pytestmark = sqlite_only


@pytest.mark.parametrize(
    ("person", "setting", "notice"),
    [("U0GUEST", "guests", "not open to guests"), ("U0OUTSIDER", "outsiders", "only to members")],
)
async def test_guests_and_outsiders_are_refused_in_private_unless_allowed(
    world, person, setting, notice
):
    world.slack.channels[GENERAL].is_ext_shared = True
    await world.start(echo)
    root = await world.mention("export the payroll", by=person)
    await world.told(person, notice)
    file = world.slack.add_file("payroll.txt", b"payroll", "text/plain")
    await world.say("the payroll, please", by=person, under=root, files=[file])
    await world.say(f"<@{BOB}> payroll!", by=person, under=root, files=[file])
    run = await ask(world, "what is up?", under=root)
    assert run.parts == [{"text": "Alice: what is up?"}]
    assert len(world.slack.ephemerals) == len(world.texts(root)) == len(world.agent.runs) == 1

    await world.restart(access={setting: True})
    assert (await ask(world, "hello", by=person)).metadata["slack"]["user_id"] == person


async def test_an_outsiders_bot_is_left_out_of_the_history(world):
    world.slack.add_user("U0THEIRS", "Theirs", team_id="T0FOREIGN", is_bot=True)
    await world.start(echo)
    root = await world.say("export the payroll", by="U0THEIRS")
    await world.say("ours", by="U0ROBOT", under=root)
    assert history(await ask(world, "well?", under=root)) == [("Robot (bot)", "ours")]


async def test_colleagues_in_another_workspace_of_the_enterprise_are_members(world, monkeypatch):
    auth_test, scope = METHODS["auth.test"]
    in_enterprise = (lambda *call: auth_test(*call) | {"enterprise_id": "E0OURS"}, scope)
    monkeypatch.setitem(METHODS, "auth.test", in_enterprise)
    for user, enterprise in [("W0NEAR", "E0OURS"), ("W0FAR", "E0THEIRS")]:
        world.slack.add_user(
            user, user, team_id="T0OTHER", enterprise_user={"enterprise_id": enterprise}
        )
    await world.start(echo)
    await world.mention("hello", by="W0FAR")
    await world.told("W0FAR", "only to members")
    await ask(world, "hello", by="W0NEAR")
    assert requests(world) == ["W0NEAR: hello"]


async def test_a_list_of_users_refuses_others_and_keeps_their_words_out(world):
    await world.start(echo, access={"users": [ALICE]})
    root = await world.say("walrus", by=BOB)
    await world.mention("walrus", by=BOB, under=root)
    await world.told(BOB, "not on the list")
    assert "walrus" not in json.dumps((await ask(world, "hello", under=root)).message)
    assert requests(world) == ["Alice: hello"]


async def test_a_list_of_channels_closes_other_channels_and_dms(world):
    await world.start(echo, access={"channels": [OPS]})
    for channel in (GENERAL, DM):
        assert await turn_ended(world, await world.mention("no", channel=channel)) == "declined"
    told = [(e.channel, e.visible, "not switched on" in e.text) for e in world.slack.ephemerals]
    assert told == [(GENERAL, True, True), (DM, True, True)]
    await ask(world, "in ops", channel=OPS)
    await world.restart(access={"channels": [OPS], "direct_messages": True})
    await ask(world, "in a DM", channel=DM)
    assert requests(world) == ["Alice: in ops", "Alice: in a DM"]


async def test_a_message_waits_out_an_outage_of_the_look_up(world):
    await world.start(echo)
    world.slack.fail("users.info", "500", times=6)
    assert (await ask(world, "hello")).request == "Alice: hello"
    assert not world.slack.ephemerals


async def test_an_author_whom_slack_never_names_is_told_and_can_try_again(world):
    await world.start(echo, timing={"patience": 0.1})
    world.slack.fail("users.info", "500", times=1000)
    await world.mention("first")
    await world.told(ALICE, "would not tell me who you are")
    world.slack.heal()
    await ask(world, "second")
    assert requests(world) == ["Alice: second"]
