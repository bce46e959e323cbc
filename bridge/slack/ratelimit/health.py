"""How many calls to risk, going by Slack's latest replies. Time is passed in."""

from collections import Counter, defaultdict

from bridge.slack.ratelimit.budget import Plan, Window

_FAILURES_IN_A_ROW = 3
# Calls of a method that may go in a second, before any of them has had a reply.
_ON_TRUST = 10
_MORE_FOR_EACH_REPLY = 2


class Health:
    """A post that gets no clear reply is in doubt, and each costs a read to settle."""

    def __init__(self, second: float) -> None:
        self._failures = 0
        self._failures_of = Counter[str]()
        self._calls = defaultdict[str, Window](lambda: Window(second))
        self._replies = defaultdict[str, Window](lambda: Window(second))

    @property
    def is_down(self) -> bool:
        return self._failures >= _FAILURES_IN_A_ROW

    def note_failure(self, method: str) -> None:
        self._failures += 1
        self._failures_of[method] += 1

    def note_reply(self, method: str, now: float) -> None:
        self._failures = self._failures_of[method] = 0
        self._replies[method].add(now, 1)

    def note_calls(self, plan: Plan, now: float) -> None:
        for request, mode in plan.granted:
            if request.booked_at is None:
                self._calls[request.method_in(mode)].add(now, 1)

    def allowance(self, method: str, now: float) -> int:
        if self._failures_of[method] >= _FAILURES_IN_A_ROW:
            most = 1
        else:
            most = _ON_TRUST + _MORE_FOR_EACH_REPLY * self._replies[method].used(now)
        return most - self._calls[method].used(now)
