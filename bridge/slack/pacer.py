"""Hands out the workspace's calls in rounds. A round is on record before its calls are made."""

import asyncio
import contextlib
import time
import uuid
from collections import Counter
from collections.abc import Callable
from typing import Any, Protocol

from bridge.slack.budget import POST, SEATS_LAST, Budget, Mode, Plan, Rank, Seat, Want
from bridge.slack.round import Round

Permit = asyncio.Future[Seat | bool]


class Ledger(Protocol):
    is_shared: bool

    async def read_new(self) -> list[dict[str, Any]]: ...

    async def append(self, entry: dict[str, Any]) -> bool: ...


class Pacer:
    def __init__(
        self,
        limits: dict[str, int],
        minute: float,
        ledger: Ledger,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.clock = clock
        self._budget = Budget(limits, minute, uuid.uuid4().hex)
        self._tick = min(0.05, minute / 200)
        self._ledger = ledger
        self._waiting: dict[Want, Permit] = {}
        self._seats: Counter[Mode] = Counter()
        self._unshared_pauses: dict[str, float] = {}
        self._shared_seats: Counter[Mode] = Counter()
        self._shared_at = 0.0
        self._stirred = asyncio.Event()
        self._just_posted: dict[str, asyncio.Event] = {}

    def ask(self, want: Want) -> Permit:
        """Gives a seat for a start, else whether to call. Settle or cancel it to withdraw."""
        permit = self._waiting[want] = asyncio.get_running_loop().create_future()
        self._stirred.set()
        return permit

    async def take(
        self, method: str, channel: str = "", rank: Rank = Rank.URGENT, seat: Seat | None = None
    ) -> bool:
        return bool(await self.ask(Want(rank, self.clock(), method, channel, seat)))

    async def before_post(self, channel: str) -> None:
        """A slow commit can hold one permitted post up until the next is due. Keep them apart."""
        while earlier := self._just_posted.get(channel):
            await earlier.wait()
        self._just_posted[channel] = asyncio.Event()
        asyncio.get_running_loop().call_later(
            self._budget.between_posts, lambda: self._just_posted.pop(channel).set()
        )

    def release(self, seat: Seat) -> None:
        if seat.held:
            seat.held = False
            self._seats[seat.mode] -= 1
            self._stirred.set()

    def pause(self, method: str, seconds: float) -> None:
        self._unshared_pauses[method] = until = self.clock() + seconds
        self._budget.pause(method, until)
        self._stirred.set()

    def left(self) -> dict[str, int]:
        now = Round(self._budget, self._seats, self.clock())
        return {method: max(0, now.free(method)) for method in self._budget.limits}

    async def run(self) -> None:
        await self._catch_up()
        if not self._ledger.is_shared:
            self._budget.forget_other_seats()
        while True:
            self._stirred.clear()
            await self._round()
            # A crowd is served in batches: one record for many calls.
            await asyncio.sleep(self._tick * min(2, len(self._waiting) / 50))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._tick if self._waiting else SEATS_LAST / 4):
                    await self._stirred.wait()

    async def _catch_up(self) -> None:
        for entry in await self._ledger.read_new():
            self._budget.record(entry)

    async def _round(self) -> None:
        while True:
            if self._ledger.is_shared:
                await self._catch_up()
            self._waiting = {w: permit for w, permit in self._waiting.items() if not permit.done()}
            wants, now = list(self._waiting), self.clock()
            plan = Round(self._budget, self._seats, now).plan(wants)
            if not (plan.granted or self._has_news(now)) or await self._record(plan, now):
                break
            await self._catch_up()
        for want, mode in plan.granted:
            self._hand_out(want, mode, now)
        for want in wants:
            if want.rank == Rank.OPTIONAL and not self._waiting[want].done():
                self._waiting[want].set_result(False)

    def _has_news(self, now: float) -> bool:
        seats_are_news = self._seats != self._shared_seats or (
            self._seats.total() > 0 and now - self._shared_at > SEATS_LAST / 4
        )
        return bool(self._unshared_pauses) or (self._ledger.is_shared and seats_are_news)

    async def _record(self, plan: Plan, now: float) -> bool:
        pauses = dict(self._unshared_pauses)
        entry = self._budget.entry(plan, pauses, now)
        if not await self._ledger.append(entry):
            return False
        self._budget.record(entry)
        self._unshared_pauses = dict(self._unshared_pauses.items() - pauses.items())
        self._shared_seats, self._shared_at = plan.seats, now
        return True

    def _hand_out(self, want: Want, mode: Mode | None, now: float) -> None:
        permit, seat = self._waiting[want], want.seat
        if permit.done():
            # A short answer ends while its start is being recorded, and now wants to post whole.
            if (want.first_method(mode) if mode else want.method) == POST:
                del self._budget.channel_free_at[want.channel]
            return
        if mode and want.needs_seat(mode):
            seat = Seat(mode, now)
            self._seats[mode] += 1
        elif reservation := want.reservation:
            self.release(reservation)
        if seat:
            seat.written_at = now
        permit.set_result(seat if mode and seat else True)
