"""Imports run one way, the pure middle touches no I/O library, and states change in one place."""

import ast
import graphlib
from pathlib import Path

import pytest

import bridge
from bridge.store.tables import Gate, Thread, Turn

ROOT = Path(bridge.__file__).parent
BASE = {"SetupError", "config", "backoff", "logs", "markup", "metrics", "network"}
EDGES = {"slack", "agents", "store", "a2a"}
CORE = {"threads", "turns", "approvals", "triggers", "logins"}
MAY_IMPORT = {
    "__main__": {"cli"},
    "cli": {"app", "doctor", "sandbox", *EDGES, *BASE},
    "doctor": {"approvals", "turns", "triggers", *EDGES, *BASE},
    "app": {"web", "threads", "approvals", "triggers", "logins", *EDGES, *BASE},
    "web": EDGES | BASE,
    **dict.fromkeys(CORE, CORE | EDGES | BASE),
    "slack": {"a2a", *BASE},
    "agents": {"a2a", *BASE},
    "store": {"a2a", *BASE},
    "a2a": BASE,
    "config": {"SetupError"},
    # The stand-ins judge the bridge, so they share none of its logic.
    "sandbox": set(),
    "demo": {"sandbox", *EDGES, *BASE},
}
PURE = [
    "a2a/answer.py",
    "a2a/v1.py",
    "agents/dialects.py",
    "approvals/action.py",
    "approvals/layout.py",
    "approvals/parks.py",
    "approvals/rules.py",
    "slack/escaping.py",
    "slack/inbound/message.py",
    "slack/inbound/transcript.py",
    "slack/outbound/literal.py",
    "slack/paging/pages.py",
    "slack/ratelimit/budget.py",
    "turns/states.py",
]
IO = {"aiohttp", "asyncio", "httpx", "slack_bolt", "slack_sdk", "sqlalchemy", "sqlmodel"}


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


def core_modules():
    return [path for package in CORE for path in (ROOT / package).glob("*.py")]


def test_the_core_s_modules_form_no_cycle():
    graph = {
        (path.parent.name, path.stem): {tuple(name[1:3]) for name in imports(path)}
        for path in core_modules()
    }
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index(("turns", "states")) < order.index(("threads", "runner"))


def files_that_assign(fields):
    return {
        str(path.relative_to(ROOT))
        for path in core_modules()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr in fields and ast.unparse(node.value).endswith(("turn", "gate", "thread"))
    }


def test_only_a_thread_s_state_changes_its_rows():
    fields = {*Thread.model_fields, *Turn.model_fields, *Gate.model_fields} - {"state"}
    assert files_that_assign(fields) == {"threads/state.py", "approvals/gates.py"}
    assert files_that_assign({"state"}) == {"turns/states.py", "approvals/gates.py"}
