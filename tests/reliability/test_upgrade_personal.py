"""This version starts on an earlier one's personal logins, held replies, triggers and ratings."""

import math
import re

import pytest

from bridge.sandbox.agent.accounts import _Device
from tests.approvals.support import reads, sent
from tests.colleague.scripts import everything_stored
from tests.logins.support import ACCOUNTS, answered, code_for, echo, history_of, home_of
from tests.operations.forgetting import ending, report
from tests.reliability.databases.restore import (
    cut_to,
    load,
    names,
    restore_messages,
    restore_task,
)
from tests.reliability.databases.write import SECRET_KEY, credential_hash
from tests.reliability.databases.write_personal import POLICY
from tests.triggers.alerts import alert
from tests.world import ALICE, BOB, DANA

AGENT = "You (the agent)"


async def start_on(world, outside, monkeypatch):
    """Returns the messages that the play marked. Of the old tokens, only a refresh still works."""
    agent, device = world.agent, outside["device"]
    messages = {m.ts: m for m in restore_messages(world.slack, outside["messages"], monkeypatch)}
    for task in outside["tasks"]:
        await restore_task(agent, task, monkeypatch, account=ACCOUNTS[ALICE])
    agent._refresh |= outside["refresh_tokens"]
    agent._devices[device["device_code"]] = _Device(device["user_code"], expires_at=math.inf)
    agent.device_interval = 0.05
    world.settings["BRIDGE_SECRET_KEY"] = SECRET_KEY
    await world.start(echo, **POLICY)
    return {name: messages[ts] for name, ts in outside["marked"].items()}


async def reports_of(world, commands):
    """Stops the bridge meanwhile, as its log would run into the output of a command in-process."""
    await world.stop()
    reports = {name: await report(world, *name.split()) for name in commands}
    await world.start()
    return reports


async def the_forgotten_stay_so(world, audit, events):
    assert DANA not in everything_stored(world)
    name = audit[0]["asker"]
    assert re.fullmatch("anon-[a-z]{6}", name)
    theirs = [row for row in audit if row["asker"] == name]
    assert [row["person"] for row in theirs if row["event"] == "vote"] == [BOB, name]
    assert "refund_order" not in str(theirs)
    assert "not logged in" in await home_of(world, DANA)
    # If this started a turn, the agent would be asked for a new code for her.
    await world.slack.fire(events, retry=1).acked()


async def the_rating_is_still_hers(world, answer, disliked):
    erased, hers = disliked
    assert (hers["person"], hers["comment"]) == (ALICE, "Too little about owls.")
    await world.slack.rate(ALICE, answer, up=True)
    await world.stop()
    assert await report(world, "usage", "--disliked") == [erased]


async def the_last_vote_goes_under_her_login(world, card):
    async with ending(world):
        await world.slack.click(DANA, card, "Approve")
    await reads(world, card, f"Approved by <@{BOB}>, <@{DANA}>")
    assert world.texts(card)[-1] == "Refunded."
    assert sent(world)[-1]["metadata"]["slack"]["decided_by"] == [BOB, DANA]


async def the_waiting_message_runs(world, root, user_code):
    assert await code_for(world, BOB) == user_code
    async with ending(world):
        world.agent.enter_code(user_code, ACCOUNTS[BOB])
    await world.told(BOB, f"logged in to Noorle as `{ACCOUNTS[BOB]}`")
    run = world.agent.runs[-1]
    assert (run.account, run.request) == (ACCOUNTS[BOB], "Bob: bats")
    assert [text for _, text in history_of(run)] == [
        "owls",
        "About owls.",
        "refund it",
        "Refunded.",
    ]
    assert world.texts(root)[-1] == "About bats."


async def her_context_goes_on(world, root, context_id):
    await answered(world, "cats", under=root)
    run = world.agent.runs[-1]
    assert (run.account, run.context_id) == (ACCOUNTS[ALICE], context_id)
    assert history_of(run) == [("Bob", "bats"), (AGENT, "About bats.")]


async def the_cooldowns_hold(world, first):
    async with ending(world):
        cpu, disk = [await alert(world, f"[FIRING] alertname={key}") for key in ("cpu", "disk")]
    (pointer,) = world.slack.replies(disk)
    assert first.ts.replace(".", "") in pointer.text
    # Only an incident's first repeat gets the link, and this one has had it.
    assert not world.slack.replies(cpu)


@pytest.mark.parametrize("fixture", names("-personal"))
async def test_all_of_it_goes_on_or_reads_back(world, url, fixture, monkeypatch):
    """One database serves every check, since loading and starting are most of the time."""
    agent, outside = world.agent, load(fixture, url)
    marked = await start_on(world, outside, monkeypatch)
    gated, asking = agent.runs

    reports = await reports_of(world, outside["reports"])
    for name, earlier in outside["reports"].items():
        assert (cut_to(earlier, reports[name]), len(reports[name])) == (earlier, len(earlier)), name
    await the_forgotten_stay_so(world, reports["audit"], outside["forgotten_events"])

    assert ACCOUNTS[ALICE] in await home_of(world, ALICE)
    await the_last_vote_goes_under_her_login(world, marked["gate"])
    assert [(each.task_id, each.approved) for each in agent.decisions] == [(gated.task_id, True)]
    assert credential_hash(agent.calls("GetTask")[0]) == outside["credential"]
    await the_last_vote_goes_under_her_login(world, marked["held"])
    _, reply = sent(world)
    assert (reply["taskId"], reply["parts"]) == (asking.task_id, [{"text": "only staging"}])

    await the_waiting_message_runs(world, marked["root"], outside["device"]["user_code"])
    await her_context_goes_on(world, marked["root"], gated.context_id)
    await the_cooldowns_hold(world, marked["alert"])
    await the_rating_is_still_hers(world, marked["rated"], reports["usage --disliked"])

    assert (len(agent.runs), agent.refreshes) == (4, 1)
    assert not agent.calls("device") and not agent.refused
