"""Looking up people and groups."""

from ..wire import Args, Json, Refused
from ..workspace import Workspace


def info(slack: Workspace, args: Args) -> Json:
    user = slack.users.get(args.required("user"))
    if user is None:
        raise Refused("user_not_found")
    return {"user": user}


def group_members(slack: Workspace, args: Args) -> Json:
    members = slack.groups.get(args.required("usergroup"))
    if members is None:
        raise Refused("no_such_subteam")
    return {"users": list(members)}
