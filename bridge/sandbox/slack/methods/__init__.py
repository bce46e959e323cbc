"""The Web API's methods, each with the scope it needs.

A method checks everything before it changes anything, so a refused call has no effect.
"""

from collections.abc import Callable

from ..wire import Args, Json
from ..workspace import Workspace
from . import app, chat, conversations, files, reactions, streams, users, views

# A conversations method's scope depends on the kind of channel, so it checks its own.
METHODS: dict[str, tuple[Callable[[Workspace, Args], Json], str | None]] = {
    "agents.sessions.setStatus": (app.set_status, "chat:write"),
    "apps.connections.open": (app.open_connection, None),
    "auth.test": (app.auth_test, None),
    "chat.appendStream": (streams.append, "chat:write"),
    "chat.delete": (chat.delete, "chat:write"),
    "chat.getPermalink": (chat.permalink, None),
    "chat.postEphemeral": (chat.post_ephemeral, "chat:write"),
    "chat.postMessage": (chat.post, "chat:write"),
    "chat.startStream": (streams.start, "chat:write"),
    "chat.stopStream": (streams.stop, "chat:write"),
    "chat.update": (chat.update, "chat:write"),
    "conversations.history": (conversations.history, None),
    "conversations.info": (conversations.info, None),
    "conversations.replies": (conversations.replies, None),
    "files.completeUploadExternal": (files.complete_upload, "files:write"),
    "files.delete": (files.delete, "files:write"),
    "files.getUploadURLExternal": (files.start_upload, "files:write"),
    "files.info": (files.info, "files:read"),
    "reactions.add": (reactions.add, "reactions:write"),
    "reactions.remove": (reactions.remove, "reactions:write"),
    "usergroups.list": (users.groups, "usergroups:read"),
    "usergroups.users.list": (users.group_members, "usergroups:read"),
    "users.info": (users.info, "users:read"),
    "users.list": (users.members, "users:read"),
    "views.open": (views.open_modal, None),
    "views.publish": (views.publish_home, None),
}
