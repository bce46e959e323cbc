"""A held thread's rows. Only this class and its `gates` change them, and they save them.

The exception is `turn.posts`, which `TurnMessages` keeps and saves around each call to Slack.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Coroutine
from typing import Any

import structlog

from bridge import metrics
from bridge.a2a.answer import Answer
from bridge.approvals.gates import ThreadGates
from bridge.slack.places import order
from bridge.store.lease import Lease, Work
from bridge.store.login_tables import Conversation
from bridge.store.tables import (
    UNDER_WAY,
    WAITING,
    Audience,
    Gate,
    Outcome,
    Reply,
    Signal,
    Thread,
    Turn,
    TurnState,
    Usage,
)
from bridge.turns.missed import Missed
from bridge.turns.states import TurnStep, move

log = structlog.get_logger()

# History holds no more than 50 replies.
_MOST_REMEMBERED = 200


class ThreadState:
    def __init__(self, lease: Lease, work: Work, link: str) -> None:
        self.lease = lease
        self.thread = lease.thread
        self.turns = {turn.id: turn for turn in work.turns}
        self.gates = ThreadGates(lease, work.gates, link)
        # The turn that is being run.
        self.current: Turn | None = None
        self._stop_asked = asyncio.Event()
        self._unsaved: set[str] = set()
        # Each asker's own context, as it was read for their latest personal turn.
        self._conversations: dict[str, Conversation] = {}

    @property
    def queue(self) -> list[Turn]:
        """The turns that are under way or waiting, in the order in which they run."""
        turns = self.in_state(*UNDER_WAY) + self.in_state(TurnState.QUEUED)
        return sorted(turns, key=lambda turn: turn is not self.current)

    def is_running(self, turn: Turn) -> bool:
        """Tell the current turn, unless it has just stood aside to wait for a login."""
        return turn is self.current and turn.state != TurnState.LOGGING_IN

    def in_state(self, *states: TurnState) -> list[Turn]:
        """List the turns in these states, in the order in which they were written."""
        turns = [turn for turn in self.turns.values() if turn.state in states]
        return sorted(turns, key=lambda turn: order(turn.ts))

    async def find(self, turn_id: str) -> Turn | None:
        return self.turns.get(turn_id) or await self.lease.turn(turn_id)

    async def read_arrivals(self) -> list[Signal]:
        """Add the messages that have been stored since, and return the waiting signals."""
        arrived = await self.lease.arrivals()
        for turn in arrived.turns:
            self.turns.setdefault(turn.id, turn)
        return arrived.signals

    def conversation_of(self, turn: Turn) -> Thread | Conversation:
        """Give the row with the context that the running turn goes to."""
        return self._conversations[turn.asker] if turn.is_personal else self.thread

    def account_of(self, turn: Turn) -> str | None:
        """Give the key of the account that the running turn goes under, if it is the asker's."""
        return self._conversations[turn.asker].account if turn.has_own_login else None

    async def load_conversation(self, turn: Turn, account: str | None = None) -> None:
        """Read a personal turn's context. With an account, replace one that no longer holds."""
        if not turn.is_personal:
            return
        row, after = await self.lease.conversation(turn.asker), self.thread.seen_ts
        if row is None or (
            account is not None and (row.account, row.began_after) != (account, after)
        ):
            row = Conversation(
                thread_id=turn.thread_id,
                person=turn.asker,
                account=account or "",
                began_after=after,
                seen_ts=after,
            )
        self._conversations[turn.asker] = row

    def forget_finished(self) -> None:
        self.turns = {key: t for key, t in self.turns.items() if t.state != TurnState.DONE}
        self.gates.all = [gate for gate in self.gates.all if gate.turn_id in self.turns]

    async def until_stopped(self, turn: Turn) -> None:
        while not turn.stopped_by:
            self._stop_asked.clear()
            await self._stop_asked.wait()

    # These change the thread's own row, which is stored with the next save of anything.

    def use_agent(self, name: str) -> None:
        self.thread.agent = name

    def set_muted(self, muted: bool) -> None:
        self.thread.muted = muted

    def start_afresh(self, ts: str) -> None:
        self.thread.agent, self.thread.context_id, self.thread.seen_ts = None, None, ts

    def note_seen(self, turn: Turn, missed: Missed) -> None:
        """Note that the turn's context has now been told what it had missed."""
        conversation = self.conversation_of(turn)
        conversation.seen_ts = max(conversation.seen_ts or "0", missed.seen_ts, key=order)
        if isinstance(conversation, Conversation):
            conversation.skipped = missed.skipped
            conversation.answers_seen_ts = missed.answers_seen_ts

    def note_first_text(self, turn: Turn) -> None:
        """Note that Slack shows the answer's beginning. The turn's next save stores that."""
        turn.first_text_at = time.time()
        metrics.FIRST_TEXT.observe(turn.first_text_at - turn.received_at)

    # These change a turn, and save it.

    async def advance(self, turn: Turn, step: TurnStep) -> None:
        move(turn, step)
        await self.lease.save(turn)

    async def send(self, turn: Turn) -> None:
        """Store that the agent may have the turn from now on."""
        move(turn, TurnStep.SEND)
        turn.first_try_at = turn.first_try_at or time.time()
        for own in self._own_context(turn):
            own.sent = list(dict.fromkeys([*own.sent, turn.ts]))[-_MOST_REMEMBERED:]
        await self.lease.save(turn, *self._own_context(turn))

    async def make_personal(self, turn: Turn) -> None:
        """Store this before the login is read, so that a logout at that moment finds the turn."""
        turn.is_personal = True
        await self.lease.save(turn)

    async def wait_for_login(self, turn: Turn) -> None:
        turn.first_try_at = None
        await self.advance(turn, TurnStep.WAIT_FOR_LOGIN)

    def note_task(self, turn: Turn, answer: Answer) -> Coroutine[Any, Any, None]:
        """Note at once what a restart could not get back from the agent, and return its save."""
        if answer.task_id != turn.task_id:
            move(turn, TurnStep.TASK_NAMED)
        self.conversation_of(turn).context_id = answer.context_id
        turn.task_id, turn.bare_messages = answer.task_id, list(answer.messages)
        self._unsaved.add(turn.id)
        return self._save_if_unsaved(turn)

    async def _save_if_unsaved(self, turn: Turn) -> None:
        # Frames come in bunches, and the first save to start covers the whole bunch.
        if turn.id in self._unsaved:
            self._unsaved.remove(turn.id)
            await self.lease.save(turn, *self._own_context(turn))

    def _own_context(self, turn: Turn) -> list[Conversation]:
        return [self._conversations[turn.asker]] if turn.is_personal else []

    async def set_notice(self, turn: Turn, text: str, outcome: Outcome, to: Audience) -> None:
        move(turn, TurnStep.TELL)
        turn.notice, turn.audience, turn.outcome, turn.event = text, to, outcome, {}
        await self.lease.save(turn)

    async def set_shows_waiting(self, turn: Turn, shows: bool) -> None:
        turn.shows_waiting = shows
        await self.lease.save(turn)

    async def set_takeovers(self, turn: Turn, count: int) -> None:
        turn.takeovers = count
        await self.lease.save(turn)

    async def edit(self, turn: Turn, edit: Signal, *, judge_again: bool) -> None:
        if judge_again:
            move(turn, TurnStep.JUDGE_AGAIN)
        turn.event = edit.detail
        await self.lease.save(turn, handled=edit)

    async def withdraw(self, turn: Turn, deletion: Signal) -> None:
        """Make sure that a deleted message is never sent, by Try again either."""
        # The waiting mark went with the message.
        turn.shows_waiting, turn.event = False, {}
        if self.is_running(turn):
            await self.stop(turn, turn.author, handled=deletion)
        elif turn.state in WAITING:
            await self.end(turn, Outcome.WITHDRAWN, deletion)
        else:
            await self.lease.save(turn, handled=deletion)

    async def try_again(self, turn: Turn, click: Signal) -> None:
        move(turn, TurnStep.TRY_AGAIN)
        turn.outcome = turn.ended_at = turn.first_try_at = turn.stopped_by = None
        turn.notice, turn.received_at, turn.first_text_at = "", click.received_at, None
        turn.segment_offsets.append({})
        self.turns[turn.id] = turn
        await self.lease.save(turn, handled=click)

    async def stop(
        self,
        turn: Turn,
        person: str,
        said_at: float = 0,
        *,
        may_reject: bool = True,
        handled: Signal | None = None,
    ) -> None:
        """Ask the running turn to stop, and reject its open gate."""
        turn.stopped_by = turn.stopped_by or person
        if gate := self.gates.open:
            await self.gates.stop(turn, gate, person, said_at, may_reject=may_reject)
        else:
            await self.gates.stop_after_decision(turn, person, said_at, handled)
        self._stop_asked.set()

    async def take_reply(
        self, turn: Turn, gate: Gate, reply: Reply, files: list[Any], votes: list[str]
    ) -> None:
        """End a turn whose message answers the gate, and reaches the agent by way of it."""
        self._end(turn, Outcome.REPLY)
        await self.gates.answer(gate, reply, files, votes=votes, also=turn)

    async def end(self, turn: Turn, outcome: Outcome, handled: Signal | None = None) -> None:
        self._end(turn, outcome)
        await self.lease.save(turn, handled=handled)

    @contextlib.asynccontextmanager
    async def ending(
        self, turn: Turn, outcome: Outcome, *, passes_reply_on: bool = False
    ) -> AsyncIterator[None]:
        """Close the turn's gate, let the caller show that, and only then store it and the end.

        A restart in between then ends the turn in the same way, and no card keeps its buttons.
        """
        gate = self.gates.pending
        reply = await self.find(gate.reply["turn_id"]) if gate and passes_reply_on else None
        event = gate and {"blocks": [{"type": "markdown", "text": gate.words}], "files": gate.files}
        rows = self.gates.cancel_pending()
        yield
        self._end(turn, outcome, agent := self.thread.agent or "")
        if agent:
            rows.append(_usage_of(turn, agent))
        if reply and event and not turn.stopped_by:
            move(reply, TurnStep.SEND_ALONE)
            reply.event, reply.outcome, reply.ended_at = event, None, None
            self.thread.kept_back = [ts for ts in self.thread.kept_back if ts != reply.ts]
            self.turns[reply.id] = reply
            rows.append(reply)
        await self.lease.save(turn, *rows)

    def _end(self, turn: Turn, outcome: Outcome, agent: str = "") -> None:
        """Mark a turn as ended. It has an agent unless the bridge dealt with it alone."""
        move(turn, TurnStep.END)
        turn.outcome, turn.ended_at, turn.bare_messages = outcome, time.time(), []
        was_stopped_first = outcome == Outcome.STOPPED and not turn.task_id
        if was_stopped_first or outcome in (Outcome.REPLY, Outcome.WITHDRAWN, Outcome.DECLINED):
            seen = order(self.thread.seen_ts or "0")
            unseen = [ts for ts in [*self.thread.kept_back, turn.ts] if order(ts) > seen]
            self.thread.kept_back = unseen[-_MOST_REMEMBERED:]
        # The text is kept only where Try again may need it.
        if outcome != Outcome.DOUBTFUL:
            turn.event = {}
        seconds = _seconds_until(turn.ended_at, turn)
        metrics.TURNS.labels(outcome, agent).inc()
        if agent:
            metrics.TURN_SECONDS.labels(agent).observe(seconds)
        log.info(
            "turn ended",
            turn=turn.id,
            task=turn.task_id,
            outcome=str(outcome),
            agent=agent or None,
            seconds=seconds,
        )


def _seconds_until(moment: float, turn: Turn) -> float:
    # Another replica, with another clock, may have received the message.
    return round(max(0, moment - turn.received_at), 3)


def _usage_of(turn: Turn, agent: str) -> Usage:
    assert turn.outcome and turn.ended_at
    return Usage(
        id=turn.run_id,
        at=turn.received_at,
        agent=agent,
        asker=turn.asker,
        outcome=turn.outcome,
        first_text_seconds=turn.first_text_at and _seconds_until(turn.first_text_at, turn),
        seconds=_seconds_until(turn.ended_at, turn),
    )
