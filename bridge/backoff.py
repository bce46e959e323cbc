import random
from collections.abc import Iterator


def backoff(first: float) -> Iterator[float]:
    """Waits that double up to 32 times the first, jittered so that retries do not bunch."""
    wait = first
    while True:
        yield wait * random.uniform(0.75, 1)
        wait = min(wait * 2, first * 32)


def time_to_land(retry: float) -> float:
    """How long a call with no reply is given to take effect before we look for its result."""
    return 4 * retry
