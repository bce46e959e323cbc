"""A thread's part in a logout: the command itself, and ending the turns that it names."""

from dataclasses import dataclass, field

import structlog

from bridge.logins.logouts import Logouts
from bridge.logins.waiting import LoginWaits
from bridge.slack import wording
from bridge.slack import wording_logins as words
from bridge.store.login_tables import FlowEnd
from bridge.store.tables import UNDER_WAY, Outcome, Signal, Turn, TurnState
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.turns.states import TurnStep

log = structlog.get_logger()


@dataclass(frozen=True)
class Leaving:
    state: ThreadState
    in_slack: SlackThread
    tasks: Supervisor
    waits: LoginWaits
    logouts: Logouts
    _started: set[str] = field(default_factory=set)

    async def take_command(self, asked: Turn) -> None:
        """Store a `logout` as begun. From then on, nothing starts under its author's login."""
        await self.state.advance(asked, TurnStep.LOG_OUT)

    def tend(self) -> None:
        for asked in self.state.in_state(TurnState.LOGGING_OUT):
            if asked.id not in self._started:
                self._started.add(asked.id)
                self.tasks.spawn(self._log_out(asked))

    async def end_turn(self, logout: Signal) -> None:
        state, turn = self.state, self.state.turns.get(logout.target)
        # For a deactivated person it is the bot that asks. It has no vote, and nobody to tell.
        is_theirs = turn is not None and logout.author == turn.asker
        if turn and turn in state.queue and (turn.state in UNDER_WAY or state.is_running(turn)):
            await state.stop(turn, logout.author, logout.received_at, may_reject=is_theirs)
        elif turn and turn.state in (TurnState.QUEUED, TurnState.LOGGING_IN):
            why = self.waits.why_it_ends(turn, FlowEnd.LOGGED_OUT) if is_theirs else ""
            await self.in_slack.end_with_notice(turn, why, Outcome.WITHDRAWN)
        await state.lease.save(handled=logout)

    async def _log_out(self, asked: Turn) -> None:
        person = asked.author
        try:
            # A login may also be left from a time when they were in use.
            had_one = await self.logouts.log_out(person, person, asked.received_at)
            # After a restart, it may be this very command that has deleted it already.
            notice = words.LOGGED_OUT if had_one or self.waits.are_in_use else words.NOT_IN_USE
        except Exception:
            log.exception("a logout hit a bug", turn=asked.id)
            notice = wording.OUR_BUG_UNSENT
        await self.in_slack.end_with_notice(asked, notice, Outcome.COMMAND)
