"""A thread's turns that wait on their author's login. They stand aside, so others pass them."""

import asyncio
from dataclasses import dataclass, field

import structlog

from bridge.config.policy import Policy
from bridge.logins.flows import DeviceFlows, Ended, Linked, Pending
from bridge.slack import wording
from bridge.slack import wording_logins as words
from bridge.slack.places import order
from bridge.store.lease import Fenced
from bridge.store.login_tables import FlowEnd
from bridge.store.tables import Outcome, Turn, TurnState
from bridge.threads.access import refusal_of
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
    settings: Policy
    # Whether any agent takes personal logins.
    are_in_use: bool
    # The people whose step is under way.
    _stepping: set[str] = field(default_factory=set)
    # How the flow stands for each person who is between two polls.
    _pending: dict[str, Pending] = field(default_factory=dict)
    # What the author of each waiting turn was last told about it.
    _said: dict[str, str] = field(default_factory=dict)

    async def take_command(self, asked: Turn) -> None:
        """Take a `login`, which waits as a message does, but has nothing to send afterwards."""
        if self.are_in_use:
            await self.state.advance(asked, TurnStep.WAIT_FOR_LOGIN)
        else:
            await self.in_slack.end_with_notice(asked, words.NOT_IN_USE, Outcome.COMMAND)

    async def account_for(self, turn: Turn) -> str | None:
        """Give the key of the account that a personal turn goes under, or None if it must wait.

        It is empty where no account is needed: nobody asked, or the turn has only to end.
        """
        if not turn.asker:
            return ""
        login = await self.flows.state_of(turn.asker)
        if isinstance(login, Linked) and not (login.is_new or self.waiting(turn.asker)):
            return login.account.key
        return "" if turn.stopped_by else None

    def waiting(self, person: str = "", before: str = "") -> list[Turn]:
        """List the waiting turns, or only this person's, or only those written before this ts."""
        return [
            turn
            for turn in self.state.in_state(TurnState.LOGGING_IN)
            if person in ("", turn.author) and not (before and order(turn.ts) > order(before))
        ]

    async def withdraw(self, turns: list[Turn], why: str) -> None:
        for turn in turns:
            if turn.state == TurnState.LOGGING_IN:
                await self.in_slack.end_with_notice(turn, why, Outcome.WITHDRAWN)

    def tend(self) -> None:
        """Start the next step for everybody who waits. Each step's end has this called again."""
        for turn in self.waiting():
            if turn.author not in self._stepping:
                self._stepping.add(turn.author)
                self.tasks.spawn(self._guarded_step(turn))
            elif pending := self._pending.get(turn.author):
                self._show(turn, pending)

    async def _guarded_step(self, oldest: Turn) -> None:
        try:
            await self._step(oldest)
        except Fenced:
            raise
        except Exception:
            log.exception("a login hit a bug", turn=oldest.id)
            await self.withdraw([oldest], wording.OUR_BUG_UNSENT)
        finally:
            self._stepping.remove(oldest.author)

    async def _step(self, oldest: Turn) -> None:
        person = oldest.author
        if not self.are_in_use:
            await self.withdraw([oldest], words.NO_LONGER_IN_USE)
            return
        if not self._is_message(oldest):
            await self.flows.drop_if_revoked(person)
        match await self.flows.advance(person, oldest.received_at):
            case Linked() as linked:
                await self._resume(oldest, linked)
            case Ended(how=how):
                await self.withdraw([oldest], self.why_it_ends(oldest, how))
            case Pending() as pending:
                await self._wait(person, pending)

    def why_it_ends(self, turn: Turn, how: FlowEnd) -> str:
        return words.flow_ended(how, is_a_message=self._is_message(turn))

    async def _wait(self, person: str, pending: Pending) -> None:
        self._pending[person] = pending
        for turn in self.waiting(person):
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

    async def _resume(self, oldest: Turn, linked: Linked) -> None:
        person, in_slack = oldest.author, self.in_slack
        # The wait may have outlasted their access.
        directory = in_slack.workspace.directory
        refusal = await refusal_of(
            oldest, in_slack.place, directory, self.settings, waits_for_slack=True
        )
        if refusal is not None:
            await self.withdraw(self.waiting(person), refusal)
            return
        if linked.is_new or not all(map(self._is_message, self.waiting(person))):
            # Nothing runs under an account that they have not heard of.
            news, place = words.logged_in(linked.account.name), in_slack.place_for_private(oldest)
            if not await in_slack.tell_now(person, news, place):
                await self.withdraw(self.waiting(person), words.NOT_TOLD)
                return
            await self.flows.mark_told(person)
        while turns := self.waiting(person):
            if self._is_message(turns[0]):
                await self.state.advance(turns[0], TurnStep.ACCEPT)
            else:
                await self.state.end(turns[0], Outcome.COMMAND)

    def _is_message(self, turn: Turn) -> bool:
        return read_turn(turn, self.in_slack.workspace.bot.user_id).command != Command.LOGIN
