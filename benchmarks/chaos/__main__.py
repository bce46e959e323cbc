"""Turns under seeded faults, checked from outside. Exits with 1 on any violation."""

import argparse
import asyncio
import sys
from pathlib import Path

from benchmarks.chaos.handover import measure_handover
from benchmarks.chaos.run import run_chaos
from benchmarks.chaos.stage import DATABASES


def show(title, report):
    print(f"{title}: {report.asked} turns in {report.seconds:.0f} s")
    figures = {
        "acknowledged": report.acknowledged,
        "started by an alert": report.alerts,
        "repeats of an alert": report.repeats,
        "under a personal login": report.personal,
        "logins refreshed": report.refreshes,
        "ended in Try again": report.tried_again,
        "decisions taken": report.decisions,
        "calls over a Slack limit": report.over_limit,
        **{f"fault: {name}": count for name, count in sorted(report.faults.items())},
        "violations": len(report.violations),
    }
    for name, figure in figures.items():
        print(f"  {name:<36}{figure:>6}")
    for violation in report.violations:
        print(f"  VIOLATION {violation}")
    sys.stdout.flush()


async def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--turns", type=int, default=1000)
    parser.add_argument("--database", choices=DATABASES, help="default: both, then --handover")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--break-dedupe",
        action="store_true",
        help="delete a turn's row before Slack redelivers it, which the checks must catch",
    )
    parser.add_argument(
        "--handover", action="store_true", help="only time a takeover and an exit on SIGTERM"
    )
    parser.add_argument("--logs", type=Path, help="a folder for the logs and Slack's calls")
    given = parser.parse_args()
    if given.turns < 1:
        parser.error("--turns must be at least 1")
    if given.logs:
        given.logs.mkdir(parents=True, exist_ok=True)
    passed = True
    for database in [] if given.handover else [given.database] if given.database else DATABASES:
        log_file = given.logs and given.logs / f"{database}.jsonl"
        report = await run_chaos(database, given.turns, given.seed, given.break_dedupe, log_file)
        show(f"{database}, seed {given.seed}", report)
        passed &= not report.violations
    if given.handover or not (given.database or given.break_dedupe):
        passed &= await measure_handover()
    return 0 if passed else 1


sys.exit(asyncio.run(main()))
