"""What has been spent of Slack's limits, and the words for asking for more. Time is passed in."""

import math
from collections import Counter, defaultdict, deque
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Any

POST = "chat.postMessage"

# A method with no listed limit gets that of tier 2, the lowest that Slack commonly uses.
_DEFAULT_LIMIT = 20
# A call reaches Slack a little after we count it, so we count it for a little longer.
_WINDOW_MARGIN = 1.02
_CHANNEL_MARGIN = 1.05
# Our own delays do not shrink with `minute`.
_DELAY = 0.1
# A replica that has been quiet for this long is gone, and its reservations with it.
RESERVATIONS_LAST = 10.0

# The person whose share of the budget the running task spends, if it is anybody's.
working_for = ContextVar("working_for", default="")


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
    # Names and refusals.
    COURTESY = 3
    # Granted at once or not at all.
    OPTIONAL = 4


@dataclass(eq=False)
class FinishReservation:
    """Keeps one call free for finishing a growing message, for as long as it is held."""

    mode: Mode
    written_at: float
    held: bool = True


@dataclass(eq=False)
class CallRequest:
    """Asks for one call by `method`, or with `modes` for a reservation and a first write."""

    rank: Rank
    since: float
    method: str = ""
    channel: str = ""
    reservation: FinishReservation | None = None
    modes: tuple[Mode, ...] = ()
    has_message: bool = False
    person: str = field(default_factory=working_for.get)
    # It is denied while Slack is down, where others wait.
    gives_up: bool = False
    # A start that is worth making only if refreshes will follow.
    needs_refreshes: bool = False
    # A refresh of an answer with tool steps, which leaves calls for the steps to come.
    has_steps: bool = False
    # When this call was booked before, if it was then held up.
    booked_at: float | None = None

    @property
    def share(self) -> tuple[str, str]:
        """Whose calls of what this is counted with. Starts and refreshes count together."""
        return self.person, self.method

    @property
    def finishes(self) -> FinishReservation | None:
        """The reservation that this call uses up, if any."""
        reservation = self.reservation
        finishes = reservation and reservation.held and reservation.mode.finish == self.method
        return reservation if finishes and self.rank == Rank.URGENT else None

    def needs_reservation(self, mode: Mode) -> bool:
        return not (self.reservation and self.reservation.held and self.reservation.mode is mode)

    def first_method(self, mode: Mode) -> str:
        return mode.refresh if self.has_message and mode is Mode.EDIT else mode.start

    def method_in(self, mode: Mode | None) -> str:
        """Name the method that this request calls, once a round has granted it in this mode."""
        if mode and self.modes:
            return self.first_method(mode)
        return self.method or (self.reservation.mode.refresh if self.reservation else "")


@dataclass
class Plan:
    reservations: Counter[Mode]
    # By method, and for posts by channel too.
    calls: Counter[str] = field(default_factory=Counter)
    granted: list[tuple[CallRequest, Mode | None]] = field(default_factory=list)
    started: int = 0
    # The method and the time of each earlier booking that this round replaces.
    moved: list[tuple[str, float]] = field(default_factory=list)


class Window:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        # When each spend stops counting, and its size.
        self.spends: deque[tuple[float, int]] = deque()
        self.last_at = -math.inf
        self._total = 0

    def add(self, at: float, count: int) -> None:
        self._total = self.used(at) + count
        self.spends.append((at + self.seconds, count))
        self.last_at = at

    def give_back(self, at: float) -> None:
        """Forget one call that was counted at this time."""
        for index, (leaves_at, size) in enumerate(reversed(self.spends), 1):
            if size and leaves_at == at + self.seconds:
                self.spends[-index] = (leaves_at, size - 1)
                self._total -= 1
                return

    def used(self, now: float) -> int:
        while self.spends and self.spends[0][0] <= now:
            self._total -= self.spends.popleft()[1]
        return self._total


class Shares:
    """What this process has spent for each person. It only sets the order, so it is not stored."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        # The least recently used comes first.
        self._windows: dict[tuple[str, str], Window] = {}

    def add(self, share: tuple[str, str], now: float) -> None:
        self._windows[share] = self._windows.pop(share, Window(self._seconds))
        self._windows[share].add(now, 1)
        while not self.used(oldest := next(iter(self._windows)), now):
            del self._windows[oldest]

    def used(self, share: tuple[str, str], now: float) -> int:
        return self._windows[share].used(now) if share in self._windows else 0

    def last_at(self, share: tuple[str, str]) -> float:
        return self._windows[share].last_at if share in self._windows else -math.inf


class Budget:
    """What has been spent. It follows from the ledger alone, so replicas and restarts agree."""

    def __init__(self, limits: dict[str, int], minute: float, replica: str) -> None:
        self.limits = defaultdict(lambda: _DEFAULT_LIMIT, limits)
        self.second = minute / 60
        self.between_posts = self.second * _CHANNEL_MARGIN + _DELAY
        self.counted_for = minute * _WINDOW_MARGIN + _DELAY
        self.windows = defaultdict[str, Window](lambda: Window(self.counted_for))
        self.starts = Window(minute)
        self.shares = Shares(minute)
        self.channel_free_at: dict[str, float] = {}
        self._paused_until: dict[str, float] = {}
        self._replica = replica
        self._others: dict[str, tuple[float, Counter[Mode]]] = {}

    def entry(
        self, plan: Plan, pauses: dict[str, float], unspent: list[tuple[str, float]], now: float
    ) -> dict[str, Any]:
        return {
            "at": now,
            "replica": self._replica,
            "calls": dict(plan.calls),
            "started": plan.started,
            "seats": {mode.name: count for mode, count in plan.reservations.items()},
            "pauses": pauses,
            "returned": [*unspent, *plan.moved],
        }

    def record(self, entry: dict[str, Any]) -> None:
        at = entry["at"]
        self.channel_free_at = {c: t for c, t in self.channel_free_at.items() if t > at}
        for method, booked_at in entry.get("returned", []):
            self.windows[method].give_back(booked_at)
        for key, count in entry["calls"].items():
            # A key is a method, or a channel that was posted to.
            if "." in key:
                self.windows[key].add(at, count)
            else:
                self.channel_free_at[key] = at + self.between_posts
        if entry["started"]:
            self.starts.add(at, entry["started"])
        for method, until in entry["pauses"].items():
            self.pause(method, until)
        if entry["replica"] != self._replica:
            reservations = Counter({Mode[name]: count for name, count in entry["seats"].items()})
            self._others[entry["replica"]] = (at, reservations)

    def leeway(self, *, shares_a_channel: bool) -> float:
        """Say how long after its booking a call may leave. Half the margin is for its way."""
        if shares_a_channel:
            return (self.between_posts - self.second) / 2
        return (self.counted_for - 60 * self.second) / 2

    def pause(self, method: str, until: float) -> None:
        self._paused_until[method] = max(until, self.paused_until(method))

    def paused_until(self, method: str) -> float:
        return self._paused_until.get(method, -math.inf)

    def other_reservations(self, now: float) -> Counter[Mode]:
        self._others = {r: o for r, o in self._others.items() if o[0] > now - RESERVATIONS_LAST}
        return sum((reservations for _, reservations in self._others.values()), Counter[Mode]())

    def forget_other_reservations(self) -> None:
        self._others.clear()
