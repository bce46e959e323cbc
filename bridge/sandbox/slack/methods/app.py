"""The app's identity, its connections and its agent sessions."""

from ..wire import Args, Json, Refused
from ..workspace import Workspace


def auth_test(slack: Workspace, args: Args) -> Json:
    return {
        "url": f"{slack.url}/",
        "team": "Sandbox",
        "team_id": slack.team_id,
        "user": "noorle",
        "user_id": slack.bot_user_id,
        "bot_id": slack.bot_id,
        "is_enterprise_install": False,
    }


def open_connection(slack: Workspace, args: Args) -> Json:
    ticket = slack.new_id("ticket")
    slack.delivery.sockets.tickets.add(ticket)
    return {"url": f"ws{slack.url.removeprefix('http')}/link?ticket={ticket}"}


def set_status(slack: Workspace, args: Args) -> Json:
    if not slack.agent_view:
        raise Refused("feature_disabled")
    slack.check_scope("assistant:write")
    channel = slack.writable_channel(args.required("channel_id"))
    status = checked_status(args.required("status"))
    root = slack.root(channel.id, args.required("thread_ts"))
    if root is None:
        raise Refused("thread_not_found")
    slack.statuses[channel.id, root.ts] = status
    return {}


def checked_status(status: str) -> str:
    if status not in ("processing", "active", "suspended", "closed"):
        raise Refused("invalid_arguments", f"{status!r} is not a session status")
    return status
