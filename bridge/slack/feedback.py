"""The listeners for a thumb on an answer, and for the comment that a thumb down offers."""

import asyncio
from dataclasses import dataclass
from typing import Any, Protocol

import structlog
from slack_bolt.async_app import AsyncAck, AsyncApp

from bridge.slack import wording_feedback as wording
from bridge.slack.api import SlackError
from bridge.slack.outbound import thumbs
from bridge.slack.outbound.content import Block, plain
from bridge.slack.places import Place
from bridge.slack.workspace import Workspace

log = structlog.get_logger()

MAX_COMMENT = 1000
_COMMENT = "feedback_comment"
# Slack waits 3 s for the acknowledgement, and lets a form open for no longer.
_SECONDS_TO_JUDGE, _SECONDS_TO_OPEN = 1.2, 1.4


@dataclass(frozen=True)
class Press:
    run_id: str
    is_helpful: bool
    person: str
    at: float
    place: Place
    # The message that carries the thumbs.
    ts: str


class Ratings(Protocol):
    async def may_rate(self, person: str) -> bool: ...

    async def rate(self, press: Press) -> None: ...

    async def comment(self, run_id: str, person: str, text: str) -> None: ...


@dataclass(frozen=True)
class FeedbackListeners:
    workspace: Workspace
    ratings: Ratings

    def add_to(self, app: AsyncApp) -> None:
        if not self.workspace.feedback.is_on:
            return

        @app.action(thumbs.ACTION)
        async def on_thumb(ack: AsyncAck, body: dict[str, Any]) -> None:
            await self._take(_press_in(body), body["trigger_id"])
            await ack()

        @app.view(_COMMENT)
        async def on_comment(ack: AsyncAck, body: dict[str, Any], view: Block) -> None:
            typed = view["state"]["values"][_COMMENT][_COMMENT].get("value") or ""
            if text := typed.strip()[:MAX_COMMENT]:
                await self.ratings.comment(view["private_metadata"], body["user"]["id"], text)
            await ack()

    async def _take(self, press: Press, trigger_id: str) -> None:
        if refusal := await self._refusal_of(press.person):
            await self._tell(press, refusal)
            return
        await self.ratings.rate(press)
        if not press.is_helpful:
            await self._offer_comment(press, trigger_id)

    async def _refusal_of(self, person: str) -> str | None:
        try:
            async with asyncio.timeout(_SECONDS_TO_JUDGE):
                return None if await self.ratings.may_rate(person) else wording.MAY_NOT_VOTE
        except (SlackError, TimeoutError) as error:
            # A slow look-up goes on, so the next press finds its answer.
            log.warning("cannot look up who pressed a thumb", cause=repr(error))
            return wording.CANNOT_CHECK_VOTER

    async def _offer_comment(self, press: Press, trigger_id: str) -> None:
        form = _comment_form(press.run_id)
        try:
            async with asyncio.timeout(_SECONDS_TO_OPEN):
                await self.workspace.slack.call(
                    "views.open", trigger_id=trigger_id, view=form, tries=2
                )
        except (SlackError, TimeoutError) as error:
            log.warning("the form for a comment did not open", cause=repr(error))
            await self._tell(press, wording.FORM_FAILED)

    async def _tell(self, press: Press, text: str) -> None:
        if not self.workspace.refusals.allows(press.person, text):
            return
        await self.workspace.slack.call_if_spare(
            "chat.postEphemeral",
            channel=press.place.channel,
            thread_ts=press.place.thread_ts,
            user=press.person,
            text=text,
        )


def _press_in(body: dict[str, Any]) -> Press:
    action, message = body["actions"][0], body.get("message") or {}
    return Press(
        *thumbs.read_thumb(action["value"]),
        person=body["user"]["id"],
        at=float(action["action_ts"]),
        place=Place(body["channel"]["id"], message.get("thread_ts")),
        ts=body["container"]["message_ts"],
    )


def _comment_form(run_id: str) -> Block:
    field = {
        "type": "input",
        "block_id": _COMMENT,
        "optional": True,
        "label": plain(wording.FORM_LABEL),
        "hint": plain(wording.FORM_HINT),
        "element": {
            "type": "plain_text_input",
            "action_id": _COMMENT,
            "multiline": True,
            "max_length": MAX_COMMENT,
        },
    }
    return {
        "type": "modal",
        "callback_id": _COMMENT,
        "private_metadata": run_id,
        "title": plain(wording.FORM_TITLE),
        "submit": plain(wording.FORM_SEND),
        "close": plain(wording.FORM_SKIP),
        "blocks": [field],
    }
