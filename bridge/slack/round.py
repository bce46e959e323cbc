"""One round of the pacer: which of the waiting calls may be made now. Time is passed in."""

import math
from collections import Counter
from collections.abc import Iterable

from bridge.slack.budget import POST, Budget, Mode, Plan, Rank, Want

# Shares of a limit. Only cards and finishing calls may use the headroom.
_HEADROOM = 0.02
_KEPT_FOR_STARTS = 0.04
_KEPT_BY_A_LONE_ANSWER = 0.25
# Long answers hold their seats for long, and must not leave a card with no edit to come.
_MOST_SEATS = 0.8

# Seconds between one message's refreshes, at a minute of 60 seconds.
_QUICKEST = 0.45
_LIVELY = 1.5
_AFTER_429 = 3.0
_NOT_WORTH_STARTING = 7.0
# Each open answer slows the others by this much, up to a ceiling, which bounds our own load.
# It stays under a stream's doze, so that text which has just been read does not wait again.
_CROWDING = 0.003
_MOST_CROWDED = 2.0
# For this many seconds ahead we accept running dry, since calls come back in bunches.
_NEAR_FUTURE = 10

# Seats usually held for each answer started in the last minute, if answers take about 12 s.
_USUAL_SEATS = {Mode.EDIT: 0.08, Mode.STREAM: 0.12}
# Once there is company, expect at least this many starts a minute.
_FEWEST_STARTS = 12
# Stream starts run out first, so a stream must be this much fresher to be worth one.
_PRICE = {Mode.EDIT: 1.0, Mode.STREAM: 1.3}


class Round:
    def __init__(self, budget: Budget, seats: Counter[Mode], now: float) -> None:
        self._plan = Plan(seats.copy())
        self._budget = budget
        self._now = now
        self._other_seats = budget.other_seats(now)
        self._crowd = seats.total() + self._other_seats.total()
        self._recent_starts = budget.starts.used(now)
        self._turned_away = 0
        self._rates: dict[Mode, float] = {}
        self._due_before: dict[Mode, float] = {}
        # Room only shrinks during a round, so a no need not be worked out for everyone who waits.
        self._too_much_to_keep: dict[str, int] = {}
        self._cannot_start: set[tuple[str, bool]] = set()

    def plan(self, wants: Iterable[Want]) -> Plan:
        """Finishing calls and cards first, then first text, then the stalest refresh."""
        for want in sorted(wants, key=lambda want: (want.rank, want.since)):
            if want.modes:
                self._consider_start(want)
            elif want.rank == Rank.REFRESH:
                self._consider_refresh(want)
            else:
                self._consider_call(want)
        return self._plan

    def free(self, method: str) -> int:
        reserved = sum(self._seats(mode) for mode in Mode if mode.finish == method)
        used = self._budget.windows[method].used(self._now) + self._plan.calls[method]
        return self._budget.limits[method] - used - reserved

    def _consider_call(self, want: Want) -> None:
        if seat := want.reservation:
            # Others may have overbooked, but never past the limit itself.
            if self._has_room(want.method, -self._seats(seat.mode)):
                self._plan.seats[seat.mode] -= 1
                self._grant(want, want.method)
            return
        kept = 0 if want.rank == Rank.URGENT else self._share(want.method, _HEADROOM)
        if self._has_room(want.method, kept) and self._is_channel_free(want.method, want.channel):
            self._grant(want, want.method)

    def _consider_refresh(self, want: Want) -> None:
        assert want.seat
        mode = want.seat.mode
        if mode not in self._due_before:
            self._due_before[mode] = self._now - self._cadence(mode, self._seats(mode))
        due = want.seat.written_at <= self._due_before[mode]
        if due and self._has_room(mode.refresh, self._kept_from_refreshes(mode)):
            self._grant(want, mode.refresh)

    def _consider_start(self, want: Want) -> None:
        mode = self._mode_for(want)
        if mode is None:
            self._turned_away += 1
            return
        self._plan.seats[mode] += want.needs_seat(mode)
        self._plan.started += not want.has_message
        self._grant(want, want.first_method(mode), mode)

    def _mode_for(self, want: Want) -> Mode | None:
        second = self._budget.second
        cadences = {
            mode: self._cadence(mode, self._seats(mode) + want.needs_seat(mode))
            for mode in want.modes
            if self._can_start(want, mode)
        }
        if not cadences:
            return None
        mode = next(iter(cadences))
        if cadences[mode] > _LIVELY * second:
            mode = min(cadences, key=lambda mode: cadences[mode] * _PRICE[mode])
        # With no refresh to come, one word now would be all there is to read until the end.
        wait = _NOT_WORTH_STARTING * second
        too_soon = cadences[mode] > wait and self._now - want.since < wait
        return None if too_soon else mode

    def _can_start(self, want: Want, mode: Mode) -> bool:
        first, needs_seat = kind = want.first_method(mode), want.needs_seat(mode)
        if kind in self._cannot_start:
            return False
        if not self._has_room_to_start(mode, first, needs_seat):
            self._cannot_start.add(kind)
            return False
        return self._is_channel_free(first, want.channel)

    def _has_room_to_start(self, mode: Mode, first: str, needs_seat: bool) -> bool:
        needs = Counter([first])
        if needs_seat:
            if self._seats(mode) + 1 > self._budget.limits[mode.finish] * _MOST_SEATS:
                return False
            needs[mode.finish] += 1
        return all(
            self._has_room(method, self._share(method, _HEADROOM) + count - 1)
            for method, count in needs.items()
        )

    def _cadence(self, mode: Mode, seats: int) -> float:
        """Seconds between one message's refreshes, if this many share the mode."""
        method, second = mode.refresh, self._budget.second
        quickest = min(_MOST_CROWDED, _QUICKEST + _CROWDING * self._crowd) * second
        is_alone = self._recent_starts <= 1 and self._crowd <= 1
        if self._now < self._budget.paused_until(method) + 60 * second:
            quickest = _AFTER_429 * second
        elif is_alone and self.free(method) > self._share(method, _KEPT_BY_A_LONE_ANSWER):
            return quickest
        if mode not in self._rates:
            self._rates[mode] = self._steady_rate(mode)
        # An even pace gives the least lag, so a lull saves up for the next burst.
        sharing = (seats + max(self._recent_starts, _FEWEST_STARTS) * _USUAL_SEATS[mode]) / 2
        return max(quickest, sharing / self._rates[mode]) if self._rates[mode] else math.inf

    def _steady_rate(self, mode: Mode) -> float:
        """The most refreshes a second that never run dry, given when old calls leave the window."""
        window = self._budget.windows[mode.refresh]
        spare = self.free(mode.refresh) - self._kept_from_refreshes(mode)
        rate, soon = math.inf, self._now + _NEAR_FUTURE * self._budget.second
        for leaves_at, count in window.spends:
            if leaves_at > soon:
                rate = min(rate, spare / (leaves_at - self._now))
            spare += count
        return max(0, min(rate, spare / window.seconds))

    def _kept_from_refreshes(self, mode: Mode) -> int:
        """Only edits refresh and finish from one limit, so only they can crowd out a start."""
        if mode.refresh != mode.finish:
            return 0
        return self._share(mode.refresh, _KEPT_FOR_STARTS) + self._turned_away

    def _share(self, method: str, share: float) -> int:
        return round(self._budget.limits[method] * share)

    def _seats(self, mode: Mode) -> int:
        return self._plan.seats[mode] + self._other_seats[mode]

    def _has_room(self, method: str, kept: int) -> bool:
        if kept >= self._too_much_to_keep.get(method, math.inf):
            return False
        if self._now >= self._budget.paused_until(method) and self.free(method) > kept:
            return True
        self._too_much_to_keep[method] = kept
        return False

    def _is_channel_free(self, method: str, channel: str) -> bool:
        return method != POST or not (
            channel in self._plan.calls or self._now < self._budget.channel_free_at.get(channel, 0)
        )

    def _grant(self, want: Want, method: str, mode: Mode | None = None) -> None:
        self._plan.calls[method] += 1
        if method == POST:
            self._plan.calls[want.channel] += 1
        self._plan.granted.append((want, mode))
