"""Imports run one way, and the pure middle touches no I/O library."""

import ast
from pathlib import Path

import pytest

import bridge

ROOT = Path(bridge.__file__).parent
BASE = {"config", "errors", "backoff", "logs", "metrics", "proxy"}
EDGES = {"slack", "noorle", "store", "a2a"}
MAY_IMPORT = {
    "__main__": {"cli"},
    "cli": {"app", "connect", "doctor", "sandbox", *EDGES, *BASE},
    "doctor": {"connect", *EDGES, *BASE},
    "app": {"web", "connect", "turns", *EDGES, *BASE},
    "web": EDGES | BASE,
    "connect": EDGES | BASE,
    "turns": EDGES | BASE,
    "slack": {"a2a", *BASE},
    "noorle": {"a2a", *BASE},
    "store": {"a2a", *BASE},
    "a2a": {"proxy"},
    "config": {"errors"},
    # The stand-ins judge the bridge, so they share none of its logic.
    "sandbox": set(),
    "demo": {"sandbox", "connect", *EDGES, *BASE},
}
PURE = [
    "a2a/answer.py",
    "a2a/sse.py",
    "noorle/action.py",
    "noorle/dialects.py",
    "slack/budget.py",
    "slack/cards.py",
    "slack/escaping.py",
    "slack/inbound.py",
    "slack/literal.py",
    "slack/pages.py",
    "slack/transcript.py",
    "turns/rules.py",
]
IO = {"aiohttp", "asyncio", "slack_bolt", "slack_sdk", "sqlalchemy", "sqlmodel"}


def imports(path):
    package = ["bridge", *path.relative_to(ROOT).parts[:-1]]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else []
            module = node.module.split(".") if node.module else []
            yield from ([*base, *module, alias.name] for alias in node.names)


def part_of(path):
    steps = path.relative_to(ROOT).parts
    return "demo" if steps[:2] == ("sandbox", "demo") else steps[0].removesuffix(".py")


def test_imports_run_one_way():
    wrong = [
        (str(path.relative_to(ROOT)), name[1])
        for path in ROOT.rglob("*.py")
        for part in [part_of(path)]
        for name in imports(path)
        if name[0] == "bridge" and name[1] not in {part, *MAY_IMPORT.get(part, ())}
    ]
    assert wrong == []


@pytest.mark.parametrize("module", PURE)
def test_pure_logic_does_no_io(module):
    assert not IO & {name[0] for name in imports(ROOT / module)}
