"""A segment's side at the agent: sends what is due, and reads the task up to its next halt."""

from dataclasses import dataclass

from bridge.a2a.errors import Dropped, LoggedOut, Unavailable
from bridge.a2a.follower import Follower, RetryDeadline
from bridge.approvals.cards import GateCards
from bridge.approvals.decision import DecisionSender
from bridge.store.tables import Turn, TurnState
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.turns.request import Requests
from bridge.turns.states import TurnStep


@dataclass(frozen=True)
class TaskReader:
    state: ThreadState
    tasks: Supervisor
    requests: Requests
    cards: GateCards
    decision: DecisionSender
    turn: Turn
    follower: Follower

    async def read(self) -> None:
        """Bring the answer up to a park or its end. Raises AgentError or NotTaken."""
        turn, answer = self.turn, self.follower.answer
        if turn.state == TurnState.QUEUED:
            await self._send()
        elif gate := self.state.gates.pending:
            if gate.card_tag in turn.posts:
                self.tasks.spawn(self.cards.show(turn))
            else:
                # The first card of a gate that was rejected at once must stand above what follows.
                await self.cards.show(turn)
            await self.decision.deliver(gate)
        if turn.segment:
            self.tasks.spawn(self.cards.show(turn))
        if not (answer.task_id or answer.messages or answer.ended):
            raise Dropped("the reply ended without a task or a message")
        await self.follower.follow()

    async def _send(self) -> None:
        """Send the turn's message once, and again only where the agent certainly did not start."""
        turn, follower = self.turn, self.follower
        deadline = RetryDeadline(follower.timing, turn.first_try_at)
        while not turn.stopped_by:
            # An edit made while the agent is out of reach changes what is sent.
            event = turn.event
            async with self.requests.request_for(turn) as request:
                while not turn.stopped_by and turn.event is event:
                    await self.state.send(turn)
                    try:
                        await follower.start(request.message, request.on_received)
                        return
                    except (Unavailable, LoggedOut) as error:
                        await self.state.advance(turn, TurnStep.TURNED_AWAY)
                        await follower.wait_to_retry(deadline, error)
