"""The thread in which the checks post, and the removal of all that they posted."""

import uuid
from typing import Any

from bridge.config.policy import Policy
from bridge.doctor.findings import Finding
from bridge.slack.api import ChannelUnavailable, Refused, Slack, SlackError
from bridge.slack.outbound import content
from bridge.slack.outbound.content import Content
from bridge.slack.outbound.turn_messages import TurnMessages
from bridge.slack.outbound.uploads import shares_of
from bridge.slack.people import Bot
from bridge.slack.places import Place, order

_OPENING = "This thread is a test by `noorle-bridge doctor`, which will delete it in a moment."
_TRIES = 4
_ALREADY_GONE = ("message_not_found", "file_not_found", "file_deleted")


class TrialThread:
    def __init__(self, slack: Slack, bot: Bot, policy: Policy, channel: str) -> None:
        self.slack, self.bot, self.policy = slack, bot, policy
        self.place = Place(channel)
        self.file_ids: set[str] = set()
        self._posted: set[str] = set()
        self.messages = TurnMessages(slack, bot, f"doctor:{uuid.uuid4().hex}", {}, self._note_posts)

    async def open(self) -> Finding:
        try:
            await self.show("root", content.notice(_OPENING))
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
            tries=_TRIES,
        )
        return {message["ts"]: message for message in found}

    async def clean_up(self) -> Finding:
        channel, left = self.place.channel, []
        try:
            await self._note_unrecorded()
        except SlackError as error:
            left += [f"perhaps the upload's message ({error})"] if self.file_ids else []
        for file_id in self.file_ids:
            left += await self._delete(f"the file {file_id}", "files.delete", file=file_id)
        # The root goes last, or Slack would leave a tombstone in its place.
        for ts in sorted(self._posted, key=order, reverse=True):
            link = self.bot.link(channel, ts)
            left += await self._delete(link, "chat.delete", channel=channel, ts=ts)
        if left:
            return Finding("fail", "clean-up", f"Delete these by hand: {', '.join(left)}.")
        return Finding("ok", "clean-up", "Nothing of the test is left.")

    async def _note_posts(self) -> None:
        for post in self.messages.posts.values():
            self._posted |= {post["ts"]} if "ts" in post else set()
            self.file_ids |= {post["file_id"]} if "file_id" in post else set()

    async def _note_unrecorded(self) -> None:
        """Find the upload's message, and any whose call was cut off before its reply."""
        for tag, post in list(self.messages.posts.items()):
            if "channel" in post:
                await self.messages.find(tag)
        for file_id in self.file_ids:
            shares = await shares_of(self.slack, file_id, self.place.channel)
            self._posted |= {share["ts"] for share in shares or ()}
        for message in await self.messages.read(self.place, 0) if self.place.thread_ts else ():
            # A running bridge may have answered somebody here, and that is not ours to delete.
            if self.file_ids & {file.get("id") for file in message.get("files", ())}:
                self._posted.add(message["ts"])

    async def _delete(self, name: str, method: str, **arguments: Any) -> list[str]:
        try:
            await self.slack.call(method, tries=_TRIES, **arguments)
        except SlackError as error:
            return [] if str(error) in _ALREADY_GONE else [f"{name} ({error})"]
        return []
