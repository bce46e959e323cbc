"""Advances one thread: takes in what arrives, while its turns run one after another."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import structlog

from bridge.slack import wording
from bridge.slack.api import order
from bridge.store import inbox
from bridge.store.lease import Fenced, Lease, Work
from bridge.store.tables import GateState, Signal, SignalKind, TurnState
from bridge.turns import clicks, intake
from bridge.turns.gate_watch import next_due
from bridge.turns.held import Held, Services
from bridge.turns.repair import repair
from bridge.turns.signs import Signs
from bridge.turns.turn import drive

log = structlog.get_logger()

_HANDLERS: dict[SignalKind, Callable[[Held, Signal], Awaitable[None]]] = {
    SignalKind.APPROVE: clicks.on_gate_click,
    SignalKind.REJECT: clicks.on_gate_click,
    SignalKind.SIGNED_IN: clicks.on_gate_click,
    SignalKind.INSTRUCTIONS: clicks.on_gate_click,
    SignalKind.TRY_AGAIN: clicks.on_try_again,
    SignalKind.STOP: intake.on_stop_button,
    SignalKind.EDIT: intake.on_edit,
    SignalKind.DELETE: intake.on_deletion,
}


class Runner:
    def __init__(self, services: Services, thread_id: str) -> None:
        self.draining = False
        self._services = services
        self._thread_id = thread_id
        self._woken = asyncio.Event()
        self.has_arrivals = False
        self._held: Held | None = None
        self._driving: asyncio.Task[None] | None = None
        self._repairs: dict[str, Signal] = {}

    @property
    def has_no_way_back(self) -> bool:
        """Whether stopping now would leave a call whose outcome the next process cannot learn."""
        held = self._held
        if held is None or held.current is None:
            return False
        deciding = held.gate is not None and held.gate.state == GateState.SENDING
        return deciding or held.current.state == TurnState.SENDING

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
            tasks = [*held.chores, *filter(None, [self._driving])]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await lease.settled()
        if turn := held.last_written:
            signal = Signal(thread_id=self._thread_id, kind=SignalKind.REPAIR, target=turn.id)
            await self._services.database.run(inbox.store_signal, signal)
        return True

    async def _advance(self, held: Held, work: Work) -> None:
        signs = Signs(held)
        for turn in work.turns:
            if turn.state == TurnState.TELLING:
                held.chore(intake.give_notice(held, turn))
        await self._take_in(held, work)
        gate_needs_tending = True
        while True:
            self._woken.clear()
            if held.lost:
                raise Fenced
            if self.has_arrivals:
                self.has_arrivals = False
                await self._take_in(held, await held.lease.arrivals())
                gate_needs_tending = True
                continue
            if self._driving and self._driving.done():
                driven, self._driving, held.current = self._driving, None, None
                driven.result()
            if not self._driving and self._may_repair(held):
                self._driving = self._start(self._repair(held))
                continue
            queue = held.queue
            has_work = queue and (gate_needs_tending or not held.open_gate)
            if has_work and not (self._driving or self.draining):
                held.current, gate_needs_tending = queue[0], False
                self._driving = self._start(drive(held, queue[0], signs))
            signs.mark_waiting(queue[1:])
            if not self._driving:
                signs.set_status("suspended" if held.open_gate else "active")
                self._forget_finished(held)
            if self._driving or held.chores or self.draining:
                await self._woken.wait()
            elif await held.lease.release(next_due(held, g) if (g := held.open_gate) else None):
                return
            else:
                self.has_arrivals = True

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        task.add_done_callback(lambda _: self._woken.set())
        return task

    async def _take_in(self, held: Held, work: Work) -> None:
        for turn in work.turns:
            held.turns.setdefault(turn.id, turn)
        # A click must not overtake the "yes" that was typed before it.
        for signal in sorted(work.signals, key=lambda signal: signal.received_at):
            if signal.kind not in (SignalKind.EDIT, SignalKind.DELETE):
                await self._admit_new(held, signal.received_at)
            await self._handle(held, signal)
        await self._admit_new(held, math.inf)

    async def _admit_new(self, held: Held, before: float) -> None:
        new = [
            t for t in held.turns.values() if t.state == TurnState.NEW and t.received_at < before
        ]
        for turn in sorted(new, key=lambda turn: order(turn.ts)):
            try:
                await intake.admit(held, turn)
            except Fenced:
                raise
            except Exception:
                log.exception("a message hit a bug", turn=turn.id)
                await intake.answer(held, turn, wording.OUR_BUG_UNSENT)
            # One that starts at once is saved by its start.
            if turn.state == TurnState.QUEUED and len(held.queue) > 1:
                await held.lease.save(turn)

    async def _handle(self, held: Held, signal: Signal) -> None:
        if signal.kind == SignalKind.REPAIR:
            self._repairs[signal.id] = signal
            return
        try:
            await _HANDLERS[signal.kind](held, signal)
        except Fenced:
            raise
        except Exception:
            log.exception("a click or an edit hit a bug", kind=str(signal.kind))
            await held.lease.save(handled=signal)
            if signal.author:
                held.chore(held.tell(signal.author, wording.OUR_BUG_UNSENT, held.place))

    def _may_repair(self, held: Held) -> bool:
        # A turn that is half written is finished first, so that its own messages are all known.
        half_written = [t for t in held.queue[:1] if t.posts and not held.open_gate]
        return bool(self._repairs) and not half_written and not held.chores

    async def _repair(self, held: Held) -> None:
        signal = next(iter(self._repairs.values()))
        try:
            if turn := held.turns.get(signal.target) or await held.lease.turn(signal.target):
                await repair(held, turn)
        except Fenced:
            raise
        except Exception:
            log.exception("a repair failed", turn=signal.target)
        await held.lease.save(handled=signal)
        self._repairs.pop(signal.id)

    @staticmethod
    def _forget_finished(held: Held) -> None:
        if not held.chores:
            held.turns = {key: t for key, t in held.turns.items() if t.state != TurnState.DONE}
            held.gates = [gate for gate in held.gates if gate.turn_id in held.turns]
