import pytest

from bridge import SetupError
from tests.approvals.support import open_gate, parks_with, sent
from tests.peers.adk_agent import BEFORE_TOOL, NOT_REFUNDED, PLAIN, REFUNDED, adk_agent
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only

OVERRIDE = {
    "requests": "parts[?starts_with(data.kind, 'confirm')].data",
    "id": "ref",
    "tool": "call.name",
    "arguments": "call.with",
    "approve": "{data: {ref: id, ok: `true`}}",
    "reject": "{data: merge(request, {ok: `false`, why: reason})}",
}
REQUEST = {"kind": "confirm", "ref": 2**70, "call": {"name": "wipe", "with": {"disk": "sda"}}}


@pytest.mark.parametrize(
    ("label", "decision"),
    [("Approve", {"ref": 2**70, "ok": True}), ("Reject", REQUEST | {"ok": False})],
)
async def test_an_override_corrects_both_shapes(world, label, decision):
    _, card = await open_gate(world, parks_with({"data": REQUEST}), gates=OVERRIDE)
    assert "Tool: wipe\n• disk: sda" in card.shown
    await world.slack.click(ALICE, card, label)
    await world.ended()
    assert [message["parts"] for message in sent(world)] == [[{"data": decision}]]


@pytest.mark.parametrize(
    ("gates", "data"),
    [({"dialect": "adk"}, REQUEST), (OVERRIDE, {"kind": "other"}), (OVERRIDE, {"kind": 7})],
)
async def test_data_that_the_dialect_does_not_know_is_never_decided(world, gates, data):
    await world.start(parks_with({"data": data}), gates=gates)
    question = await world.mention("go")
    await world.ended()
    card = await world.shows(question, "doctor --gate")
    assert '"kind"' in card.shown
    assert not any(version.buttons for version in card.versions)
    assert not sent(world)
    assert world.agent.cancelled


@pytest.mark.parametrize(
    "gates",
    [
        {"dialect": "unknown"},
        {"id": "a..b"},
        {"tool": "nonesuch(@)"},
        {"approve": "'yes'"},
        {"approve": "{data: abs(id)}", "reject": "{data: abs(id)}"},
        {"approve": "{data: {ref: id}}", "reject": "{data: {ref: id, why: reason}}"},
    ],
)
async def test_a_broken_dialect_is_refused_at_start(world, gates):
    with pytest.raises(SetupError, match=r"bridge\.toml"):
        await world.start(gates=gates)


@pytest.mark.parametrize(("prompt", "orders"), [("refund", [4471]), ("refund both", [4471, 4472])])
@pytest.mark.parametrize("approve", [True, False])
async def test_a_real_adk_agent_runs_its_tool_only_when_approved(world, prompt, orders, approve):
    async with adk_agent() as peer:
        world.settings["NOORLE_AGENT"] = peer.url
        await world.start(gates={"dialect": "adk"})
        question = await world.mention(prompt)
        await world.until(lambda: any(m.buttons for m in world.slack.replies(question)), 60)
        card = await world.card(question)
        assert BEFORE_TOOL in "\n".join(world.texts(question))
        assert card.shown.count(": refund_order") == len(orders)
        assert all(f"• order_id: {order}" in card.shown for order in orders)
        assert not [word for word in ("adk_", "Other details", ".0") if word in card.shown]
        assert not peer.refunds

        await world.slack.click(ALICE, card, "Approve" if approve else "Reject with reason…")
        if not approve:
            await world.slack.submit(ALICE, "Not this one")
        assert await world.ended() == ["completed"]
        assert sorted(peer.refunds) == (orders if approve else [])
        answer, steps = world.texts(question)[-1].splitlines()
        assert answer == (REFUNDED if approve else NOT_REFUNDED)
        assert (steps.startswith(f"{len(orders)} step"), "failed" in steps) == (True, not approve)
        assert len(peer.calls("SendMessage")) == 1

        await world.say("thanks", under=question)
        await world.shows(question, PLAIN)
