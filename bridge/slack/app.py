"""The Bolt app. Its listeners parse and store, and only then is Slack acknowledged."""

import asyncio
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler
from slack_bolt import BoltResponse
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_bolt.authorization import AuthorizeResult

from bridge.slack import wording
from bridge.slack.api import Slack, SlackError
from bridge.slack.app_events import listen_for_app_events
from bridge.slack.buttons import Button, read_reason_form, reason_form, refusal_form
from bridge.slack.inbound.attachments import attachments_of, is_quote
from bridge.slack.inbound.own_words import calls_the_bot
from bridge.slack.people import Bot
from bridge.slack.places import Place
from bridge.slack.workspace import Workspace

log = structlog.get_logger()

Payload = dict[str, Any]

_ANY = re.compile(".*")
_SAID_BY_A_PERSON = (None, "thread_broadcast", "file_share", "me_message")
_TO_SOMEBODY = re.compile(
    r"\s*((hey|hi|hello|thanks|thank you|cc|fyi)\W*?)?<(@|!(here|channel|everyone|subteam))", re.I
)
# A form can be opened only within 3 s of its click.
_SECONDS_TO_JUDGE, _SECONDS_TO_OPEN = 1.2, 1.4


@dataclass(frozen=True)
class Click:
    button: Button
    person: str
    target: str
    # The clicked message's thread, or the thread that it would start.
    place: Place
    reason: str = ""


class Inbox(Protocol):
    async def message(
        self, event: Payload, *, addressed: bool, to_somebody: bool = False
    ) -> None: ...

    async def triggered(self, event: Payload) -> bool:
        """Store the message if a trigger matches it, and say whether one did."""

    async def edit(self, channel: str, message: Payload) -> None: ...

    async def addition(self, channel: str, message: Payload) -> None: ...

    async def deletion(self, channel: str, ts: str) -> None: ...

    async def stop(self, event: Payload) -> None: ...

    async def click(self, click: Click) -> None: ...


class Overview(Protocol):
    async def show_home(self, person: str) -> None: ...

    async def why_may_not_reject(self, target: str, person: str) -> str | None: ...


def bolt_app(
    workspace: Workspace,
    inbox: Inbox,
    overview: Overview,
    signing_secret: str,
    *more_listeners: Callable[[AsyncApp], None],
) -> AsyncApp:
    app = _app_for(workspace.bot, signing_secret)
    listen_for_app_events(app, workspace)
    for add_to in more_listeners:
        add_to(app)

    @app.event("app_mention")
    @app.event("message")
    async def on_message(event: Payload) -> None:
        await _store_message(event, workspace.bot, inbox)

    @app.event("agent_session_stopped")
    async def on_stop_button(event: Payload) -> None:
        await inbox.stop(event)

    async def acknowledge(ack: AsyncAck) -> None:
        await ack()

    async def show_home(event: Payload) -> None:
        if event.get("tab") == "home":
            await overview.show_home(event["user"])

    # Nothing is lost with a Home tab, so it is filled after the acknowledgement.
    app.event("app_home_opened")(ack=acknowledge, lazy=[show_home])

    @app.action(Button.REJECT_WITH_REASON)
    async def on_reject_with_reason(ack: AsyncAck, body: Payload) -> None:
        click = _click_in(body)
        if refusal := await _ask_for_reason(workspace.slack, overview, click, body["trigger_id"]):
            await inbox.click(replace(click, reason=refusal))
        await ack()

    @app.action(re.compile(f"^({'|'.join(Button)})$"))
    async def on_click(ack: AsyncAck, body: Payload) -> None:
        await inbox.click(_click_in(body))
        await ack()

    @app.view(Button.REJECT_WITH_REASON)
    async def on_reason(ack: AsyncAck, body: Payload, view: Payload) -> None:
        await inbox.click(Click(Button.REJECT, body["user"]["id"], *read_reason_form(view)))
        await ack()

    # Slack switches off the events of an app that leaves too many unacknowledged.
    for listen in (app.event, app.action, app.view, app.shortcut, app.command):
        listen(_ANY)(acknowledge)

    @app.error
    async def on_error(error: Exception, context: AsyncBoltContext) -> BoltResponse:
        if context.authorize_result is None:
            # Bolt's signature check raises on a garbled header.
            return BoltResponse(status=401)
        log.error("not acknowledged, because it could not be stored", exc_info=error)
        return BoltResponse(status=500)

    return app


def http_handler(app: AsyncApp) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        try:
            parsed = await to_bolt_request(request)
        except (ValueError, TypeError, AttributeError, LookupError, RecursionError):
            # Bolt parses the body before it checks the signature, and Slack sends no such body.
            raise web.HTTPUnauthorized from None
        return await to_aiohttp_response(await app.async_dispatch(parsed))

    return handle


def _app_for(bot: Bot, signing_secret: str) -> AsyncApp:
    # Left to call auth.test itself, Bolt would acknowledge and drop an event when that failed.
    async def authorize() -> AuthorizeResult:
        return AuthorizeResult(
            enterprise_id=bot.enterprise_id,
            team_id=bot.team_id,
            bot_user_id=bot.user_id,
            bot_id=bot.bot_id,
        )

    # Bolt's warnings are advice on set-ups other than this one.
    logger = logging.getLogger("slack_bolt")
    logger.setLevel(logging.ERROR)
    return AsyncApp(
        name="noorle-bridge",
        logger=logger,
        authorize=authorize,
        signing_secret=signing_secret,
        process_before_response=True,
        ssl_check_enabled=False,
        attaching_conversation_kwargs_enabled=False,
    )


def _click_in(body: Payload) -> Click:
    action, message = body["actions"][0], body.get("message") or {}
    thread_ts = message.get("thread_ts") or body["container"]["message_ts"]
    place = Place(body["channel"]["id"], thread_ts)
    return Click(Button(action["action_id"]), body["user"]["id"], action.get("value", ""), place)


async def _store_message(event: Payload, bot: Bot, inbox: Inbox) -> None:
    channel, subtype, text = event["channel"], event.get("subtype"), event.get("text") or ""
    if bot.wrote(event.get("message") or event.get("previous_message") or event):
        return
    if subtype == "message_deleted":
        await inbox.deletion(channel, event["deleted_ts"])
    elif subtype == "message_changed":
        message = event["message"]
        if message.get("subtype") == "tombstone":
            await inbox.deletion(channel, message["ts"])
        elif message.get("edited"):
            await inbox.edit(channel, message)
        elif any(map(is_quote, attachments_of(message))):
            # Slack may attach a linked message only after it has told of the link.
            await inbox.addition(channel, message)
    elif await inbox.triggered(event):
        return
    elif subtype in _SAID_BY_A_PERSON and event.get("user") and not event.get("edited"):
        if Place(channel).is_dm or calls_the_bot(event, bot.user_id):
            await inbox.message(event, addressed=True)
        elif event.get("thread_ts"):
            await inbox.message(event, addressed=False, to_somebody=bool(_TO_SOMEBODY.match(text)))


async def _ask_for_reason(
    slack: Slack, overview: Overview, click: Click, trigger_id: str
) -> str | None:
    """Open the form, or tell somebody who may not reject so in its place. Returns that refusal."""
    refusal = None
    try:
        async with asyncio.timeout(_SECONDS_TO_JUDGE):
            refusal = await overview.why_may_not_reject(click.target, click.person)
    except (SlackError, TimeoutError) as error:
        # The rejection is judged when the form comes back, whatever we find here.
        log.info("a form opens unchecked", cause=repr(error))
    form = refusal_form(refusal) if refusal else reason_form(click.target, click.place)
    try:
        async with asyncio.timeout(_SECONDS_TO_OPEN):
            await slack.call("views.open", trigger_id=trigger_id, view=form, tries=2)
    except (SlackError, TimeoutError) as error:
        log.warning("the form for a reason did not open", cause=repr(error))
        await slack.call_if_spare(
            "chat.postEphemeral",
            channel=click.place.channel,
            user=click.person,
            text=refusal or wording.MODAL_FAILED,
        )
    return refusal
