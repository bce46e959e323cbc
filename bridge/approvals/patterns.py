"""Tries a rule's pattern on an action, within a time limit."""

import time

import regex
import structlog
from cachetools import LRUCache, cached

from bridge.a2a.answer import digest

log = structlog.get_logger()

_SECONDS = 0.1


# A gate's rules are looked at for each click, each change of its card and each Home tab.
@cached(LRUCache(50_000), key=lambda pattern, texts: digest([pattern, texts]))
def matches_any(pattern: str, texts: list[str]) -> bool:
    """A pattern that runs out of time matches, so that a slow input cannot slip past its rule."""
    compiled = regex.compile(pattern, regex.IGNORECASE | regex.DOTALL)
    deadline = time.thread_time() + _SECONDS
    try:
        return any(_search(compiled, text, deadline - time.thread_time()) for text in texts)
    except TimeoutError:
        log.warning("a pattern ran out of time, and counts as a match", pattern=pattern)
        return True


def _search(pattern: regex.Pattern[str], text: str, seconds: float) -> bool:
    if seconds <= 0:
        raise TimeoutError
    # The library's clock counts every thread's work, so no other may run meanwhile.
    return pattern.search(text, timeout=seconds, concurrent=False) is not None
