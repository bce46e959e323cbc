"""The arithmetic of Slack's limits: who may call now. Time is passed in."""

import math
from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Any

POST = "chat.postMessage"

# A call reaches Slack a little after we count it, so we count it for a little longer.
_WINDOW_MARGIN = 1.02
_CHANNEL_MARGIN = 1.1
# The share of each limit that only cards and finishing calls may use.
_HEADROOM = 0.04
# The share that refreshes leave alone, so that the next answers can start.
_KEPT_FOR_STARTS = 0.1

# Seconds between refreshes, at a minute of 60 seconds.
_QUICKEST = 0.45
_LIVELY = 1.5
_AFTER_429 = 3.0
_NOT_WORTH_STARTING = 7.0
# Each open answer slows the others by this much, up to a second, which bounds our own load.
_CROWDING = 0.01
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


@dataclass
class Plan:
    seats: Counter[Mode]
    calls: Counter[str] = field(default_factory=Counter)
    granted: list[tuple[Want, Mode | None]] = field(default_factory=list)
    started: int = 0


class _Window:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.spends: deque[tuple[float, int]] = deque()
        self._total = 0

    def add(self, at: float, count: int) -> None:
        self.spends.append((at + self.seconds, count))
        self._total += count

    def used(self, now: float) -> int:
        while self.spends and self.spends[0][0] <= now:
            self._total -= self.spends.popleft()[1]
        return self._total


class Budget:
    def __init__(self, limits: dict[str, int], minute: float, replica: str) -> None:
        self._limits = limits
        self._second = minute / 60
        self._replica = replica
        self._windows = {method: _Window(minute * _WINDOW_MARGIN) for method in limits}
        self._starts = _Window(minute)
        self._channel_free_at: dict[str, float] = {}
        self._paused_until: dict[str, float] = {}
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
        self._channel_free_at = {c: t for c, t in self._channel_free_at.items() if t > at}
        for key, count in entry["calls"].items():
            if key in self._windows:
                self._windows[key].add(at, count)
                self._windows[key].used(at)
            else:
                self._channel_free_at[key] = at + self._second * _CHANNEL_MARGIN
        if entry["started"]:
            self._starts.add(at, entry["started"])
        for method, until in entry["pauses"].items():
            self.pause(method, until)
        if entry["replica"] != self._replica:
            seats = Counter({Mode[name]: count for name, count in entry["seats"].items()})
            self._others[entry["replica"]] = (at, seats)

    def pause(self, method: str, until: float) -> None:
        self._paused_until[method] = max(until, self._paused_until.get(method, 0))

    def forget_other_seats(self) -> None:
        self._others.clear()

    def left(self, seats: Counter[Mode], now: float) -> dict[str, int]:
        round_ = _Round(self, seats, now)
        return {method: max(0, round_.free(method)) for method in self._limits}

    def plan(self, wants: Iterable[Want], seats: Counter[Mode], now: float) -> Plan:
        """Finishing calls and cards first, then first text, then the stalest refresh."""
        round_ = _Round(self, seats, now)
        for want in sorted(wants, key=lambda want: (want.rank, want.since)):
            round_.consider(want)
        return round_.plan


class _Round:
    def __init__(self, budget: Budget, seats: Counter[Mode], now: float) -> None:
        self.plan = Plan(seats.copy())
        self._budget = budget
        self._now = now
        self._turned_away: Counter[str] = Counter()
        self._rates: dict[Mode, float] = {}
        budget._others = {r: o for r, o in budget._others.items() if o[0] > now - SEATS_LAST}
        self._other_seats = sum((seats for _, seats in budget._others.values()), Counter[Mode]())
        self._alone = budget._starts.used(now) <= 1 and self._all_seats() <= 1

    def consider(self, want: Want) -> None:
        if want.modes:
            self._consider_start(want)
        elif want.rank == Rank.REFRESH:
            self._consider_refresh(want)
        elif (seat := want.seat) and seat.held and seat.mode.finish == want.method:
            # The reserved call. Others may have overbooked, but never past the limit itself.
            if self._has_room(want.method, -self._seats(seat.mode), want.channel):
                self.plan.seats[seat.mode] -= 1
                self._grant(want, want.method)
        else:
            kept = 0 if want.rank == Rank.URGENT else self._share(want.method, _HEADROOM)
            if self._has_room(want.method, kept, want.channel):
                self._grant(want, want.method)

    def free(self, method: str) -> int:
        reserved = sum(self._seats(mode) for mode in Mode if mode.finish == method)
        used = self._budget._windows[method].used(self._now) + self.plan.calls[method]
        return self._budget._limits[method] - used - reserved

    def _consider_refresh(self, want: Want) -> None:
        assert want.seat
        mode = want.seat.mode
        due = self._now - want.seat.written_at >= self._cadence(mode, self._seats(mode))
        if due and self._has_room(mode.refresh, self._kept_from_refreshes(mode)):
            self._grant(want, mode.refresh)

    def _consider_start(self, want: Want) -> None:
        second = self._budget._second
        cadences = {
            mode: self._cadence(mode, self._seats(mode) + self._new_seats(want, mode))
            for mode in want.modes
            if self._can_start(want, mode)
        }
        if not cadences:
            self._turned_away[Mode.EDIT.finish] += 1
            return
        preferred = next(iter(cadences))
        lively = cadences[preferred] <= _LIVELY * second
        mode = preferred if lively else min(cadences, key=cadences.__getitem__)
        # With no refresh to come, one word now would be all there is to read until the end.
        wait = _NOT_WORTH_STARTING * second
        if cadences[mode] > wait and self._now - want.since < wait:
            self._turned_away[mode.finish] += 1
            return
        self.plan.seats[mode] += self._new_seats(want, mode)
        self.plan.started += not want.has_message
        self._grant(want, self._first_method(want, mode), mode)

    def _can_start(self, want: Want, mode: Mode) -> bool:
        needs = Counter({self._first_method(want, mode): 1})
        needs[mode.finish] += self._new_seats(want, mode)
        return all(
            self._has_room(method, self._share(method, _HEADROOM) + count - 1, want.channel)
            for method, count in (+needs).items()
        )

    @staticmethod
    def _new_seats(want: Want, mode: Mode) -> int:
        return 0 if want.seat and want.seat.held and want.seat.mode is mode else 1

    @staticmethod
    def _first_method(want: Want, mode: Mode) -> str:
        return mode.refresh if want.has_message and mode is Mode.EDIT else mode.start

    def _cadence(self, mode: Mode, seats: int) -> float:
        """Seconds between one message's refreshes, if this many share the mode."""
        budget, method = self._budget, mode.refresh
        if mode not in self._rates:
            self._rates[mode] = self._steady_rate(mode)
        quickest = min(1, _QUICKEST + _CROWDING * self._all_seats()) * budget._second
        if self._now < budget._paused_until.get(method, -math.inf) + 60 * budget._second:
            quickest = _AFTER_429 * budget._second
        elif self._alone and self.free(method) > self._share(method, 0.25):
            return quickest
        return max(quickest, seats / self._rates[mode]) if self._rates[mode] else math.inf

    def _steady_rate(self, mode: Mode) -> float:
        """The most refreshes a second that never run dry, given when old calls leave the window."""
        window = self._budget._windows[mode.refresh]
        spare = self.free(mode.refresh) - self._kept_from_refreshes(mode)
        rate = math.inf
        for leaves_at, count in window.spends:
            if leaves_at - self._now > 10 * self._budget._second:
                rate = min(rate, spare / (leaves_at - self._now))
            spare += count
        return max(0, min(rate, spare / window.seconds))

    def _kept_from_refreshes(self, mode: Mode) -> int:
        share = _KEPT_FOR_STARTS if mode.refresh == mode.finish else 0
        return self._share(mode.refresh, share) + self._turned_away[mode.refresh]

    def _share(self, method: str, share: float) -> int:
        return round(self._budget._limits[method] * share)

    def _seats(self, mode: Mode) -> int:
        return self.plan.seats[mode] + self._other_seats[mode]

    def _all_seats(self) -> int:
        return self.plan.seats.total() + self._other_seats.total()

    def _has_room(self, method: str, kept: int, channel: str = "") -> bool:
        budget = self._budget
        if method == POST and (
            channel in self.plan.calls or self._now < budget._channel_free_at.get(channel, 0)
        ):
            return False
        return self._now >= budget._paused_until.get(method, 0) and self.free(method) > kept

    def _grant(self, want: Want, method: str, mode: Mode | None = None) -> None:
        self.plan.calls[method] += 1
        if method == POST:
            self.plan.calls[want.channel] += 1
        self.plan.granted.append((want, mode))
