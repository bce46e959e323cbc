"""Real agent frameworks behind the real command. Exits with 1 if a cell fails."""

import argparse
import asyncio
import sys

from benchmarks.agents import wire
from benchmarks.agents.cells import CELLS
from benchmarks.agents.frameworks import FRAMEWORKS
from benchmarks.agents.live import run_cell
from benchmarks.agents.model import Model
from benchmarks.agents.serving import running, serving
from benchmarks.agents.table import write_table


def arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.agents", description=__doc__)
    names = [framework.name for framework in FRAMEWORKS]
    parser.add_argument("--framework", nargs="+", choices=names, default=names)
    parser.add_argument("--cell", nargs="+", choices=CELLS, default=list(CELLS))
    parser.add_argument("--record", action="store_true", help="save passing cells for make test")
    parser.add_argument("--write", action="store_true", help="put the table in docs/agents.md")
    parser.add_argument("--upgrade", action="store_true", help="first pin the newest versions")
    given = parser.parse_args()
    if given.write and (given.framework != names or given.cell != list(CELLS)):
        parser.error("--write needs every framework and every cell")
    return given


async def run_framework(framework, names):
    model, results = Model(), {}
    async with serving(model.app) as model_url, running(framework, model_url) as origin:
        for name in names:
            result = results[name] = await run_cell(framework, name, origin, model)
            print(f"{framework.name:<24}{name:<14}{result.verdict}", flush=True)
            if result.details:
                print(result.details, file=sys.stderr)
    return results


def record(framework, results):
    passed = {name: each.exchanges for name, each in results.items() if each.verdict == "passes"}
    cells = wire.load(framework.name) | passed
    kept = [name for name in CELLS if name in cells and name not in framework.beyond]
    wire.save(framework.name, {name: cells[name] for name in kept})


async def main():
    given = arguments()
    frameworks = [framework for framework in FRAMEWORKS if framework.name in given.framework]
    if given.upgrade:
        for install in {framework.install for framework in frameworks}:
            install.lock()
    results = []
    for framework in frameworks:
        results.append((framework, cells := await run_framework(framework, given.cell)))
        if given.record:
            record(framework, cells)
    if given.write:
        write_table(results)
    verdicts = [result.verdict for _, cells in results for result in cells.values()]
    passed, beyond, failed = map(verdicts.count, ("passes", "beyond", "FAILS"))
    print(f"{passed} pass, {beyond} are beyond their framework, and {failed} fail.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
