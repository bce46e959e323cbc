"""One round of the pacer: which of the waiting calls may be made now. Time is passed in."""

import math
from collections import Counter
from collections.abc import Iterable

from bridge.slack.ratelimit.budget import POST, Budget, CallRequest, Mode, Plan, Rank
from bridge.slack.ratelimit.fairness import in_fair_order

# Shares of a limit. Only cards and finishing calls may use the headroom.
_HEADROOM = 0.02
_KEPT_FOR_STARTS = 0.04
_KEPT_FOR_STEPS = 0.15
_KEPT_FOR_FIRST_PARAGRAPHS = 0.1
_KEPT_BY_A_LONE_ANSWER = 0.25
_LARGE_CROWD, _MORE_TO_COME = 0.15, 4
# Long answers hold their reservations for long, and must not leave a card with no edit to come.
_MOST_RESERVATIONS = 0.8

# Seconds between one message's refreshes, at a minute of 60 seconds.
_QUICKEST = 0.45
_LIVELY = 1.5
_AFTER_429 = 3.0
_NOT_WORTH_STARTING = 7.0
_FOR_A_STEP = 2.0
# Each open answer slows the others by this much, up to a ceiling, which bounds our own load.
_CROWDING = 0.003
_MOST_CROWDED = 2.0
# For this many seconds ahead we accept running dry, since calls come back in bunches.
_NEAR_FUTURE = 10
_USUAL_ANSWER = 12

# Reservations usually held for each answer started in the last minute, if answers take about 12 s.
_USUAL_RESERVATIONS = {Mode.EDIT: 0.08, Mode.STREAM: 0.12}
# Once there is company, expect at least this many starts a minute.
_FEWEST_STARTS = 12
# Stream starts run out first, so a stream must be this much fresher to be worth one.
_PRICE = {Mode.EDIT: 1.0, Mode.STREAM: 1.3}


class Round:
    def __init__(self, budget: Budget, reservations: Counter[Mode], now: float) -> None:
        self._plan = Plan(reservations.copy())
        self._budget = budget
        self._now = now
        self._other_reservations = budget.other_reservations(now)
        self._crowd = reservations.total() + self._other_reservations.total()
        self._recent_starts = budget.starts.used(now)
        self._turned_away = self._without_a_message = 0
        self._rates = {mode: self._steady_rate(mode) for mode in Mode}

    def plan(self, requests: Iterable[CallRequest]) -> Plan:
        """Grant finishing calls and cards first, then first text, then the stalest refresh."""
        requests = list(requests)
        self._without_a_message = sum(bool(request.modes) for request in requests)
        for request in in_fair_order(requests, self._budget, self.free, self._now):
            if request.modes:
                self._consider_start(request)
            elif request.booked_at is not None:
                self._consider_late_call(request, request.booked_at)
            elif request.method:
                self._consider_call(request)
            else:
                self._consider_refresh(request)
        return self._plan

    def free(self, method: str) -> int:
        reserved = sum(self._reserved(mode) for mode in Mode if mode.finish == method)
        used = self._budget.windows[method].used(self._now) + self._plan.calls[method]
        return self._budget.limits[method] - used - reserved

    def _consider_call(self, request: CallRequest) -> None:
        method = request.method
        if reservation := request.finishes:
            # Others may have overbooked, but never past the limit itself.
            if self._has_room(method, -self._reserved(reservation.mode)):
                self._plan.reservations[reservation.mode] -= 1
                self._grant(request, method)
            return
        kept = 0 if request.rank == Rank.URGENT else self._share(request.method, _HEADROOM)
        if request.rank == Rank.REFRESH:
            # Early paragraphs must leave a post for the end of every answer.
            kept += self._without_a_message
            # A crowd this large is likely to grow, and its latecomers need a post each too.
            kept += _MORE_TO_COME * max(
                0, self._without_a_message - self._share(POST, _LARGE_CROWD)
            )
            kept += request.has_message * self._share(POST, _KEPT_FOR_FIRST_PARAGRAPHS)
        if self._has_room(method, kept) and self._is_channel_free(method, request.channel):
            self._grant(request, method)

    def _consider_late_call(self, request: CallRequest, booked_at: float) -> None:
        """Move a booking that still counts to now, which takes no further room."""
        budget, method, channel = self._budget, request.method, request.channel
        if booked_at + budget.counted_for <= self._now:
            self._consider_call(request)
            return
        is_last_in_channel = channel not in self._plan.calls and (
            budget.channel_free_at.get(channel) == booked_at + budget.between_posts
        )
        is_free = is_last_in_channel or self._is_channel_free(method, channel)
        if is_free and self._now >= budget.paused_until(method):
            self._plan.moved.append((method, booked_at))
            self._grant(request, method)

    def _consider_refresh(self, request: CallRequest) -> None:
        assert request.reservation
        mode = request.reservation.mode
        wait, kept = self._cadence(mode, self._reserved(mode)), self._kept_from_refreshes(mode)
        if request.rank == Rank.FIRST_TEXT:
            wait = min(wait, _FOR_A_STEP * self._budget.second)
            kept = self._share(mode.refresh, _KEPT_FOR_STARTS)
        elif request.has_steps:
            kept += self._share(mode.refresh, _KEPT_FOR_STEPS)
        if request.reservation.written_at + wait > self._now:
            return
        if not self._has_room(mode.refresh, kept):
            return
        # An answer that was quiet takes a reservation again, if there is one.
        reserves = request.needs_reservation(mode) and self._can_start(request, mode, mode.refresh)
        self._plan.reservations[mode] += reserves
        self._grant(request, mode.refresh, mode if reserves else None)

    def _consider_start(self, request: CallRequest) -> None:
        mode = self._mode_for(request)
        if mode is None:
            self._turned_away += 1
            return
        self._plan.reservations[mode] += request.needs_reservation(mode)
        self._plan.started += not request.has_message
        self._grant(request, request.first_method(mode), mode)

    def _mode_for(self, request: CallRequest) -> Mode | None:
        second = self._budget.second
        cadences = {
            mode: self._cadence(mode, self._reserved(mode) + request.needs_reservation(mode))
            for mode in request.modes
            if self._can_start(request, mode, request.first_method(mode))
        }
        if not cadences:
            return None
        mode = next(iter(cadences))
        if cadences[mode] > _LIVELY * second:
            mode = min(cadences, key=lambda mode: cadences[mode] * _PRICE[mode])
        # With no refresh to come, one word now would be all there is to read until the end.
        is_stale = cadences[mode] > _NOT_WORTH_STARTING * second
        return None if is_stale and request.needs_refreshes else mode

    def _can_start(self, request: CallRequest, mode: Mode, first: str) -> bool:
        needs_reservation = request.needs_reservation(mode)
        needs = Counter([first])
        if needs_reservation:
            if self._reserved(mode) + 1 > self._budget.limits[mode.finish] * _MOST_RESERVATIONS:
                return False
            needs[mode.finish] += 1
        return self._is_channel_free(first, request.channel) and all(
            self._has_room(method, self._share(method, _HEADROOM) + count - 1)
            for method, count in needs.items()
        )

    def _cadence(self, mode: Mode, reservations: int) -> float:
        """Work out the seconds between one message's refreshes, if this many share the mode."""
        method, second = mode.refresh, self._budget.second
        quickest = min(_MOST_CROWDED, _QUICKEST + _CROWDING * self._crowd) * second
        is_alone = self._recent_starts <= 1 and self._crowd <= 1
        if self._now < self._budget.paused_until(method) + 60 * second:
            quickest = _AFTER_429 * second
        elif is_alone and self.free(method) > self._share(method, _KEPT_BY_A_LONE_ANSWER):
            return quickest
        # An even pace gives the least lag, so a lull saves up for the next burst.
        sharing = (
            reservations + max(self._recent_starts, _FEWEST_STARTS) * _USUAL_RESERVATIONS[mode]
        ) / 2
        return max(quickest, sharing / self._rates[mode]) if self._rates[mode] else math.inf

    def _steady_rate(self, mode: Mode) -> float:
        """Work out the most refreshes a second that never run dry, as old calls expire."""
        window = self._budget.windows[mode.refresh]
        spare = self.free(mode.refresh) - self._kept_from_refreshes(mode)
        if mode is Mode.STREAM and self.free(mode.start) <= 0:
            # No stream can start, so there is nobody to save for.
            return max(0, spare / (_USUAL_ANSWER * self._budget.second))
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

    def _reserved(self, mode: Mode) -> int:
        return self._plan.reservations[mode] + self._other_reservations[mode]

    def _has_room(self, method: str, kept: int) -> bool:
        return self._now >= self._budget.paused_until(method) and self.free(method) > kept

    def _is_channel_free(self, method: str, channel: str) -> bool:
        return method != POST or not (
            channel in self._plan.calls or self._now < self._budget.channel_free_at.get(channel, 0)
        )

    def _grant(self, request: CallRequest, method: str, mode: Mode | None = None) -> None:
        self._plan.calls[method] += 1
        if method == POST:
            self._plan.calls[request.channel] += 1
        self._plan.granted.append((request, mode))
