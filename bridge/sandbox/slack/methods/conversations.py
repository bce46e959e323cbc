"""Reading channels and threads."""

from bisect import bisect_left, bisect_right
from decimal import Decimal, InvalidOperation

from ..directory import Channel
from ..message import Message
from ..wire import Args, Json, Refused
from ..workspace import Workspace

MAX_PAGE = 1000


def info(slack: Workspace, args: Args) -> Json:
    channel = slack.visible_channel(args.required("channel"))
    slack.check_scope(channel.scope("read"))
    body: Json = {"id": channel.id, "is_archived": channel.is_archived}
    if channel.kind == "im":
        return {"channel": body | {"is_im": True, "user": channel.user}}
    body |= {
        "name": channel.name,
        "is_im": False,
        "is_channel": not channel.is_mpim,
        "is_mpim": channel.is_mpim,
        "is_private": channel.kind != "channel",
        "is_member": channel.is_member,
        "is_ext_shared": channel.is_ext_shared,
    }
    return {"channel": body}


def history(slack: Workspace, args: Args) -> Json:
    """Newest first."""
    timeline = _readable(slack, args).timeline
    start, end = _window(timeline, args)
    if cursor := _cursor(args):
        end = min(end, bisect_right(timeline, cursor, key=_moment))
    first = max(start, end - _limit(args, 100))
    return _page(
        slack, args, timeline[first:end][::-1], timeline[first - 1] if first > start else None
    )


def replies(slack: Workspace, args: Args) -> Json:
    """Oldest first, and every page opens with the parent whatever the bounds say."""
    channel = _readable(slack, args)
    if not slack.bots_read_threads and channel.kind in ("channel", "group"):
        raise Refused("not_allowed_token_type")
    parent = slack.messages.get((channel.id, args.required("ts")))
    if parent is None:
        raise Refused("thread_not_found")
    thread = parent.children
    start, end = _window(thread, args)
    if cursor := _cursor(args):
        start = max(start, bisect_left(thread, cursor, key=_moment))
    last = min(end, start + _limit(args, MAX_PAGE))
    return _page(slack, args, [parent, *thread[start:last]], thread[last] if last < end else None)


def _readable(slack: Workspace, args: Args) -> Channel:
    channel = slack.joined_channel(args.required("channel"))
    slack.check_scope(channel.scope("history"))
    return channel


def _moment(message: Message) -> Decimal:
    return Decimal(message.ts)


def _parse(text: str, error: str) -> Decimal:
    try:
        if (moment := Decimal(text or 0)).is_finite():
            return moment
    except InvalidOperation as cause:
        raise Refused(error) from cause
    raise Refused(error)


def _cursor(args: Args) -> Decimal:
    return _parse(args.text("cursor").removeprefix("next_ts:"), "invalid_cursor")


def _limit(args: Args, default: int) -> int:
    limit = args.number("limit", default)
    return min(limit, MAX_PAGE) if limit > 0 else default


def _window(messages: list[Message], args: Args) -> tuple[int, int]:
    oldest = _parse(str(args.get("oldest") or ""), "invalid_ts_oldest")
    latest = _parse(str(args.get("latest") or ""), "invalid_ts_latest")
    inclusive = args.flag("inclusive")
    lower, upper = (bisect_left, bisect_right) if inclusive else (bisect_right, bisect_left)
    end = upper(messages, latest, key=_moment) if latest else len(messages)
    return lower(messages, oldest, key=_moment), end


def _page(slack: Workspace, args: Args, messages: list[Message], following: Message | None) -> Json:
    all_metadata = slack.keeps_metadata and bool(args.flag("include_all_metadata"))
    page: Json = {
        "messages": [message.wire(all_metadata=all_metadata) for message in messages],
        "has_more": following is not None,
    }
    if following:
        page["response_metadata"] = {"next_cursor": f"next_ts:{following.ts}"}
    return page
