"""One stretch of a turn, from a send, a restart or a decision up to the next park or the end.

Its reader and its writer run side by side, until the task halts or somebody says `stop`.
"""

import asyncio
import time
from dataclasses import dataclass, replace

import structlog

from bridge.a2a.errors import AgentError, LoggedOut
from bridge.a2a.follower import Follower
from bridge.agents.dialects import Dialects
from bridge.approvals.decision import NotTaken, Reopened, ReplyRefused
from bridge.approvals.parks import Park, park_in
from bridge.slack import wording
from bridge.slack.api import ChannelUnavailable
from bridge.store.lease import Fenced
from bridge.store.tables import Outcome, Turn, TurnState, Verdict
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.turns import endings
from bridge.turns.display import Display
from bridge.turns.endings import Ending
from bridge.turns.reader import TaskReader

log = structlog.get_logger()

# How long a stop waits for a task id to cancel, or for its rejection to land first.
_STOP_GRACE_SECONDS = 3
# After this many gates in a row that the bridge itself had to reject, the task is cancelled.
_MOST_REFUSALS = 3


@dataclass(frozen=True)
class Segment:
    state: ThreadState
    tasks: Supervisor
    turn: Turn
    dialects: Dialects
    follower: Follower
    reader: TaskReader
    display: Display

    async def run(self) -> Ending | Park | None:
        """Show the answer up to its halt, and return that. It is None if the gate is open again."""
        self.follower.answer.restore(self._context_id, self.turn.bare_messages)
        self.follower.on_change = self._on_change
        writing = asyncio.create_task(self.display.writer.run())
        try:
            halt = await self._read_or_stop(writing)
            if isinstance(halt, Ending) and halt.cancels:
                halt = await self._cancel(halt)
            self.follower.is_out_of_reach = False
            self.display.finish(
                cut_short=not self.follower.has_halted and not self.follower.is_over
            )
            await writing
            files = await self.display.post_files(lambda: self.state.until_stopped(self.turn))
            if files.left and isinstance(halt, Ending) and halt.outcome == Outcome.COMPLETED:
                halt = self._stopped()
            await self.display.close(halt if isinstance(halt, Ending) else None, files)
            return halt
        finally:
            writing.cancel()
            self.display.writer.release_reservations()
            self.follower.answer.drop_files()

    @property
    def _context_id(self) -> str | None:
        return self.state.conversation_of(self.turn).context_id

    def _on_change(self) -> None:
        self.display.changed()
        turn, answer = self.turn, self.follower.answer
        stored = turn.task_id, self._context_id, len(turn.bare_messages)
        if (answer.task_id, answer.context_id, len(answer.messages)) != stored:
            structlog.contextvars.bind_contextvars(task=answer.task_id)
            self.tasks.spawn(self.state.note_task(turn, answer))

    async def _read_or_stop(self, writing: asyncio.Task[None]) -> Ending | Park | None:
        reading = asyncio.create_task(self._read())
        stopping = asyncio.create_task(self._until_a_stop_is_due())
        try:
            await asyncio.wait([reading, writing, stopping], return_when="FIRST_COMPLETED")
            if writing.done():
                if isinstance(writing.exception(), ChannelUnavailable):
                    # The task can be cancelled only once the agent has named it.
                    await asyncio.wait([reading], timeout=0 if self.turn.task_id else 1)
                writing.result()
            halt = reading.result() if reading.done() else None
        finally:
            reading.cancel()
            stopping.cancel()
        too_late = isinstance(halt, Ending) and self.follower.is_over and self.display.has_content
        if self.turn.stopped_by and not too_late:
            await self.reader.decision.close_if_taken()
            return self._stopped()
        return halt

    def _stopped(self) -> Ending:
        assert self.turn.stopped_by
        was_approved = any(gate.was_approved for gate in self.state.gates.of(self.turn))
        return endings.stopped(self.turn.stopped_by, was_approved=was_approved)

    async def _read(self) -> Ending | Park | None:
        answer = self.follower.answer
        if self.turn.state == TurnState.SENDING and not answer.messages:
            return endings.in_doubt(wording.RESTARTED)
        try:
            await self.reader.read()
            if park := park_in(answer, self.dialects, self.display.since):
                return self._unless_it_keeps_asking(await self._as_snapshots_show_it(park))
        except Reopened:
            return None
        except ReplyRefused as refusal:
            return self._after_refused_reply(str(refusal))
        except NotTaken as refusal:
            return self._after_refusal(str(refusal))
        except AgentError as error:
            if isinstance(error, LoggedOut) and self.turn.state == TurnState.QUEUED:
                return Ending(Outcome.UNSENT, waits_for_login=True)
            if not self.follower.ended_on_a_message(error):
                log.warning("the agent failed a turn", kind=type(error).__name__, cause=str(error))
                return endings.of_error(error, answer, has_own_login=self.turn.has_own_login)
        except Fenced:
            raise
        except Exception:
            log.exception("a turn hit a bug")
            return Ending(Outcome.FAILED, wording.OUR_BUG, cancels=True)
        # After a gate its card is the answer, and "ask again" would invite the action twice.
        after_gate = bool(self.state.gates.of(self.turn))
        has_content = after_gate or self.display.has_content
        return endings.of_task(answer, has_content=has_content, has_gaps=self.display.has_gaps)

    async def _as_snapshots_show_it(self, park: Park) -> Park:
        """Give a park that has no message the fingerprint by which it will be known later.

        Only its timestamp identifies it, and a stream may give another one than a snapshot does.
        """
        if self.follower.answer.status_message:
            return park
        try:
            now = await self.follower.probe()
        except AgentError as error:
            log.warning("cannot look up a task that has just parked", cause=str(error))
            return park
        is_the_same = now.gate_fingerprint and not now.status_message
        return replace(park, fingerprint=now.gate_fingerprint or "") if is_the_same else park

    def _after_refused_reply(self, why: str) -> Ending:
        gate = self.state.gates.pending
        assert gate
        # What is typed at a sign-in is not kept, and must not become a message.
        # Nor may an approver's reply, since they need not be among those who may ask.
        goes_on = bool(gate.asker) and {"turn_id", "text"} <= gate.reply.keys()
        self.state.gates.note_refusal(gate, f"{why} {wording.REPLY_GOES_ALONE * goes_on}".strip())
        after = wording.CANCELLED_SO_ASK_AGAIN if gate.asker else wording.CANCELLED_INSTEAD
        after = "" if goes_on else after
        return Ending(Outcome.STOPPED, cancels=True, if_cancelled=after, passes_reply_on=goes_on)

    def _unless_it_keeps_asking(self, park: Park) -> Ending | Park:
        last = self.state.gates.of(self.turn)[-_MOST_REFUSALS:]
        if sum(g.verdict == Verdict.REJECT and not g.decided_by for g in last) < _MOST_REFUSALS:
            return park
        cancelled = wording.CANCELLED_INSTEAD
        return Ending(Outcome.STOPPED, wording.KEEPS_ASKING, cancels=True, if_cancelled=cancelled)

    def _after_refusal(self, why: str) -> Ending | Park:
        gate = self.state.gates.pending
        assert gate
        if gate.verdict != Verdict.REJECT and not self.turn.stopped_by:
            return Park(gate.fingerprint, gate.kind, gate.parts, f"{why}\n{wording.ASKED_AGAIN}")
        self.state.gates.note_refusal(gate, why)
        return Ending(Outcome.STOPPED, cancels=True, if_cancelled=wording.CANCELLED_INSTEAD)

    async def _until_a_stop_is_due(self) -> None:
        await self.state.until_stopped(self.turn)
        deadline = time.monotonic() + _STOP_GRACE_SECONDS
        while self._stop_should_wait() and time.monotonic() < deadline:
            await asyncio.sleep(0.02)

    def _stop_should_wait(self) -> bool:
        if self.turn.state == TurnState.QUEUED:
            return False
        # After a restart, the text so far has to be fetched before it can be kept.
        no_task_yet = self.turn.state == TurnState.SENDING or not self.follower.frames
        gate, parked_at = self.state.gates.pending, self.follower.answer.gate_fingerprint
        return no_task_yet or (gate is not None and parked_at == gate.fingerprint)

    async def _cancel(self, ending: Ending) -> Ending:
        """Cancel the task, and add to the notice whether that worked."""
        nothing_runs = self.turn.state == TurnState.QUEUED or self.follower.is_over
        is_cancelled = nothing_runs or (self.turn.task_id and await self.follower.cancel())
        result = ending.if_cancelled if is_cancelled else wording.STILL_RUNNING
        return replace(ending, notice="\n".join(filter(None, [ending.notice, result])))
