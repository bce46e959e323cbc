"""Posting, editing and deleting."""

import re
from dataclasses import replace
from typing import Any

from .. import reading
from ..message import Message, Version
from ..records import Ephemeral, Sighting
from ..wire import Args, Json, Refused
from ..workspace import Workspace
from .content import links_names, read_content, read_metadata

MAX_UPDATE_BYTES = 4000
_LABELLED_LINK = re.compile(r"<(https?://[^|>]+\|[^>]*)>")


def post(slack: Workspace, args: Args) -> Json:
    channel = slack.writable_channel(_dm_or_channel(slack, args.required("channel")))
    content = read_content(slack, args)
    metadata, warning = read_metadata(args)
    message = publish(slack, args, channel.id, content, metadata=metadata)
    if args.flag("unfurl_links") is not False or args.flag("unfurl_media") is not False:
        note_unfurls(slack, message)
    return {"channel": channel.id, "ts": message.ts, "message": message.wire(), **warning}


def update(slack: Workspace, args: Args) -> Json:
    message = own_message(slack, args, "cant_update_message")
    if message.streaming:
        raise Refused("streaming_state_conflict")
    content = read_content(slack, args)
    if len(content.text.encode("utf-8", "surrogatepass")) > MAX_UPDATE_BYTES:
        raise Refused("msg_too_long", f"text is over {MAX_UPDATE_BYTES} bytes")
    as_markdown_text = bool(args.text("markdown_text"))
    if not _may_replace(slack, message, content, as_markdown_text):
        raise Refused("block_mismatch")
    if args.get("text") is None and not as_markdown_text:
        content = replace(content, text=message.text)
    elif args.text("parse") != "none":
        content = replace(content, text=_LABELLED_LINK.sub(r"&lt;\1&gt;", content.text))
    message.metadata, warning = read_metadata(args, message.metadata)
    message.fields["edited"] = {"user": slack.bot_user_id, "ts": slack.new_ts()}
    slack.note_pings(message.channel, message.ts, content, links_names(args))
    slack.revise(message, content, announce=slack.echo_edits)
    body = message.wire()
    return {
        "channel": message.channel,
        "ts": message.ts,
        "text": body["text"],
        "message": body,
        **warning,
    }


def delete(slack: Workspace, args: Args) -> Json:
    message = own_message(slack, args, "cant_delete_message")
    slack.remove(message)
    return {"channel": message.channel, "ts": message.ts}


def post_ephemeral(slack: Workspace, args: Args) -> Json:
    channel = slack.writable_channel(args.required("channel"))
    user = args.required("user")
    if user not in slack.users or slack.users[user]["deleted"] or channel.user not in (None, user):
        raise Refused("user_not_in_channel")
    content = read_content(slack, args)
    thread_ts = args.text("thread_ts") or None
    root = slack.root(channel.id, thread_ts)
    visible = thread_ts is None or bool(root and root.children)
    ts = slack.new_ts()
    slack.note_pings(channel.id, ts, content, links_names(args))
    slack.ephemerals.append(Ephemeral(user, channel.id, thread_ts, content.shown, visible))
    return {"message_ts": ts}


def permalink(slack: Workspace, args: Args) -> Json:
    channel = slack.visible_channel(args.required("channel"))
    message = slack.find(channel.id, args.required("message_ts"))
    link = f"{slack.url}/archives/{channel.id}/p{message.ts.replace('.', '')}"
    if message.thread_ts:
        link += f"?thread_ts={message.thread_ts}&cid={channel.id}"
    return {"channel": channel.id, "permalink": link}


def publish(slack: Workspace, args: Args, channel: str, content: Version, **rest: Any) -> Message:
    """Add a message of the bot's, and echo it back to the app."""
    thread_ts, link_names = args.text("thread_ts"), links_names(args)
    fields = {"bot_id": slack.bot_id, "app_id": slack.app_id, "team": slack.team_id}
    if args.flag("reply_broadcast") and slack.root(channel, thread_ts):
        fields["subtype"] = "thread_broadcast"
    message = slack.add(channel, thread_ts, slack.bot_user_id, content, fields, **rest)
    slack.note_pings(channel, message.ts, content, link_names)
    slack.fire(slack.message_payloads(message), message.receipt)
    return message


def note_unfurls(slack: Workspace, message: Message) -> None:
    links = dict.fromkeys(reading.links(message.text, message.blocks))
    slack.unfurls.extend(Sighting(message.channel, message.ts, link) for link in links)


def own_message(slack: Workspace, args: Args, error: str) -> Message:
    channel = slack.writable_channel(args.required("channel"))
    message = slack.find(channel.id, args.required("ts"))
    if message.user != slack.bot_user_id:
        raise Refused(error)
    return message


def _dm_or_channel(slack: Workspace, target: str) -> str:
    """Posting to a person's id opens the DM with them."""
    if target not in slack.users:
        return target
    dm = f"D{target[1:]}"
    if dm not in slack.channels:
        slack.add_channel(dm, slack.users[target]["name"], user=target)
    return dm


def _may_replace(slack: Workspace, old: Message, new: Version, as_markdown_text: bool) -> bool:
    if old.stream and slack.stream_edits != "any":
        return slack.stream_edits == "markdown_text" and as_markdown_text
    was_rich = old.stream or any(block["type"] == "rich_text" for block in old.blocks)
    stays_rich = any(block["type"] in ("markdown", "rich_text") for block in new.blocks)
    return not was_rich or not new.blocks or stays_rich
