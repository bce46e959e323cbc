"""The bridge and its peers against a simulated Slack. docs/performance.md gives the method."""

import argparse
import sys

import uvloop

from benchmarks import scenes
from benchmarks.bots import BOLT, BRIDGE, CHAT_SDK, REPLICAS, install_chat_sdk
from benchmarks.page import write_page
from benchmarks.tables import tables
from benchmarks.targets import checks
from benchmarks.timings import timings
from benchmarks.trial import side_by_side
from tests.postgres import find_binaries

PEERS = [*BOLT, *CHAT_SDK]
BOTS = {bot.name: bot for bot in [BRIDGE, REPLICAS, *PEERS]}
# The peers have no pages, gates or steps, so they sit out the mixed and long scenes.
CASTS = {
    "solo": (scenes.solo, [BRIDGE, *PEERS]),
    "busy": (scenes.busy, [BRIDGE, *PEERS]),
    "replicas": (scenes.busy, [BRIDGE, REPLICAS]),
    "rush": (scenes.rush, [BRIDGE, *PEERS]),
    "mixed": (scenes.mixed, [BRIDGE]),
    "long": (scenes.long, [BRIDGE]),
    "flood": (scenes.flood, [BRIDGE, *PEERS]),
}
PARTS = [*CASTS, "timings"]
NOISY_MS = 100


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bench", description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="scene", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=list(BOTS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="update docs/performance.md")
    arguments = parser.parse_args()
    if unknown := set(arguments.scenes) - set(PARTS):
        parser.error(f"no scene {', '.join(sorted(unknown))}: choose from {', '.join(PARTS)}")
    arguments.scenes = arguments.scenes or PARTS
    if "timings" not in arguments.scenes and not chosen_pairs(arguments):
        parser.error("none of those bots plays in those scenes")
    return arguments


def chosen_pairs(arguments):
    casts = (cast for name, cast in CASTS.items() if name in arguments.scenes)
    pairs = ((scene, bot) for scene, bots in casts for bot in bots if bot.name in arguments.bots)
    return list(dict.fromkeys(pairs))


def runnable(pairs):
    bots = {bot for _, bot in pairs}
    if bots & set(CHAT_SDK) and not install_chat_sdk():
        print("Skipping Chat SDK: it needs node and npm.")
        bots -= set(CHAT_SDK)
    if REPLICAS in bots and find_binaries() is None:
        print("Skipping the replicas: they need PostgreSQL's binaries.")
        bots.remove(REPLICAS)
    return [(scene, bot) for scene, bot in pairs if bot in bots]


def sittings(pairs):
    """Paced scenes mostly wait, so they share the machine. A flood has it to itself."""
    solo = [pair for pair in pairs if pair[0] is scenes.solo]
    floods = [pair for pair in pairs if pair[0] is scenes.flood]
    paced = [pair for pair in pairs if pair not in solo + floods]
    return filter(None, [solo, paced, *([flood] for flood in floods)])


def play(sitting, seed):
    pairs = [(scene(seed), bot) for scene, bot in sitting]
    print("Playing", ", ".join(f"{scene.name}: {bot.name}" for scene, bot in pairs), flush=True)
    return uvloop.run(side_by_side(pairs))


def main():
    arguments = parse_arguments()
    results = []
    for sitting in sittings(runnable(chosen_pairs(arguments))):
        results += play(sitting, arguments.seed)
    timed = uvloop.run(timings()) if "timings" in arguments.scenes else []
    judged = checks(results)
    report = tables(results, timed, judged)
    print("", *report.values(), sep="\n\n")
    if any(result.harness_p99_ms > NOISY_MS for result in results):
        print("\nThe benchmark itself ran late, which inflates these times. Use a quieter machine.")
    if arguments.write:
        write_page(report, results, arguments.seed)
    return 0 if all(check.is_met for check in judged) else 1


if __name__ == "__main__":
    sys.exit(main())
