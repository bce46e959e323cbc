"""Whose call comes next, when there are not enough for all. Time is passed in."""

from collections.abc import Callable, Iterable, Iterator

from bridge.slack.ratelimit.budget import Budget, CallRequest


def in_fair_order(
    requests: Iterable[CallRequest], budget: Budget, free: Callable[[str], int], now: float
) -> Iterator[CallRequest]:
    """Give the requests in the order in which a round is to consider them."""
    yield from sorted(requests, key=lambda request: (request.rank, request.since))
