"""What a scene measured, and the targets that it is held to."""

import math
from dataclasses import dataclass, field

FIRST_TEXT, AFTER_OUTAGE, STOP = 2, 5, 4
STALL, MEGABYTES = 0.25, 400


@dataclass(frozen=True)
class Check:
    what: str
    is_met: bool
    measured: str = ""


@dataclass
class Verdict:
    name: str
    title: str
    # By column of the table.
    common: dict[str, Check] = field(default_factory=dict)
    own: list[Check] = field(default_factory=list)
    seconds: float = 0

    @property
    def misses(self):
        return [check for check in [*self.common.values(), *self.own] if not check.is_met]


def within(what, seconds, limit):
    return Check(what, seconds <= limit, f"{seconds:.1f} s" if math.isfinite(seconds) else "never")


def worst_wait(what, waits, limit, outages):
    """A wait that meets an outage of Slack is counted from Slack's return."""
    judged = []
    for began, ended in waits:
        returns = [up for down, up in outages if began < up and ended > down]
        if returns:
            judged.append((max(ended - max(returns), 0), AFTER_OUTAGE))
        else:
            judged.append((ended - began, limit))
    if not judged:
        return Check(what, True, "–")
    return within(what, *max(judged, key=lambda pair: (pair[0] > pair[1], pair[0])))
