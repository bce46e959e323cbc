"""Whose call comes next, when there are not enough for all. Time is passed in."""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from bridge.slack.ratelimit.budget import Budget, CallRequest, Mode, Rank, working_for

# Shares of a method's limit. Somebody who has had the first within a minute has had plenty.
_PLENTY = 0.1
_KEPT_FROM_COURTESIES = 0.2
# Once no more than this is left, whoever has had plenty gets no courtesies, and only a trickle
# of other calls.
_SHORT = 0.4
_TRICKLE = 0.25

# One call of this serves all who wait. Spread over the minute, its few calls never run out.
_SERVES_ALL = "usergroups.list"
_CALLS_AT_WILL = 3


@contextlib.contextmanager
def on_behalf_of(person: str) -> Iterator[None]:
    """Count the calls in this block, and in the tasks that it starts, as this person's."""
    token = working_for.set(person)
    try:
        yield
    finally:
        working_for.reset(token)


def in_fair_order(
    requests: Iterable[CallRequest], budget: Budget, free: Callable[[str], int], now: float
) -> Iterator[CallRequest]:
    """Give the requests that a round is to consider: by rank, and within it people take turns."""
    had = Counter[tuple[str, str]]()
    turns: dict[CallRequest, int] = {}
    for request in sorted(requests, key=lambda request: (request.rank, request.since)):
        # An answer that has run for long needs its refreshes no less than a new one.
        is_refresh = not (request.method or request.modes)
        earlier = 0 if is_refresh else budget.shares.used(request.share, now)
        turns[request] = earlier + had[request.share]
        had[request.share] += bool(request.person)
    for request in sorted(turns, key=lambda request: (request.rank, turns[request])):
        if not _is_held_back(request, turns[request], budget, free, now):
            yield request


def _is_held_back(
    request: CallRequest, turn: int, budget: Budget, free: Callable[[str], int], now: float
) -> bool:
    """Tell whether a call must wait although there may be room, for the sake of later ones."""
    method = request.method
    # Refreshes use up what edits there are, so there is nothing to keep for latecomers.
    if not method or method == Mode.EDIT.refresh or request.reservation:
        return False
    limit, window, left = budget.limits[method], budget.windows[method], free(method)
    if method == _SERVES_ALL:
        gap = window.seconds / max(1, limit - _CALLS_AT_WILL)
        return limit - left >= _CALLS_AT_WILL and now < window.last_at + gap
    is_greedy = turn >= limit * _PLENTY and left <= limit * _SHORT
    if request.rank == Rank.COURTESY:
        return is_greedy or left <= limit * _KEPT_FROM_COURTESIES
    is_next = turn == budget.shares.used(request.share, now)
    due_at = budget.shares.last_at(request.share) + window.seconds / (limit * _TRICKLE)
    return is_greedy and not (is_next and now >= due_at)
