"""Hands out the workspace's calls in rounds. A round is on record before its calls are made."""

import asyncio
import contextlib
import time
import uuid
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, Protocol

import structlog

from bridge.slack.ratelimit.bookings import Bookings
from bridge.slack.ratelimit.budget import (
    POST,
    RESERVATIONS_LAST,
    Budget,
    CallRequest,
    FinishReservation,
    Mode,
    Plan,
    Rank,
)
from bridge.slack.ratelimit.health import Health
from bridge.slack.ratelimit.round import Round

log = structlog.get_logger()

Permit = asyncio.Future[FinishReservation | bool]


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
        self.minute = minute
        self._budget = Budget(limits, minute, uuid.uuid4().hex)
        self.second = self._budget.second
        self._tick = min(0.05, minute / 200)
        self._ledger = ledger
        self._waiting: dict[CallRequest, Permit] = {}
        self._reservations: Counter[Mode] = Counter()
        self._unshared_pauses: dict[str, float] = {}
        self._shared_reservations: Counter[Mode] = Counter()
        self._shared_at = 0.0
        self._has_work = asyncio.Event()
        self._just_posted: dict[str, asyncio.Event] = {}
        self._health = Health(self.second)
        self._bookings = Bookings(self._budget.counted_for)
        self._unspent: list[tuple[str, float]] = []
        self._probing: asyncio.Task[None] | None = None

    def ask(self, request: CallRequest) -> Permit:
        """Queue a request. Its permit gives a reservation for a start, else whether to call.

        To withdraw the request, settle or cancel the permit.
        """
        permit = self._waiting[request] = asyncio.get_running_loop().create_future()
        self._has_work.set()
        return permit

    async def take(
        self,
        method: str,
        channel: str = "",
        rank: Rank = Rank.URGENT,
        reservation: FinishReservation | None = None,
        *,
        gives_up: bool = False,
    ) -> bool:
        request = CallRequest(rank, self.clock(), method, channel, reservation, gives_up=gives_up)
        return bool(await self.ask(request))

    async def before_call(
        self, method: str, channel: str = "", check: Callable[[], Awaitable[None]] | None = None
    ) -> float:
        """Wait until a permitted call may leave, with `check` just passed. Give its booking's time.

        A slow commit or a freeze can hold a call up after its permit. Slack counts it when it
        comes, so it is then booked again.
        """
        channel = channel if method == POST else ""
        leeway = self._budget.leeway(shares_a_channel=bool(channel) and self._ledger.is_shared)
        booked_at = self._bookings.claim(method, channel)
        while True:
            if check:
                await check()
            if earlier := self._just_posted.get(channel):
                await earlier.wait()
            elif (now := self.clock()) > booked_at + leeway:
                again = CallRequest(
                    Rank.URGENT, now, method, channel, person="", booked_at=booked_at
                )
                await self.ask(again)
                # Where booking itself takes too long, the call must still get out.
                booked_at, leeway = self._bookings.claim(method, channel), 2 * leeway
            else:
                break
        if channel:
            self._just_posted[channel] = asyncio.Event()
            asyncio.get_running_loop().call_later(
                self._budget.between_posts, lambda: self._just_posted.pop(channel).set()
            )
        return booked_at

    def release(self, reservation: FinishReservation) -> None:
        if reservation.held:
            reservation.held = False
            self._reservations[reservation.mode] -= 1
            self._has_work.set()

    def pause(self, method: str, seconds: float) -> None:
        self._unshared_pauses[method] = until = self.clock() + seconds
        self._budget.pause(method, until)
        self._has_work.set()

    def note_reply(self, method: str) -> None:
        self._health.note_reply(method, self.clock())

    def note_failure(self, method: str, probe: Callable[[], Awaitable[bool]]) -> None:
        """After a few in a row, hold every call back until `probe` finds that Slack answers."""
        self._health.note_failure(method)
        if self._health.is_down and (self._probing is None or self._probing.done()):
            self._probing = asyncio.create_task(self._probe(probe))

    def give_back(self, method: str, booked_at: float) -> None:
        """Return a call that Slack turned away before counting it."""
        self._unspent.append((method, booked_at))
        self._has_work.set()

    async def until_slack_is_up(self, seconds: float) -> None:
        if self._probing and self._health.is_down:
            await asyncio.wait([self._probing], timeout=seconds)

    def left(self) -> dict[str, int]:
        now = Round(self._budget, self._reservations, self.clock())
        return {method: max(0, now.free(method)) for method in self._budget.limits}

    async def run(self) -> None:
        await self._catch_up()
        if not self._ledger.is_shared:
            self._budget.forget_other_reservations()
        try:
            await self._serve()
        finally:
            if self._probing:
                self._probing.cancel()

    async def _probe(self, probe: Callable[[], Awaitable[bool]]) -> None:
        log.warning("Slack is failing, so calls wait until it answers")
        while self._health.is_down and not await probe():
            await asyncio.sleep(self.second / 2)
        self.note_reply("")
        log.info("Slack answers again")

    async def _serve(self) -> None:
        while True:
            self._has_work.clear()
            await self._round()
            # A crowd is served in batches: one record for many calls.
            await asyncio.sleep(self._tick * min(2, len(self._waiting) / 50))
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._tick if self._waiting else RESERVATIONS_LAST / 4):
                    await self._has_work.wait()

    async def _catch_up(self) -> None:
        for entry in await self._ledger.read_new():
            self._budget.record(entry)

    async def _round(self) -> None:
        while True:
            if self._ledger.is_shared:
                await self._catch_up()
            self._waiting = {r: permit for r, permit in self._waiting.items() if not permit.done()}
            requests, now = list(self._waiting), self.clock()
            is_down = self._health.is_down
            # A late call was allowed while Slack was up, and its caller may not be one to wait.
            allowed = [r for r in requests if not is_down or r.booked_at is not None]
            plan = self._plan(allowed, now)
            if not (plan.granted or self._has_news(now)) or await self._record(plan, now):
                break
            await self._catch_up()
        self._health.note_calls(plan, now)
        for request, mode in plan.granted:
            self._hand_out(request, mode, now)
        for request in requests:
            is_denied = request.rank == Rank.OPTIONAL or (is_down and request.gives_up)
            if is_denied and not self._waiting[request].done():
                self._waiting[request].set_result(False)

    def _plan(self, requests: list[CallRequest], now: float) -> Plan:
        """Plan a round, with no more calls than Slack's latest replies give grounds for."""
        plan = Round(self._budget, self._reservations, now).plan(requests)
        calls, worth_risking = Counter[str](), []
        for request, mode in plan.granted:
            is_new = request.booked_at is None
            calls[method := request.method_in(mode)] += is_new
            # An optional call cannot wait for the next round, and leaves no doubt to settle.
            is_optional = request.rank == Rank.OPTIONAL
            if is_optional or not is_new or calls[method] <= self._health.allowance(method, now):
                worth_risking.append(request)
        if len(worth_risking) == len(plan.granted):
            return plan
        return Round(self._budget, self._reservations, now).plan(worth_risking)

    def _has_news(self, now: float) -> bool:
        reservations_are_news = self._reservations != self._shared_reservations or (
            self._reservations.total() > 0 and now - self._shared_at > RESERVATIONS_LAST / 4
        )
        has_corrections = bool(self._unshared_pauses or self._unspent)
        return has_corrections or (self._ledger.is_shared and reservations_are_news)

    async def _record(self, plan: Plan, now: float) -> bool:
        pauses, unspent = dict(self._unshared_pauses), self._unspent.copy()
        entry = self._budget.entry(plan, pauses, unspent, now)
        if not await self._ledger.append(entry):
            return False
        self._budget.record(entry)
        self._unshared_pauses = dict(self._unshared_pauses.items() - pauses.items())
        del self._unspent[: len(unspent)]
        self._shared_reservations, self._shared_at = plan.reservations, now
        return True

    def _hand_out(self, request: CallRequest, mode: Mode | None, now: float) -> None:
        permit, reservation = self._waiting[request], request.reservation
        method = request.method_in(mode)
        if permit.done():
            # A short answer ends while its start is being recorded, and now wants to post whole.
            if method == POST:
                del self._budget.channel_free_at[request.channel]
            return
        self._bookings.add(method, request.channel if method == POST else "", now)
        if request.person:
            self._budget.shares.add(request.share, now)
        if mode and request.needs_reservation(mode):
            reservation = FinishReservation(mode, now)
            self._reservations[mode] += 1
        elif request.finishes:
            self.release(request.finishes)
        if reservation:
            reservation.written_at = now
        permit.set_result(reservation if mode and reservation else True)
