"""The thread in which the checks post, and the record of all that they posted."""

import uuid
from typing import Any

from bridge.config.policy import Policy
from bridge.doctor.findings import Finding
from bridge.slack.api import ChannelUnavailable, Refused, Slack
from bridge.slack.outbound import content
from bridge.slack.outbound.content import Content
from bridge.slack.outbound.turn_messages import Post, TurnMessages
from bridge.slack.people import Bot
from bridge.slack.places import Place

TRIES = 4
_OPENING = "This thread is test {} by `noorle-bridge doctor`, which will delete it in a moment."


class _TrialMessages(TurnMessages):
    """Keeps the posts that Slack never confirmed, which the service gives up and posts again."""

    unconfirmed: tuple[Post, ...] = ()

    async def find(self, tag: str) -> Post | None:
        sought = self.posts.get(tag)
        found = await super().find(tag)
        if sought and not found:
            self.unconfirmed += (sought,)
        return found


class TrialThread:
    def __init__(self, slack: Slack, bot: Bot, policy: Policy, channel: str) -> None:
        self.slack, self.bot, self.policy = slack, bot, policy
        self.name = uuid.uuid4().hex[:8]
        self.place = Place(channel)
        self.posted: set[str] = set()
        self.file_ids: set[str] = set()
        # The largest page size that Slack has taken.
        self.page_size: int | None = None
        self.messages = _TrialMessages(slack, bot, f"doctor:{self.name}", {}, self._note_posts)

    @property
    def unconfirmed(self) -> list[Post]:
        """The posts that may be in Slack, although we do not know their `ts`."""
        posts = (*self.messages.unconfirmed, *self.messages.posts.values())
        return [post for post in posts if "channel" in post and "ts" not in post]

    async def open(self) -> Finding:
        try:
            await self.show("root", content.notice(_OPENING.format(self.name)))
        except (ChannelUnavailable, Refused) as error:
            detail = f"Slack refuses ({error}). Check the ID, and invite the bot to the channel."
            return Finding("fail", "post", detail)
        self.place = Place(self.place.channel, self.messages.posts["root"]["ts"])
        await self.show("page", content.page("An answer", content.Footer("that is still growing")))
        return Finding("ok", "post", f"A thread is open in {self.place.channel}.")

    async def show(self, tag: str, shown: Content) -> None:
        await self.messages.show(tag, shown, self.place)

    async def edit(self, tag: str, shown: Content) -> bool:
        """Change a message as the service would, and say whether it kept its place."""
        post = self.messages.posts[tag]
        post["digest"] = ""
        await self.show(tag, shown)
        return self.messages.posts[tag] is post

    async def read(self) -> dict[str, dict[str, Any]]:
        found = await self.slack.messages(
            "conversations.replies",
            channel=self.place.channel,
            ts=self.place.thread_ts,
            include_all_metadata=True,
            tries=TRIES,
        )
        return {message["ts"]: message for message in found}

    async def is_tagged(self, tag: str) -> bool:
        """Say whether Slack gives a message back with the tag that we gave it."""
        message = (await self.read()).get(self.messages.posts[tag]["ts"], {})
        sent, found = self.messages.metadata(tag), message.get("metadata") or {}
        return bool(found.get("event_payload") == sent["event_payload"])

    async def _note_posts(self) -> None:
        for post in self.messages.posts.values():
            self.posted |= {post["ts"]} if "ts" in post else set()
            self.file_ids |= {post["file_id"]} if "file_id" in post else set()
