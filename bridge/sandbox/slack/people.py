"""What people do in the Slack client."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from . import reading
from .message import Message, Receipt, Version
from .records import Click, Trigger
from .wire import Json
from .workspace import Workspace


class People(Workspace):
    """Events are sent in the background; await `.acked()` on the result to wait for the app."""

    async def say(
        self,
        user: str | None,
        channel: str,
        text: str,
        thread_ts: str | None = None,
        *,
        files: Sequence[Json] = (),
        deliver: bool = True,
        **event_fields: Any,
    ) -> Message:
        """Post `text`, given as Slack's wire text. With no user it is an integration's alert."""
        blocks = event_fields.pop("blocks", [])
        content = Version(text, blocks, event_fields.pop("attachments", []))
        fields = self._author_fields(user) | ({"subtype": "file_share"} if files else {})
        message = self.add(
            channel, thread_ts, user, content, fields | event_fields, files=list(files)
        )
        message.payloads = self.message_payloads(message)
        if deliver:
            self.fire(message.payloads, message.receipt)
        return message

    async def edit(self, message: Message, text: str) -> Receipt:
        message.fields["edited"] = {"user": message.user, "ts": self.new_ts()}
        content = Version(text, attachments=message.versions[-1].attachments)
        receipt = self.revise(message, content, announce=True)
        self.fire(self.mention_payloads(message), receipt)
        return receipt

    async def unfurl(self, message: Message, **fields: Any) -> Receipt:
        """Slack attaches a link preview, which changes the message without editing it."""
        url = next(reading.links(message.text, message.blocks), "https://example.invalid/")
        preview = {"from_url": url, "original_url": url, "title": "Link preview"} | fields
        old = message.versions[-1]
        content = replace(old, attachments=[*old.attachments, preview], time=time.time())
        return self.revise(message, content, announce=True)

    async def delete(self, message: Message) -> Receipt:
        return self.remove(message)

    async def redeliver(self, message: Message) -> Receipt:
        """Send the events of `say` again, with the same ids, marked as retries."""
        return self.fire(message.payloads, message.receipt, retry=1)

    async def send_event(self, event: Json) -> Receipt:
        return self.fire([self.payload({"event_ts": self.new_ts()} | event)])

    async def limit_events(self) -> Receipt:
        """It has no inner event: docs.slack.dev/reference/events/app_rate_limited"""
        ids = {"team_id": self.team_id, "api_app_id": self.app_id}
        minute = int(time.time()) // 60 * 60
        return self.fire([{"type": "app_rate_limited", "minute_rate_limited": minute, **ids}])

    async def open_home(self, user: str, tab: str = "home") -> Receipt:
        event = {"type": "app_home_opened", "user": user, "channel": f"D{user[1:]}", "tab": tab}
        return await self.send_event(event)

    async def press_stop(self, user: str, channel: str, thread_ts: str) -> Receipt:
        stopped = []
        for message in self.thread(channel, thread_ts):
            if message.stream and message.streaming:
                message.stream.ended = message.stream.stopped_by_user = True
                stopped.append(message.ts)
                self.changed(message)
        return await self.send_event(
            {
                "type": "agent_session_stopped",
                "channel": channel,
                "thread_ts": thread_ts,
                "user": user,
                "streaming_message_ts": stopped,
            }
        )

    async def click(
        self, user: str, message: Message, label: str, *, version: Version | int = -1
    ) -> Click:
        """Press a button. An older `version` stands for a client that has not caught up."""
        content = message.versions[version] if isinstance(version, int) else version
        if label not in content.buttons:
            raise AssertionError(f"no {label!r} button among {content.buttons} in {message!r}")
        block_id, button = list(reading.buttons(content.blocks))[content.buttons.index(label)]
        return await self._press(user, message, content, block_id, button)

    async def rate(self, user: str, message: Message, *, up: bool) -> Click:
        """Press the thumb up or the thumb down of the message's feedback buttons."""
        content = message.versions[-1]
        for block in content.wire().get("blocks", []):
            if block["type"] == "context_actions":
                thumbs = block["elements"][0]
                side = thumbs["positive_button" if up else "negative_button"]
                pressed = {key: thumbs[key] for key in thumbs.keys() & {"type", "action_id"}}
                pressed |= {"text": side["text"], "value": side["value"]}
                return await self._press(user, message, content, block["block_id"], pressed)
        raise AssertionError(f"no feedback buttons in {message!r}")

    async def _press(
        self, user: str, message: Message, content: Version, block_id: str, button: Json
    ) -> Click:
        action = {"action_id": "auto", **button, "block_id": block_id, "action_ts": self.new_ts()}
        container = {
            "type": "message",
            "message_ts": message.ts,
            "channel_id": message.channel,
            "is_ephemeral": False,
        }
        if message.thread_ts:
            container["thread_ts"] = message.thread_ts
        return await self._interact(
            self._interaction("block_actions", user)
            | {
                "container": container,
                "channel": {"id": message.channel, "name": self.channels[message.channel].name},
                "message": message.wire() | content.wire(),
                "state": {"values": {}},
                "actions": [action],
            }
        )

    async def replay(self, click: Click) -> Click:
        return await self._interact(click.payload)

    async def submit(self, user: str, text: str) -> Click:
        """Type `text` into the one input of the user's open modal, and submit it."""
        modal = next((m for m in reversed(self.modals) if m.user == user and m.open), None)
        if modal is None:
            raise AssertionError(f"{user} has no modal open")
        [block] = [block for block in modal.view["blocks"] if block["type"] == "input"]
        element = block["element"]
        if not (text or block.get("optional")) or len(text) > element.get("max_length", 3000):
            raise AssertionError(f"Slack's client would not submit {len(text)} characters here")
        value = {"type": element["type"], "value": text or None}
        state = {"values": {block["block_id"]: {element.get("action_id", "auto"): value}}}
        click = await self._interact(
            self._interaction("view_submission", user) | {"view": modal.view | {"state": state}}
        )
        modal.open = not click.acked or click.response.get("response_action") == "errors"
        return click

    def _author_fields(self, user: str | None) -> Json:
        if user is None:
            return {"subtype": "bot_message", "bot_id": "B0ALERTS", "username": "Alerts"}
        author = self.users[user]
        fields = {"team": author["team_id"]}
        if author["team_id"] != self.team_id:
            fields |= {"user_team": author["team_id"], "source_team": author["team_id"]}
        if bot_id := author["profile"].get("bot_id"):
            fields |= {"bot_id": bot_id, "bot_profile": {"id": bot_id, "name": author["real_name"]}}
        return fields

    def _interaction(self, kind: str, user: str) -> Json:
        trigger_id = self.new_id("trigger.")
        self.triggers[trigger_id] = Trigger(user, time.monotonic())
        name, team = self.users[user]["name"], self.users[user]["team_id"]
        return {
            "type": kind,
            "api_app_id": self.app_id,
            "team": {"id": self.team_id, "domain": "sandbox"},
            "enterprise": None,
            "is_enterprise_install": False,
            "user": {"id": user, "username": name, "name": name, "team_id": team},
            "trigger_id": trigger_id,
        }

    async def _interact(self, payload: Json) -> Click:
        response = await self.delivery.interaction(payload)
        return Click(payload, acked=response is not None, response=response or {})
