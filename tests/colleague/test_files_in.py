"""People's files."""

import httpx
import pytest
from aiohttp import web
from slack_sdk.web.async_client import AsyncWebClient

from bridge.sandbox.slack.methods import files
from bridge.slack.api import Slack
from bridge.slack.inbound.downloads import Attached, Downloads
from tests.colleague.scripts import ask, echo, turn_ended
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only

MIB = 2**20


def said_to_be(world, name, mebibytes):
    """Limits go by the size that Slack states, so the bytes need not all be there."""
    return world.slack.add_file(name, b"x", "application/zip", size=mebibytes * MIB)


async def test_a_file_at_the_limit_goes_whole_and_one_over_it_is_named(world):
    await world.start(echo)
    data = bytes(range(256)) * (20 * MIB // 256)
    fits = world.slack.add_file("fits.bin", data, "application/x-thing")
    over = world.slack.add_file("over.bin", b"", "application/x-thing", size=20 * MIB + 1)
    run = await ask(world, "look", files=[over, fits])
    assert run.files.keys() == {"fits.bin"}
    assert run.files["fits.bin"] == data
    assert run.parts[0]["mediaType"] == "application/x-thing"
    assert "20 MiB" in (await world.told(ALICE, "over.bin")).text
    assert world.slack.call_counts["download"] == 1


@pytest.mark.parametrize(("count", "mebibytes"), [(11, 1), (3, 17)])
async def test_a_message_takes_ten_files_and_fifty_mebibytes(world, count, mebibytes):
    await world.start(echo)
    run = await ask(
        world, "look", files=[said_to_be(world, f"{n}.zip", mebibytes) for n in range(count)]
    )
    assert list(run.files) == [f"{n}.zip" for n in range(count - 1)]
    await world.told(ALICE, f"{count - 1}.zip")


@pytest.mark.parametrize("too_much", [{"size": 21 * MIB}, {"original_w": "4097"}])
async def test_a_large_image_goes_as_its_biggest_thumbnail_and_both_are_told(world, too_much):
    await world.start(echo)
    thumbnails = {360: b"small", 1024: b"biggest", 720: b"middle"}
    photo = world.slack.add_file("a.jpg", b"whole", "image/jpeg", thumbnails=thumbnails, **too_much)
    run = await ask(world, "look", files=[photo])
    assert run.files == {"a.jpg": b"biggest"}
    assert run.parts[0]["mediaType"] == "image/png"
    assert "smaller copy" in run.text
    assert "a.jpg" in (await world.told(ALICE, "smaller copy")).text


@pytest.mark.parametrize("name", ["plan.png", "plan.html"])
async def test_a_sign_in_page_is_not_passed_off_as_the_file(world, name):
    await world.start(echo)
    world.slack.fail("download", "invalid_auth")
    media_type = "image/png" if name == "plan.png" else "text/html"
    run = await ask(world, "look", files=[world.slack.add_file(name, b"x" * 5000, media_type)])
    assert (run.files, run.request) == ({}, "Alice: look")
    assert name in (await world.told(ALICE, "could not read")).text


async def test_a_real_page_passes_even_after_a_broken_download(world):
    await world.start(echo)
    world.slack.fail("download", "500")
    page = b"<!DOCTYPE html><html><body>Sign in</body></html>"
    run = await ask(world, "", files=[world.slack.add_file("a.html", page, "text/html")])
    assert run.files == {"a.html": page}
    assert not world.slack.ephemerals


@pytest.mark.parametrize("media_type", ["application/pdf", "audio/mpeg", "video/quicktime"])
async def test_a_file_arrives_as_its_own_bytes(world, media_type):
    await world.start(echo)
    file = world.slack.add_file("a", b"the bytes as they were uploaded", media_type)
    run = await ask(world, "look", files=[file])
    assert run.files == {"a": b"the bytes as they were uploaded"}
    assert run.parts[0]["mediaType"] == media_type


@pytest.mark.parametrize("size", [453, 0])
async def test_a_canvas_arrives_as_html_and_a_sign_in_page_does_not(world, size):
    await world.start(echo)
    html = b'<div class="quip-canvas-content"><h1>Sign in to Slack</h1></div>'.ljust(598)
    canvas = world.slack.add_file("Plan", html, "application/vnd.slack-docs", size=size)
    run = await ask(world, "look", files=[canvas])
    assert (run.files, run.parts[0]["mediaType"]) == ({"Plan.html": html}, "text/html")
    world.slack.fail("download", "invalid_auth")
    assert (await ask(world, "look", files=[canvas])).files == {}
    await world.told(ALICE, "Plan")


async def test_every_other_kind_of_file_arrives_or_is_named(world):
    await world.start(echo)
    add = world.slack.add_file
    held = [
        add("mail.html", b"<p>Dear all</p>", "text/html", mode="email", size=3),
        add("list", b"{}", "application/vnd.slack-list", mode="list", size=0),
        add("post.html", b"<p>Hi</p>", "text/html", mode="space", url_private_download=None),
    ]
    drive = add("Budget", b"", "text/csv", is_external=True, url_private="https://a.invalid/b")
    gone = [{"id": f"F{mode}", "mode": mode} for mode in ("tombstone", "hidden_by_limit")]
    image = {"type": "image", "slack_file": {"id": add("a.png", b"png", "image/png")["id"]}}
    run = await ask(world, "look", files=[*held, drive, *gone], blocks=[image])
    assert list(run.files.values()) == [b"<p>Dear all</p>", b"{}", b"<p>Hi</p>", b"png"]
    assert "https://a.invalid/b" in run.request
    assert run.text.count("could not be read") == 3


@pytest.mark.parametrize(
    ("host", "is_slacks"),
    [
        ("https://slack-files.com", True),
        ("https://files-origin.slack.com", True),
        ("http://slack-files.com", False),
        ("https://slack-files.com:8443", False),
        ("https://slack-files.com.invalid", False),
    ],
)
async def test_a_redirect_is_followed_only_among_slack_s_hosts(database_url, host, is_slacks):
    asked = []

    def serve(request):
        asked.append(request)
        if request.url.host == "files.slack.com":
            return httpx.Response(302, headers={"Location": f"{host}/a.pdf"})
        return httpx.Response(200, content=b"%PDF")

    file, attached = {"url_private": "https://files.slack.com/a.pdf", "size": 4}, Attached()
    # This transport answers every request itself, so none leaves the process.
    async with httpx.AsyncClient(transport=httpx.MockTransport(serve)) as http:
        slack = Slack(AsyncWebClient("xoxb-test", "http://127.0.0.1/"), http, pacer=None, retry=0)
        await Downloads(slack).fetch([file], attached)
    assert (len(asked), len(attached.parts)) == ((2, 1) if is_slacks else (1, 0))


async def test_a_slack_connect_file_is_looked_up_first(world):
    await world.start(echo)
    hidden = {"file_access": "check_file_info"}
    small = world.slack.add_file("small.txt", b"abc", "text/plain", **hidden)
    big = world.slack.add_file("big.txt", b"", "text/plain", size=21 * MIB, **hidden)
    assert (await ask(world, "look", files=[small, big])).files == {"small.txt": b"abc"}
    await world.told(ALICE, "big.txt")


async def test_files_that_cannot_be_had_are_named_and_the_rest_goes_ahead(world):
    world.expects_refusals = True
    await world.start(echo)
    add = world.slack.add_file
    bad = [
        add("gone.txt", b"x", "text/plain"),
        add("drive.txt", b"x", "text/plain", is_external=True),
        add("longer.txt", b"more than stated", "text/plain", size=2),
        add("odd.txt", b"x", "text/plain", url_private_download="http://127.0.0.1:port/"),
    ]
    del world.slack.files[bad[0]["id"]]
    run = await ask(world, "look", files=[*bad, add("good.txt", b"ok", "text/plain")])
    assert run.files == {"good.txt": b"ok"}
    told = await world.told(ALICE, "could not read")
    assert all(file["name"] in told.text and file["name"] in run.text for file in bad)


@pytest.mark.parametrize("way", ["address", "redirect"])
async def test_no_request_and_so_no_token_goes_to_another_server(
    world, elsewhere, monkeypatch, way
):
    def redirect(*_):
        raise web.HTTPFound(elsewhere.url)

    await world.start(echo)
    file = world.slack.add_file("a.txt", b"data", "text/plain")
    if way == "address":
        file["url_private_download"] = elsewhere.url
    else:
        monkeypatch.setattr(files, "download", redirect)
    assert (await ask(world, "look", files=[file])).files == {}
    await world.told(ALICE, "a.txt")
    assert world.slack.call_counts["download"] == (way == "redirect")
    assert elsewhere.requests == []


async def test_downloads_wait_for_memory_and_messages_without_files_do_not(world):
    await world.start(echo)
    world.slack.fail("download", "hang", times=3)
    sent = [await world.mention("look", files=[said_to_be(world, "a.zip", 20)]) for _ in range(5)]
    await world.until(lambda: world.slack.call_counts["download"] >= 3)
    await ask(world, "no files")
    assert world.slack.call_counts["download"] == 3
    await world.say("stop", under=sent[0])
    assert [await turn_ended(world, message) for message in sent[3:]] == ["completed"] * 2
    assert world.slack.call_counts["download"] == 5


async def test_a_turn_stopped_in_mid_download_gives_its_memory_back(world):
    await world.start(echo)
    world.slack.fail("download", "hang", times=2)
    halves = [said_to_be(world, f"{n}.zip", 20) for n in range(2)]
    root = await world.mention("look", files=halves)
    await world.until(lambda: world.slack.call_counts["download"] == 2)
    await world.say("stop", under=root)
    assert await turn_ended(world, root) == "stopped"
    assert len((await ask(world, "again", files=halves)).files) == 2
    assert len(world.agent.runs) == 1
