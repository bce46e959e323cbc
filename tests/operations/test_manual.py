"""The manual and the example files say what the code does."""

import json
import re

from prometheus_client import REGISTRY

import bridge.metrics  # noqa: F401
from bridge.agents.registry import Agents
from bridge.approvals import gates
from bridge.config import load_config
from bridge.config.agents import AgentPolicy
from bridge.config.approvals import Rule
from bridge.config.environment import VARIABLES, Environment
from bridge.config.policy import Policy
from bridge.config.section import Section
from bridge.config.triggers import Trigger
from bridge.slack.manifest import SCOPES
from bridge.turns import states
from tests.operations.helpers import ROOT


def read(name):
    return (ROOT / name).read_text()


def keys_of(model, prefix=""):
    keys = {}
    for name, field in model.model_fields.items():
        if (prefix, name) == ("agents.NAME.", "approvals"):
            keys[prefix + name] = ""
        elif isinstance(field.default, Section):
            keys |= keys_of(type(field.default), f"{prefix}{name}.")
        elif name == "rules":
            keys |= keys_of(Rule, "approvals.rules.")
        elif name == "triggers":
            keys |= keys_of(Trigger, "triggers.")
        elif name == "agents":
            keys |= keys_of(AgentPolicy, "agents.NAME.")
        elif name == "limits":
            keys["limits.METHOD"] = ""
        else:
            unset = field.default is None or field.is_required()
            keys[prefix + (field.alias or name)] = "" if unset else json.dumps(field.default)
    return keys


def test_every_setting_is_documented_with_its_default():
    rows = re.findall(r"(?m)^\| `([\w.]+)` \| (?:`(.*?)` )?\|", read("docs/configuration.md"))
    variables = {name: str(Environment.model_fields[name.lower()].default) for name in VARIABLES}
    inherited = {"approvals.rules.allow_requester": ""}
    assert dict(rows) == variables | keys_of(Policy) | inherited


def test_every_scope_and_metric_is_documented():
    scopes = read("docs/slack-setup.md").partition("## Scopes")[2]
    assert set(re.findall(r"`(\w+:\w+)`", scopes)) == set(SCOPES)
    metrics = {family.name for family in REGISTRY.collect() if family.name.startswith("bridge_")}
    listed = re.findall(r"(?m)^\| `(bridge_\w+?)(?:_total)?`", read("docs/deployment.md"))
    assert set(listed) == metrics


def test_the_examples_as_shipped_change_nothing(tmp_path):
    defaults = load_config(tmp_path, {})
    (tmp_path / ".env").write_text(read(".env.example"))
    (tmp_path / "bridge.toml").write_text(read("bridge.example.toml"))
    assert load_config(tmp_path, {}) == defaults


def test_the_examples_load_with_every_line_switched_on(tmp_path):
    env = re.sub(r"(?m)^# (?=[A-Z_]+=)", "", read(".env.example"))
    assert set(re.findall(r"(?m)^(\w+)=", env)) == set(VARIABLES)
    (tmp_path / ".env").write_text(env)
    (tmp_path / "bridge.toml").write_text(re.sub(r"(?m)^# ", "", read("bridge.example.toml")))
    config = load_config(tmp_path, {"NOORLE_AGENT": "support"})
    assert list(Agents(config, http=None, logins=None).by_name) == ["default", "billing"]
    assert config.policy.approvals.rules[0].agent == "billing"
    assert config.env.database_url.startswith("postgresql://")


def test_a_procfile_host_gets_the_postgres_extra():
    pinned = re.findall(r"(?m)^([\w-]+)==", read("requirements.txt"))
    assert {"procrastinate", "psycopg", "psycopg-binary", "psycopg-pool"} <= set(pinned)


def test_the_state_diagrams_draw_the_tables():
    diagrams = re.findall(r"(?s)```mermaid(.*?)```", read("docs/architecture.md"))
    for diagram, table in zip(diagrams, (states.MOVES, gates.MOVES), strict=True):
        drawn = set(re.findall(r"(\w+) --> (\w+): (\w+)", diagram))
        moves = {(state, after, step.name) for (state, step), after in table.items()}
        assert {move for move in moves if move[2] != "END"} <= drawn <= moves


def test_every_source_file_that_the_manual_names_exists():
    manual = "".join(page.read_text() for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
    named = set(re.findall(r"`(\w+/[a-z0-9_/]+\.(?:py|toml))`", manual))
    assert len(named) > 20
    assert {
        n for n in named if not ((ROOT / n).exists() or (ROOT / "bridge" / n).exists())
    } == set()
