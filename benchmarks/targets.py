"""What the bridge must reach in each scene."""

from dataclasses import dataclass

from benchmarks.bots import BRIDGE, REPLICAS

_LABELS = {
    "rate_limited": "429s",
    "finish_p95": "finish p95, s",
    "messages": "messages an answer",
    "first_text_p95": "first text p95, s",
    "lag": "lag, s",
    "sign_of_life_p95": "sign of life p95, s",
    "step_p95": "new step p95, s",
    "megabytes": "peak memory, MB",
    "ack_p99_ms": "ack p99, ms",
}
_PACED = {"rate_limited": 0, "finish_p95": 1, "messages": 1}
_AT_MOST = {
    ("solo", BRIDGE.name): {"first_text_p95": 0.3, "lag": 0.4, **_PACED},
    ("busy", BRIDGE.name): {"first_text_p95": 0.5, "lag": 1.5, **_PACED},
    ("rush", BRIDGE.name): {"first_text_p95": 3, "lag": 3, **_PACED, "messages": 2.7},
    ("mixed", BRIDGE.name): {"first_text_p95": 8.5, "lag": 2, "rate_limited": 0},
    ("long", BRIDGE.name): {"sign_of_life_p95": 2, "step_p95": 5, "rate_limited": 0},
    ("flood", BRIDGE.name): {"megabytes": 200, "ack_p99_ms": 1000},
    ("busy", REPLICAS.name): {"rate_limited": 0},
}


@dataclass(frozen=True)
class Check:
    scene: str
    bot: str
    what: str
    value: float
    at_most: float

    @property
    def is_met(self):
        return self.value <= self.at_most


def checks(results):
    return [
        Check(result.scene, result.bot, *figures)
        for result in results
        if (result.scene, result.bot) in _AT_MOST
        for figures in _figures(result, [other for other in results if other.scene == result.scene])
    ]


def _figures(result, same_scene):
    yield "answers not whole", result.answers - result.whole, 0
    for field, limit in _AT_MOST[result.scene, result.bot].items():
        yield _LABELS[field], getattr(result, field), limit
    for other in same_scene:
        if (result.bot, other.bot) == (REPLICAS.name, BRIDGE.name):
            yield "lag, s (1.25 times one process's)", result.lag, 1.25 * other.lag
