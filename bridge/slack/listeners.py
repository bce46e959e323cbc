"""Slack's events and clicks: parse, store, return. Only then are they acknowledged."""

import asyncio
import json
import re
from dataclasses import dataclass
from typing import Any, Protocol

import structlog

from bridge.slack import cards, wording
from bridge.slack.api import Slack, SlackError
from bridge.slack.people import Bot

log = structlog.get_logger()

Payload = dict[str, Any]

_SAID_BY_A_PERSON = (None, "thread_broadcast", "file_share", "me_message")
_TO_SOMEBODY = re.compile(
    r"\s*((hey|hi|hello|thanks|thank you|cc|fyi)\W*?)?<(@|!(here|channel|everyone|subteam))", re.I
)
_TRIGGER_LIFE = 2.5


@dataclass(frozen=True)
class Click:
    action: str
    person: str
    value: str
    channel: str
    # Of the clicked message's thread, or of the message itself.
    thread_ts: str
    reason: str = ""


class Inbox(Protocol):
    async def message(self, event: Payload, *, addressed: bool) -> None: ...

    async def edit(self, channel: str, message: Payload) -> None: ...

    async def deletion(self, channel: str, ts: str) -> None: ...

    async def stop(self, event: Payload) -> None: ...

    async def click(self, click: Click) -> None: ...


def mentions(message: Payload, bot: Bot) -> bool:
    text = message.get("text") or ""
    return f"<@{bot.user_id}>" in text or f"<@{bot.user_id}|" in text


def is_echo(event: Payload, bot: Bot) -> bool:
    """Slack telling us of a message that we posted, changed or deleted."""
    about = event.get("message") or event.get("previous_message") or event
    return event.get("type") == "message" and bot.wrote(about)


@dataclass(frozen=True)
class Listeners:
    slack: Slack
    bot: Bot
    inbox: Inbox

    async def take(self, payload: Payload) -> bool:
        """Whether to acknowledge it."""
        try:
            match payload.get("type"):
                case "event_callback":
                    await _take_event(payload["event"], self.bot, self.inbox)
                case "block_actions":
                    await self._take_click(payload)
                case "view_submission" if payload["view"]["callback_id"] == cards.ASK_FOR_REASON:
                    await self._take_reason(payload["view"], payload["user"]["id"])
        except Exception:
            log.exception("not acknowledged, because it could not be stored")
            return False
        return True

    async def _take_click(self, payload: Payload) -> None:
        action, message = payload["actions"][0], payload.get("message") or {}
        click = Click(
            action["action_id"],
            payload["user"]["id"],
            action.get("value", ""),
            payload["channel"]["id"],
            message.get("thread_ts") or payload["container"]["message_ts"],
        )
        if click.action == cards.ASK_FOR_REASON:
            await _ask_for_reason(self.slack, click, payload["trigger_id"])
        elif click.action in cards.LABELS:
            await self.inbox.click(click)

    async def _take_reason(self, view: Payload, person: str) -> None:
        gate_id, channel, thread_ts = json.loads(view["private_metadata"])
        reason = view["state"]["values"]["reason"]["reason"].get("value") or ""
        await self.inbox.click(Click("reject", person, gate_id, channel, thread_ts, reason))


async def _take_event(event: Payload, bot: Bot, inbox: Inbox) -> None:
    subtype = event.get("subtype")
    if is_echo(event, bot):
        return
    if event["type"] == "agent_session_stopped":
        await inbox.stop(event)
    elif event["type"] not in ("message", "app_mention"):
        return
    elif subtype == "message_deleted":
        await inbox.deletion(event["channel"], event["deleted_ts"])
    elif subtype == "message_changed":
        message = event["message"]
        if message.get("subtype") == "tombstone":
            await inbox.deletion(event["channel"], message["ts"])
        elif message.get("edited"):
            await inbox.edit(event["channel"], message)
    elif subtype in _SAID_BY_A_PERSON and event.get("user"):
        if bot.wrote(event) or event.get("edited"):
            return
        if event["type"] == "app_mention" or event["channel"][0] == "D" or mentions(event, bot):
            await inbox.message(event, addressed=True)
        elif event.get("thread_ts") and not _TO_SOMEBODY.match(event.get("text") or ""):
            await inbox.message(event, addressed=False)


async def _ask_for_reason(slack: Slack, click: Click, trigger_id: str) -> None:
    """The one call made from a listener. Who may reject is judged when the form comes back."""
    form = cards.reason_form(click.value, click.channel, click.thread_ts)
    try:
        async with asyncio.timeout(_TRIGGER_LIFE):
            await slack.call("views.open", trigger_id=trigger_id, view=form, tries=2)
    except (SlackError, TimeoutError) as error:
        log.warning("the form for a reason did not open", cause=repr(error))
        await slack.call_if_spare(
            "chat.postEphemeral",
            channel=click.channel,
            user=click.person,
            text=wording.MODAL_FAILED,
        )
