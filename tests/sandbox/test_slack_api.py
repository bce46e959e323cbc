"""The simulated Web API, as slack_sdk's client meets it."""

import asyncio
import json
import time

import aiohttp
import pytest
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.web.async_client import AsyncWebClient

from bridge.sandbox.slack import SlackSandbox

pytestmark = pytest.mark.filterwarnings("ignore:The top-level `text` argument")

GENERAL, DM = "C0GENERAL", "D0ALICE"
TAG = {"event_type": "page", "event_payload": {"n": 1}}


@pytest.fixture
async def slack():
    async with SlackSandbox(rate_limits=False) as slack:
        yield slack


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def web(slack, http):
    return AsyncWebClient(slack.bot_token, slack.api_url, session=http, retry_handlers=[])


@pytest.fixture
async def root(slack):
    return await slack.say("U0ALICE", DM, "question", deliver=False)


async def refusal(call):
    with pytest.raises(SlackApiError) as caught:
        await call
    return caught.value.response


async def error(call):
    return (await refusal(call))["error"]


def markdown(text):
    return {"type": "markdown", "text": text}


def section(text, **options):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text, **options}}


def rich(*elements):
    run = {"type": "rich_text_section", "elements": list(elements)}
    return {"type": "rich_text", "elements": [run]}


def button(label="Go", **fields):
    element = {"type": "button", "text": {"type": "plain_text", "text": label}, **fields}
    return {"type": "actions", "elements": [element]}


def table(rows, columns, cell="x"):
    row = f"|{cell}" * columns + "|\n"
    return markdown(row + "|-" * columns + "|\n" + row * (rows - 1))


async def test_tokens(slack, web):
    assert (await web.auth_test())["user_id"] == slack.bot_user_id
    assert await error(web.auth_test(token="xoxb-other")) == "invalid_auth"
    assert await error(web.auth_test(token=slack.app_token)) == "not_allowed_token_type"
    swapped = web.apps_connections_open(app_token=slack.bot_token)
    assert await error(swapped) == "not_allowed_token_type"
    slack.expire(slack.bot_token)
    assert await error(web.auth_test()) == "token_expired"
    slack.revoke(slack.bot_token)
    assert await error(web.auth_test()) == "token_revoked"


async def test_scopes_follow_the_method_and_the_kind_of_channel(slack, web):
    slack.scopes = {"channels:history"}
    assert (await web.conversations_history(channel=GENERAL))["messages"] == []
    assert (await refusal(web.conversations_history(channel=DM)))["needed"] == "im:history"
    response = await refusal(web.users_info(user="U0BOB"))
    assert (response["error"], response["needed"]) == ("missing_scope", "users:read")
    assert response.headers["x-oauth-scopes"] == "channels:history"


async def test_forms_and_bad_requests(slack, http):
    async def post(method, **options):
        async with http.post(slack.api_url + method, **options) as response:
            return await response.json()

    form = {"channel": GENERAL, "blocks": json.dumps([markdown("hi")])}
    assert (await post("chat.postMessage", data=form))["error"] == "not_authed"
    assert (await post("chat.postMessage", data=form | {"token": slack.bot_token}))["ok"]
    assert (await post("chat.postMessage", json=[]))["error"] == "invalid_json"
    assert (await post("chat.shout"))["error"] == "unknown_method"
    assert [message.markdown for message in slack.top_level(GENERAL)] == ["hi"]


async def test_directory(slack, web):
    assert (await web.users_info(user="U0GUEST"))["user"]["is_restricted"]
    assert (await web.users_info(user="U0OUTSIDER"))["user"]["team_id"] != slack.team_id
    assert await error(web.users_info(user="U0NOBODY")) == "user_not_found"
    assert (await web.usergroups_users_list(usergroup="S0OPS"))["users"] == ["U0BOB", "U0DANA"]
    assert (await web.conversations_info(channel="C0OPS"))["channel"]["name"] == "ops"
    assert (await web.chat_postMessage(channel="U0GUEST", text="hi"))["channel"] == "D0GUEST"


async def test_closed_channels(slack, web):
    slack.channels[GENERAL].is_archived = True
    slack.channels["C0OPS"].is_member = False
    slack.add_channel("C0SECRET", "secret", is_private=True, is_member=False)
    errors = [
        await error(web.chat_postMessage(channel=channel, text="hi"))
        for channel in (GENERAL, "C0OPS", "C0SECRET")
    ]
    assert errors == ["is_archived", "not_in_channel", "channel_not_found"]


BOUNDARIES = {
    "markdown": (lambda n: [markdown("x" * n)], 12_000, "msg_too_long"),
    "emoji": (lambda n: [markdown("😀" * n)], 6000, "msg_too_long"),
    "two markdowns": (lambda n: [markdown("x" * n)] * 2, 6000, "msg_too_long"),
    "all text": (lambda n: [markdown("x" * 12_000), section("x" * n)], 1200, "msg_blocks_too_long"),
    "blocks": (lambda n: [{"type": "divider"}] * n, 50, "invalid_blocks"),
    "headings": (lambda n: [markdown("# h\n\none\n\n- two\n\n" * n)], 25, "invalid_blocks"),
    "rules": (lambda n: [markdown("***\n" * n)], 50, "invalid_blocks"),
    "rows": (lambda n: [table(n, 2)], 100, "invalid_blocks"),
    "columns": (lambda n: [table(2, n)], 20, "invalid_blocks"),
    "cells": (lambda n: [table(5, 1, "x" * n)] * 2, 1000, "invalid_blocks"),
    "section": (lambda n: [section("x" * n)], 3000, "invalid_blocks"),
    "label": (lambda n: [button("x" * n)], 75, "invalid_blocks"),
    "value": (lambda n: [button(value="x" * n)], 2000, "invalid_blocks"),
    "block id": (lambda n: [section("x") | {"block_id": "x" * n}], 255, "invalid_blocks"),
}


@pytest.mark.parametrize("name", BOUNDARIES)
async def test_each_size_limit_is_exact(slack, web, name):
    build, limit, expected = BOUNDARIES[name]
    await web.chat_postMessage(channel=GENERAL, blocks=build(limit))
    assert await error(web.chat_postMessage(channel=GENERAL, blocks=build(limit + 1))) == expected
    assert len(slack.top_level(GENERAL)) == len(slack.refusals) == 1


async def test_malformed_content(web):
    for blocks in (
        [section("")],
        [section("x", emoji=True)],
        [markdown(" \n")],
        [rich({"type": "text", "text": ""})],
        [{"type": "context", "elements": []}],
        [{"type": "sparkle"}],
        ["text"],
        [section("x") | {"block_id": "same"}] * 2,
    ):
        assert await error(web.chat_postMessage(channel=DM, blocks=blocks)) == "invalid_blocks"
    assert await error(web.chat_postMessage(channel=DM, text="")) == "no_text"
    both = web.chat_postMessage(channel=DM, text="a", markdown_text="b")
    assert await error(both) == "markdown_text_conflict"


async def test_headings_in_code_are_not_blocks(slack, web):
    code = "```\n" + "# comment\n" * 100 + "```"
    await web.chat_postMessage(channel=DM, markdown_text=code)
    assert slack.top_level(DM)[0].markdown == code


async def test_what_a_reader_sees(slack, web):
    blocks = [
        section("a &lt; b") | {"fields": [{"type": "plain_text", "text": "&lt;"}]},
        rich({"type": "text", "text": "by "}, {"type": "user", "user_id": "U0BOB"}),
        {"type": "context", "elements": [{"type": "mrkdwn", "text": "note"}]},
        button("Approve"),
    ]
    await web.chat_postMessage(channel=DM, text="fallback", blocks=blocks)
    [message] = slack.top_level(DM)
    assert message.shown == "a < b\n&lt;\nby <@U0BOB>\nnote\nApprove"
    assert message.buttons == ["Approve"]


async def test_updates(slack, web, root):
    changes = []
    slack.on_change.append(lambda message: changes.append(message.shown))
    posted = await web.chat_postMessage(
        channel=DM, thread_ts=root.ts, blocks=[rich({"type": "text", "text": "one"})], metadata=TAG
    )
    target = {"channel": DM, "ts": posted["ts"]}
    assert await error(web.chat_update(**target, blocks=[section("x")])) == "block_mismatch"
    assert await error(web.chat_update(**target, text="あ" * 1334)) == "msg_too_long"
    assert await error(web.chat_update(channel=DM, ts=root.ts, text="x")) == "cant_update_message"
    await web.chat_update(**target, text="two")
    [reply] = slack.replies(root)
    assert (reply.blocks, reply.metadata) == ([], TAG)
    assert [version.shown for version in reply.versions] == changes == ["one", "two"]

    link = "<https://example.invalid|here>"
    assert (await web.chat_update(**target, text=link))["text"].startswith("&lt;")
    assert (await web.chat_update(**target, text=link, parse="none"))["text"] == link


async def test_metadata(web):
    dotted = await web.chat_postMessage(channel=DM, text="a", metadata=TAG | {"event_type": "a.b"})
    assert dotted["warning"] and "metadata" not in dotted["message"]
    await web.chat_postMessage(channel=DM, text="b", metadata=TAG)
    brief = await web.conversations_history(channel=DM)
    whole = await web.conversations_history(channel=DM, include_all_metadata=True)
    assert brief["messages"][0]["metadata"] == {"event_type": "page"}
    assert whole["messages"][0]["metadata"] == TAG


async def test_a_deleted_root(slack, web, root):
    reply = await web.chat_postMessage(channel=DM, thread_ts=root.ts, text="in the thread")
    await slack.delete(root)
    thread = await web.conversations_replies(channel=DM, ts=root.ts)
    assert [each.get("subtype") for each in thread["messages"]] == ["tombstone", None]

    await web.chat_delete(channel=DM, ts=reply["ts"])
    assert await error(web.conversations_replies(channel=DM, ts=root.ts)) == "thread_not_found"
    stray = await web.chat_postMessage(channel=DM, thread_ts=root.ts, text="stray")
    assert "thread_ts" not in stray["message"]
    assert [message.text for message in slack.top_level(DM)] == ["stray"]


async def test_paging(slack, web, root):
    said = [await slack.say("U0ALICE", DM, text, root.ts, deliver=False) for text in "abcde"]
    for text in "xy":
        await slack.say("U0ALICE", DM, text, deliver=False)

    async def pages(call):
        return [" ".join(each["text"] for each in page["messages"]) async for page in await call]

    thread = {"channel": DM, "ts": root.ts}
    bounds = {"oldest": said[1].ts, "latest": said[3].ts}
    replies = web.conversations_replies
    assert await pages(replies(**thread, limit=3)) == ["question a b c", "question d e"]
    assert await pages(replies(**thread, **bounds)) == ["question c"]
    assert await pages(replies(**thread, **bounds, inclusive=True)) == ["question b c d"]
    assert await pages(web.conversations_history(channel=DM, limit=2)) == ["y x", "question"]
    assert await error(replies(**thread, cursor="nonsense")) == "invalid_cursor"


async def test_an_ephemeral_needs_its_thread_to_exist(slack, web, root):
    notice = {"channel": DM, "user": "U0ALICE", "text": "psst"}
    await web.chat_postEphemeral(**notice)
    await web.chat_postEphemeral(**notice, thread_ts=root.ts)
    await web.chat_postMessage(channel=DM, thread_ts=root.ts, text="reply")
    await web.chat_postEphemeral(**notice, thread_ts=root.ts)
    assert [each.visible for each in slack.ephemerals] == [True, False, True]


async def test_reactions_statuses_and_permalinks(slack, web, root):
    eyes = {"channel": DM, "timestamp": root.ts, "name": "eyes"}
    await web.reactions_add(**eyes)
    assert root.reactions == ["eyes"]
    assert await error(web.reactions_add(**eyes)) == "already_reacted"
    await web.reactions_remove(**eyes)
    assert await error(web.reactions_remove(**eyes)) == "no_reaction"

    def set_status(status):
        return web.agents_sessions_setStatus(channel_id=DM, thread_ts=root.ts, status=status)

    assert await error(set_status("processing")) == "feature_disabled"
    slack.agent_view = True
    assert await error(set_status("is thinking")) == "invalid_arguments"
    await set_status("suspended")
    assert slack.statuses == {(DM, root.ts): "suspended"}

    link = await web.chat_getPermalink(channel=DM, message_ts=root.ts)
    assert link["permalink"].endswith(f"/archives/{DM}/p{root.ts.replace('.', '')}")


async def test_pings(slack, web, root):
    harmless = [
        markdown("<\u2060!channel> &lt;!here> <@U0BOB>"),
        section("@here", verbatim=True),
        rich({"type": "text", "text": "<!channel>"}),
    ]
    posted = await web.chat_postMessage(channel=DM, text="@here", blocks=harmless)
    assert slack.pings == []

    live = [markdown("`<!subteam^S0OPS>`"), section("@everyone")]
    await web.chat_update(channel=DM, ts=posted["ts"], text="<!here>", blocks=live)
    await web.chat_update(channel=DM, ts=posted["ts"], text="gone again")
    stream = await web.chat_startStream(channel=DM, thread_ts=root.ts, markdown_text="<!chan")
    await web.chat_appendStream(channel=DM, ts=stream["ts"], markdown_text="nel>")
    await web.chat_stopStream(channel=DM, ts=stream["ts"])
    seen = [ping.text for ping in slack.pings]
    assert seen == ["<!here>", "<!subteam^S0OPS>", "@everyone", "<!channel>"]


async def test_a_link_whose_target_is_a_broadcast_pings(slack, web):
    text = "[a]( !here) [b] [c](\u2060!channel)\n\n[b]: \\!subteam^S1"
    await web.chat_postMessage(channel=DM, markdown_text=text)
    assert [ping.text for ping in slack.pings] == ["<!here>", "<!subteam^S1>"]


async def test_previews_need_both_flags_off(slack, web):
    post = {"channel": DM, "markdown_text": "[a](https://example.invalid/a)", "unfurl_links": False}
    await web.chat_postMessage(**post, unfurl_media=False)
    assert slack.unfurls == []
    await web.chat_postMessage(**post)
    assert [each.text for each in slack.unfurls] == ["https://example.invalid/a"]


async def test_the_sdks_streamer(slack, web, root):
    slack.agent_view = True
    streamer = await web.chat_stream(channel=DM, thread_ts=root.ts, buffer_size=1)
    await streamer.append(markdown_text="Sun")
    await streamer.append(markdown_text="flow")
    [reply] = slack.replies(root)
    assert reply.streaming and slack.statuses[DM, root.ts] == "processing"
    await streamer.stop(markdown_text="er", metadata=TAG)
    assert (reply.markdown, reply.streaming, reply.metadata) == ("Sunflower", False, TAG)
    assert slack.statuses[DM, root.ts] == "active"


async def test_where_a_stream_may_start(slack, web):
    root = await slack.say("U0ALICE", GENERAL, "question", deliver=False)
    start = {"channel": GENERAL, "thread_ts": root.ts, "recipient_team_id": slack.team_id}
    assert await error(web.chat_startStream(**start)) == "missing_recipient_user_id"
    start["recipient_user_id"] = "U0ALICE"
    assert await error(web.chat_startStream(**start, metadata=TAG)) == "invalid_arguments"
    assert (await web.chat_startStream(**start))["ts"] == slack.replies(root)[0].ts
    slack.streams_in_channels = False
    assert await error(web.chat_startStream(**start)) == "channel_type_not_supported"
    slack.streams_enabled = False
    assert await error(web.chat_startStream(**start)) == "feature_disabled"


async def test_an_open_streams_rules(slack, web, root):
    started = await web.chat_startStream(channel=DM, thread_ts=root.ts, markdown_text="x" * 11_999)
    target = {"channel": DM, "ts": started["ts"]}
    chunks = [{"type": "markdown_text", "text": "y"}]

    def append(**content):
        return error(web.chat_appendStream(**target, **content))

    assert await append(markdown_text="yy") == "msg_too_long"
    assert await append(chunks=chunks) == "streaming_mode_mismatch"
    both = await append(chunks=chunks, markdown_text="y")
    assert both == "cannot_provide_both_markdown_text_and_chunks"
    assert await error(web.chat_update(**target, markdown_text="z")) == "streaming_state_conflict"
    slack.stream_lifetime = 0
    assert await append(markdown_text="y") == "message_not_in_streaming_state"
    await web.chat_update(**target, markdown_text="repaired")
    assert slack.replies(root)[0].markdown == "repaired"


async def test_task_cards_and_the_stop_button(slack, web, root):
    card = {"type": "task_update", "id": "1", "title": "Looking", "status": "in_progress"}
    started = await web.chat_startStream(channel=DM, thread_ts=root.ts, chunks=[card])

    def retitle(title):
        return web.chat_appendStream(channel=DM, ts=started["ts"], chunks=[card | {"title": title}])

    assert await error(retitle("x" * 257)) == "invalid_chunks"
    await retitle("Found")
    await slack.press_stop("U0ALICE", DM, root.ts)
    assert await error(retitle("More")) == "stopped_by_user"
    assert slack.replies(root)[0].shown == "Found"


@pytest.mark.parametrize(
    ("mode", "accepted"), [("any", ["a", "b"]), ("markdown_text", ["a"]), ("none", [])]
)
async def test_editing_a_finished_stream(slack, web, root, mode, accepted):
    slack.stream_edits = mode
    started = await web.chat_startStream(channel=DM, thread_ts=root.ts, markdown_text="x")
    await web.chat_stopStream(channel=DM, ts=started["ts"])
    for edit in ({"markdown_text": "a"}, {"blocks": [markdown("b")]}, {"blocks": [section("c")]}):
        try:
            await web.chat_update(channel=DM, ts=started["ts"], **edit)
        except SlackApiError as refused:
            assert refused.response["error"] == "block_mismatch"
    assert [version.shown for version in slack.replies(root)[0].versions[2:]] == accepted


async def test_members_are_listed_in_pages(slack, web):
    listed = [
        user["id"] async for page in await web.users_list(limit=3) for user in page["members"]
    ]
    assert listed == [user for user in slack.users if user != "U0OUTSIDER"]
    assert await error(web.users_list(cursor="nowhere")) == "invalid_cursor"
    for number in range(1000):
        slack.add_user(f"U1M{number}", "Member")
    assert await error(web.users_list()) == "limit_required"


async def test_groups_are_listed_with_their_members_only_on_request(web):
    (plain,) = (await web.usergroups_list())["usergroups"]
    (full,) = (await web.usergroups_list(include_users=True))["usergroups"]
    assert (plain["id"], "users" in plain) == ("S0OPS", False)
    assert full["users"] == ["U0BOB", "U0DANA"]


@pytest.mark.parametrize("method", ["users.list", "usergroups.list"])
async def test_the_lists_are_of_tier_two(slack, web, method):
    slack.rate_limits = True
    for _ in range(20):
        await web.api_call(method)
    assert (await refusal(web.api_call(method))).status_code == 429


async def test_a_methods_limit_rolls(slack, web):
    slack.rate_limits = True
    for _ in range(20):
        await web.usergroups_users_list(usergroup="S0OPS")
    response = await refusal(web.usergroups_users_list(usergroup="S0OPS"))
    assert response.status_code == 429 and 50 < int(response.headers["Retry-After"]) <= 60
    assert (await web.users_info(user="U0BOB"))["ok"]
    slack.minute = 0.01
    await asyncio.sleep(0.02)
    assert (await web.usergroups_users_list(usergroup="S0OPS"))["ok"]
    assert slack.rate_limited == 1


async def test_posting_limits(slack, web):
    slack.rate_limits, slack.minute = True, 6000
    for n in range(301):
        slack.add_channel(f"C{n}", f"room-{n}")
    await web.chat_postMessage(channel="C0", text="x")
    assert await error(web.chat_postMessage(channel="C0", text="x")) == "ratelimited"
    for n in range(1, 300):
        await web.chat_postMessage(channel=f"C{n}", text="x")
    assert await error(web.chat_postMessage(channel="C300", text="x")) == "ratelimited"


async def test_a_call_lands_after_its_caller_has_gone(slack, web):
    slack.latency = 0.2
    await web.auth_test()
    sent = time.time()
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(web.chat_postMessage(channel=DM, text="late"), 0.1)
    [message] = await slack.until(lambda: slack.top_level(DM))
    assert message.versions[0].time - sent >= 0.19


@pytest.mark.parametrize(
    ("kind", "raised", "lands"),
    [
        ("429", SlackApiError, False),
        ("500", SlackApiError, False),
        ("fatal_error", SlackApiError, False),
        ("hang", TimeoutError, False),
        ("partial", SlackApiError, True),
        ("lost", aiohttp.ClientConnectionError, True),
    ],
)
async def test_faults(slack, web, kind, raised, lands):
    slack.fail("chat.postMessage", kind, skip=1)
    await web.chat_postMessage(channel=DM, text="before")
    with pytest.raises(raised):
        async with asyncio.timeout(0.2 if kind == "hang" else None):
            await web.chat_postMessage(channel=DM, text="hit")
    await web.chat_postMessage(channel=DM, text="after")
    assert ("hit" in [message.text for message in slack.top_level(DM)]) is lands
    assert [call.error for call in slack.calls] == [None, kind, None]
    assert (slack.refusals, slack.rate_limited) == ([], 0)


async def test_random_faults_follow_their_seed(slack, web):
    async def run():
        slack.fail_randomly(0.5, seed=7, kinds=["500"])
        for _ in range(20):
            await asyncio.gather(web.auth_test(), return_exceptions=True)
        return [call.error for call in slack.calls[-20:]]

    first = await run()
    assert set(first) == {None, "500"} and await run() == first
    slack.heal()
    assert all([(await web.auth_test())["ok"] for _ in range(10)])
    with pytest.raises(ValueError, match=r"chat\.post"):
        slack.fail("chat.post", "500")


async def test_without_history_only_counts_grow(slack, web):
    slack.keep_history = False
    posted = await web.chat_postMessage(channel=DM, text="one")
    await web.chat_update(channel=DM, ts=posted["ts"], text="two")
    assert [version.text for version in slack.top_level(DM)[0].versions] == ["two"]
    assert (slack.calls, slack.call_counts["chat.update"]) == ([], 1)


async def test_uploads(slack, web, root):
    upload = {"channel": DM, "thread_ts": root.ts, "filename": "out.csv", "content": "é,b"}
    id = (await web.files_upload_v2(**upload))["file"]["id"]
    [reply] = slack.replies(root)
    assert slack.file_bytes(reply.files[0]) == "é,b".encode()
    shares = (await web.files_info(file=id))["file"]["shares"]
    assert shares == {"private": {DM: [{"ts": reply.ts, "thread_ts": root.ts}]}}
    again = web.files_completeUploadExternal(files=[{"id": id}], channel_id=DM)
    assert await error(again) == "file_update_failed"

    slack.fail("files.completeUploadExternal", "unshared")
    id = (await web.files_upload_v2(**upload))["file"]["id"]
    assert (await web.files_info(file=id))["file"]["shares"] == {}
    slack.fail("upload", "500")
    with pytest.raises(SlackRequestError):
        await web.files_upload_v2(**upload)
    assert slack.replies(root) == [reply]


async def test_an_upload_must_have_its_stated_length(web, http):
    slot = await web.files_getUploadURLExternal(filename="a.txt", length=1)
    async with http.post(slot["upload_url"], data="é".encode()) as response:
        assert response.status == 400
    complete = web.files_completeUploadExternal(files=[{"id": slot["file_id"]}])
    assert await error(complete) == "file_not_found"


async def test_downloads(slack, web, http):
    async def get(url, token=slack.bot_token):
        async with http.get(url, headers={"authorization": f"Bearer {token}"}) as response:
            return response.status, response.content_type, await response.read()

    stub = slack.add_file(
        "a/b?.png", b"big", "image/png", thumbnails={360: b"small"}, file_access="check_file_info"
    )
    assert "url_private" not in stub
    file = (await web.files_info(file=stub["id"]))["file"]
    assert await get(file["url_private"]) == (200, "image/png", b"big")
    assert await get(file["thumb_360"]) == (200, "image/png", b"small")
    assert (await get(file["url_private"], "xoxb-other"))[:2] == (200, "text/html")


async def test_url_private_is_not_the_file_itself_for_a_pdf_or_a_recording(slack, http):
    token = {"authorization": f"Bearer {slack.bot_token}"}
    pdf, mp3 = (slack.add_file("a", b"own", kind) for kind in ("application/pdf", "audio/mpeg"))
    for file in (pdf, mp3):
        async with http.get(file["url_private_download"], headers=token) as response:
            assert await response.read() == b"own"
        async with http.get(file["url_private"], headers=token, allow_redirects=False) as response:
            assert await response.read() != b"own"
            assert response.status == (302 if file is pdf else 200)
            assert not response.headers.get("location", "").startswith(f"{slack.url}/")


async def test_until_shows_the_workspace_when_it_gives_up(slack, root):
    with pytest.raises(AssertionError, match="U0ALICE 'question'"):
        await slack.until(lambda: slack.replies(root), timeout=0.01)


async def test_a_crash_inside_the_sandbox_is_raised_when_it_closes():
    with pytest.RaisesGroup(ZeroDivisionError):
        async with SlackSandbox() as slack:
            slack.on_change.append(lambda message: 1 / 0)
            web = AsyncWebClient(slack.bot_token, slack.api_url)
            assert (await refusal(web.chat_postMessage(channel=DM, text="x"))).status_code == 500
