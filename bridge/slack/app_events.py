"""What Slack says about the app itself: that it is removed, or that its events are dropped."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

import structlog
from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncApp

from bridge.slack.workspace import Workspace

log = structlog.get_logger()

_REINSTALL = "install the app again, put its new token in SLACK_BOT_TOKEN and restart"


def listen_for_app_events(app: AsyncApp, workspace: Workspace) -> None:
    # The token worked at this moment, so a late event from before it is about an earlier one.
    started = int(time.time())

    @app.event("app_uninstalled")
    @app.event("tokens_revoked")
    async def on_removal(body: dict[str, Any], event: dict[str, Any]) -> None:
        revoked = (event.get("tokens") or {}).get("bot") or ()
        is_ours = event["type"] == "app_uninstalled" or workspace.bot.user_id in revoked
        if is_ours and body.get("event_time", started) >= started:
            log.error(f"the bot has lost its access to Slack: {_REINSTALL}", cause=event["type"])
            workspace.slack.token.problem = event["type"]

    # It comes without an inner event, so no listener can match it.
    @app.middleware
    async def on_rate_limit(
        body: dict[str, Any], next: Callable[[], Awaitable[BoltResponse]]
    ) -> BoltResponse:
        if body.get("type") != "app_rate_limited":
            return await next()
        log.error(
            "Slack is dropping events, so messages are being missed: remove the bot from busy "
            "channels, and check that Event Subscriptions is still switched on",
            cause=body["type"],
            since=body.get("minute_rate_limited"),
        )
        return BoltResponse(status=200, body="")
