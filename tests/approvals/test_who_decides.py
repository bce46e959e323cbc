import json

import pytest

from bridge import SetupError
from tests.approvals.support import (
    GONE,
    GUEST,
    OPS_GROUP,
    OUTSIDER,
    ROBOT,
    TWO_OF_OPS,
    gated,
    open_gate,
    parks_with,
    reads,
    sent,
    verdicts,
)
from tests.world import ALICE, BOB, DANA, sqlite_only

pytestmark = sqlite_only


async def test_by_default_only_the_asker_decides(world):
    _, card = await open_gate(world)
    assert f"Still needed: <@{ALICE}>." in card.text
    for person, label in [(BOB, "Approve"), (DANA, "Reject")]:
        await world.slack.click(person, card, label)
        await world.told(person, "You cannot decide this")
    assert not sent(world)
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert verdicts(world) == [True]


async def test_a_quorum_needs_different_people_and_names_them_to_the_agent(world):
    _, card = await open_gate(world, approvals=TWO_OF_OPS)
    assert f"2 of <!subteam^{OPS_GROUP}>" in card.shown
    assert world.slack.pings
    await world.slack.replay(await world.slack.click(BOB, card, "Approve"))
    await world.told(BOB, "already counted")
    await reads(world, card, f"Approvals so far: <@{BOB}>.")
    await world.slack.click(ALICE, card, "Approve")
    await world.told(ALICE, "You cannot approve")
    assert not sent(world)
    await world.slack.click(DANA, card, "Approve")
    await world.ended()
    (decision,) = world.agent.decisions
    assert decision.metadata["slack"]["decided_by"] == [BOB, DANA]
    assert decision.metadata["slack"]["user_id"] == ALICE
    assert f"Approved by <@{BOB}>, <@{DANA}>" in card.shown


@pytest.mark.parametrize("rejecter", [DANA, ALICE])
async def test_one_rejection_by_an_approver_or_the_asker_ends_it(world, rejecter):
    _, card = await open_gate(world, approvals=TWO_OF_OPS)
    await world.slack.click(BOB, card, "Approve")
    await world.slack.click(rejecter, card, "Reject")
    await world.ended()
    assert verdicts(world) == [False]
    assert f"Rejected by <@{rejecter}>" in card.shown


@pytest.mark.parametrize("change", ["leaves the group", "is deactivated"])
async def test_groups_and_earlier_voters_are_looked_up_at_the_click(world, change):
    _, card = await open_gate(world, approvals=TWO_OF_OPS)
    await world.slack.click(BOB, card, "Approve")
    await reads(world, card, f"so far: <@{BOB}>.")
    if change == "leaves the group":
        world.slack.groups[OPS_GROUP].remove(BOB)
    else:
        world.slack.users[BOB]["deleted"] = True
    await world.slack.click(DANA, card, "Approve")
    await reads(world, card, f"so far: <@{DANA}>.")
    assert not sent(world)
    world.slack.groups[OPS_GROUP].append(ALICE)
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert world.agent.decisions[0].metadata["slack"]["decided_by"] == [DANA, ALICE]


async def test_guests_outsiders_bots_and_the_deactivated_never_count(world):
    world.expects_refusals = True
    strangers = [GUEST, OUTSIDER, ROBOT, GONE]
    _, card = await open_gate(
        world,
        approvals={"approvers": [*strangers, BOB]},
        access={"guests": True, "outsiders": True},
    )
    for person in strangers:
        for label in ("Approve", "Reject"):
            await world.slack.click(person, card, label)
    await world.told(GUEST, "cannot decide this")
    await world.slack.click(BOB, card, "Approve")
    await world.ended()
    assert [d.metadata["slack"]["decided_by"] for d in world.agent.decisions] == [[BOB]]


@pytest.mark.parametrize("method", ["users.info", "usergroups.list"])
async def test_a_failed_look_up_refuses_the_click(world, method):
    _, card = await open_gate(world, approvals={"approvers": [OPS_GROUP]})
    world.slack.fail(method, "500", times=4)
    await world.slack.click(BOB, card, "Approve")
    await world.told(BOB, "could not check")
    assert not sent(world)
    await world.slack.click(BOB, card, "Approve")
    await world.ended()
    assert verdicts(world) == [True]


async def test_a_rule_keeps_the_ban_on_approving_your_own(world):
    approvals = {"approvers": [ALICE, BOB, DANA], "allow_requester": False}
    _, card = await open_gate(world, approvals=approvals | {"rules": [{"required": 2}]})
    await world.slack.click(ALICE, card, "Approve")
    await world.told(ALICE, "You cannot approve your own")
    await world.slack.click(BOB, card, "Approve")
    await reads(world, card, f"so far: <@{BOB}>.")
    assert not sent(world)


async def test_every_matching_rule_must_be_met(world):
    rules = [
        {"agent": "default", "approvers": [BOB]},
        {"pattern": "^refund", "approvers": [DANA]},
        {"pattern": "cluster", "approvers": [GONE]},
        {"agent": "other", "approvers": [GONE]},
    ]
    other = {"other": {"address": f"{world.agent.url}other"}}
    _, card = await open_gate(world, approvals={"rules": rules}, agents=other)
    for person in (ALICE, BOB):
        await world.slack.click(person, card, "Approve")
    await reads(world, card, f"so far: <@{ALICE}>, <@{BOB}>.")
    assert not sent(world)
    await world.slack.click(DANA, card, "Approve")
    await world.ended()
    assert verdicts(world) == [True]


async def test_which_actions_a_pattern_binds(world):
    harmless = {"data": {"tool": "run", "arguments": {"command": "ls"}}}
    cases = {
        "harmless": (parks_with(harmless), False),
        "case and line break": (gated("run", {"command": "DROP\ntable x"}), True),
        "number beside the arguments": (parks_with({"data": {"tool": "t", "sum": 5000}}), True),
        "JSON in a string": (gated("run", json.dumps({"q": "DROP\nTABLE x"})), True),
        "unicode escapes": (gated("run", {"q": '"\\u0064rop\\u0020table x"'}), True),
        "three layers": (gated("run", json.dumps(json.dumps([json.dumps({"sum": 5000})]))), True),
        "JSON in a command": (gated("sh", {"c": "curl -d " + json.dumps(["drop\ttable"])}), True),
        "JSON in a key": (gated("run", {json.dumps("drop\ntable"): 1}), True),
        "too deep to open": (gated("run", {"q": "[" * 5000}), True),
        "harmless JSON": (gated("run", json.dumps({"q": "ls\n"})), False),
        "metadata": (parks_with(harmless | {"metadata": {"then": "drop table x"}}), True),
        "own words": (parks_with({"text": "I will drop table x"}, harmless), True),
        "text alone": (parks_with({"text": "May I?"}), True),
        "no tool": (parks_with({"data": {"plan": 7}}), True),
        "a link": (parks_with(harmless, {"url": "http://127.0.0.1/plan"}), True),
    }
    rule = {"pattern": r'drop\s+table|"sum": \d{4}', "approvers": [DANA]}
    await world.start(approvals={"rules": [rule]})
    for name, (script, bound) in cases.items():
        world.agent.script = script
        card = await world.card(await world.mention(name))
        assert (DANA in card.shown) == bound, name


async def test_a_tightened_policy_binds_a_gate_that_is_open(world):
    _, card = await open_gate(world)
    await world.restart(approvals={"approvers": [BOB]})
    await world.slack.click(ALICE, card, "Approve")
    await world.told(ALICE, "You cannot approve")
    assert not sent(world)


@pytest.mark.parametrize(
    "approvals",
    [
        {"required": 2},
        {"allow_requester": False},
        {"approvers": [BOB, BOB], "required": 2},
        {"approvers": [BOB], "rules": [{"required": 2}]},
        {"approvers": [BOB], "rules": [{"agent": "default", "required": 2}]},
        {"rules": [{"channel": "C0OPS"}]},
    ],
)
async def test_a_policy_that_cannot_work_is_refused_at_start(world, approvals):
    with pytest.raises(SetupError, match="approvals"):
        await world.start(approvals=approvals)
