"""Mistakes in a trigger are named, and `doctor` shows what it would match."""

import json

import pytest

from bridge import SetupError
from tests.triggers.alerts import ALERTS, DESK
from tests.world import ALICE, GENERAL, OPS, sqlite_only

pytestmark = sqlite_only


@pytest.mark.parametrize(
    ("policy", "problem"),
    [
        ({"triggers": [ALERTS | {"from": "Alertmanager"}]}, "a bot's ID"),
        ({"triggers": [ALERTS | {"form": "people"}]}, "Did you mean from"),
        ({"triggers": [ALERTS | {"key": "("}]}, "not a regular expression"),
        ({"triggers": [ALERTS | {"prompt": " "}]}, "needs a prompt"),
        ({"triggers": [ALERTS, ALERTS]}, "the same name"),
        ({"triggers": [ALERTS | {"agent": "sre"}]}, "one of: default"),
        ({"triggers": [DESK], "access": {"channels": [GENERAL]}}, "not in access.channels"),
    ],
)
async def test_a_trigger_that_could_not_work_stops_the_start(world, policy, problem):
    with pytest.raises(SetupError, match=problem):
        await world.start(**policy)


async def test_doctor_lists_recent_messages_with_their_senders(world):
    await world.slack.say(None, OPS, "[FIRING] alertname=disk", deliver=False)
    await world.slack.say(None, OPS, "[FIRING] alertname=cpu", bot_id="B0OTHER", deliver=False)
    await world.slack.say(ALICE, OPS, "on it", deliver=False)
    lost = ALERTS | {"name": "lost", "channel": "C0NOWHERE"}
    world.expects_refusals = True
    world.configure(triggers=[ALERTS | {"key": r"alertname=(\S+)"}, lost])
    _, out, _ = await world.command("doctor", "--json")
    checks = {each["check"]: each for each in json.loads(out)["checks"]}
    rows = checks["trigger alerts"]["data"]
    assert [(row["from"], row["matches"], row.get("key")) for row in rows] == [
        ("people", False, None),
        ("B0OTHER", False, None),
        ("B0ALERTS", True, "disk"),
    ]
    assert "access.users does not bind" in checks["trigger alerts rights"]["detail"]
    assert checks["trigger alerts approvers"]["status"] == "warn"
    assert checks["trigger lost"]["status"] == "fail"
