"""Looking up people and groups."""

from ..wire import Args, Json, Refused
from ..workspace import Workspace

MAX_PAGE = 1000


def info(slack: Workspace, args: Args) -> Json:
    user = slack.users.get(args.required("user"))
    if user is None:
        raise Refused("user_not_found")
    return {"user": user}


def members(slack: Workspace, args: Args) -> Json:
    """Guests, bots and deactivated accounts are listed too, but nobody from another workspace."""
    ours = [user for user in slack.users.values() if user["team_id"] == slack.team_id]
    cursors = [f"user:{user['id']}" for user in ours]
    cursor, limit = args.text("cursor"), args.number("limit", 0)
    if cursor and cursor not in cursors:
        raise Refused("invalid_cursor")
    if limit <= 0 and len(ours) > MAX_PAGE:
        raise Refused("limit_required")
    start = cursors.index(cursor) if cursor else 0
    end = start + (limit if 0 < limit < MAX_PAGE else MAX_PAGE)
    following = cursors[end] if end < len(ours) else ""
    return {"members": ours[start:end], "response_metadata": {"next_cursor": following}}


def groups(slack: Workspace, args: Args) -> Json:
    def described(id: str, users: list[str]) -> Json:
        group: Json = {"id": id, "team_id": slack.team_id, "is_usergroup": True, "date_delete": 0}
        return group | ({"users": list(users)} if args.flag("include_users") else {})

    return {"usergroups": [described(*group) for group in slack.groups.items()]}


def group_members(slack: Workspace, args: Args) -> Json:
    members = slack.groups.get(args.required("usergroup"))
    if members is None:
        raise Refused("no_such_subteam")
    return {"users": list(members)}
