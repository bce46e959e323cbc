"""The agent's files, links and data."""

import asyncio
import base64
import json

import pytest

from tests.world import ALICE, DM, sqlite_only

CSV = {"raw": base64.b64encode(b"a,b\n1,2").decode(), "filename": "out.csv"}


def uploads(world, root):
    files = [file for message in world.slack.replies(root) for file in message.files]
    return [(file["name"], world.slack.file_bytes(file)) for file in files]


async def with_a_file(run):
    await run.say("Here it is.")
    await run.send_parts([CSV], artifact="file")


async def test_a_file_is_uploaded_once_across_a_gate_and_a_restart(world):
    async def script(run):
        await with_a_file(run)
        await run.gate("send", {})
        await run.say("Sent.")

    await world.start(script)
    root = await world.mention("export")
    card = await world.card(root)
    assert uploads(world, root) == [("out.csv", b"a,b\n1,2")]
    await world.restart()
    await world.slack.click(ALICE, card, "Approve")
    assert await world.ended() == ["completed"]
    assert len(uploads(world, root)) == world.slack.call_counts["upload"] == 1


@sqlite_only
async def test_a_file_is_uploaded_once_though_a_snapshot_repeats_it(world):
    subscribed = asyncio.Event()

    async def script(run):
        await with_a_file(run)
        await run.drop(clean=True)
        await subscribed.wait()

    await world.start(script)
    root = await world.mention("export")
    await world.until(lambda: world.agent.calls("SubscribeToTask"))
    subscribed.set()
    await world.ended()
    assert uploads(world, root) == [("out.csv", b"a,b\n1,2")]


@sqlite_only
@pytest.mark.parametrize(
    "fault",
    [
        ("files.getUploadURLExternal", "file_uploads_disabled", 1),
        ("upload", "500", 99),
        ("files.completeUploadExternal", "unshared", 1),
        ("files.completeUploadExternal", "posting_to_channel_denied", 1),
    ],
    ids=lambda fault: fault[1],
)
async def test_a_file_that_does_not_arrive_is_named_under_the_text(world, fault):
    await world.start(with_a_file)
    world.slack.fail(*fault)
    root = await world.mention("export")
    await world.ended()
    text, notice = world.texts(root)
    assert text == "Here it is."
    assert "could not attach “out.csv”" in notice


@sqlite_only
async def test_a_slow_scan_is_waited_for_and_rejects_no_gate(world):
    async def script(run):
        await with_a_file(run)
        await run.gate("send", {"rows": "x" * 30_000})

    # These are 20 s at the pace of real retries, which are ten times as slow.
    world.slack.scan_time = 2
    await world.start(script, timing={"upload": 12})
    root = await world.mention("export")
    await world.card(root)
    assert [name for name, _ in uploads(world, root)] == ["out.csv", "request.txt"]
    assert not [text for text in world.texts(root) if "could not attach" in text]


@sqlite_only
async def test_a_file_whose_share_is_not_listed_is_found_in_the_thread(world):
    world.slack.lists_private_shares = False
    await world.start(with_a_file)
    root = await world.mention("export", channel=DM)
    await world.ended()
    assert uploads(world, root) == [("out.csv", b"a,b\n1,2")]
    assert world.texts(root) == ["Here it is.", ""]


@sqlite_only
async def test_an_address_becomes_a_link_that_is_never_fetched(world, elsewhere):
    await world.start(lambda run: run.send_parts([{"url": elsewhere.url, "filename": "q3.pdf"}]))
    root = await world.mention("export")
    await world.ended()
    (answer,) = world.slack.replies(root)
    assert answer.markdown.strip() == f"[q3.pdf]({elsewhere.url})"
    assert elsewhere.requests == []


@sqlite_only
async def test_data_is_shown_as_readable_json(world):
    data = {"name": "Åse", "orders": [4471]}
    await world.start(lambda run: run.send_parts([{"data": data}]))
    root = await world.mention("look up")
    await world.ended()
    (answer,) = world.slack.replies(root)
    opening, *lines, closing = answer.markdown.strip().splitlines()
    assert (opening, lines[1], closing) == ("```json", '  "name": "Åse",', "```")
    assert json.loads("".join(lines)) == data
