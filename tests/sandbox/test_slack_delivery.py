"""Events and clicks from the simulated Slack, as a Bolt app receives them."""

import asyncio
import contextlib
from dataclasses import dataclass, field

import aiohttp
import pytest
from aiohttp.test_utils import TestServer as LoopbackServer
from slack_bolt import BoltResponse
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from bridge.sandbox.slack import SlackSandbox

GENERAL = "C0GENERAL"


def plain(text):
    return {"type": "plain_text", "text": text}


CARD = [
    {
        "type": "actions",
        "elements": [{"type": "button", "text": plain("Why"), "action_id": "why", "value": "7"}],
    }
]
MODAL = {
    "type": "modal",
    "callback_id": "reason",
    "title": plain("Reason"),
    "submit": plain("Send"),
    "blocks": [
        {
            "type": "input",
            "block_id": "b",
            "label": plain("Why not?"),
            "element": {"type": "plain_text_input", "action_id": "a"},
        }
    ],
}


@dataclass
class Bot:
    """A Bolt app that notes each verified request, and withholds as many acks as told to."""

    app: AsyncApp
    requests: list = field(default_factory=list)
    withhold: int = 0

    def __post_init__(self):
        @self.app.use
        async def note(request, next):
            self.requests.append(request)
            if self.withhold:
                self.withhold -= 1
                return BoltResponse(status=500)
            return await next()

        @self.app.action("why")
        async def on_click(ack):
            await ack()

        @self.app.view("reason")
        async def on_submit(ack, view):
            if view["state"]["values"]["b"]["a"]["value"] == "bad":
                await ack(response_action="errors", errors={"b": "Say more"})
            else:
                await ack()

        async def on_event():
            pass

        for kind in ("message", "app_mention", "agent_session_stopped"):
            self.app.event(kind)(on_event)

    @property
    def events(self):
        return [request.body["event"] for request in self.requests if "event" in request.body]

    @property
    def retries(self):
        return [int(each.headers.get("x-slack-retry-num", [0])[0]) for each in self.requests]


@pytest.fixture
async def slack():
    async with SlackSandbox(rate_limits=False, retry_delays=(0, 0.01, 0.02)) as slack:
        yield slack


@pytest.fixture
def web(slack):
    return AsyncWebClient(slack.bot_token, slack.api_url, retry_handlers=[])


@contextlib.asynccontextmanager
async def running(slack, web, transport, ping_interval=5):
    app = AsyncApp(
        client=web,
        signing_secret=slack.signing_secret,
        process_before_response=True,
        ignoring_self_events_enabled=False,
    )
    bot = Bot(app)
    if transport == "http":
        async with LoopbackServer(app.web_app(), host="127.0.0.1") as server:
            slack.request_urls = [str(server.make_url("/slack/events"))]
            yield bot
        return
    handler = AsyncSocketModeHandler(app, slack.app_token, ping_interval=ping_interval)
    handler.client.proxy = None
    await handler.connect_async()
    try:
        await slack.until(lambda: slack.connections)
        yield bot
    finally:
        await handler.close_async()


@pytest.fixture(params=["socket", "http"])
async def bot(request, slack, web):
    async with running(slack, web, request.param) as bot:
        yield bot


async def post_card(slack, web):
    await web.chat_postMessage(channel=GENERAL, text="card", blocks=CARD)
    [card] = slack.top_level(GENERAL)
    await card.acked()
    return card


async def test_a_mention_fires_two_events_in_either_order(slack, bot):
    said = [await slack.say("U0ALICE", GENERAL, f"{slack.mention} {n}") for n in range(10)]
    await slack.until(lambda: len(slack.ack_times) == 20)
    orders = {tuple(e["type"] for e in bot.events if e["ts"] == each.ts) for each in said}
    assert orders == {("message", "app_mention"), ("app_mention", "message")}
    assert all(message.is_acked for message in said)


async def test_what_fires_less(slack, bot):
    slack.channels["C0OPS"].is_member = False
    await slack.say("U0ALICE", "C0OPS", slack.mention)
    await slack.say("U0ALICE", GENERAL, slack.mention, deliver=False)
    await (await slack.say("U0ALICE", "D0ALICE", slack.mention)).acked()
    assert [(event["type"], event["channel_type"]) for event in bot.events] == [("message", "im")]


async def test_authors_and_extra_fields(slack, bot):
    file = slack.add_file("a.txt", b"a", "text/plain")
    await (await slack.say("U0OUTSIDER", GENERAL, "", files=[file])).acked()
    await (await slack.say("U0ROBOT", GENERAL, "Noted")).acked()
    await (await slack.say(None, GENERAL, "", attachments=[{"text": "disk full"}])).acked()
    upload, robot, alert = bot.events
    assert (upload["subtype"], upload["files"]) == ("file_share", [file])
    assert upload["user_team"] != slack.team_id
    assert robot["bot_id"] == "B0ROBOT"
    assert "user" not in alert and alert["attachments"] == [{"text": "disk full"}]


async def test_changes_to_a_message(slack, bot):
    root = await slack.say("U0ALICE", GENERAL, "one", deliver=False)
    reply = await slack.say("U0BOB", GENERAL, "reply", root.ts, deliver=False)
    await slack.edit(root, f"{slack.mention} two")
    await slack.until(lambda: len(bot.events) == 2)
    changed, mention = sorted(bot.events, key=lambda event: event["type"], reverse=True)
    assert changed["previous_message"]["text"] == "one"
    assert changed["message"]["text"] == mention["text"] and mention["edited"]

    await (await slack.unfurl(reply)).acked()
    assert "edited" not in bot.events[-1]["message"]
    await (await slack.delete(root)).acked()
    assert bot.events[-1]["message"]["subtype"] == "tombstone"
    await slack.delete(reply)
    await slack.until(lambda: len(bot.events) == 6)
    assert {event["deleted_ts"] for event in bot.events[-2:]} == {root.ts, reply.ts}


async def test_the_bots_own_writes_come_back(slack, web, bot):
    card = await post_card(slack, web)
    slack.echo_edits = False
    await web.chat_update(channel=GENERAL, ts=card.ts, text="quiet")
    slack.echo_edits = True
    await web.chat_update(channel=GENERAL, ts=card.ts, text="loud")
    await slack.until(lambda: len(bot.events) > 1)
    posted, edited = bot.events
    assert (posted["bot_id"], edited["message"]["text"]) == (slack.bot_id, "loud")


async def test_an_event_is_retried_until_it_is_acked(slack, bot):
    slack.ack_timeout, bot.withhold = 0.25, 1
    message = await slack.say("U0ALICE", GENERAL, "hello")
    await message.acked()
    await (await slack.redeliver(message)).acked()
    assert bot.retries == [0, 1, 1]
    assert len({request.body["event_id"] for request in bot.requests}) == 1


async def test_retries_run_out(slack, web):
    async with running(slack, web, "http") as bot:
        bot.withhold = 99
        message = await slack.say("U0ALICE", GENERAL, "hello")
        await slack.until(lambda: len(bot.requests) == 4)
        await asyncio.sleep(0.1)
    assert bot.retries == [0, 1, 2, 3] and not message.is_acked


async def test_an_app_that_was_away_gets_only_the_retry(slack, web):
    slack.retry_delays = (0.05,) * 200
    message = await slack.say("U0ALICE", GENERAL, "hello")
    await asyncio.sleep(0)
    async with running(slack, web, "socket") as bot:
        await message.acked()
    assert bot.retries[0] > 0


async def test_the_signature_depends_on_the_secret(slack, web):
    async with running(slack, web, "http"):
        card = await post_card(slack, web)
        slack.signing_secret = "another"
        assert not (await slack.click("U0BOB", card, "Why")).acked


async def test_clicks(slack, web, bot):
    card = await post_card(slack, web)
    slack.echo_edits = False
    await web.chat_update(channel=GENERAL, ts=card.ts, text="decided")
    with pytest.raises(AssertionError, match="no 'Why' button"):
        await slack.click("U0BOB", card, "Why")
    click = await slack.click("U0BOB", card, "Why", version=0)
    assert click.acked and click.payload["actions"][0]["value"] == "7"
    assert bot.requests[-1].context.user_id == "U0BOB"

    slack.ack_timeout, bot.withhold = 0.1, 1
    assert not (await slack.replay(click)).acked
    await asyncio.sleep(0.05)
    assert [request.body for request in bot.requests[1:]] == [click.payload] * 2


async def test_modals(slack, web, bot):
    card = await post_card(slack, web)
    first, second = [(await slack.click("U0BOB", card, "Why")).payload for _ in range(2)]
    with pytest.raises(SlackApiError, match="invalid_arguments"):
        await web.views_open(
            trigger_id=first["trigger_id"], view=MODAL | {"title": plain("x" * 25)}
        )
    await web.views_open(trigger_id=first["trigger_id"], view=MODAL)
    with pytest.raises(SlackApiError, match="exchanged_trigger_id"):
        await web.views_open(trigger_id=first["trigger_id"], view=MODAL)
    slack.trigger_lifetime = 0
    with pytest.raises(SlackApiError, match="expired_trigger_id"):
        await web.views_open(trigger_id=second["trigger_id"], view=MODAL)

    [modal] = slack.modals
    assert modal.shown == "Reason\nWhy not?"
    assert (await slack.submit("U0BOB", "bad")).response["errors"] and modal.open
    assert (await slack.submit("U0BOB", "too costly")).acked and not modal.open


async def test_the_stop_button_names_the_streams_it_ended(slack, web, bot):
    root = await slack.say("U0ALICE", "D0ALICE", "go", deliver=False)
    stream = await web.chat_startStream(channel="D0ALICE", thread_ts=root.ts, markdown_text="x")
    await (await slack.press_stop("U0ALICE", "D0ALICE", root.ts)).acked()
    [event] = [event for event in bot.events if event["type"] == "agent_session_stopped"]
    assert event["streaming_message_ts"] == [stream["ts"]]


@pytest.mark.parametrize("trouble", ["recycled", "muted"])
async def test_the_sdk_replaces_a_bad_connection(slack, web, trouble):
    slack.retry_delays = (0.05,) * 200
    async with running(slack, web, "socket", ping_interval=0.1):
        if trouble == "recycled":
            await slack.recycle_sockets()
        else:
            slack.mute_sockets()
        assert slack.connections == 0
        await (await slack.say("U0ALICE", GENERAL, "still there?")).acked()
        assert slack.call_counts["apps.connections.open"] >= 2


async def test_ten_connections_and_no_more(slack, web):
    async with aiohttp.ClientSession() as http:
        sockets = []
        for _ in range(11):
            opened = await web.apps_connections_open(app_token=slack.app_token)
            sockets.append(await http.ws_connect(opened["url"]))
        greetings = [(await socket.receive_json())["type"] for socket in sockets]
        assert greetings == ["hello"] * 10 + ["disconnect"]
        assert slack.connections == 10
