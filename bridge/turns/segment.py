"""One stretch of a turn: from a send, a restart or a decision up to the next park or the end."""

import asyncio
import time
from dataclasses import replace

import structlog

from bridge.a2a.answer import Answer
from bridge.a2a.errors import AgentError, Dropped
from bridge.noorle.agents import Agent
from bridge.slack import wording
from bridge.slack.api import NoPlace
from bridge.store.lease import Fenced
from bridge.store.tables import Outcome, Turn, TurnState, Verdict
from bridge.turns import endings
from bridge.turns.cancelling import cancel_task
from bridge.turns.deciding import Courier, NotTaken
from bridge.turns.display import Display
from bridge.turns.endings import Ending
from bridge.turns.follower import Follower
from bridge.turns.gate_cards import show_cards
from bridge.turns.held import Held
from bridge.turns.parking import Park, open_gate, park_in
from bridge.turns.sending import send_turn

log = structlog.get_logger()

# How long a stop waits for a task id to cancel, or for its rejection to land first.
_STOP_GRACE_SECONDS = 3


class Segment:
    def __init__(self, held: Held, turn: Turn, agent: Agent) -> None:
        self._held = held
        self._turn = turn
        self._agent = agent
        self._answer = answer = Answer(agent.dialect.is_hidden)
        for message in turn.bare_messages:
            answer.fold({"message": message})
        answer.task_id, answer.context_id = turn.task_id, held.thread.context_id
        client = held.client(agent, turn)
        self._follower = Follower(client, answer, held.policy.timing, self._changed)
        self._display = Display(held, turn, turn.segment, self._follower)
        self._last_progress = ""
        self._was_bare_reply = False
        self._stored_ids = self._ids()

    async def run(self) -> Ending | None:
        """Leaves the turn parked at a new gate, or returns its ending, already shown."""
        writing = asyncio.create_task(self._display.writer.run())
        try:
            result = await self._read_until_halt(writing)
            if isinstance(result, Ending) and result.cancels:
                result = await self._cancel(result)
            self._follower.held_up = False
            self._display.writer.finish()
            await writing
            if isinstance(result, Park):
                await self._display.close()
                await open_gate(self._held, self._turn, result, self._answer.marks())
                return None
            await self._display.close(result.notice, try_again=result.outcome == Outcome.DOUBTFUL)
            return result
        finally:
            writing.cancel()
            self._display.writer.release_seats()

    def _ids(self) -> tuple[str | None, str | None, int]:
        return self._answer.task_id, self._answer.context_id, len(self._answer.messages)

    def _changed(self) -> None:
        """Runs for every frame, so it stores only what a restart could not get back."""
        turn, answer = self._turn, self._answer
        self._display.writer.changed()
        self._last_progress = answer.progress or self._last_progress
        if (ids := self._ids()) != self._stored_ids:
            self._stored_ids, new_task = ids, answer.task_id != turn.task_id
            self._held.thread.context_id = answer.context_id
            turn.task_id, turn.bare_messages = answer.task_id, list(answer.messages)
            if new_task:
                turn.state = TurnState.RUNNING
                structlog.contextvars.bind_contextvars(task=turn.task_id)
            self._held.chore(self._held.lease.save(turn))

    async def _read_until_halt(self, writing: asyncio.Task[None]) -> Ending | Park:
        reading = asyncio.create_task(self._read())
        stopping = asyncio.create_task(self._stop_is_due())
        try:
            await asyncio.wait([reading, writing, stopping], return_when="FIRST_COMPLETED")
            if writing.done():
                if isinstance(writing.exception(), NoPlace):
                    await asyncio.wait([reading], timeout=0 if self._turn.task_id else 1)
                writing.result()
            result = reading.result() if reading.done() else None
        finally:
            reading.cancel()
            stopping.cancel()
        by = self._turn.stopped_by
        too_late = isinstance(result, Ending) and self._is_over and self._display.has_content
        if by and not too_late:
            return endings.stopped(by)
        assert result
        return result

    @property
    def _is_over(self) -> bool:
        return self._answer.ended or self._was_bare_reply

    async def _stop_is_due(self) -> None:
        while not self._turn.stopped_by:
            self._held.stop_asked.clear()
            await self._held.stop_asked.wait()
        deadline = time.monotonic() + _STOP_GRACE_SECONDS
        while self._stop_should_wait() and time.monotonic() < deadline:
            await asyncio.sleep(0.02)
        await self._follower.client.doze.catch_up()

    def _stop_should_wait(self) -> bool:
        if self._turn.state == TurnState.QUEUED:
            return False
        # After a restart, the text so far has to be fetched before it can be kept.
        no_task_yet = self._turn.state == TurnState.SENDING or not self._follower.frames
        gate = self._held.gate
        return no_task_yet or (
            gate is not None and self._answer.gate_fingerprint == gate.fingerprint
        )

    async def _read(self) -> Ending | Park:
        held, turn, answer = self._held, self._turn, self._answer
        try:
            if turn.state == TurnState.QUEUED:
                self._was_bare_reply = await send_turn(held, turn, self._agent, self._follower)
            elif turn.state == TurnState.SENDING and not answer.messages:
                return endings.in_doubt(wording.RESTARTED)
            elif gate := held.gate:
                held.chore(show_cards(held, turn))
                await Courier(held, turn, gate, self._agent, self._follower).deliver()
            if turn.marks:
                held.chore(show_cards(held, turn))
            if answer.task_id and not self._was_bare_reply:
                await self._follower.follow()
            elif not (answer.messages or answer.ended):
                raise Dropped("the reply ended without a task or a message")
            if found := park_in(answer, self._agent.dialect, self._last_progress):
                return found
        except NotTaken as refusal:
            return await self._after_refusal(str(refusal))
        except AgentError as error:
            if not self._follower.was_a_bare_reply(error):
                log.warning("the agent failed a turn", kind=type(error).__name__, cause=str(error))
                return endings.of_error(error, answer)
        except Fenced:
            raise
        except Exception:
            log.exception("a turn hit a bug")
            return Ending(Outcome.FAILED, wording.OUR_BUG, cancels=True)
        # After a gate its card is the answer, and "ask again" would invite the action twice.
        after_gate = any(gate.turn_id == turn.id for gate in held.gates)
        return endings.of_task(answer, has_content=after_gate or self._display.has_content)

    async def _after_refusal(self, why: str) -> Ending | Park:
        gate = self._held.gate
        assert gate
        if gate.verdict != Verdict.REJECT and not self._turn.stopped_by:
            return Park(gate.fingerprint, gate.kind, gate.parts, f"{why}\n{wording.ASKED_AGAIN}")
        # Should we crash before the cancel, the gate must still be there to cancel it.
        gate.remark = why
        return Ending(Outcome.STOPPED, wording.CANCELLED_INSTEAD, cancels=True)

    async def _cancel(self, ending: Ending) -> Ending:
        """Cancel the task, and correct the notice if that did not work."""
        turn = self._turn
        if turn.state == TurnState.QUEUED or self._is_over:
            return ending
        if turn.task_id and await cancel_task(self._held, turn, self._agent):
            return ending
        lead = "" if ending.notice == wording.CANCELLED_INSTEAD else f"{ending.notice}\n"
        return replace(ending, notice=lead + wording.STILL_RUNNING)
