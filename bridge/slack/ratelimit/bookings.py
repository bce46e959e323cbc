"""The calls that this process has booked and not yet made. Time is passed in."""

import math
from collections import defaultdict, deque


class Bookings:
    """One booking of a method is as good as another, so a caller need not carry its own."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        # By method, oldest first: the time, and for a post the channel.
        self._open = defaultdict[str, deque[tuple[float, str]]](deque)

    def add(self, method: str, channel: str, now: float) -> None:
        bookings = self._open[method]
        # Some are never claimed, as when an answer ends before its refresh.
        while bookings and bookings[0][0] <= now - self._seconds:
            bookings.popleft()
        bookings.append((now, channel))

    def claim(self, method: str, channel: str) -> float:
        """Take the newest booking and give its time, which is long ago if there is none."""
        bookings = self._open[method]
        for index, (at, booked_for) in enumerate(reversed(bookings), 1):
            if booked_for == channel:
                del bookings[-index]
                return at
        return -math.inf
