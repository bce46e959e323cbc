"""What becomes of a new message: it is queued, acted on at once, or declined."""

import asyncio
import math
from dataclasses import dataclass, field

import structlog

from bridge.approvals.replies import Replies
from bridge.config.policy import Policy
from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.slack.inbound.message import files_of
from bridge.store.lease import Fenced
from bridge.store.tables import GateState, Origin, Outcome, Turn, TurnState
from bridge.threads.access import refusal_of
from bridge.threads.commands import Commands
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.triggers.admission import Admission
from bridge.turns.routing import STOPPING, Command, Reading, read_turn
from bridge.turns.states import TurnStep

log = structlog.get_logger()

MAX_WAITING = 50
MAX_A_MINUTE = 60


@dataclass(frozen=True)
class Intake:
    state: ThreadState
    in_slack: SlackThread
    tasks: Supervisor
    commands: Commands
    replies: Replies
    triggers: Admission
    settings: Policy
    _in_order: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def admit(self, received_before: float = math.inf) -> None:
        """Judge the new messages, in the order in which they were written.

        While a turn is under way, the caller must stay free for a stop. So a message whose author
        has to be looked up stays new, as do those behind it, and a background task judges them.
        """
        knows = self.in_slack.workspace.directory.knows
        for turn in self.state.in_state(TurnState.NEW):
            if turn.received_at >= received_before:
                continue
            if not self.state.queue:
                await self._judge_in_order(turn)
            elif self._is_stop(turn):
                await self._judge(turn)
            elif not self._in_order.locked():
                if turn is self._next_new() and knows(turn.author, self.settings.access):
                    await self._judge_in_order(turn)
                else:
                    self.tasks.spawn(self._judge_next())

    def _read(self, turn: Turn) -> Reading:
        return read_turn(turn, self.in_slack.workspace.bot.user_id)

    def _is_stop(self, turn: Turn) -> bool:
        return self._read(turn).command == Command.STOP

    def _next_new(self) -> Turn | None:
        return next((t for t in self.state.in_state(TurnState.NEW) if not self._is_stop(t)), None)

    async def _judge_in_order(self, turn: Turn) -> None:
        async with self._in_order:
            await self._judge(turn)

    async def _judge_next(self) -> None:
        # Each task judges one message, because a task's end is what has the queue looked at.
        async with self._in_order:
            if turn := self._next_new():
                await self._judge(turn)
        if self._next_new():
            self.tasks.spawn(self._judge_next())

    async def _judge(self, turn: Turn) -> None:
        try:
            refusal = await self._refusal_of(turn)
            # It may have been deleted, or judged by another task, while we waited.
            if turn.state != TurnState.NEW:
                return
            if refusal is not None:
                await self.in_slack.end_with_notice(turn, refusal)
            elif turn.trigger:
                await self.triggers.admit(turn)
            else:
                await self._accept(turn)
        except Fenced:
            raise
        except Exception:
            log.exception("a message hit a bug", turn=turn.id)
            if turn.state == TurnState.NEW:
                await self.in_slack.end_with_notice(turn, wording.OUR_BUG_UNSENT)

    async def _refusal_of(self, turn: Turn) -> str | None:
        command, running = self._read(turn).command, next(iter(self.state.queue), None)
        place, directory = self.in_slack.place, self.in_slack.workspace.directory
        is_stop = command == Command.STOP
        if not turn.asker:
            # The trigger names its bot, and the access rules are for people.
            return None
        if is_stop and running and running.asker == turn.author:
            # Whoever started a turn can stop it, even while Slack will not say who they are.
            return None
        if command == Command.LOGOUT and await self.commands.has_login(turn.author):
            # Somebody who has lost their access can still take their login back.
            return None
        # An approver need not be among those who may ask.
        try:
            if command in STOPPING and await self.commands.is_named_on_a_card(turn.author):
                return None
            if command == Command.PENDING and await directory.is_member(turn.author):
                return None
            if not command and await self.replies.stands_in_for_the_asker(turn):
                return None
        except SlackError as error:
            log.warning("cannot check an approver", cause=str(error))
            return wording.CANNOT_CHECK_AUTHOR
        if command and turn.origin == Origin.OVERHEARD:
            return ""
        # A stop holds up everything behind it and is soon stale, so it waits out no outage.
        return await refusal_of(turn, place, directory, self.settings, waits_for_slack=not is_stop)

    async def _accept(self, turn: Turn) -> None:
        state, end = self.state, self.in_slack.end_with_notice
        (text, command), gate = self._read(turn), state.gates.pending
        # A bare mention under other messages asks about them. On its own it asks nothing.
        says_nothing = turn.ts == state.thread.ts and not (text or files_of(turn.event))
        # One may have been stored before the `mute` ahead of it was judged.
        is_overheard = turn.origin == Origin.OVERHEARD
        is_left_alone = is_overheard or (state.thread.muted and not turn.addressed)
        is_at_a_gate = gate is not None and gate.state != GateState.SENDING
        if command == Command.STOP:
            await end(turn, await self.commands.stop_or_withdraw(turn), Outcome.COMMAND)
        elif is_left_alone and not (command == Command.RESET and (gate or is_overheard)):
            question = self.replies.gate_answered_by(turn)
            if question and "text" not in question.reply:
                await end(turn, wording.HOW_TO_REPLY)
            else:
                # The agent gets it later, as history.
                await end(turn, "", Outcome.UNSENT)
        elif turn.sent_in_last_minute >= MAX_A_MINUTE:
            await end(turn, wording.TOO_FAST.format(limit=MAX_A_MINUTE))
        elif command in (Command.MUTE, Command.UNMUTE):
            await self.commands.set_muted(turn, muted=command == Command.MUTE)
        elif command == Command.PENDING:
            await self.commands.pending(turn)
        elif command == Command.LOGIN:
            await self.commands.logins.take_command(turn)
        elif command == Command.LOGOUT:
            await self.commands.leaving.take_command(turn)
        elif command == Command.HELP or says_nothing:
            await self.commands.help(turn)
        elif (
            command == Command.RESET
            and is_at_a_gate
            and (why_not := await self.commands.stop(turn))
        ):
            await end(turn, why_not)
        elif not command and self.replies.was_typed_at_an_action(turn):
            await end(turn, wording.USE_THE_CARD)
        elif not command and (question := self.replies.gate_answered_by(turn)):
            await self.replies.take(turn, question)
        elif len(state.queue) + len(self.commands.logins.waiting()) > MAX_WAITING:
            await end(turn, wording.QUEUE_FULL.format(limit=MAX_WAITING))
        elif turn.state == TurnState.NEW:
            await state.advance(turn, TurnStep.ACCEPT)
