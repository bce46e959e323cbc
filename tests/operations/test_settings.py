"""Settings as people type them. These are only loaded, so no address is ever called."""

import pytest

from bridge import SetupError
from bridge.agents.registry import Agents
from bridge.config import load_config

ENV = "# Slack\nSLACK_BOT_TOKEN=xoxb-1\nNOORLE_AGENT=support\nNOORLE_TOKEN=a.b.c\n"
POLICY = (
    '[approvals]\napprovers = ["S0OPS", "U0DANA"]\nrequired = 2\n[limits]\n"chat.update" = 99\n'
)


@pytest.fixture
def load(tmp_path):
    def load(env=ENV, policy=POLICY, encoding="utf-8", **variables):
        (tmp_path / ".env").write_bytes(env.encode(encoding))
        (tmp_path / "bridge.toml").write_bytes(policy.encode(encoding))
        config = load_config(tmp_path, variables)
        config.agents()
        return config

    return load


@pytest.fixture
def problem(load):
    def problem(**files):
        with pytest.raises(SetupError) as caught:
            load(**files)
        (line,) = str(caught.value).splitlines()
        assert "hush" not in line.lower()
        return line

    return problem


@pytest.mark.parametrize(
    "typed",
    [
        {"encoding": "utf-8-sig"},
        {"env": ENV.replace("\n", "\r\n"), "policy": POLICY.replace("\n", "\r\n")},
        {"env": ENV.replace("=", " = ").replace("\n", "  \n")},
        {"env": ENV.replace("=xoxb-1", '="xoxb-1" # the bot').replace("=support", "='support'")},
        {"env": ENV.replace("=xoxb-1", "=“xoxb-1”")},
        {"env": ENV.replace("SLACK_BOT_TOKEN", "export slack_bot_token")},
        {"env": ENV.replace("=a.b.c", "=Bearer a.b.c") + "NOORLE_AGENT=\nPORT= # later"},
        {"env": ENV.replace("xoxb-1", "xoxb-old"), "SLACK_BOT_TOKEN": '"xoxb-1"'},
        {"policy": POLICY.replace('"chat.update"', "chat.update")},
        {"policy": POLICY.replace("= 2", '= "2"').replace("S0OPS", " S0OPS ")},
        {"NOORLE_AGENT": "Agent-Support"},
        {"NOORLE_AGENT": "@support"},
        {"NOORLE_AGENT": "agent-support.noorle.com"},
        {"NOORLE_AGENT": "HTTPS://Agent-Support.noorle.com"},
        {"NOORLE_AGENT": "https://agent-support.noorle.com:443/"},
    ],
)
def test_every_spelling_gives_the_same_settings(load, typed):
    config = load(**typed)
    assert config == load()
    assert config.env.noorle_agent == "https://agent-support.noorle.com/"
    assert config.policy.limits == {"chat.update": 99}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"env": "SLACK_BOT_TOKN=hush"}, "Did you mean SLACK_BOT_TOKEN?"),
        ({"env": "\n\nxoxb-hush\n"}, ".env: line 3 must read NAME=value"),
        ({"env": "NOORLE_TOKEN=abc\nhush/wrapped+on==\n"}, ".env: line 2 must read NAME=value"),
        ({"encoding": "utf-16"}, "Save it as UTF-8"),
        ({"BRIDGE_SECRET_KEY": "hush"}, "at least 32 characters"),
        ({"NOORLE_AGENT": "https://me:hush@agent.example/"}, "must not hold a user name"),
        ({"policy": "[approval]\nrequired = 2"}, "Did you mean approvals?"),
        ({"policy": "[approvals]\nallow_requestor = false"}, "Did you mean allow_requester?"),
        ({"policy": "[[approvals.rules]]\nPATTERN = 'x'"}, "Did you mean pattern?"),
        ({"policy": "[limits]\nchat.updates = 5"}, "Did you mean chat.update?"),
        ({"policy": "[access]\nfollow = 'off'"}, "access: unknown key 'follow'"),
        ({"policy": "[approvals]\napprovers = ['@dana']"}, "must be a member ID"),
        ({"policy": "[approvals]\nrequired = 2"}, "can never be met"),
        ({"policy": '[[approvals.rules]]\npattern = "\\brm\\b"'}, "in single quotes"),
        ({"policy": "[[approvals.rules]]\nagent = 'suport'"}, "Use one of: default"),
        ({"policy": "streaming =\u00a0'off'"}, "non-breaking spaces"),
        ({"policy": "[agents.twin]\naddress = 'agent-support'"}, "are one agent"),
        ({"policy": "[agents.a]\naddress = 'a'\ncredential = 'env:A'"}, "A is not set"),
    ],
)
def test_a_mistake_is_named_with_its_fix(problem, files, expected):
    assert expected in problem(**files)


@pytest.mark.parametrize("host", ["agent.example", "127.0.0.1.example", "localhost.example"])
def test_plain_http_is_refused_off_loopback(problem, host):
    url = f"http://{host}/"
    for name in ("NOORLE_AGENT", "NOORLE_API_URL", "SLACK_API_URL"):
        assert problem(**{name: url}).startswith(f"{name}: must use https://")
    with_token = f"[agents.a]\naddress = '{url}'\ncredential = 'noorle'"
    assert "must use https://" in problem(policy=with_token)


PLAIN = "[agents.a]\naddress = 'http://agent.example:8080'\n"


@pytest.mark.parametrize(
    "secret",
    [
        "credential = 'noorle'",
        "credential = 'env:KEY'",
        "headers = { X-Pass = 'env:KEY' }",
        "headers = { authorization = 'Basic hush' }",
        "headers = { X-Api-Key = 'hush' }",
    ],
)
def test_a_secret_goes_over_plain_http_only_when_that_is_asked_for(load, problem, secret):
    assert "set insecure = true" in problem(policy=PLAIN + secret, KEY="hush")
    assert load(policy=f"{PLAIN}{secret}\ninsecure = true", KEY="hush").agents()["a"].insecure


def test_plain_http_is_allowed_where_no_secret_goes(load, problem):
    agent = load(policy=PLAIN + "headers = { X-User = '{user_id}' }").agents()["a"]
    assert (agent.address, agent.has_credential) == ("http://agent.example:8080/", False)
    assert "insecure" in problem(policy="[agents.a]\naddress = 'http://agent-a.noorle.com'")


async def test_a_plain_noorle_agent_gets_no_credential_even_after_a_login(load, problem):
    env = "NOORLE_AGENT=http://agent.example\n"
    assert "list the agent in bridge.toml" in problem(env=env, NOORLE_CLIENT_SECRET="hush")
    agents = Agents(load(env=env, BRIDGE_SECRET_KEY="k" * 32), http=None, logins=None)
    credential = agents.credential_for(agents.by_name["default"])
    assert credential is not agents.noorle
    assert await credential.headers() == {}


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ("'X Key' = 'hush'", "must be one word"),
        ("Content-Length = '1'", "set by the bridge itself"),
        ("X-A = 'hush', x-a = 'hush'", "given twice"),
        ('X-A = "hush\\r\\nX-B: 1"', "one line of plain characters"),
        ("X-A = 'Bearer env:KEY'", "must be env:NAME alone"),
        ("X-A = 'env:hush'", "must be env:NAME alone"),
        ("X-A = '{user}'", "The only one is {user_id}"),
        ("X-A = 'env:OTHER'", "OTHER is not set"),
        ("X-A = 'env:KEY'", "KEY: must be one line"),
        ("Authorization = 'hush'", 'set credential = "none"'),
    ],
)
def test_a_header_that_cannot_work_is_named(problem, headers, expected):
    policy = f"[agents.a]\naddress = 'a'\nheaders = {{ {headers} }}"
    assert expected in problem(policy=policy, KEY="hush\nhush")


@pytest.mark.parametrize(
    ("address", "gets_it"),
    [("billing", True), ("evilnoorle.com", False), ("agent-a.noorle.com.example", False)],
)
async def test_only_noorle_hosts_get_the_noorle_credential_unasked(load, address, gets_it):
    agents = Agents(load(policy=f"[agents.a]\naddress = '{address}'"), http=None, logins=None)
    headers = await agents.credential_for(agents.by_name["a"]).headers()
    assert headers == ({"Authorization": "Bearer a.b.c"} if gets_it else {})


def test_the_port_is_on_loopback_unless_something_has_to_reach_it(load):
    assert load(SLACK_APP_TOKEN="xapp-1").env.listen_host == "127.0.0.1"
    assert load(SLACK_APP_TOKEN="xapp-1", PORT="80").env.listen_host == "0.0.0.0"
    assert load(SLACK_SIGNING_SECRET="s").env.listen_host == "0.0.0.0"
