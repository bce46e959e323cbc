"""Pacers that share a ledger, and answers that ask them for calls, on the event loop's clock."""

import asyncio
import itertools
import random
from dataclasses import dataclass

from bridge.config.policy import SLACK_LIMITS
from bridge.slack.ratelimit.budget import POST, CallRequest, Mode, Rank
from bridge.slack.ratelimit.pacer import Pacer

CHANNELS = ["C0", "C1", "C2"]


def now():
    return asyncio.get_running_loop().time()


class SlowLedger:
    """Slow enough for replicas to overtake one another between reading and appending."""

    def __init__(self, entries, is_shared, dice):
        self.is_shared = is_shared
        self._entries, self._dice, self._read = entries, dice, 0

    async def read_new(self):
        new, self._read = self._entries[self._read :], len(self._entries)
        return new

    async def append(self, entry):
        await asyncio.sleep(self._dice.uniform(0.001, 0.02))
        if self._read < len(self._entries):
            return False
        self._entries.append(entry)
        self._read += 1
        return True


@dataclass(frozen=True)
class Call:
    at: float
    method: str
    channel: str


class Workspace:
    def __init__(self, seed=0, limits=None, is_shared=False):
        self.dice = random.Random(seed)
        self.limits = SLACK_LIMITS | (limits or {})
        self.calls = []
        # How long each reserved finishing call waited.
        self.finish_waits = []
        # How long a call is held up after its permit.
        self.hold_up = lambda: 0
        self._is_shared = is_shared
        self._entries = []
        self._tasks = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.crash()

    def pacer(self):
        pacer = Pacer(self.limits, 60, SlowLedger(self._entries, self._is_shared, self.dice), now)
        self.spawn(pacer.run())
        return pacer

    def spawn(self, work):
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    async def crash(self):
        """Everything stops where it is. Only the ledger is left."""
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        for outcome in await asyncio.gather(*tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome

    async def call(self, pacer, method, channel="", rank=Rank.URGENT, reservation=None):
        if granted := await pacer.take(method, channel, rank, reservation):
            await self._reach_slack(pacer, method, channel)
        return granted

    async def answer(self, pacer, seconds, channel="C0", modes=(Mode.EDIT, Mode.STREAM)):
        """Starts and refreshes as often as it may for this long, then finishes."""
        since, reservation = now(), None
        while (left := since + seconds - now()) > 0.001:
            if reservation:
                permit = pacer.ask(
                    CallRequest(Rank.REFRESH, reservation.written_at, reservation=reservation)
                )
            else:
                permit = pacer.ask(
                    CallRequest(Rank.FIRST_TEXT, since, channel=channel, modes=modes)
                )
            await asyncio.wait([permit], timeout=left)
            if permit.cancel():
                break
            method = reservation.mode.refresh if reservation else permit.result().mode.start
            reservation = reservation or permit.result()
            await self._reach_slack(pacer, method, channel)
        ended = now()
        await self.call(
            pacer,
            reservation.mode.finish if reservation else POST,
            channel,
            reservation=reservation,
        )
        if reservation:
            self.finish_waits.append(now() - ended)

    def crowd(self, pacers, count, within):
        """Answers of every length, with a card and its edit after some of them."""

        async def turn(pacer, delay, seconds, channel, modes, has_card):
            await asyncio.sleep(delay)
            await self.answer(pacer, seconds, channel, modes)
            if has_card:
                await self.call(pacer, POST, channel)
                await self.call(pacer, "chat.update")

        dice, habits = self.dice, [(Mode.EDIT,), *itertools.permutations(Mode)]
        return [
            self.spawn(
                turn(
                    dice.choice(pacers),
                    dice.uniform(0, within),
                    dice.choice([0, 0.3, 5, 15, 70]),
                    dice.choice(CHANNELS),
                    dice.choice(habits),
                    has_card=dice.random() < 0.1,
                )
            )
            for _ in range(count)
        ]

    def times(self, method, channel=None):
        return sorted(
            call.at
            for call in self.calls
            if call.method == method and channel in (None, call.channel)
        )

    def assert_within_limits(self):
        for method, limit in self.limits.items():
            assert min(gaps(self.times(method), limit), default=60) >= 60, method
        for channel in {call.channel for call in self.calls}:
            assert min(gaps(self.times(POST, channel)), default=1) >= 1, channel

    async def _reach_slack(self, pacer, method, channel):
        await asyncio.sleep(self.hold_up())
        await pacer.before_call(method, channel)
        await asyncio.sleep(self.dice.uniform(0.05, 0.15))
        self.calls.append(Call(now(), method, channel))
        pacer.note_reply(method)


def gaps(times, apart=1):
    return [later - earlier for earlier, later in zip(times, times[apart:], strict=False)]
