"""Writes a run into docs/performance.md, between that page's markers."""

import json
import os
import platform
import re
import subprocess
from importlib.metadata import version
from pathlib import Path

import psutil

from benchmarks.bots import PEERS
from benchmarks.chart import chart

DOCS = Path(__file__).parents[1] / "docs"


def write_page(tables, results, seed):
    fill(DOCS / "performance.md", tables | {"machine": _machine(results, seed)})
    if {"solo", "busy", "rush"} <= {result.scene for result in results}:
        (DOCS / "lag.svg").write_text(chart(results))


def fill(page, sections):
    text = page.read_text()
    for name, body in sections.items():
        opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
        before, rest = text.split(opening)
        text = f"{before}{opening}\n{body}\n{closing}{rest.split(closing)[1]}"
    page.write_text(text)


def hardware():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()} "
        f"with {psutil.virtual_memory().total / 2**30:.0f} GiB of memory, under Linux"
    )


def _machine(results, seed):
    software = [f"Python {platform.python_version()}"]
    software += [f"{name} {version(name)}" for name in ("slack-bolt", "slack-sdk", "httpx")]
    if any(result.bot.startswith("chat-sdk") for result in results):
        node = subprocess.check_output(["node", "--version"], text=True).strip()
        chat = json.loads((PEERS / "node_modules/chat/package.json").read_text())["version"]
        software += [f"Node {node}", f"Chat SDK {chat}"]
    return f"Measured with seed {seed} on {hardware()}: {', '.join(software)}."
