"""Tries a pattern of the policy on an action or a message, within a time limit."""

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
    try:
        return _search(pattern, texts) is not None
    except TimeoutError:
        log.warning("a pattern ran out of time, and counts as a match", pattern=pattern)
        return True


def first_match(pattern: str, texts: list[str]) -> tuple[str, ...]:
    """Give the groups of the first match, or the whole of it where there are none."""
    try:
        match = _search(pattern, texts)
    except TimeoutError:
        log.warning("a pattern ran out of time, and finds nothing", pattern=pattern)
        return ()
    return (match.groups("") or (match[0],)) if match else ()


def _search(pattern: str, texts: list[str]) -> regex.Match[str] | None:
    compiled = regex.compile(pattern, regex.IGNORECASE | regex.DOTALL)
    deadline = time.thread_time() + _SECONDS
    for text in texts:
        if (seconds := deadline - time.thread_time()) <= 0:
            raise TimeoutError
        # The library's clock counts every thread's work, so no other may run meanwhile.
        if match := compiled.search(text, timeout=seconds, concurrent=False):
            return match
    return None
