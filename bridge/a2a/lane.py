"""Large replies are read one at a time, since each is in memory four times over for a moment."""

import asyncio
import contextlib
from weakref import WeakKeyDictionary

_LARGE = 4 * 2**20
# Past this a reply goes ahead anyway, so that a slow agent cannot hold the others up.
_LONGEST_WAIT = 5

_lanes: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


class Lane:
    """One reader's use of the process's lane. While it waits, TCP holds its agent back."""

    def __init__(self) -> None:
        self._has_asked = False
        self._held: asyncio.Lock | None = None

    async def enter_if_large(self, size: int) -> None:
        if size <= _LARGE or self._has_asked:
            return
        self._has_asked = True
        lock = _lanes.setdefault(asyncio.get_running_loop(), asyncio.Lock())
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_WAIT):
                await lock.acquire()
                self._held = lock

    def close(self) -> None:
        """Leave the lane. It may be entered again."""
        if self._held:
            self._held.release()
        self._has_asked, self._held = False, None
