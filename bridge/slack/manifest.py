"""The Slack app that the bridge needs, and no more."""

import json
from typing import Any
from urllib.parse import quote

AGENT_VIEW_SCOPE = "assistant:write"

# Each scope, and what stops working without it.
SCOPES = {
    "app_mentions:read": "mentions",
    "channels:history": "replies and history in public channels",
    "channels:read": "the names of channels that people mention",
    "chat:write": "answers",
    "files:read": "people's files",
    "files:write": "the agent's files and very long answers",
    "groups:history": "replies and history in private channels",
    "im:history": "DMs",
    "mpim:history": "group DMs",
    "reactions:write": "the mark on a waiting message",
    "usergroups:read": "approver groups",
    "users:read": "names, and telling members from guests",
}
_EVENTS = [
    "app_home_opened",
    "app_mention",
    "app_uninstalled",
    "message.channels",
    "message.groups",
    "message.im",
    "message.mpim",
    "tokens_revoked",
]
_DESCRIPTION = "Ask a Noorle agent, and approve what it does, in a thread"


def manifest(
    name: str = "Noorle", url: str | None = None, agent_view: bool = False
) -> dict[str, Any]:
    features: dict[str, Any] = {
        "app_home": {
            "home_tab_enabled": True,
            "messages_tab_enabled": True,
            "messages_tab_read_only_enabled": False,
        },
        "bot_user": {"display_name": name, "always_online": True},
    }
    scopes, events = list(SCOPES), list(_EVENTS)
    if agent_view:
        features["agent_view"] = {"agent_description": _DESCRIPTION}
        scopes.append(AGENT_VIEW_SCOPE)
        events += ["agent_session_stopped"]
    where = {"request_url": url} if url else {}
    return {
        "display_information": {"name": name, "description": _DESCRIPTION},
        "features": features,
        "oauth_config": {"scopes": {"bot": sorted(scopes)}},
        "settings": {
            "event_subscriptions": {**where, "bot_events": sorted(events)},
            "interactivity": {"is_enabled": True, **where},
            "org_deploy_enabled": False,
            "socket_mode_enabled": url is None,
            "token_rotation_enabled": False,
        },
    }


def create_link(app: dict[str, Any]) -> str:
    packed = quote(json.dumps(app, separators=(",", ":")), safe="")
    return f"https://api.slack.com/apps?new_app=1&manifest_json={packed}"
