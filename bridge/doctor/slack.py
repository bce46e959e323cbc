"""The tokens, the scopes, and the people and the channel that the approval rules name."""

from slack_sdk.web.async_client import AsyncWebClient

from bridge import SetupError
from bridge.config import Config
from bridge.doctor.approvers import check_approvers
from bridge.doctor.findings import Finding, Findings
from bridge.slack.api import Retryable, SlackError, request, web_client
from bridge.slack.manifest import SCOPES
from bridge.slack.people import Bot
from bridge.slack.socket import socket_url
from bridge.slack.workspace import identify


async def check_slack(config: Config) -> Findings:
    env, approvals = config.env, config.policy.approvals
    for problem in env.missing_for_slack():
        yield Finding("fail", "slack", problem)
    async with web_client(env.slack_bot_token, env.slack_api_url) as client:
        if env.slack_app_token:
            yield await _check_app_token(client, env.slack_app_token)
        elif env.slack_signing_secret:
            detail = "Over HTTP at /slack/events. Only a real event can test the signing secret."
            yield Finding("ok", "events", detail)
        if not env.slack_bot_token:
            return
        try:
            bot = await identify(client, config.policy.timing.retry)
        except SetupError as error:
            yield Finding("fail", "bot token", str(error))
            return
        yield Finding("ok", "bot token", f"The bot is {bot.user_id} at {bot.workspace_url}")
        yield _check_scopes(bot)
        async for finding in check_approvers(client, bot, config.policy):
            yield finding
        if approvals.channel:
            yield await _check_channel(client, approvals.channel)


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


async def _check_channel(client: AsyncWebClient, channel: str) -> Finding:
    try:
        # Unlike conversations.info, this works in a private channel with the manifest's scopes.
        await request(client, "conversations.history", channel=channel, limit=1)
    except SlackError as error:
        fix = "Invite the bot there, or correct approvals.channel."
        return Finding("fail", "approvals channel", f"{channel} cannot be read ({error}). {fix}")
    return Finding("ok", "approvals channel", f"The bot is in {channel}.")
