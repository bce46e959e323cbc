"""Loads that could make one person wait for another. docs/load.md gives the method."""

import argparse
import multiprocessing
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import uvloop

from benchmarks.page import DOCS, fill, hardware
from benchmarks.stress.scene import all_scenes
from benchmarks.stress.stage import play
from benchmarks.stress.table import describe, table
from tests.postgres import find_binaries

SCENES = all_scenes()
SIDE_BY_SIDE = 4
# Starting a bridge keeps a core busy for about this long.
STAGGER = 4


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.stress", description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="scene", help=f"of {', '.join(SCENES)}")
    parser.add_argument("--write", action="store_true", help="update docs/load.md")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenes) - set(SCENES):
        parser.error(f"no scene {', '.join(sorted(unknown))}: choose from {', '.join(SCENES)}")
    if arguments.write and arguments.scenes:
        parser.error("--write replaces the whole table, so it takes no scenes")
    return arguments


def runnable(names):
    scenes = [scene for name, scene in SCENES.items() if name in names or not names]
    if find_binaries() is None and any(scene.replicas > 1 for scene in scenes):
        print("Skipping the scenes with replicas: they need PostgreSQL's binaries.")
        return [scene for scene in scenes if scene.replicas == 1]
    return scenes


def play_one(name):
    verdict = uvloop.run(play(SCENES[name]))
    outcome = "; ".join(f"MISSED {describe(check)}" for check in verdict.misses) or "met"
    print(f"{name} ({verdict.seconds:.0f} s): {outcome}", flush=True)
    return verdict


def play_all(scenes, at_once):
    """Each scene has a process of its own, so that one's sandboxes never hold up another's."""
    context = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(at_once, context) as pool:
        playing = []
        for scene in scenes:
            time.sleep(STAGGER if 0 < len(playing) < at_once else 0)
            playing.append(pool.submit(play_one, scene.name))
        return [each.result() for each in playing]


def main():
    arguments = parse_arguments()
    scenes = runnable(arguments.scenes)
    verdicts = play_all([scene for scene in scenes if not scene.alone], SIDE_BY_SIDE)
    verdicts += play_all([scene for scene in scenes if scene.alone], 1)
    if not verdicts:
        return 1
    verdicts.sort(key=lambda verdict: list(SCENES).index(verdict.name))
    print("", table(verdicts), sep="\n")
    if arguments.write:
        machine = f"Measured on {hardware()}."
        fill(DOCS / "load.md", {"scenes": table(verdicts), "machine": machine})
    return 1 if any(verdict.misses for verdict in verdicts) else 0


if __name__ == "__main__":
    sys.exit(main())
