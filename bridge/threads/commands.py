"""What the bot does itself: every command but `reset`, which waits in the queue."""

from dataclasses import dataclass

from bridge.approvals.overview import Overview
from bridge.approvals.policy import GatePolicy
from bridge.approvals.stops import Stops
from bridge.logins.leaving import Leaving
from bridge.logins.waiting import LoginWaits
from bridge.slack import wording, wording_logins
from bridge.slack.places import order
from bridge.store.tables import Audience, Outcome, Turn, TurnState
from bridge.threads.indicators import StatusIndicators
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState


@dataclass(frozen=True)
class Commands:
    state: ThreadState
    in_slack: SlackThread
    indicators: StatusIndicators
    policy: GatePolicy
    stops: Stops
    overview: Overview
    logins: LoginWaits
    leaving: Leaving

    async def stop_or_withdraw(self, asked: Turn) -> str:
        """Act on `stop`, which is also for messages that wait for a login. Returns a notice."""
        person, running = asked.author, next(iter(self.state.queue), None)
        waiting = self.logins.waiting(person, before=asked.ts)
        if not (waiting or running):
            agent = self.state.thread.agent or ""
            others = self.logins.waiting(before=asked.ts)
            waiting = [turn for turn in others if await self.policy.may_stop(person, turn, agent)]
        await self.logins.withdraw(waiting, wording_logins.STOPPED.format(person=person))
        if not waiting or (running and running.asker == person):
            return await self.stop(asked)
        return "" if waiting[0].author == person else wording_logins.STOPPED_ANOTHER_S

    async def has_login(self, person: str) -> bool:
        return await self.logins.flows.is_stored(person)

    async def stop(self, asked: Turn) -> str:
        """Stop the turn that was running when this was asked. Returns why not, or nothing."""
        turn = next(iter(self.state.queue), None)
        if turn is None:
            self.indicators.clear_status()
        if turn is None or order(turn.ts) > order(asked.ts):
            return wording.NOTHING_TO_STOP
        return await self.stops.stop(turn, asked.author, float(asked.ts))

    async def is_named_on_a_card(self, person: str) -> bool:
        """Tell whether the running turn has shown a card, and this person may stop that turn."""
        turn = next(iter(self.state.queue), None)
        if turn is None or not self.state.gates.of(turn):
            return False
        return await self.policy.may_stop(person, turn, self.state.thread.agent or "")

    async def pending(self, asked: Turn) -> None:
        text = await self.overview.pending_for(asked.author)
        if asked.state == TurnState.NEW:
            await self.in_slack.end_with_notice(asked, text, Outcome.COMMAND)

    async def set_muted(self, asked: Turn, *, muted: bool) -> None:
        if self.in_slack.place.is_dm:
            await self.in_slack.end_with_notice(asked, wording.NO_MUTE_IN_DM, Outcome.COMMAND)
            return
        self.state.set_muted(muted)
        notice = wording.MUTED if muted else wording.UNMUTED
        await self.in_slack.end_with_notice(asked, notice, Outcome.COMMAND, Audience.THREAD)

    async def help(self, asked: Turn) -> None:
        agents, channel = self.policy.agents.by_name.values(), self.state.thread.channel
        here = {
            a.name: wording.about_agent(a.description, a.examples)
            for a in agents
            if a.is_reachable_from(channel)
        }
        has_logins = self.logins.are_in_use
        text = wording.help_text(self.policy.settings.follow, here, has_logins=has_logins)
        await self.in_slack.end_with_notice(asked, text, Outcome.COMMAND)
