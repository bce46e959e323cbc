"""What has been spent of Slack's limits, and the words for asking for more. Time is passed in."""

import math
from collections import Counter, deque
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Any

POST = "chat.postMessage"

# A call reaches Slack a little after we count it, so we count it for a little longer.
_WINDOW_MARGIN = 1.02
_CHANNEL_MARGIN = 1.05
# Our own delays do not shrink with `minute`.
_DELAY = 0.1
# A replica that has been quiet for this long is gone, and its reservations with it.
SEATS_LAST = 10.0


class Mode(Enum):
    """How an answer grows: the methods that start, refresh and finish its message."""

    EDIT = (POST, "chat.update", "chat.update")
    STREAM = ("chat.startStream", "chat.appendStream", "chat.stopStream")

    def __init__(self, start: str, refresh: str, finish: str) -> None:
        self.start, self.refresh, self.finish = start, refresh, finish


class Rank(IntEnum):
    URGENT = 0
    FIRST_TEXT = 1
    REFRESH = 2
    # Granted at once or not at all.
    OPTIONAL = 3


@dataclass(eq=False)
class Seat:
    """A growing message, whose finishing call is reserved for as long as the seat is held."""

    mode: Mode
    written_at: float
    held: bool = True


@dataclass(eq=False)
class Want:
    """One call by `method`; or, with `modes`, a seat and the call that starts to fill it."""

    rank: Rank
    since: float
    method: str = ""
    channel: str = ""
    seat: Seat | None = None
    modes: tuple[Mode, ...] = ()
    has_message: bool = False

    @property
    def reservation(self) -> Seat | None:
        """The seat whose finishing call this is."""
        seat = self.seat
        finishes = seat and seat.held and seat.mode.finish == self.method
        return seat if finishes and self.rank == Rank.URGENT else None

    def needs_seat(self, mode: Mode) -> bool:
        return not (self.seat and self.seat.held and self.seat.mode is mode)

    def first_method(self, mode: Mode) -> str:
        return mode.refresh if self.has_message and mode is Mode.EDIT else mode.start


@dataclass
class Plan:
    seats: Counter[Mode]
    # By method, and for posts by channel too.
    calls: Counter[str] = field(default_factory=Counter)
    granted: list[tuple[Want, Mode | None]] = field(default_factory=list)
    started: int = 0


class Window:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        # When each spend stops counting, and its size.
        self.spends: deque[tuple[float, int]] = deque()
        self._total = 0

    def add(self, at: float, count: int) -> None:
        self._total = self.used(at) + count
        self.spends.append((at + self.seconds, count))

    def used(self, now: float) -> int:
        while self.spends and self.spends[0][0] <= now:
            self._total -= self.spends.popleft()[1]
        return self._total


class Budget:
    """Built from the ledger's entries alone, so every replica and every restart agrees on it."""

    def __init__(self, limits: dict[str, int], minute: float, replica: str) -> None:
        self.limits = limits
        self.second = minute / 60
        self.between_posts = self.second * _CHANNEL_MARGIN + _DELAY
        self.windows = {method: Window(minute * _WINDOW_MARGIN + _DELAY) for method in limits}
        self.starts = Window(minute)
        self.channel_free_at: dict[str, float] = {}
        self._paused_until: dict[str, float] = {}
        self._replica = replica
        self._others: dict[str, tuple[float, Counter[Mode]]] = {}

    def entry(self, plan: Plan, pauses: dict[str, float], now: float) -> dict[str, Any]:
        return {
            "at": now,
            "replica": self._replica,
            "calls": dict(plan.calls),
            "started": plan.started,
            "seats": {mode.name: count for mode, count in plan.seats.items()},
            "pauses": pauses,
        }

    def record(self, entry: dict[str, Any]) -> None:
        at = entry["at"]
        self.channel_free_at = {c: t for c, t in self.channel_free_at.items() if t > at}
        for key, count in entry["calls"].items():
            if key in self.windows:
                self.windows[key].add(at, count)
            else:
                self.channel_free_at[key] = at + self.between_posts
        if entry["started"]:
            self.starts.add(at, entry["started"])
        for method, until in entry["pauses"].items():
            self.pause(method, until)
        if entry["replica"] != self._replica:
            seats = Counter({Mode[name]: count for name, count in entry["seats"].items()})
            self._others[entry["replica"]] = (at, seats)

    def pause(self, method: str, until: float) -> None:
        self._paused_until[method] = max(until, self.paused_until(method))

    def paused_until(self, method: str) -> float:
        return self._paused_until.get(method, -math.inf)

    def other_seats(self, now: float) -> Counter[Mode]:
        self._others = {r: o for r, o in self._others.items() if o[0] > now - SEATS_LAST}
        return sum((seats for _, seats in self._others.values()), Counter[Mode]())

    def forget_other_seats(self) -> None:
        self._others.clear()
