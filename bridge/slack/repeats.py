"""Keeps somebody who is refused again and again from using up the private notices."""

import itertools
from collections.abc import Iterator

from cachetools import TTLCache

MOST_A_MINUTE = 10
_MOST_KEPT = 10_000


class Repeats:
    def __init__(self, minute: float) -> None:
        self._counts = TTLCache[tuple[str, ...], Iterator[int]](_MOST_KEPT, minute)

    def allows(self, *notice: str) -> bool:
        """Count a notice, and tell whether it is still worth giving in this minute."""
        return next(self._counts.setdefault(notice, itertools.count())) < MOST_A_MINUTE
