"""Where approvers find their gates: the Home tab, `pending` and `audit --open`."""

import asyncio
import json

import sqlalchemy

from bridge.store.tables import Turn
from tests.agent.test_cards import card_at
from tests.approvals.support import (
    GUEST,
    OPS_GROUP,
    STRICT,
    age_open_gates,
    asks,
    gated,
    open_gate,
    query,
    reads,
)
from tests.world import ALICE, BOB, DANA, DM, OPS, sqlite_only


async def cards_are_stored(world):
    """Slack shows a card a moment before the bridge has stored where it is."""
    posts = sqlalchemy.select(Turn.__table__.c.posts)
    while any("ts" not in post for (each,) in query(world, posts) for post in each.values()):
        await asyncio.sleep(0.02)


async def home_of(world, person):
    await cards_are_stored(world)
    world.slack.homes.pop(person, None)
    await world.slack.open_home(person)
    return await world.until(lambda: world.slack.homes.get(person))


async def test_the_home_tab_lists_a_person_s_own_gates_oldest_first(world):
    _, older = await open_gate(world, gated("refund_order"), approvals=STRICT)
    await world.stop()
    age_open_gates(world, 5)
    await world.start(gated("wipe_`<!channel>`"))
    newer = await world.card(await world.mention("go", channel=OPS))

    first, second = [
        line for line in (await home_of(world, BOB)).splitlines() if "asked by" in line
    ]
    assert first.startswith(f"`refund_order` · asked by <@{ALICE}> · 5 h · ")
    assert f"p{older.ts.replace('.', '')}?thread_ts={older.thread_ts}" in first
    assert second.startswith("`wipe_⟨U+0060⟩<!channel>⟨U+0060⟩` · ")
    for person in (ALICE, GUEST):
        assert "Nothing is waiting for you" in await home_of(world, person)
    assert "mention <@U0BOT> in a channel or send a DM" in world.slack.homes[ALICE]
    assert "No agent is open to you" in world.slack.homes[GUEST]

    await world.slack.click(BOB, older, "Approve")
    await reads(world, older, "so far")
    assert "refund_order" not in await home_of(world, BOB)
    await world.slack.click(BOB, newer, "Reject")
    await world.ended()
    assert (await home_of(world, DANA)).count("asked by") == 1
    world.slack.groups[OPS_GROUP].remove(DANA)
    assert "Nothing is waiting for you" in await home_of(world, DANA)


@sqlite_only
async def test_a_question_waits_for_its_asker_and_its_reply_for_the_approvers(world):
    question, card = await open_gate(world, asks, approvals={"approvers": [BOB]})
    assert "waiting for an answer" in await home_of(world, ALICE)
    await world.say("yes", under=question)
    await reads(world, card, "Reply: yes")
    assert "Nothing is waiting for you" in await home_of(world, ALICE)
    assert "waiting for an answer" in await home_of(world, BOB)


@sqlite_only
async def test_pending_gives_the_list_in_private_also_to_an_approver_who_may_not_ask(world):
    await open_gate(world, approvals=STRICT, access={"users": [ALICE]})
    await cards_are_stored(world)
    asked = await world.mention("pending", BOB, OPS)
    await world.told(BOB, f"`refund_order` · asked by <@{ALICE}> · 0 min")
    await world.say("pending", channel=DM)
    await world.told(ALICE, "Nothing is waiting for you")
    assert not world.slack.replies(asked)
    assert len(world.agent.runs) == 1


@sqlite_only
async def test_an_app_without_a_home_tab_logs_the_remedy(world):
    world.expects_refusals = True
    world.slack.has_home_tab = False
    await world.start()
    await world.slack.open_home(ALICE)
    (entry,) = await world.until(lambda: world.logged("Home tab was not shown"))
    assert "App Home" in entry["remedy"]


async def test_audit_open_lists_only_the_open_gates(world):
    _, settled = await open_gate(world, gated("first"))
    world.agent.script = gated("second")
    await world.card(await world.mention("go"))
    await world.slack.click(ALICE, settled, "Approve")
    await world.ended()
    code, out, _ = await world.command("audit", "--open", "--format", "jsonl")
    (row,) = map(json.loads, out.splitlines())
    assert (code, row["asker"], row["action"][1]["data"]["tool"]) == (0, ALICE, "second")


@sqlite_only
async def test_help_and_the_home_tab_show_the_agent_s_card_as_text(world):
    skills = [{"examples": ["<!here> where is order 4471?"]}]
    world.agent.card = card_at("/", description="Knows <!channel> orders", skills=skills)
    await world.start()
    while "orders" not in await home_of(world, ALICE):
        await asyncio.sleep(0.05)
    await world.mention("help")
    for shown in ((await world.told(ALICE, "`stop`")).text, await home_of(world, ALICE)):
        assert "orders" in shown
        assert "where is order 4471?" in shown
    assert not world.slack.pings
