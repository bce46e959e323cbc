"""The messages, and the events that each change to them fires."""

import random
import time
from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from . import reading
from .delivery import Delivery
from .directory import Directory
from .message import Message, Receipt, Version
from .records import Ephemeral, Modal, Sighting, Trigger
from .tasks import Tasks
from .wire import Json, Refused


class Workspace(Directory):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.messages: dict[tuple[str, str], Message] = {}
        self.ephemerals: list[Ephemeral] = []
        self.modals: list[Modal] = []
        # What each person's Home tab shows.
        self.homes: dict[str, str] = {}
        self.triggers: dict[str, Trigger] = {}
        self.statuses: dict[tuple[str, str], str] = {}
        self.pings: list[Sighting] = []
        self.unfurls: list[Sighting] = []
        self.on_change: list[Callable[[Message], object]] = []
        self.tasks = Tasks()
        self.delivery = Delivery(self, self.tasks)
        self._pinged: set[Sighting] = set()
        self._order = random.Random(0)

    def thread(self, channel: str, ts: str) -> list[Message]:
        """The root and every reply, by anyone."""
        root = self.root(channel, ts)
        return [root, *root.children] if root else []

    def replies(self, root: Message) -> list[Message]:
        """The bot's live messages in the thread that `root` starts or belongs to."""
        thread = self.thread(root.channel, root.thread_ts or root.ts)
        return [message for message in thread[1:] if message.user == self.bot_user_id]

    def top_level(self, channel: str) -> list[Message]:
        return list(self.channels[channel].timeline)

    def root(self, channel: str, ts: str | None) -> Message | None:
        message = self.messages.get((channel, ts or ""))
        if message and message.thread_ts:
            return self.messages[channel, message.thread_ts]
        return message

    def find(self, channel: str, ts: str) -> Message:
        message = self.messages.get((channel, ts))
        if message is None or message.deleted:
            raise Refused("message_not_found")
        return message

    def add(
        self,
        channel: str,
        thread_ts: str | None,
        user: str | None,
        content: Version,
        fields: Json,
        **rest: Any,
    ) -> Message:
        """Store a message. One whose root is gone lands at top level."""
        root = self.root(channel, thread_ts)
        parent_ts = root.ts if root else None
        message = Message(channel, self.new_ts(), parent_ts, user, [content], fields, **rest)
        self.messages[channel, message.ts] = message
        for place in self._places(message):
            place.append(message)
        for file in message.files:
            self._share(file["id"], message)
        self.changed(message)
        return message

    def revise(self, message: Message, content: Version, *, announce: bool) -> Receipt:
        previous = message.wire() if announce else None
        if not self.keep_history:
            message.versions.clear()
        message.versions.append(content)
        self.changed(message)
        if previous is None:
            return Receipt()
        return self._announce(message, "message_changed", previous, message=message.wire())

    def remove(self, message: Message) -> Receipt:
        previous = message.wire()
        message.deleted = True
        if message.children:
            message.user, message.metadata, message.files = "USLACKBOT", None, []
            message.fields = {"subtype": "tombstone", "hidden": True}
            self.revise(message, Version("This message was deleted."), announce=False)
            return self._announce(message, "message_changed", previous, message=message.wire())
        for place in self._places(message):
            del place[bisect_left(place, message.ts, key=lambda other: other.ts)]
        del self.messages[message.channel, message.ts]
        self.changed(message)
        receipt = self._announce(message, "message_deleted", previous, deleted_ts=message.ts)
        root = self.root(message.channel, message.thread_ts)
        if root and root.deleted and not root.children:
            self.remove(root)  # a tombstone stands only for the sake of its replies
        return receipt

    def changed(self, message: Message) -> None:
        for callback in self.on_change:
            callback(message)

    def note_pings(self, channel: str, ts: str, content: Version, link_names: bool = False) -> None:
        blocks = content.blocks + content.attachments
        for text in reading.pings(content.text, blocks, link_names=link_names):
            if (ping := Sighting(channel, ts, text)) not in self._pinged:
                self._pinged.add(ping)
                self.pings.append(ping)

    def message_payloads(self, message: Message) -> list[Json]:
        """What a new message fires. Apps must not count on the order, so it varies."""
        payloads = self._message_event(message.channel, message.wire() | {"event_ts": message.ts})
        payloads += self.mention_payloads(message)
        self._order.shuffle(payloads)
        return payloads

    def mention_payloads(self, message: Message) -> list[Json]:
        channel = self.channels[message.channel]
        if (
            self.mention not in message.text + reading.mentions(message.blocks)
            or message.user == self.bot_user_id
            or channel.kind == "im"
            or not channel.is_member
            or "app_mentions:read" not in self.scopes
        ):
            return []
        event = {"type": "app_mention", "channel": channel.id, "event_ts": message.ts}
        # It can lack the files of its twin, by users' reports.
        body = {key: value for key, value in message.wire().items() if key != "files"}
        return [self.payload(body | event)]

    def payload(self, event: Json) -> Json:
        channel = self.channels.get(str(event.get("channel")))
        install = {"team_id": self.team_id, "user_id": self.bot_user_id, "is_bot": True}
        return {
            "type": "event_callback",
            "team_id": self.team_id,
            "api_app_id": self.app_id,
            "event": event,
            "event_id": self.new_id("Ev"),
            "event_time": int(time.time()),
            "authorizations": [install | {"enterprise_id": None, "is_enterprise_install": False}],
            "is_ext_shared_channel": bool(channel and channel.is_ext_shared),
        }

    def fire(self, payloads: list[Json], *receipts: Receipt, retry: int = 0) -> Receipt:
        receipt = Receipt()
        for payload in payloads:
            self.delivery.event(payload, receipt, *receipts, retry=retry)
        return receipt

    def _announce(self, about: Message, subtype: str, previous: Json, **fields: Any) -> Receipt:
        ts = self.new_ts()
        event = {"type": "message", "subtype": subtype, "hidden": True, "ts": ts, "event_ts": ts}
        event |= {"previous_message": previous, **fields}
        return self.fire(self._message_event(about.channel, event))

    def _message_event(self, channel_id: str, event: Json) -> list[Json]:
        channel = self.channels[channel_id]
        if not channel.is_member or channel.scope("history") not in self.scopes:
            return []
        return [self.payload({"channel": channel.id, "channel_type": channel.kind} | event)]

    def _places(self, message: Message) -> list[list[Message]]:
        timeline = self.channels[message.channel].timeline
        if message.thread_ts is None:
            return [timeline]
        thread = self.messages[message.channel, message.thread_ts].children
        broadcast = message.fields.get("subtype") == "thread_broadcast"
        return [thread, timeline] if broadcast else [thread]

    def _share(self, file_id: str, message: Message) -> None:
        if file_id not in self.files:  # a test may make up a file that cannot be fetched
            return
        share = {"ts": message.ts} | ({"thread_ts": message.thread_ts} if message.thread_ts else {})
        audience = "public" if self.channels[message.channel].kind == "channel" else "private"
        shares = self.files[file_id].shares.setdefault(audience, {})
        shares.setdefault(message.channel, []).append(share)
