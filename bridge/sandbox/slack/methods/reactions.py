"""The bot's reactions."""

import re

from ..message import Message
from ..wire import Args, Json, Refused
from ..workspace import Workspace


def add(slack: Workspace, args: Args) -> Json:
    message, name = _target(slack, args)
    if name in message.reactions:
        raise Refused("already_reacted")
    message.reactions.append(name)
    slack.changed(message)
    return {}


def remove(slack: Workspace, args: Args) -> Json:
    message, name = _target(slack, args)
    if name not in message.reactions:
        raise Refused("no_reaction")
    message.reactions.remove(name)
    slack.changed(message)
    return {}


def _target(slack: Workspace, args: Args) -> tuple[Message, str]:
    channel = slack.writable_channel(args.required("channel"))
    name = args.required("name")
    if not re.fullmatch(r"[a-z0-9_+'-]+", name):
        raise Refused("invalid_name")
    return slack.find(channel.id, args.required("timestamp")), name
