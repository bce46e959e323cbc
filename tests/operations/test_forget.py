"""`forget`, beside a running bridge, and `audit.keep_days`."""

import asyncio
import json
import re

import pytest
import sqlalchemy

from bridge import SetupError
from bridge.config import load_config
from bridge.store.audit_tables import AuditedAction, AuditEntry
from bridge.store.login_tables import Login
from bridge.store.tables import Gate, Signal
from tests.approvals.support import (
    OPS_GROUP,
    TWO_OF_OPS,
    asks,
    audit,
    gated,
    next_card,
    query,
    reads,
)
from tests.colleague.scripts import everything_stored
from tests.operations.forgetting import (
    approved,
    at_gate,
    command,
    ending,
    forget,
    printed,
    report,
    settled,
)
from tests.operations.helpers import ask, eventually, hello
from tests.scripts import Stepped
from tests.triggers.alerts import ALERTS, alert
from tests.world import ALICE, BOB, DANA, sqlite_only

ERASED = [{"erased": True}]


async def bobs_life(world):
    """All that he writes or asks for holds the word "private". Returns his messages."""
    slack = world.slack
    async with ending(world, 3):
        asked, card = await at_gate(world, BOB, gated(arguments={"to": "private"}), "private 1")
        await world.mention("pending", DANA)
        await world.told(DANA, "refund_order")
        typed = await world.say("private 2", BOB, under=asked)
        await slack.click(ALICE, card, "Approve")
        await world.told(ALICE, BOB)
        await slack.click(BOB, card, "Approve")
    await slack.rate(BOB, answer := await world.shows(asked, "Done."), up=False)
    await comment(world, BOB, "private 3")
    await slack.rate(DANA, answer, up=False)
    await comment(world, DANA, f"Ask {BOB} or {BOB}BY")
    async with ending(world, 2):
        question, _ = await at_gate(world, BOB, asks)
        reply = await world.say("private 4", BOB, under=question)
    async with ending(world):
        _, card = await at_gate(world, ALICE, gated())
        await slack.click(BOB, card, "Reject with reason…")
        await slack.submit(BOB, "private 5")
    async with ending(world, 2):
        question, _ = await at_gate(world, ALICE, gated())
        stop = await world.mention("stop", BOB, under=question)
    async with ending(world):
        world.agent.fail("SendStreamingMessage", "unheard")
        in_doubt = await world.mention("private 6", BOB)
    return [asked, typed, reply, stop, in_doubt]


async def comment(world, person, text):
    await world.until(lambda: any(m.user == person and m.open for m in world.slack.modals))
    await world.slack.submit(person, text)


def traces_in(stored):
    return re.findall(f"{BOB}(?!BY)|private", stored)


async def test_nothing_of_theirs_is_left_and_everything_else_works(world):
    await world.start(streaming="off", approvals={"approvers": [BOB, DANA]})
    messages = await bobs_life(world)
    for owner in (BOB, DANA):
        query(world, sqlalchemy.insert(Login).values(id=owner, sealed=f"sealed {owner}"))
    await settled(world)
    entries, usage = await report(world, "audit"), await report(world, "usage")
    before = traces_in(everything_stored(world))
    assert {BOB, "private"} == set(before)

    plan = await printed(world, "forget", BOB)
    assert traces_in(everything_stored(world)) == before
    done = await forget(world, BOB)
    assert plan.splitlines()[1:-1] == done.splitlines()[1:]
    assert "actions (2)" in done
    stored = everything_stored(world)
    assert not traces_in(stored)
    assert f"sealed {DANA}" in stored
    # Closing a file here would drop the locks that this process's SQLite holds on it.
    if files := list(world.folder.glob("bridge.db*")):
        cat = await asyncio.create_subprocess_exec("cat", *files, stdout=asyncio.subprocess.PIPE)
        raw = (await cat.communicate())[0].decode("latin-1")
        assert ALICE in raw
        assert not traces_in(raw)

    after = await report(world, "audit")
    name = after[0]["asker"]
    assert re.fullmatch("anon-[a-z]{6}", name)
    for old, new in zip(entries, after, strict=True):
        expected = json.loads(json.dumps(old).replace(BOB, name))
        expected |= {"detail": "[erased]"} if "private" in old["detail"] else {}
        assert new == expected | ({"action": ERASED} if old["asker"] == BOB else {})
    assert await report(world, "usage") == usage
    disliked = await report(world, "usage", "--disliked")
    comments = {row["person"]: row["comment"] for row in disliked}
    assert comments == {name: "", DANA: f"Ask {name} or {BOB}BY"}

    runs = len(world.agent.runs)
    for message in messages:
        await (await world.slack.redeliver(message)).acked()
    await world.slack.click(BOB, await world.card(messages[-1], "Try again"), "Try again")
    await world.told(BOB, "no longer does anything")
    world.agent.script = hello
    assert await ask(world) == "completed"
    assert len(world.agent.runs) == runs + 1
    await settled(world)
    assert await printed(world, "forget", BOB) == f"Nothing is stored about {BOB}.\n"


async def test_an_action_stays_while_another_asked_for_it_and_comes_back_when_asked_for(world):
    async def actions():
        return {json.dumps(row["action"]) for row in await report(world, "audit")}

    await world.start()
    await approved(world, ALICE, "order-one")
    await approved(world, BOB, "order-one")
    whole = await actions()
    assert "shared actions (1)" in await forget(world, ALICE)
    assert await actions() == whole
    await forget(world, BOB)
    assert "order-one" not in everything_stored(world)
    await approved(world, DANA, "order-one")
    assert await actions() == whole


@sqlite_only
@pytest.mark.parametrize("text_is", ["either", "question"])
async def test_an_approvers_reply_to_an_alert_goes_and_the_question_stays(world, text_is):
    policy = {"approvals": {"approvers": [BOB, DANA], "required": 2}, "gates": {"text_is": text_is}}
    await world.start(asks, triggers=[ALERTS], **policy)
    root = await alert(world)
    card = await world.shows(root, "reply in the thread")
    await world.mention("private", BOB, under=root)
    if text_is == "either":
        await reads(world, card, f"this reply from <@{BOB}>")
        assert "a reply on an open gate" in (await command(world, "forget", BOB, "--yes"))[2]
        await world.slack.click(DANA, card, "Approve")
    await world.ended(2)
    await forget(world, BOB)
    assert not traces_in(stored := everything_stored(world))
    assert "Which one?" in stored


@sqlite_only
async def test_an_agents_error_that_quotes_their_reason_goes_too(world):
    async def script(run):
        await run.gate("refund_order", {"order": 1})

    await world.start(approvals={"approvers": [BOB]})
    async with ending(world):
        _, card = await at_gate(world, ALICE, script)
        world.agent.fail("SendMessage", -32602)
        await world.slack.click(BOB, card, "Reject with reason…")
        await world.slack.submit(BOB, "private")
    await settled(world)
    # The sandbox's errors quote nothing, where a validation error usually quotes its input.
    quoting = sqlalchemy.update(AuditEntry).filter_by(event="cancelled").values(detail="private")
    query(world, quoting)
    query(world, sqlalchemy.update(Gate).values(remark="private"))
    assert "private" in audit(world)[-1].detail
    await forget(world, BOB)
    assert not traces_in(everything_stored(world))


@sqlite_only
async def test_it_says_so_where_anothers_action_or_message_still_names_them(world):
    await world.start()
    await approved(world, ALICE, f"for <@{BOB}>")
    await approved(world, ALICE, f"for {BOB}BY")
    async with ending(world):
        world.agent.fail("SendStreamingMessage", "unheard")
        await world.mention(f"ask <@{BOB}>")
    before = audit(world)
    assert (await forget(world, BOB)).splitlines() == [
        f"Nothing to remove for {BOB}.",
        "Kept:",
        "  mentions (2): in other people's actions and messages",
    ]
    assert audit(world) == before


@sqlite_only
async def test_it_refuses_while_the_bridge_needs_them(world):
    await world.start(approvals=TWO_OF_OPS | {"approvers": [OPS_GROUP, ALICE]})
    question, card = await at_gate(world, ALICE, gated(times=2))
    await world.slack.click(BOB, card, "Approve")
    await reads(world, card, "so far")
    before = audit(world)
    for person, why in ((ALICE, "an unfinished turn"), (BOB, "a vote or a reply on an open gate")):
        code, out, err = await command(world, "forget", person, "--yes")
        assert (code, out) == (1, "")
        assert f"{why} ({question.channel}:{question.ts})" in err
    assert audit(world) == before

    # Once the gate has closed, the turn that runs on does not write a voter back.
    await world.slack.click(DANA, card, "Approve")
    second = await next_card(world, question, card)
    await forget(world, BOB)
    for person in (ALICE, DANA):
        await world.slack.click(person, second, "Approve")
    assert await world.ended() == ["completed"]
    await settled(world)
    assert BOB not in everything_stored(world)
    assert BOB not in card.shown


@sqlite_only
async def test_it_waits_for_a_holder_that_may_remember_their_gate(world):
    await world.start()
    question, card = await at_gate(world, BOB, gated())
    world.agent.script = script = Stepped().then("Busy.")
    await world.slack.click(BOB, card, "Approve")
    await world.ended()
    await world.mention("next", ALICE, under=question)
    await world.shows(question, "Busy.")
    code, _, err = await command(world, "forget", BOB, "--yes")
    assert (code, "a thread that is busy" in err) == (1, True)
    script.end()
    await world.ended(2)
    await forget(world, BOB)
    await world.slack.click(ALICE, card, "Approve", version=0)
    await world.told(ALICE, "no longer does anything")
    assert BOB not in everything_stored(world)


@sqlite_only
async def test_it_refuses_a_name_an_unhandled_click_and_another_versions_database(world):
    async def error(person):
        code, out, err = await command(world, "forget", person, "--yes")
        assert (code, out) == (1, "")
        return err

    for name in ("@alice", "WENDY", "US", " "):
        assert "must be a member ID" in await error(name)
    assert "no bridge has used" in await error(ALICE)
    await world.start()
    await world.stop()
    click = Signal(thread_id="any", kind="reject", author=ALICE)
    query(world, sqlalchemy.insert(Signal).values(click.model_dump()))
    assert "has yet to act on" in await error(ALICE)
    query(world, sqlalchemy.text("UPDATE alembic_version SET version_num = '0001'"))
    assert "another version" in await error(ALICE)


async def test_keep_days_prunes_old_entries_and_their_actions_but_no_open_gate(world):
    await world.start()
    old_card = await approved(world, ALICE, "order-old")
    await approved(world, ALICE, "order-shared")
    _, card = await at_gate(world, ALICE, gated(arguments={"order": "order-open"}))
    query(world, sqlalchemy.update(AuditEntry).values(at=AuditEntry.at - 31 * 24 * 3600))
    await approved(world, BOB, "order-shared")
    await forget(world, BOB)
    kept = [row.id for row in audit(world) if row.asker != ALICE or "order-open" in str(row.parts)]

    await world.restart(audit={"keep_days": 30})

    async def is_pruned():
        return [row.id for row in audit(world)] == kept

    await eventually(is_pruned)
    actions = query(world, sqlalchemy.select(AuditedAction.parts))
    (whole,) = [row.parts for row in actions if row.parts != ERASED]
    assert (len(actions), "order-open" in str(whole)) == (2, True)
    today = (await report(world, "usage", "--since", "1d"))[-1:]
    assert [row["approvals"] for row in today] == [1]

    await world.slack.click(ALICE, old_card, "Approve", version=0)
    await world.told(ALICE, "already settled")
    last = (await report(world, "audit"))[-1]
    assert (last["event"], last["action"]) == ("refused", ERASED)
    async with ending(world):
        await world.slack.click(ALICE, card, "Approve")


@pytest.mark.parametrize("days", [0, -1, True, "a year"])
def test_keep_days_must_be_a_positive_number(tmp_path, days):
    (tmp_path / "bridge.toml").write_text(f"[audit]\nkeep_days = {json.dumps(days)}")
    with pytest.raises(SetupError, match=r"audit\.keep_days"):
        load_config(tmp_path, {})
