"""A policy cannot go missing, and `doctor` checks what it names."""

import pytest

from bridge import SetupError
from bridge.config import load_config
from tests.approvals.support import OPS_GROUP, STRICT, age_open_gates, open_gate
from tests.operations.helpers import ask, doctor, hello, refused, with_status
from tests.world import ALICE, APPROVALS, BOB, DM, GENERAL, OPS, sqlite_only


async def test_a_renamed_policy_stops_run_and_doctor_until_an_empty_one_is_there(world):
    await open_gate(world, approvals=STRICT)
    (logged,) = world.logged("policy in force")
    assert logged["policy"]["who can approve"] == "2 of S0OPS. The asker does not count."
    await world.stop()
    (world.folder / "bridge.toml").rename(world.folder / "bridge.toml.txt")
    assert "Did you mean bridge.toml.txt?" in await refused(world, "run")
    (world.folder / "bridge.toml.txt").unlink()
    failures = with_status(await doctor(world), "fail")
    assert "last ran with the policy in" in failures["policy file"]
    with pytest.raises(SetupError, match="create an empty"):
        await world.start()
    (world.folder / "bridge.toml").touch()
    await world.start()
    assert world.logged("policy in force")[-1]["policy"]["who can approve"] == "Whoever asked."


@pytest.mark.parametrize(
    "name", ["bridge.toml.txt", "bridge.tml", "bridge (1).toml", "brigde.toml", "bridge.yaml"]
)
def test_a_near_miss_is_named_before_the_first_run_too(tmp_path, name):
    for other in (
        "bridge.example.toml",
        "pyproject.toml",
        "bridge.db",
        "bridge.db.lock",
        "bridge.log",
    ):
        (tmp_path / other).touch()
    load_config(tmp_path, {}).policy_file.check_not_lost(None)
    (tmp_path / name).touch()
    with pytest.raises(SetupError) as caught:
        load_config(tmp_path, {}).policy_file.check_not_lost(None)
    assert f"Did you mean {name}?" in str(caught.value)


@sqlite_only
async def test_config_names_another_file_which_must_exist(world):
    (world.folder / "strict.toml").write_text(f'[approvals]\napprovers = ["{BOB}"]\n')
    world.settings["BRIDGE_CONFIG"] = "gone.toml"
    assert "gone.toml, which is missing" in await refused(world, "run")
    findings = await doctor(world, "--config", "strict.toml")
    assert findings["who can approve"][1].startswith(f"1 of {BOB}")
    assert 'gates.text_is = "question"' in findings["typed replies default"][1]


@sqlite_only
async def test_doctor_checks_every_id(world):
    world.expects_refusals = True
    world.slack.channels[APPROVALS].is_member = False
    own = {"approvers": ["U0NONE"], "channel": APPROVALS}
    agent = {"address": f"{world.agent.url}?b", "channels": ["C0B"], "default_in": ["C0B"]}
    world.configure(
        access={
            "users": [ALICE, OPS_GROUP, "U0A", "S0A", "U0GUEST"],
            "channels": [OPS, "C0A", APPROVALS],
        },
        agents={"b": agent | {"credential": "noorle", "approvals": own}},
    )
    findings = await doctor(world)
    assert with_status(findings, "fail").keys() == {
        "access.users U0A",
        "access.users S0A",
        "access.channels C0A",
        "agents.b.channels C0B",
        "agents.b.default_in C0B",
        f"agents.b.approvals.channel {APPROVALS}",
        "approver U0NONE",
        "count for who can approve for b",
    }
    assert {"access.users U0GUEST", f"access.channels {APPROVALS}"} <= with_status(
        findings, "warn"
    ).keys()


@sqlite_only
async def test_doctor_warns_when_a_change_would_end_open_gates(world):
    await open_gate(world, channel=DM)
    await world.card(await world.mention("go", channel=GENERAL))
    await world.stop()
    age_open_gates(world, 5)
    assert (await doctor(world))["open gates"] == ("ok", "2 open, and these settings end none.")
    for approvals, count in [({"approvers": [BOB]}, 1), ({"expire_hours": 4}, 2)]:
        world.configure(approvals=approvals)
        assert f"would end {count} of 2" in with_status(await doctor(world), "warn")["open gates"]


@sqlite_only
async def test_access_takes_user_groups_and_one_that_cannot_be_read_lets_nobody_in(world):
    world.expects_refusals = True
    await world.start(hello, access={"users": [OPS_GROUP]})
    await world.shows(await world.mention("hi", BOB), "Hello.")
    await world.ended()
    assert await ask(world) == "declined"
    await world.told(ALICE, "not on the list")
    await world.restart(access={"users": ["S0GONE", OPS_GROUP]})
    assert await ask(world) == "declined"
    await world.shows(await world.mention("hi", BOB), "Hello.")
