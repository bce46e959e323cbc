import json
import subprocess
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from bridge.sandbox.process import COMMAND
from tests.operations.helpers import ROOT


def manifest(*options):
    return subprocess.run([COMMAND, "manifest", *options], capture_output=True, text=True)


def test_the_shipped_manifest_is_the_default():
    assert manifest().stdout == (ROOT / "manifest.yaml").read_text()


@pytest.mark.parametrize("url", ["https://bot.example", "https://bot.example/slack/events/"])
def test_options_shape_the_manifest_and_its_link(url):
    done = manifest("--http", url, "--agent-view", "--name", "Café & Co: #1")
    app = yaml.safe_load(done.stdout)
    settings = app["settings"]
    assert app["display_information"]["name"] == "Café & Co: #1"
    assert not settings["socket_mode_enabled"]
    for section in ("event_subscriptions", "interactivity"):
        assert settings[section]["request_url"] == "https://bot.example/slack/events"
    assert "agent_view" in app["features"]
    assert "assistant:write" in app["oauth_config"]["scopes"]["bot"]
    assert "agent_session_stopped" in settings["event_subscriptions"]["bot_events"]
    (packed,) = parse_qs(urlsplit(done.stderr.split()[-1]).query)["manifest_json"]
    assert json.loads(packed) == app


@pytest.mark.parametrize(
    "option",
    [
        ("--http", "http://bot.example"),
        ("--http", "https://"),
        ("--name", " "),
        ("--name", "x" * 36),
    ],
)
def test_what_slack_would_refuse_is_refused_here(option):
    done = manifest(*option)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"error: {option[0]} must")
