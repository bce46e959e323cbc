"""Undoes a call that a frozen replica had under way, and that landed after we took over."""

import asyncio
import time
from dataclasses import dataclass

import structlog

from bridge.a2a.errors import AgentError
from bridge.agents.registry import Agents
from bridge.approvals.cards import GateCards
from bridge.backoff import time_to_land
from bridge.store.lease import Fenced
from bridge.store.tables import Signal, Turn, TurnState
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.turns.display import Display

log = structlog.get_logger()


@dataclass(frozen=True)
class Repair:
    state: ThreadState
    in_slack: SlackThread
    agents: Agents
    cards: GateCards
    steps: str

    @property
    def may_start(self) -> bool:
        # A turn that is half written is finished first, so that its own messages are all known.
        return bool(self.state.gates.open) or not any(t.posts for t in self.state.queue[:1])

    async def run(self, request: Signal) -> None:
        """Rewrite the turn that the request names. Nothing else may write in the thread."""
        # The call that it is about may still be on its way.
        landing = time_to_land(self.in_slack.slack.retry)
        await asyncio.sleep(min(landing, request.received_at + landing - time.time()))
        try:
            if turn := await self.state.find(request.target):
                await self._rewrite(turn)
        except Fenced:
            raise
        except Exception:
            log.exception("a repair failed", turn=request.target)
        await self.state.lease.save(handled=request)

    async def _rewrite(self, turn: Turn) -> None:
        messages = self.in_slack.messages(turn)
        for place in {self.in_slack.place, *messages.places()}:
            await messages.remove_strays(place, turn.received_at)
        if not (turn.task_id and (agent := self.agents.by_name.get(self.state.thread.agent or ""))):
            return
        await self.state.load_conversation(turn)
        follower = self.agents.follower(
            agent,
            turn.asker,
            turn.task_id,
            self.state.lease.check,
            account=self.state.account_of(turn),
        )
        try:
            await follower.refresh()
        except AgentError as error:
            log.warning("cannot fetch the text to repair", cause=str(error))
            return
        messages.forget_contents()
        for segment in range(turn.segment + (turn.state == TurnState.DONE)):
            label = self.agents.label(agent)
            display = Display(self.in_slack, turn, segment, follower, label, self.steps)
            display.finish()
            await display.writer.run()
        await self.state.gates.load(turn)
        await self.cards.show(turn)
        await messages.save()
