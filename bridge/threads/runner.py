"""Advances one thread: takes in what arrives, while its turns run one after another."""

import asyncio
import time
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any

import structlog

from bridge.agents.registry import Agents
from bridge.approvals.cards import GateCards
from bridge.approvals.overview import Overview
from bridge.approvals.policy import GatePolicy
from bridge.approvals.replies import Replies
from bridge.approvals.stops import Stops
from bridge.approvals.votes import GateClicks
from bridge.approvals.watch import GateWatch
from bridge.config.policy import Policy
from bridge.logins.flows import DeviceFlows
from bridge.logins.leaving import Leaving
from bridge.logins.logouts import Logouts
from bridge.logins.waiting import LoginWaits
from bridge.slack.places import order
from bridge.slack.workspace import Workspace
from bridge.store import inbox
from bridge.store.database import Database
from bridge.store.lease import Fenced, Lease, Work
from bridge.store.tables import GateState, Signal, SignalKind, Turn, TurnState
from bridge.threads.commands import Commands
from bridge.threads.indicators import Status, StatusIndicators
from bridge.threads.intake import Intake
from bridge.threads.repair import Repair
from bridge.threads.signals import Signals
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.threads.takeovers import LastTries, Takeovers
from bridge.triggers.admission import Admission
from bridge.turns.request import Requests
from bridge.turns.runner import TurnRunner

log = structlog.get_logger()


@dataclass(frozen=True)
class Services:
    """What all threads share. The runner hands each of a thread's parts the ones that it needs."""

    policy: Policy
    database: Database
    workspace: Workspace
    agents: Agents
    flows: DeviceFlows
    logouts: Logouts
    last_tries: LastTries = field(default_factory=LastTries)


class Wakeup:
    """How the scheduler reaches a thread's runner, even before that has claimed the thread."""

    def __init__(self) -> None:
        self.event = asyncio.Event()
        self.has_arrivals = False
        self.is_draining = False

    def announce_arrival(self) -> None:
        self.has_arrivals = True
        self.event.set()


class ThreadRunner:
    def __init__(self, services: Services, wakeup: Wakeup, lease: Lease, work: Work) -> None:
        settings, workspace, agents = services.policy, services.workspace, services.agents
        link = workspace.bot.link(lease.thread.channel, lease.thread.ts)
        self._database, self._wakeup, self._found = services.database, wakeup, work.signals
        self._state = state = ThreadState(lease, work, link)
        self._tasks = tasks = Supervisor(wakeup.event.set)
        self._in_slack = in_slack = SlackThread(workspace, state, tasks)
        self._indicators = indicators = StatusIndicators(state, in_slack, tasks)
        policy = GatePolicy(settings, agents, workspace.directory)
        cards = GateCards(state, in_slack, policy)
        self._watch = watch = GateWatch(state.gates, in_slack, policy, cards)
        stops, replies = (
            Stops(state, in_slack, policy),
            Replies(state, in_slack, tasks, policy, cards),
        )
        overview = Overview(services.database, workspace, policy, services.flows)
        has_logins = bool(agents.with_personal_logins)
        self._logins = logins = LoginWaits(
            state, in_slack, tasks, services.flows, settings, has_logins
        )
        self._leaving = leaving = Leaving(state, in_slack, tasks, logins, services.logouts)
        commands = Commands(state, in_slack, indicators, policy, stops, overview, logins, leaving)
        triggers = Admission(state, in_slack, services.database, settings)
        self._intake = Intake(state, in_slack, tasks, commands, replies, triggers, settings)
        clicks = GateClicks(state, in_slack, policy)
        self._signals = Signals(state, in_slack, tasks, clicks, replies, stops, leaving)
        self._repair = Repair(state, in_slack, agents, cards, settings.steps)
        requests = Requests(state, in_slack, settings, agents)
        turns = TurnRunner(
            state, in_slack, tasks, indicators, requests, policy, cards, watch, stops, logins
        )
        is_taken_over = lease.thread.trusted_until is not None
        self._turns = Takeovers(state, turns, settings.timing, services.last_tries, is_taken_over)
        # The one task that writes answers here. It runs a turn, or repairs one.
        self._writing: asyncio.Task[None] | None = None
        self._repairs: dict[str, Signal] = {}
        self._gate_needs_tending = True

    @property
    def has_call_in_flight(self) -> bool:
        """Whether stopping now would leave a call whose outcome the next process cannot learn."""
        turn, gate = self._state.current, self._state.gates.pending
        sending = turn is not None and turn.state == TurnState.SENDING
        deciding = gate is not None and gate.state == GateState.SENDING
        return sending or deciding or self._state.lease.is_writing

    async def run(self) -> bool:
        """Work until nothing is left to do. Returns True if another replica took the thread."""
        try:
            await self._advance()
            return False
        except Fenced:
            log.warning("another replica has taken this thread over")
        finally:
            await self._stop_tasks()
        # Only the replica that lost the thread knows that it may have written there since.
        if turn := self._in_slack.last_written:
            request = Signal(thread_id=turn.thread_id, kind=SignalKind.REPAIR, target=turn.id)
            await self._database.run(inbox.store_signal, request)
        return True

    async def _advance(self) -> None:
        state, wakeup = self._state, self._wakeup
        for turn in state.in_state(TurnState.TELLING):
            self._tasks.spawn(self._in_slack.give_notice(turn))
        await self._watch.apply_todays_dialect()
        await self._take_in(self._found)
        while True:
            wakeup.event.clear()
            if self._tasks.lost_the_thread:
                raise Fenced
            if wakeup.has_arrivals:
                wakeup.has_arrivals = False
                await self._take_in(await state.read_arrivals())
                continue
            self._keep_writing()
            if self._writing or self._tasks.running or wakeup.is_draining:
                await wakeup.event.wait()
                continue
            gate = state.gates.open
            if await state.lease.release(self._watch.next_due(gate) if gate else None):
                return
            wakeup.has_arrivals = True

    async def _take_in(self, signals: list[Signal]) -> None:
        for signal in sorted(signals, key=lambda signal: signal.received_at):
            if signal.kind == SignalKind.REPAIR:
                self._repairs[signal.id] = signal
                continue
            if signal.kind not in (SignalKind.EDIT, SignalKind.DELETE):
                # A click must not overtake the "yes" that was typed before it.
                await self._intake.admit(signal.received_at)
            await self._signals.handle(signal)
        await self._intake.admit()
        self._gate_needs_tending = True

    def _keep_writing(self) -> None:
        state = self._state
        if self._writing and self._writing.done():
            written, self._writing, state.current = self._writing, None, None
            written.result()
        if not (self._writing or self._wakeup.is_draining) and (work := self._next_work()):
            self._writing = asyncio.create_task(work)
            self._writing.add_done_callback(lambda _: self._wakeup.event.set())
        self._indicators.mark_waiting(state.queue[1:])
        if not self._writing:
            self._indicators.set_status(Status.SUSPENDED if state.gates.open else Status.ACTIVE)
            if not self._tasks.running:
                state.forget_finished()
        if not self._wakeup.is_draining:
            self._logins.tend()
            self._leaving.tend()

    def _next_work(self) -> Coroutine[Any, Any, None] | None:
        if self._repairs and self._repair.may_start and not self._tasks.running:
            return self._run_repair(next(iter(self._repairs.values())))
        turn, gate = next(iter(self._state.queue), None), self._state.gates.open
        if turn is None or self._would_overtake(turn):
            return None
        if gate and not self._gate_needs_tending and self._watch.next_due(gate) > time.time():
            return None
        self._state.current, self._gate_needs_tending = turn, False
        return self._turns.run(turn)

    def _would_overtake(self, turn: Turn) -> bool:
        # After a restart, an earlier message may still be waiting for its author's look-up.
        earlier = (order(new.ts) < order(turn.ts) for new in self._state.in_state(TurnState.NEW))
        return turn.state == TurnState.QUEUED and any(earlier)

    async def _run_repair(self, request: Signal) -> None:
        await self._repair.run(request)
        del self._repairs[request.id]

    async def _stop_tasks(self) -> None:
        tasks = [*self._tasks.running, *filter(None, [self._writing])]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._state.lease.finish_writes()
