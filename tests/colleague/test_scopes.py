"""The manifest asks for the scopes that the code's calls and events need, and for no others."""

import ast
import re
from pathlib import Path

import pytest

import bridge
from bridge.sandbox.slack.methods import METHODS
from bridge.slack.manifest import manifest

HISTORY = {"channels:history", "groups:history", "im:history", "mpim:history"}
# The sandbox lists each method's scope, apart from these, which it checks as they run.
CHECKED_IN_THE_CALL = {
    "conversations.history": HISTORY,
    "conversations.replies": HISTORY,
    # Only public channels are named to the agent.
    "conversations.info": {"channels:read"},
    "agents.sessions.setStatus": {"assistant:write"},
}
EVENT_SCOPES = {
    "app_uninstalled": set(),
    "tokens_revoked": set(),
    "app_mention": {"app_mentions:read"},
    "message.channels": {"channels:history"},
    "message.groups": {"groups:history"},
    "message.im": {"im:history"},
    "message.mpim": {"mpim:history"},
    "agent_session_stopped": set(),
    "app_home_opened": set(),
}
METHOD = re.compile(
    r"(admin|agents|apps|assistant|auth|bookmarks|bots|canvases|chat|conversations|dnd|emoji|files"
    r"|pins|reactions|reminders|search|team|usergroups|users|views)(\.[a-z][a-zA-Z]+)+"
)


def methods_called():
    package = Path(bridge.__file__).parent
    # The table of rate limits names methods without calling them.
    sources = [
        path
        for path in package.rglob("*.py")
        if path.relative_to(package).parts[0] not in ("sandbox", "config")
    ]
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_text()))]
    strings = [node.value for node in nodes if isinstance(node, ast.Constant)]
    methods = {each for each in strings if isinstance(each, str) and METHOD.fullmatch(each)}
    return methods - {"files.slack.com"}


@pytest.mark.parametrize("agent_view", [False, True])
def test_no_scope_is_missing_and_none_is_unneeded(agent_view):
    app = manifest(agent_view=agent_view)
    methods = methods_called() - (set() if agent_view else {"agents.sessions.setStatus"})
    assert methods <= METHODS.keys()
    needed = {METHODS[method][1] for method in methods} - {None}
    for method in methods:
        needed |= CHECKED_IN_THE_CALL.get(method, set())
    for event in app["settings"]["event_subscriptions"]["bot_events"]:
        needed |= EVENT_SCOPES[event]
    assert set(app["oauth_config"]["scopes"]["bot"]) == needed
