"""Files wait on disk, hold nobody else up, and give way to `stop`."""

import base64
import random

import pytest

from bridge.a2a import spool
from bridge.a2a.answer import digest
from bridge.slack.inbound import downloads
from tests.colleague.scripts import ask, echo, everything_stored
from tests.colleague.test_files_out import uploads
from tests.world import ALICE, BOB, OPS, sqlite_only

pytestmark = sqlite_only

DATA = random.Random(1).randbytes(2**20 + 1)


@pytest.mark.parametrize(
    "encode",
    [base64.b64encode, base64.encodebytes, lambda data: base64.urlsafe_b64encode(data).strip(b"=")],
)
async def test_a_file_of_several_chunks_arrives_whole_under_its_released_tag(world, encode):
    raw = encode(DATA).decode()
    await world.start(lambda run: run.send_parts([{"raw": raw, "filename": "é.bin"}]))
    question = await world.mention("export")
    await world.ended()
    assert uploads(world, question) == [("é.bin", DATA)]
    # Another tag would post it again in a turn that spans an upgrade.
    assert f"file.{digest(['é.bin', raw])[:16]}" in everything_stored(world)


async def test_an_upload_that_breaks_off_is_read_again_from_its_start(world):
    raw = base64.b64encode(DATA).decode()
    await world.start(lambda run: run.send_parts([{"raw": raw, "filename": "a.bin"}]))
    world.slack.fail("upload", "503")
    question = await world.mention("export")
    await world.ended()
    assert world.logged("an upload broke off")
    assert uploads(world, question) == [("a.bin", DATA)]


async def test_stop_ends_the_posting_of_files(world):
    files = [{"raw": "eA==", "filename": str(number)} for number in range(5)]
    await world.start(lambda run: run.send_parts(files))
    world.slack.fail("upload", "hang", skip=2)
    question = await world.mention("export")
    await world.until(lambda: len(uploads(world, question)) == 2)
    await world.say("stop", under=question)
    notice = await world.shows(question, "Stopped by")
    assert "left 3 of the answer's files out" in notice.shown
    assert "stopped" in await world.ended(2)
    assert len(uploads(world, question)) == 2


@pytest.mark.parametrize("trouble", [429, "hang"])
async def test_files_that_wait_for_an_agent_hold_up_no_others(world, monkeypatch, trouble):
    monkeypatch.setattr(downloads, "_MAX_AT_ONCE", len(DATA))
    await world.start(echo)
    world.agent.fail("SendStreamingMessage", trouble, headers={"Retry-After": "100"})
    file = world.slack.add_file("a.bin", DATA, "application/zip")
    await world.mention("first", files=[file])
    await world.until(lambda: world.agent.calls("SendStreamingMessage"))
    assert (await ask(world, "second", by=BOB, channel=OPS, files=[file])).files == {"a.bin": DATA}
    world.agent.heal()


async def test_without_room_on_disk_both_directions_say_so(world, monkeypatch):
    monkeypatch.setattr(spool, "MAX_SPOOLED_BYTES", 0)
    await world.start(lambda run: run.send_parts([{"raw": "eA=="}]))
    question = await world.mention("go", files=[world.slack.add_file("a.txt", b"x", "text/plain")])
    await world.told(ALICE, "a.txt")
    await world.shows(question, "of files are in transit")
