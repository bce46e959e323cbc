"""Runs one turn from whatever is stored, so a first run and a takeover are the same code."""

from dataclasses import dataclass

import structlog

from bridge.a2a.follower import Follower
from bridge.agents.registry import Agent, Agents
from bridge.approvals.cards import GateCards
from bridge.approvals.decision import DecisionSender
from bridge.approvals.policy import GatePolicy
from bridge.approvals.stops import Stops
from bridge.approvals.watch import GateWatch
from bridge.logins.waiting import LoginWaits
from bridge.slack import wording, wording_logins, wording_triggers
from bridge.slack.api import ChannelUnavailable, SlackError
from bridge.slack.outbound import content
from bridge.slack.ratelimit.budget import working_for
from bridge.store.lease import Fenced
from bridge.store.tables import Audience, GateState, Outcome, Turn, TurnState
from bridge.threads.indicators import Status, StatusIndicators
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.turns.display import Display
from bridge.turns.endings import Ending
from bridge.turns.reader import TaskReader
from bridge.turns.request import Requests
from bridge.turns.routing import Command, NoRoute, choose_agent, read_turn
from bridge.turns.segment import Segment

log = structlog.get_logger()


@dataclass(frozen=True)
class TurnRunner:
    state: ThreadState
    in_slack: SlackThread
    tasks: Supervisor
    indicators: StatusIndicators
    requests: Requests
    policy: GatePolicy
    cards: GateCards
    watch: GateWatch
    stops: Stops
    logins: LoginWaits

    @property
    def agents(self) -> Agents:
        return self.policy.agents

    async def run(self, turn: Turn) -> None:
        """Run the turn until it has ended, is parked at an open gate, or waits for a login."""
        structlog.contextvars.bind_contextvars(turn=turn.id, task=turn.task_id)
        working_for.set(turn.author)
        try:
            if turn.state == TurnState.QUEUED:
                if not await self._begin(turn):
                    return
            else:
                await self.state.load_conversation(turn)
            ending = await self._run_segments(turn)
        except Fenced:
            raise
        except ChannelUnavailable as error:
            log.warning("cannot post in this thread, so the turn ends", cause=str(error))
            ending = await self._abandon(turn, Ending(Outcome.NO_PLACE))
        except Exception:
            log.exception("a turn hit a bug")
            ending = await self._abandon(turn, Ending(Outcome.FAILED, wording.OUR_BUG))
        if ending:
            await self._finish(turn, ending)

    async def give_up(self, turn: Turn, notice: str) -> None:
        """End a turn without reading or showing any more of its answer."""
        await self._finish(turn, await self._abandon(turn, Ending(Outcome.FAILED, notice)))

    @property
    def _agent(self) -> Agent | None:
        return self.agents.by_name.get(self.state.thread.agent or "")

    def _follower(self, turn: Turn, agent: Agent) -> Follower:
        return self.agents.follower(
            agent,
            turn.asker,
            turn.task_id,
            self.state.lease.check,
            account=self.state.account_of(turn),
        )

    async def _begin(self, turn: Turn) -> bool:
        """Choose the turn's agent, and say whether there is anything for it to do."""
        thread, in_slack = self.state.thread, self.in_slack
        if turn.segment:
            # Only Try again queues a turn that has run before.
            again = wording.TRYING_AGAIN if turn.asker else wording_triggers.TRYING_AGAIN
            await in_slack.replace_try_again(turn, again.format(person=turn.asker))
        trigger = self.policy.settings.trigger_named(turn.trigger)
        text, command = read_turn(turn, in_slack.workspace.bot.user_id)
        if command == Command.RESET:
            self.state.start_afresh(turn.ts)
            await self.logins.withdraw(self.logins.waiting(before=turn.ts), wording_logins.RESET)
            await self.state.set_notice(turn, wording.RESET, Outcome.COMMAND, Audience.THREAD)
            # It is awaited, so that the confirmation stands above the next answer.
            await in_slack.give_notice(turn)
            return False
        # Try again counts from its click.
        if (turn.received_at if turn.segment else float(turn.ts)) < (thread.refused_at or 0):
            await in_slack.end_with_notice(turn, wording.TYPED_BEFORE_REFUSAL, Outcome.WITHDRAWN)
            return False
        try:
            agent = choose_agent(
                text,
                thread.channel,
                thread.agent or (trigger.agent if trigger else None),
                self.agents.by_name,
                self.policy.settings.default_agent,
            )
        except NoRoute as refusal:
            await in_slack.end_with_notice(turn, str(refusal))
            return False
        self.state.use_agent(agent.name)
        return await self._choose_login(turn, agent)

    async def _choose_login(self, turn: Turn, agent: Agent) -> bool:
        """Say whether the turn may be sent now. If not, it has been ended or made to wait."""
        if agent.has_personal_logins:
            await self.state.make_personal(turn)
        elif turn.has_own_login:
            why = wording_logins.NO_LONGER_IN_USE
            await self.in_slack.end_with_notice(turn, why, Outcome.WITHDRAWN)
            return False
        if not turn.is_personal:
            return True
        if (account := await self.logins.account_for(turn)) is None:
            await self.state.wait_for_login(turn)
            return False
        await self.state.load_conversation(turn, account)
        return True

    async def _run_segments(self, turn: Turn) -> Ending | None:
        if (agent := self._agent) is None:
            return await self._abandon(turn, Ending(Outcome.FAILED, wording.AGENT_REMOVED))
        while True:
            follower = self._follower(turn, agent)
            if gate := self.state.gates.open:
                await self.watch.tend(turn, gate, follower)
                if gate.state == GateState.OPEN:
                    return None
            self.indicators.set_status(Status.PROCESSING)
            halt = await self._segment(turn, agent, follower).run()
            if isinstance(halt, Ending) and halt.waits_for_login and not turn.stopped_by:
                await self.state.wait_for_login(turn)
                return None
            if isinstance(halt, Ending):
                return halt
            if halt:
                await self.watch.open_gate(turn, halt, follower.answer.offsets())

    def _segment(self, turn: Turn, agent: Agent, follower: Follower) -> Segment:
        state, is_user = self.state, turn.has_own_login or self.agents.has_shared_login(agent)
        decision = DecisionSender(
            state.gates,
            self.requests,
            self.policy,
            self.stops,
            turn,
            agent.dialect,
            follower,
            is_user,
        )
        reader = TaskReader(state, self.tasks, self.requests, self.cards, decision, turn, follower)
        display = Display(
            self.in_slack,
            turn,
            turn.segment,
            follower,
            self.agents.label(agent),
            self.policy.settings.steps,
        )
        return Segment(state, self.tasks, turn, agent.dialect, follower, reader, display)

    async def _abandon(self, turn: Turn, ending: Ending) -> Ending:
        """End a turn by the shortest way, which relies on as little of our code as it can."""
        if turn.task_id and self._agent:
            await self.state.load_conversation(turn)
            await self._follower(turn, self._agent).cancel()
        if ending.notice:
            messages = self.in_slack.messages(turn)
            try:
                for tag in [tag for tag, post in turn.posts.items() if post.get("placeholder")]:
                    await messages.remove(tag)
                await messages.show("abandoned", content.notice(ending.notice), self.in_slack.place)
            except SlackError as error:
                log.error("cannot say that a turn failed", cause=str(error))
        return ending

    async def _finish(self, turn: Turn, ending: Ending) -> None:
        async with self.state.ending(turn, ending.outcome, passes_reply_on=ending.passes_reply_on):
            try:
                await self.cards.show(turn)
            except Fenced:
                raise
            except ChannelUnavailable as error:
                log.info("a card stays as it was", cause=str(error))
            except Exception:
                log.exception("a card could not be closed")
