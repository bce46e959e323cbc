"""The card shows all of the action, literally."""

import base64

import pytest

from bridge.sandbox.slack.reading import links
from tests.approvals.support import audit, gated, open_gate, parks_with, reads, sent, verdicts
from tests.world import ALICE, BOB, DANA, sqlite_only


def boxed(messages):
    """The text of the preformatted boxes, joined."""
    blocks = [block for m in messages for block in m.blocks if block["type"] == "rich_text"]
    boxes = [e for b in blocks for e in b["elements"] if e["type"] == "rich_text_preformatted"]
    return "".join(box["elements"][0]["text"] for box in boxes)


def files(world, question):
    shared = [file for m in world.slack.replies(question) for file in m.files]
    return {file["name"]: world.slack.file_bytes(file) for file in shared}


async def test_words_tool_and_exact_arguments_survive_the_database(world):
    arguments = {"cents": 2**80 + 1, "count": "12", "note": "a\x00b", "half": "\ud83d"}
    script = gated("refund_order", arguments, text="Refund it?")
    _, card = await open_gate(world, script)
    assert card.buttons == ["Approve", "Reject", "Reject with reason…"]
    await world.restart()
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    for version in (card.versions[0], card.versions[-1]):
        assert version.shown.splitlines()[1:7] == [
            "Refund it?",
            "Tool: refund_order",
            "• cents: 1208925819614629174706177",
            '• count: "12"',
            "• note: a⟨U+0000⟩b",
            "• half: ⟨U+D83D⟩",
        ]
    assert audit(world)[0].parts[1]["data"]["arguments"] == arguments


@sqlite_only
@pytest.mark.parametrize("command", ["a & b < c;" * 500, "😀日本" * 4000])
async def test_a_long_command_is_all_there_before_the_buttons(world, command):
    question, card = await open_gate(world, gated("shell", {"command": command}))
    messages = world.slack.replies(question)
    assert command in boxed(messages)
    assert [m for m in messages if m.buttons] == messages[-1:]
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert not card.buttons
    assert command in boxed(messages)


@sqlite_only
async def test_a_huge_action_and_the_agents_own_file_come_before_the_buttons(world):
    script = "x" * 60_000 + "\u202e; rm -rf /"
    plan = {"raw": base64.b64encode(b"step 1").decode(), "filename": "request.txt"}
    request = {"data": {"tool": "shell", "arguments": {"script": script}}}
    question, card = await open_gate(world, parks_with(request, plan))
    shared = files(world, question)
    assert "x" * 60_000 + "⟨U+202E⟩; rm -rf /" in shared["request.txt"].decode()
    assert shared["attached-request.txt"] == b"step 1"
    assert world.slack.replies(question)[-1] is card
    assert "in request.txt" in card.shown


@sqlite_only
async def test_an_action_whose_file_does_not_arrive_is_rejected(world):
    world.slack.fail("files.completeUploadExternal", "unshared")
    await world.start(gated("shell", {"script": "x" * 60_000}))
    question = await world.mention("go")
    await world.ended()
    assert verdicts(world) == [False]
    await world.shows(question, "could not show the whole request")
    assert not any(v.buttons for m in world.slack.replies(question) for v in m.versions)


@sqlite_only
async def test_nothing_on_a_card_is_live_or_invisible(world):
    live = "<!channel> <@U0BOB> <http://127.0.0.1/a|safe> *bold* &amp;"
    hidden = "a\u200bb\u202ec\U000e0041d\u3164e\rf\u00a0g⟨U+0041⟩"
    _, card = await open_gate(world, gated(live, {"to": hidden, "body": live}, text=live))
    assert card.shown.replace("\u2060", "").count(live) == 3
    assert not list(links(card.text, card.blocks))
    assert "U0BOB" not in card.text
    assert "a⟨U+200B⟩b⟨U+202E⟩c⟨U+E0041⟩d⟨U+3164⟩e⟨U+000D⟩f⟨U+00A0⟩g⟨U+27E8⟩U+0041⟩" in card.shown


@sqlite_only
async def test_data_of_any_shape_is_a_gate_and_none_of_it_is_hidden(world):
    cases = [
        ({"data": {}}, "{}"),
        ({"data": []}, "[]"),
        ({"data": False}, "false"),
        ({"data": 0}, ": 0"),
        ({"data": ""}, '""'),
        ({"data": ["rm", {"r": True}]}, '["rm", {"r": true}]'),
        ({"data": {"tool": 7, "arguments": [1]}}, '"tool": 7'),
        ({"data": {"tool": "wipe", "input": True, "force": True}}, '"force": true'),
        ({"data": {"target": "x", "tool": "x"}}, '"target": "x"'),
        ({"data": {"tool": "wipe", "arguments": {"path": ""}}}, '• path: ""'),
        ({"data": {"tool": "wipe"}, "metadata": {"as": "root"}}, '"as": "root"'),
    ]
    await world.start()
    for part, shown in cases:
        world.agent.script = parks_with(part)
        card = await world.card(await world.mention("go"))
        assert shown in card.shown
        assert "asks for approval" in card.shown


@sqlite_only
async def test_several_requests_are_all_shown_and_each_gets_its_decision(world):
    requests = [{"data": {"gate_id": name, "tool": f"tool_{name}"}} for name in "ab"]
    _, card = await open_gate(world, parks_with(*requests, {"data": {"risk": "high"}}))
    assert all(text in card.shown for text in ("tool_a", "tool_b", '"risk": "high"'))
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    (message,) = sent(world)
    assert [part["data"].get("gate_id") for part in message["parts"]] == ["a", "b"]


@sqlite_only
async def test_data_parts_without_ids_get_one_decision_between_them(world):
    _, card = await open_gate(world, parks_with({"data": {"tool": "t"}}, {"data": {"risk": 1}}))
    await world.slack.click(ALICE, card, "Approve")
    await world.ended()
    assert verdicts(world) == [True]


@sqlite_only
async def test_the_card_is_the_action_and_then_who_is_still_needed(world):
    script = gated("refund_order", {"order": 4471.0, "rate": 0.5, "lines": [{"id": 7.0}]})
    _, card = await open_gate(world, script, approvals={"approvers": [BOB, DANA], "required": 2})
    heading, *action = card.shown.splitlines()
    assert heading == "*The agent asks for approval*"
    assert action[:4] == [
        "This action needs approval.",
        "Tool: refund_order",
        "• order: 4471",
        "• rate: 0.5",
    ]
    assert '"id": 7\n' in card.shown
    assert not [
        word for word in ("noorle.", "gate_id", "Request ID", "Other") if word in card.shown
    ]
    assert f"\nStill needed: <@{BOB}>, <@{DANA}>.\n" in card.shown
    await world.slack.click(BOB, card, "Approve")
    await reads(world, card, f"\nStill needed: <@{DANA}>.\n")


@sqlite_only
async def test_a_type_that_bears_on_the_action_stays(world):
    _, card = await open_gate(world, parks_with({"data": {"tool": "delete", "type": "hard"}}))
    assert '"type": "hard"' in card.shown
