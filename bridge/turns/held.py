"""A thread while this process holds it, and the services that every thread shares."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Coroutine
from dataclasses import dataclass, replace
from typing import Any

import structlog

from bridge import metrics
from bridge.a2a.client import AgentClient
from bridge.config.policy import Policy
from bridge.noorle.agents import Agent, Agents
from bridge.slack import content
from bridge.slack.api import NoPlace, Refused, Slack, order
from bridge.slack.board import Board
from bridge.slack.content import Content, Place
from bridge.slack.downloads import Downloads
from bridge.slack.people import Bot, Directory
from bridge.slack.streaming import Streaming
from bridge.store.database import Database
from bridge.store.lease import Fenced, Lease, Work
from bridge.store.tables import Gate, GateState, Outcome, Turn, TurnState
from bridge.turns.routing import Reading, read

log = structlog.get_logger()

_UNDER_WAY = (TurnState.SENDING, TurnState.RUNNING, TurnState.PARKED)


@dataclass(frozen=True)
class Services:
    policy: Policy
    database: Database
    slack: Slack
    bot: Bot
    directory: Directory
    downloads: Downloads
    streaming: Streaming
    agents: Agents


class Held:
    def __init__(self, services: Services, lease: Lease, work: Work, woken: asyncio.Event) -> None:
        self.services = services
        self.policy = services.policy
        self.lease = lease
        self.thread = lease.thread
        self.place = Place(self.thread.channel, self.thread.ts)
        self.slack = replace(services.slack, before_call=self._before_slack_call)
        self.turns = {turn.id: turn for turn in work.turns}
        self.gates = work.gates
        self.stop_asked = asyncio.Event()
        self.locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.chores: set[asyncio.Task[None]] = set()
        self.lost = False
        # The turn that is being driven, and the last one whose messages we may have touched.
        self.current: Turn | None = None
        self.last_written: Turn | None = None
        self._readings: dict[str, Reading] = {}
        self._woken = woken

    @property
    def queue(self) -> list[Turn]:
        """Turns that are under way or waiting, in the order in which they run."""
        turns = [t for t in self.turns.values() if t.state in (*_UNDER_WAY, TurnState.QUEUED)]
        return sorted(
            turns, key=lambda t: (t is not self.current, t.state not in _UNDER_WAY, order(t.ts))
        )

    @property
    def gate(self) -> Gate | None:
        return next((gate for gate in self.gates if gate.state != GateState.CLOSED), None)

    @property
    def open_gate(self) -> Gate | None:
        return self.gate if self.gate and self.gate.state == GateState.OPEN else None

    @property
    def agent(self) -> Agent | None:
        return self.services.agents.by_name.get(self.thread.agent or "")

    def client(self, agent: Agent, turn: Turn) -> AgentClient:
        return replace(
            self.services.agents.client(agent, turn.author), before_call=self.lease.check
        )

    def board(self, turn: Turn) -> Board:
        return Board(
            self.slack, self.services.bot, turn.id, turn.posts, lambda: self.lease.save(turn)
        )

    def reading(self, turn: Turn) -> Reading:
        """Kept until the message is edited."""
        kept = self._readings.get(turn.id)
        if kept is None or kept.event is not turn.event:
            kept = self._readings[turn.id] = read(turn.event, self.services.bot.user_id)
        return kept

    def end(self, turn: Turn, outcome: Outcome) -> None:
        """The caller saves it. The text goes, unless Try again may need it."""
        turn.state, turn.outcome, turn.ended_at = TurnState.DONE, outcome, time.time()
        turn.bare_messages = []
        self._readings.pop(turn.id, None)
        if outcome != Outcome.DOUBTFUL:
            turn.event = {}
        metrics.TURNS.labels(outcome).inc()
        log.info("turn ended", turn=turn.id, task=turn.task_id, outcome=str(outcome))

    def chore(self, work: Coroutine[Any, Any, None]) -> None:
        """Work that nothing waits for. The thread is not released until it is done."""

        def done(task: asyncio.Task[None]) -> None:
            self.chores.discard(task)
            error = None if task.cancelled() else task.exception()
            if isinstance(error, Fenced):
                self.lost = True
            elif isinstance(error, NoPlace | Refused):
                log.info("Slack refused a side call", cause=str(error))
            elif error:
                log.error("a side task failed", exc_info=error)
            self._woken.set()

        task = asyncio.create_task(work)
        task.add_done_callback(done)
        self.chores.add(task)

    async def tell(self, person: str, text: str | Content, place: Place) -> None:
        """Say something that only this person sees."""
        said = content.notice(text) if isinstance(text, str) else text
        await self.slack.call(
            "chat.postEphemeral",
            channel=place.channel,
            thread_ts=place.thread_ts,
            user=person,
            text=said.text,
            blocks=said.blocks,
        )

    def place_for_private(self, turn: Turn) -> Place:
        # Nobody sees a private notice in a thread that has no reply yet.
        has_replies = turn.ts != self.thread.ts or any("ts" in p for p in turn.posts.values())
        return self.place if has_replies else Place(self.thread.channel, None)

    async def _before_slack_call(self) -> None:
        await self.lease.check()
        self.last_written = self.current or self.last_written
