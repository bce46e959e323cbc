"""The tokens, the scopes, and the IDs that the policy names."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

from slack_sdk.web.async_client import AsyncWebClient

from bridge import SetupError
from bridge.config import Config
from bridge.config.policy import SLACK_LIMITS
from bridge.doctor.findings import Finding, Findings
from bridge.doctor.ids import check_ids
from bridge.doctor.triggers import check_trigger_channels
from bridge.network import http_client
from bridge.slack.api import Retryable, Slack, web_client
from bridge.slack.manifest import SCOPES
from bridge.slack.people import Bot
from bridge.slack.ratelimit.pacer import Pacer
from bridge.slack.socket import socket_url
from bridge.slack.workspace import Workspace, identify

_HOME_TAB = (
    "It needs `home_tab_enabled` and the `app_home_opened` event, which cannot be checked from "
    "here. An app made from the 0.1.0 manifest lacks them; `pending` works without."
)


class _NoLedger:
    """The doctor's few calls are paced, but go on no record that a running bridge reads."""

    is_shared = False

    async def read_new(self) -> list[dict[str, Any]]:
        return []

    async def append(self, entry: dict[str, Any]) -> bool:
        return True


@contextlib.asynccontextmanager
async def workspace_of(config: Config) -> AsyncIterator[Workspace]:
    """Open the workspace as the service does. Raises SetupError."""
    env, policy = config.env, config.policy
    async with web_client(env.slack_bot_token, env.slack_api_url) as client, http_client() as http:
        bot = await identify(client, policy.timing.retry)
        pacer = Pacer(SLACK_LIMITS | policy.limits, policy.timing.minute, _NoLedger())
        pacing = asyncio.create_task(pacer.run())
        try:
            yield Workspace.of(
                bot,
                Slack(
                    client, http, pacer, policy.timing.retry, policy.timing.upload, policy.page_size
                ),
                policy.streaming,
            )
        finally:
            pacing.cancel()


async def check_slack(config: Config) -> Findings:
    env = config.env
    for problem in env.missing_for_slack():
        yield Finding("fail", "slack", problem)
    if env.slack_app_token:
        async with web_client("", env.slack_api_url) as client:
            yield await _check_app_token(client, env.slack_app_token)
    elif env.slack_signing_secret:
        detail = "Over HTTP at /slack/events. Only a real event can test the signing secret."
        yield Finding("ok", "events", detail)
    if not env.slack_bot_token:
        return
    try:
        async with workspace_of(config) as workspace:
            bot = workspace.bot
            yield Finding("ok", "bot token", f"The bot is {bot.user_id} at {bot.workspace_url}")
            yield _check_scopes(bot)
            yield Finding("ok", "Home tab", _HOME_TAB)
            async for finding in check_ids(workspace, config.policy):
                yield finding
            async for finding in check_trigger_channels(workspace, config.policy):
                yield finding
    except SetupError as error:
        yield Finding("fail", "bot token", str(error))


async def _check_app_token(client: AsyncWebClient, token: str) -> Finding:
    try:
        # Connecting would take events away from a bridge that is running.
        await socket_url(client, token)
    except SetupError as error:
        return Finding("fail", "app token", str(error))
    except Retryable as error:
        detail = f"Slack does not answer ({error}). Check SLACK_API_URL and the network."
        return Finding("fail", "app token", detail)
    return Finding("ok", "app token", "Slack offers a Socket Mode connection.")


def _check_scopes(bot: Bot) -> Finding:
    missing = [f"{scope} (for {use})" for scope, use in SCOPES.items() if scope not in bot.scopes]
    if not missing:
        return Finding("ok", "scopes", f"All {len(SCOPES)} are granted.")
    fix = "Add them under OAuth & Permissions, and install the app again."
    return Finding("fail", "scopes", f"Missing: {', '.join(missing)}. {fix}")
