"""A thread's turns that wait on their author's login. They stand aside, so others pass them."""

import asyncio
from dataclasses import dataclass, field

import structlog

from bridge.logins.flows import DeviceFlows, Ended, Linked, Pending
from bridge.logins.logouts import Logouts
from bridge.slack import wording
from bridge.slack import wording_logins as words
from bridge.store.lease import Fenced
from bridge.store.tables import Outcome, Turn, TurnState
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.turns.routing import Command, read_turn
from bridge.turns.states import TurnStep

log = structlog.get_logger()


@dataclass(frozen=True)
class LoginWaits:
    state: ThreadState
    in_slack: SlackThread
    tasks: Supervisor
    flows: DeviceFlows
    logouts: Logouts
    # Whether any agent takes personal logins.
    are_in_use: bool
    _tending: set[tuple[TurnState, str]] = field(default_factory=set)
    # Where each waiting person's flow stood at their last step.
    _pending: dict[str, Pending] = field(default_factory=dict)
    # What the author of each waiting turn was last told about it.
    _said: dict[str, str] = field(default_factory=dict)

    async def log_in(self, asked: Turn) -> None:
        if self.are_in_use:
            await self.state.advance(asked, TurnStep.WAIT_FOR_LOGIN)
        else:
            await self.in_slack.end_with_notice(asked, words.NOT_IN_USE, Outcome.COMMAND)

    async def log_out(self, asked: Turn) -> None:
        # A login may be left from a time when they were in use.
        if self.are_in_use or await self.has_login(asked.author):
            if asked.state == TurnState.NEW:
                await self.state.advance(asked, TurnStep.LOG_OUT)
        elif asked.state == TurnState.NEW:
            await self.in_slack.end_with_notice(asked, words.NOT_IN_USE, Outcome.COMMAND)

    async def has_login(self, person: str) -> bool:
        return await self.flows.is_stored(person)

    async def admits(self, turn: Turn) -> bool:
        """Say whether a personal turn may be sent now. If not, it has been made to wait."""
        login = await self.flows.state_of(turn.asker) if turn.asker else None
        is_ready = isinstance(login, Linked) and not (login.is_new or self._waiting(turn.asker))
        if turn.asker and not (is_ready or turn.stopped_by):
            await self.state.wait_for_login(turn)
            return False
        account = login.account.key if isinstance(login, Linked) else ""
        await self.state.load_conversation(turn, account)
        return True

    async def withdraw(self, person: str) -> bool:
        """End this person's waiting turns, and say whether there were any."""
        had_any = bool(self._waiting(person))
        while turns := self._waiting(person):
            await self.state.end(turns[0], Outcome.WITHDRAWN)
        return had_any

    def tend(self) -> None:
        """Start the next step for everybody who waits. Each step's end has this called again."""
        for turn in self.state.in_state(TurnState.LOGGING_IN, TurnState.LOGGING_OUT):
            if (key := (turn.state, turn.author)) not in self._tending:
                self._tending.add(key)
                self.tasks.spawn(self._step(turn, turn.state))
            elif turn.state == TurnState.LOGGING_IN and turn.author in self._pending:
                self._show(turn, self._pending[turn.author])

    async def _step(self, turn: Turn, state: TurnState) -> None:
        try:
            await (self._log_out(turn) if state == TurnState.LOGGING_OUT else self._log_in(turn))
        except Fenced:
            raise
        except Exception:
            log.exception("a login hit a bug", turn=turn.id)
            if turn.state == state:
                await self.in_slack.end_with_notice(turn, wording.OUR_BUG_UNSENT)
        finally:
            self._tending.remove((state, turn.author))

    async def _log_out(self, asked: Turn) -> None:
        had_login = await self.has_login(asked.author)
        await self.logouts.log_out(asked.author, asked.author, asked.received_at)
        notice = words.LOGGED_OUT if had_login else words.NOT_LOGGED_IN
        await self.in_slack.end_with_notice(asked, notice, Outcome.COMMAND)

    async def _log_in(self, first: Turn) -> None:
        person = first.author
        if not self.are_in_use:
            # They wrote it to go under their own login, which the bridge no longer uses.
            await self._end(first, words.NO_LONGER_IN_USE)
            return
        match await self.flows.advance(person, first.received_at):
            case Linked() as linked:
                await self._resume(first, linked)
            case Ended(how=how):
                await self._end(first, words.flow_ended(how, is_a_message=self._is_message(first)))
            case Pending() as pending:
                await self._wait(person, pending)

    async def _wait(self, person: str, pending: Pending) -> None:
        self._pending[person] = pending
        for turn in self._waiting(person):
            self._show(turn, pending)
        await asyncio.sleep(pending.look_again_in)
        del self._pending[person]

    def _show(self, turn: Turn, pending: Pending) -> None:
        said = words.OUT_OF_REACH if pending.is_out_of_reach else ""
        if code := pending.code:
            how = words.how_to_log_in(code.verification_uri, code.user_code, pending.expires_at)
            said = f"{words.MESSAGE_WAITS}\n{how}" if self._is_message(turn) else how
        if said and self._said.get(turn.id) != said:
            self._said[turn.id] = said
            self.in_slack.tell(turn.author, said, self.in_slack.place_for_private(turn))

    async def _resume(self, first: Turn, linked: Linked) -> None:
        person = first.author
        if linked.is_new or not all(map(self._is_message, self._waiting(person))):
            # They hear of the account before anything runs under it.
            await self.in_slack.tell_now(
                person, words.logged_in(linked.account.name), self.in_slack.place_for_private(first)
            )
            await self.flows.mark_told(person)
        while turns := self._waiting(person):
            if self._is_message(turns[0]):
                await self.state.advance(turns[0], TurnStep.ACCEPT)
            else:
                await self.state.end(turns[0], Outcome.COMMAND)

    async def _end(self, turn: Turn, why: str) -> None:
        if turn.state == TurnState.LOGGING_IN:
            await self.in_slack.end_with_notice(turn, why, Outcome.WITHDRAWN)

    def _waiting(self, person: str) -> list[Turn]:
        return [turn for turn in self.state.in_state(TurnState.LOGGING_IN) if turn.author == person]

    def _is_message(self, turn: Turn) -> bool:
        return read_turn(turn, self.in_slack.workspace.bot.user_id).command != Command.LOGIN
