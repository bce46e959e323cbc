"""A turn's messages in Slack, each under a tag, so that none is ever posted twice."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypedDict

import structlog

from bridge.a2a.answer import digest
from bridge.backoff import time_to_land
from bridge.slack.api import (
    ChannelUnavailable,
    OutcomeUnknown,
    Refused,
    Retryable,
    Slack,
    retrying,
)
from bridge.slack.outbound.content import Block, Content, Recipient
from bridge.slack.people import Bot
from bridge.slack.places import Place, order
from bridge.slack.ratelimit.budget import POST, CallRequest, FinishReservation, Mode, Rank

log = structlog.get_logger()

EVENT_TYPE = "noorle_bridge"
_CLOCK_SKEW = 30
_BEFORE_REPLACING = 3
_UNEDITABLE = {"block_mismatch", "message_not_found", "cant_update_message", "edit_window_closed"}


class Post(TypedDict, total=False):
    """The record of one message. It is stored before the call, and gets its `ts` after."""

    channel: str
    thread_ts: str | None
    at: float
    ts: str
    # The hash of what Slack holds, which is empty while that is unknown or may still change.
    # For a file, it is the upload's result.
    digest: str
    streaming: bool
    placeholder: bool
    file_id: str
    # The most text that it has been given. It is stored with the turn's next save.
    length: int
    # How many takeovers in a row were excused because the text had grown.
    reprieves: int


class Uneditable(Exception):
    pass


def digest_of(content: Content) -> str:
    return digest([content.text, content.blocks])


def _length_of(blocks: list[Block]) -> int:
    """Count the answer's own text in a message's blocks, or in a stream's chunks."""
    return sum(len(each["text"]) for each in blocks if each["type"].startswith("markdown"))


class TurnMessages:
    def __init__(
        self,
        slack: Slack,
        bot: Bot,
        owner: str,
        posts: dict[str, Post],
        save: Callable[[], Awaitable[None]],
    ) -> None:
        self.slack = slack
        self.posts = posts
        self.save = save
        self._bot = bot
        self._owner = owner

    async def show(
        self, tag: str, content: Content, place: Place, reservation: FinishReservation | None = None
    ) -> None:
        """Make the message under this tag hold this content, whatever fails on the way."""
        final = digest_of(content)

        async def until_it_matches() -> None:
            while (post := await self.find(tag)) is None or post["digest"] != final:
                try:
                    if post is None:
                        await self.slack.pacer.take(POST, place.channel)
                        await self.post(tag, content, place, final)
                    else:
                        await self._take_an_edit(content, reservation)
                        await self.update(tag, content, final)
                        await self.save()
                except Uneditable:
                    await self.remove(tag)

        await retrying(until_it_matches, self.slack.retry)

    async def post(self, tag: str, content: Content, place: Place, final_digest: str = "") -> None:
        length = _length_of(content.blocks)
        await self._create(
            tag,
            place,
            Post(digest=final_digest, placeholder=content.is_placeholder, length=length),
            POST,
            text=content.text,
            blocks=content.blocks,
            metadata=self.metadata(tag),
            unfurl_links=False,
            unfurl_media=False,
        )

    async def start_stream(
        self, tag: str, chunks: list[Block], place: Place, recipient: Recipient
    ) -> None:
        length = _length_of(chunks)
        await self._create(
            tag,
            place,
            Post(digest="", streaming=True, placeholder=not length, length=length),
            Mode.STREAM.start,
            chunks=chunks,
            recipient_user_id=recipient.user_id,
            recipient_team_id=recipient.team_id,
        )

    async def update(self, tag: str, content: Content, final_digest: str = "") -> None:
        post = self.posts[tag]
        await self.before_change(tag, has_text=not content.is_placeholder)
        target: dict[str, Any] = {
            "channel": post["channel"],
            "ts": post["ts"],
            "metadata": self.metadata(tag),
        }
        try:
            try:
                await self.slack.attempt(
                    "chat.update", text=content.text, blocks=content.blocks, parse="none", **target
                )
            except Refused as error:
                if error.code != "block_mismatch" or not content.markdown:
                    raise
                await self.slack.pacer.take("chat.update")
                await self.slack.attempt("chat.update", markdown_text=content.markdown, **target)
        except Refused as error:
            if error.code in _UNEDITABLE:
                log.warning("a message cannot be edited, so it is replaced", cause=error.code)
                raise Uneditable from error
            raise
        post["digest"] = final_digest

    async def before_change(self, tag: str, *, has_text: bool) -> None:
        """Store that a message is about to change, so that it never passes for what it held."""
        post = self.posts[tag]
        is_empty = post.get("placeholder", False)
        if post["digest"] or (is_empty and has_text):
            post["digest"], post["placeholder"] = "", is_empty and not has_text
            await self.save()

    def mark_final(self, tag: str, content: Content) -> None:
        """Note that a message already holds its final content, so a restart leaves it alone."""
        post = self.posts[tag]
        post["digest"] = post["digest"] or digest_of(content)

    async def remove(self, tag: str) -> None:
        if post := await self.find(tag):
            await self.delete(post["channel"], post["ts"])
            del self.posts[tag]
            await self.save()

    async def delete(self, channel: str, ts: str) -> None:
        try:
            await self.slack.call("chat.delete", channel=channel, ts=ts)
        except Refused as error:
            # Repeating a delete that worked gives message_not_found.
            if error.code != "message_not_found":
                log.warning("Slack refused to delete a message", cause=error.code)

    async def find(self, tag: str) -> Post | None:
        """Find the post under a tag. If we never heard whether it landed, look, and adopt it."""
        post = self.posts.get(tag)
        if post is None or "ts" in post:
            return post
        await asyncio.sleep(post["at"] + time_to_land(self.slack.retry) - time.time())
        place = Place(post["channel"], post["thread_ts"])
        for message in await self.read(place, post["at"]):
            if self._tag_of(message) == tag or (post.get("streaming") and self._is_stream(message)):
                await self._landed(tag, message["ts"], message.get("thread_ts"))
                return post
        del self.posts[tag]
        return None

    async def read(self, place: Place, since: float) -> list[dict[str, Any]]:
        """Read our own messages in a place."""
        query: dict[str, Any] = {
            "channel": place.channel,
            "oldest": f"{max(0, since - _CLOCK_SKEW):.6f}",
            "include_all_metadata": True,
        }
        method = "conversations.replies" if place.thread_ts else "conversations.history"
        try:
            messages = await self.slack.messages(method, ts=place.thread_ts, **query)
        except Refused as error:
            if error.code == "thread_not_found" and place.thread_ts:
                # A reply to a deleted question lands at the channel's top level.
                return await self.read(Place(place.channel, None), since)
            log.warning("cannot check for a message that may have landed", cause=error.code)
            return []
        # A thread's root comes back whatever `oldest` says.
        return [m for m in messages if self._bot.wrote(m) and m["ts"] != place.thread_ts]

    async def remove_strays(self, place: Place, since: float) -> None:
        """Delete what a replica that no longer held the thread posted for this turn."""
        known = {post.get("ts") for post in self.posts.values()}
        for message in await self.read(place, since):
            if message["ts"] not in known and (self._tag_of(message) or self._is_stream(message)):
                await self.delete(place.channel, message["ts"])

    def places(self) -> set[Place]:
        return {Place(p["channel"], p["thread_ts"]) for p in self.posts.values() if "ts" in p}

    def forget_contents(self) -> None:
        """Make the next `show` rewrite each message, which another replica may have changed."""
        for post in self.posts.values():
            if "ts" in post:
                post["digest"] = ""

    def is_before(self, tag: str, other: str) -> bool:
        return order(self.posts[tag]["ts"]) < order(self.posts[other]["ts"])

    def metadata(self, tag: str) -> dict[str, Any]:
        return {"event_type": EVENT_TYPE, "event_payload": {"turn": self._owner, "tag": tag}}

    async def _take_an_edit(self, content: Content, reservation: FinishReservation | None) -> None:
        """Wait for an edit. An answer that has none reserved is replaced when none are left."""
        pacer = self.slack.pacer
        is_replaceable = not reservation.held if reservation else bool(content.markdown)
        permit = pacer.ask(
            CallRequest(Rank.URGENT, pacer.clock(), "chat.update", reservation=reservation)
        )
        try:
            while is_replaceable and not permit.done():
                await asyncio.wait([permit], timeout=_BEFORE_REPLACING * pacer.second)
                left = pacer.left()
                if not (permit.done() or left["chat.update"]) and left["chat.delete"]:
                    raise Uneditable
            await permit
        finally:
            permit.cancel()

    async def _create(
        self, tag: str, place: Place, post: Post, method: str, **arguments: Any
    ) -> None:
        self.posts[tag] = post | Post(
            channel=place.channel, thread_ts=place.thread_ts, at=time.time()
        )
        await self.save()
        try:
            reply = await self.slack.attempt(
                method, channel=place.channel, thread_ts=place.thread_ts, **arguments
            )
        except (Retryable, Refused, ChannelUnavailable) as error:
            if isinstance(error, OutcomeUnknown):
                self.posts[tag]["at"] = time.time()
            else:
                del self.posts[tag]
            raise
        message = reply.get("message")
        await self._landed(
            tag, reply["ts"], message.get("thread_ts") if message else place.thread_ts
        )

    async def _landed(self, tag: str, ts: str, thread_ts: str | None) -> None:
        post = self.posts[tag]
        if post["thread_ts"] and not thread_ts:
            await self.delete(post["channel"], ts)
            del self.posts[tag]
            raise ChannelUnavailable("thread_deleted")
        post["ts"] = ts
        await self.save()

    def _tag_of(self, message: dict[str, Any]) -> str | None:
        payload = (message.get("metadata") or {}).get("event_payload") or {}
        return payload.get("tag") if payload.get("turn") == self._owner else None

    def _is_stream(self, message: dict[str, Any]) -> bool:
        """A stream gets its tag only when it stops; all else of ours has a tag or a file."""
        known = any(post.get("ts") == message["ts"] for post in self.posts.values())
        return not (known or message.get("metadata") or message.get("files"))
