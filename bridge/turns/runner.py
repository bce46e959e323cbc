"""Advances one thread: takes in what arrives, while its turns run one after another."""

import asyncio
import time
from collections.abc import Coroutine
from typing import Any

import structlog

from bridge.slack.api import order
from bridge.store.lease import Fenced, Lease, Work
from bridge.store.tables import GateState, Signal, Turn, TurnState
from bridge.turns.arrivals import take_in
from bridge.turns.gate_watch import next_due
from bridge.turns.held import Held, Services
from bridge.turns.notices import give_notice
from bridge.turns.repair import ask_for_repair, may_repair, repair
from bridge.turns.signs import Signs
from bridge.turns.turn import drive

log = structlog.get_logger()


class Runner:
    def __init__(self, services: Services, thread_id: str) -> None:
        self.draining = False
        self.has_arrivals = False
        self._services = services
        self._thread_id = thread_id
        self._woken = asyncio.Event()
        self._held: Held | None = None
        # The one task that writes answers here: it drives a turn, or repairs one.
        self._writing: asyncio.Task[None] | None = None
        self._repairs: dict[str, Signal] = {}
        self._gate_needs_tending = True

    @property
    def has_no_way_back(self) -> bool:
        """Whether stopping now would leave a call whose outcome the next process cannot learn."""
        if (held := self._held) is None:
            return False
        sending = held.current is not None and held.current.state == TurnState.SENDING
        deciding = held.gate is not None and held.gate.state == GateState.SENDING
        return sending or deciding or held.lease.is_writing

    def poke(self) -> None:
        self.has_arrivals = True
        self._woken.set()

    async def run(self) -> bool:
        """Until there is nothing to do. True if the thread was lost and must be woken again."""
        structlog.contextvars.clear_contextvars()
        structlog.contextvars.bind_contextvars(thread=self._thread_id)
        trust = self._services.policy.timing.takeover / 2
        lease, work = await Lease.claim(self._services.database, self._thread_id, trust)
        self._held = held = Held(self._services, lease, work, self._woken)
        try:
            await self._advance(held, work)
            return False
        except Fenced:
            log.warning("another replica has taken this thread over")
        finally:
            await self._stop_tasks(held)
        await ask_for_repair(held)
        return True

    async def _advance(self, held: Held, work: Work) -> None:
        signs = Signs(held)
        for turn in work.turns:
            if turn.state == TurnState.TELLING:
                held.chore(give_notice(held, turn))
        await self._take_in(held, work)
        while True:
            self._woken.clear()
            if held.lost:
                raise Fenced
            if self.has_arrivals:
                self.has_arrivals = False
                await self._take_in(held, await held.lease.arrivals())
                continue
            self._keep_writing(held, signs)
            if self._writing or held.chores or self.draining:
                await self._woken.wait()
                continue
            gate = held.open_gate
            if await held.lease.release(next_due(held, gate) if gate else None):
                return
            self.has_arrivals = True

    async def _take_in(self, held: Held, work: Work) -> None:
        self._repairs |= {request.id: request for request in await take_in(held, work)}
        self._gate_needs_tending = True

    def _keep_writing(self, held: Held, signs: Signs) -> None:
        if self._writing and self._writing.done():
            written, self._writing, held.current = self._writing, None, None
            written.result()
        if not (self._writing or self.draining) and (work := self._next_work(held, signs)):
            self._writing = asyncio.create_task(work)
            self._writing.add_done_callback(lambda _: self._woken.set())
        signs.mark_waiting(held.queue[1:])
        if not self._writing:
            signs.set_status("suspended" if held.open_gate else "active")
            _forget_finished(held)

    def _next_work(self, held: Held, signs: Signs) -> Coroutine[Any, Any, None] | None:
        if self._repairs and may_repair(held):
            return self._repair(held, next(iter(self._repairs.values())))
        turn = next(iter(held.queue), None)
        if turn is None or _would_overtake(held, turn):
            return None
        gate = held.open_gate
        if gate and not self._gate_needs_tending and next_due(held, gate) > time.time():
            return None
        held.current, self._gate_needs_tending = turn, False
        return drive(held, turn, signs)

    async def _repair(self, held: Held, request: Signal) -> None:
        await repair(held, request)
        del self._repairs[request.id]

    async def _stop_tasks(self, held: Held) -> None:
        tasks = [*held.chores, *filter(None, [self._writing])]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await held.lease.settled()


def _would_overtake(held: Held, turn: Turn) -> bool:
    """After a restart, an earlier message may still be waiting for its author's look-up."""
    return turn.state == TurnState.QUEUED and any(
        other.state == TurnState.NEW and order(other.ts) < order(turn.ts)
        for other in held.turns.values()
    )


def _forget_finished(held: Held) -> None:
    if not held.chores:
        held.turns = {key: t for key, t in held.turns.items() if t.state != TurnState.DONE}
        held.gates = [gate for gate in held.gates if gate.turn_id in held.turns]
