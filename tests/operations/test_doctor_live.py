"""`doctor --live`, against sandboxes that behave each way."""

import asyncio
import json
import re
import signal

import pytest

from bridge.config import load_config
from bridge.doctor.live import examine_live
from bridge.sandbox.process import COMMAND, child_environment
from bridge.sandbox.slack.methods import METHODS
from tests.operations.helpers import doctor, with_status
from tests.scripts import says
from tests.world import ALICE, DM, GENERAL, sqlite_only

pytestmark = sqlite_only

CHECKS = ["post", "history", "metadata", "edit", "page size", "two tables", "native stream"]
CHECKS += ["stream size", "edit after a stream", "upload", "download", "clean-up"]


def assert_no_trace(slack):
    assert not (slack.messages or slack.files or slack.pings or slack.ephemerals)


async def troubles(world, channel=GENERAL, **policy):
    """Run it in this process, which is quicker, and give the findings that are not ok."""
    world.expects_refusals, world.slack.minute = True, 3
    world.configure(**policy | {"timing": {"minute": 3, "upload": 0.5} | policy.get("timing", {})})
    found = [
        f async for f in examine_live(lambda: load_config(world.folder, world.settings), channel)
    ]
    assert [finding.check for finding in found] == CHECKS
    if found[-1].status == "ok":
        assert_no_trace(world.slack)
    return {f.check: f"{f.status}: {f.detail}" for f in found if f.status != "ok"}


async def test_a_slack_that_is_as_we_assume_passes_beside_a_running_bridge(world):
    await world.start(says("Hello."))
    code, out, err = await world.command("doctor", "--live", GENERAL)
    assert (code, err) == (0, "")
    assert re.findall(r"(?m)^ok +(.+?): ", out) == CHECKS
    assert "Run this in a private channel too." in out
    assert_no_trace(world.slack)
    assert not world.agent.requests
    assert not [call for call in world.slack.calls if "<@" in str(call.args)]


async def test_json_holds_no_secret_and_a_failure_is_the_exit_code(world):
    world.expects_refusals = True
    world.slack.bots_read_threads = False
    findings = await doctor(world, "--live", GENERAL)
    assert with_status(findings, "fail").keys() == {"history"}
    assert "No setting helps" in findings["history"][1]
    assert with_status(findings, "warn").keys() == {"metadata"}
    assert not re.search("xoxb|xapp|/files/", str(findings))
    assert_no_trace(world.slack)


@pytest.mark.parametrize(
    ("slack", "check", "says", "fix"),
    [
        ({"max_markdown": 9000}, "page size", "fail: .*page_size = 8000", {"page_size": 8000}),
        ({"max_blocks": 25}, "page size", "fail: .*headings.* = 6000", {"page_size": 6000}),
        ({"max_markdown": 3000}, "page size", "fail: .*smallest page_size is refused", None),
        ({"max_tables": 1}, "two tables", "warn: .*Nothing needs changing", None),
        ({"keeps_metadata": False}, "metadata", "fail: .*twice. No setting helps", None),
        (
            {"streams_in_channels": False},
            "native stream",
            'warn: .*"edits"',
            {"streaming": "edits"},
        ),
        (
            {"stream_edits": "none"},
            "edit after a stream",
            'fail: .*"edits"',
            {"streaming": "edits"},
        ),
        ({"scan_time": 1.5}, "upload", "fail: .*timing.upload", {"timing": {"upload": 5}}),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
async def test_each_difference_is_named_with_a_setting_that_works(world, slack, check, says, fix):
    vars(world.slack).update(slack)
    found = await troubles(world)
    assert found.keys() == {check}
    assert re.match(says, found[check])
    assert fix is None or await troubles(world, **fix) == {}


async def test_what_the_bridge_copes_with_is_no_trouble(world):
    world.slack.add_channel("C0SECRET", "secret", is_private=True)
    world.slack.lists_private_shares, world.slack.stream_edits = False, "markdown_text"
    world.slack.fail("chat.postMessage", "lost", skip=1)
    world.slack.fail("chat.startStream", "lost")
    assert await troubles(world, "C0SECRET") == {}


async def test_refused_edits(world):
    world.slack.fail("chat.update", "edit_window_closed", times=1000)
    assert 'streaming = "off"' in (await troubles(world))["edit"]
    assert await troubles(world, streaming="off") == {}


@pytest.mark.parametrize(
    ("method", "error", "check", "says"),
    [
        ("download", "invalid_auth", "download", "a sign-in page"),
        ("files.getUploadURLExternal", "file_uploads_disabled", "upload", "allows uploads"),
        ("chat.delete", "cant_delete_message", "clean-up", "by hand: http"),
    ],
)
async def test_a_refusal_is_reported_and_the_rest_goes_on(world, method, error, check, says):
    world.slack.fail(method, error)
    assert says in (await troubles(world))[check]


async def test_a_stream_that_holds_less_than_a_page(world):
    world.slack.fail("chat.stopStream", "msg_too_long", skip=1)
    found = await troubles(world)
    assert found.keys() == {"stream size"}
    assert re.match('warn: .*letters .msg_too_long.*"edits"', found["stream size"])


async def test_a_stream_that_loses_its_tag(world, monkeypatch):
    stop, *rest = METHODS["chat.stopStream"]

    def without_tag(slack, args):
        return stop(slack, type(args)(args, metadata=None))

    monkeypatch.setitem(METHODS, "chat.stopStream", (without_tag, *rest))
    assert re.match('fail: Its tag .*"edits"', (await troubles(world))["native stream"])


@pytest.mark.parametrize("method", ["files.info", "conversations.replies"])
async def test_an_outage_of_one_method_leaves_nothing_behind(world, method):
    world.slack.fail(method, "internal_error", times=10_000)
    assert "clean-up" not in await troubles(world)


@pytest.mark.parametrize("skip", [0, 2], ids=["root", "reply"])
async def test_a_post_that_showed_twice_is_deleted_twice(world, skip):
    world.slack.keeps_metadata = False
    world.slack.fail("chat.postMessage", "lost", skip=skip)
    assert (await troubles(world)).keys() == {"metadata"}


@pytest.mark.parametrize("hidden", ["upload", "post"])
async def test_a_message_that_cannot_be_found_fails_with_the_thread_s_link(world, hidden):
    world.slack.add_channel("C0SECRET", "secret", is_private=True)
    world.slack.bots_read_threads, world.slack.lists_private_shares = False, hidden != "upload"
    if hidden == "post":
        world.slack.fail("chat.postMessage", "lost", skip=2)
    found = await troubles(world, "C0SECRET")
    root, _ = world.slack.messages.values()
    assert f"/C0SECRET/p{root.ts.replace('.', '')} " in found["clean-up"]
    if hidden == "upload":
        assert "cannot be read" in found["upload"]
        assert "timing.upload" not in found["upload"]


async def test_when_time_runs_out_all_that_is_left_is_listed(world):
    world.slack.fail("chat.delete", "ratelimited", times=10_000)
    listed = (await troubles(world))["clean-up"]
    assert len(world.slack.messages) > 5
    assert all(each.ts.replace(".", "") in listed for each in world.slack.messages.values())


async def test_a_bridge_s_answer_in_the_thread_is_not_deleted(world):
    # The two processes post in one channel, and each has its own pacer.
    world.expects_refusals = True
    await world.start(says("Hello."))
    running = asyncio.create_task(world.command("doctor", "--live", GENERAL))
    await world.until(lambda: world.slack.messages, timeout=30)
    root = next(iter(world.slack.messages.values()))
    await world.slack.say(ALICE, GENERAL, f"{world.slack.mention} hi", root.ts)
    assert (await running)[0] == 0
    assert [each.markdown for each in world.slack.messages.values() if each.markdown] == ["Hello."]
    assert {call.error for call in world.slack.refusals} <= {"ratelimited"}


async def interrupted(world, *options):
    process = await asyncio.create_subprocess_exec(
        *(COMMAND, "doctor", "--live", GENERAL, *options),
        cwd=world.folder,
        env=child_environment(world.settings),
        stdout=asyncio.subprocess.PIPE,
    )
    await world.until(lambda: len(world.slack.messages) > 2, timeout=30)
    process.send_signal(signal.SIGINT)
    out, _ = await process.communicate()
    assert process.returncode != 0
    return out.decode()


async def test_an_interrupt_leaves_nothing_behind(world):
    assert "ok    clean-up" in await interrupted(world)
    assert_no_trace(world.slack)


async def test_after_an_interrupt_what_is_left_is_listed(world):
    world.expects_refusals = True
    world.slack.fail("chat.delete", "cant_delete_message")
    report = json.loads(await interrupted(world, "--json"))
    assert not report["ok"]
    assert "by hand: http" in report["checks"][-1]["detail"]


async def test_a_wrong_channel_or_token_gets_its_fix(world):
    world.expects_refusals = True
    for wrong in ("#general", DM):
        assert "ID of a channel" in (await world.command("doctor", "--live", wrong))[2]
    for token, check, fix in [("xoxb-sandbox", "post", "invite"), ("", "settings", "BOT_TOKEN")]:
        settings = world.settings | {"SLACK_BOT_TOKEN": token}
        found = examine_live(lambda s=settings: load_config(world.folder, s), "C0NOWHERE")
        first, *_ = [finding async for finding in found]
        assert (first.status, first.check) == ("fail", check)
        assert fix in first.detail
