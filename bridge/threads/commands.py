"""What the bot does itself: `stop`, `mute`, `unmute` and `help`. A `reset` waits in the queue."""

from dataclasses import dataclass

import structlog

from bridge.approvals.policy import GatePolicy
from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.slack.places import order
from bridge.store.tables import Audience, Outcome, Turn, TurnState
from bridge.threads.indicators import StatusIndicators
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState

log = structlog.get_logger()


@dataclass(frozen=True)
class Commands:
    state: ThreadState
    in_slack: SlackThread
    indicators: StatusIndicators
    policy: GatePolicy

    async def stop(self, asked: Turn) -> str:
        """Stop the turn that was running when this was asked. Returns why not, or nothing."""
        turn = next(iter(self.state.queue), None)
        if turn is None:
            self.indicators.clear_status()
        if turn is None or order(turn.ts) > order(asked.ts):
            return wording.NOTHING_TO_STOP
        try:
            if not await self.policy.may_stop(asked.author, turn, self.state.thread.agent or ""):
                return wording.MAY_NOT_STOP
        except SlackError as error:
            log.warning("cannot check who may stop a turn", cause=str(error))
            return wording.CANNOT_CHECK_AUTHOR
        if turn.state == TurnState.DONE:
            return wording.NOTHING_TO_STOP
        await self.state.stop(turn, asked.author)
        return ""

    async def set_muted(self, asked: Turn, *, muted: bool) -> None:
        if self.in_slack.place.is_dm:
            await self.in_slack.answer(asked, wording.NO_MUTE_IN_DM, Outcome.COMMAND)
            return
        self.state.set_muted(muted)
        notice = wording.MUTED if muted else wording.UNMUTED
        await self.in_slack.answer(asked, notice, Outcome.COMMAND, Audience.THREAD)

    async def help(self, asked: Turn) -> None:
        agents, channel = self.policy.agents.by_name.values(), self.state.thread.channel
        here = [agent.name for agent in agents if agent.is_reachable_from(channel)]
        text = wording.help_text(self.policy.settings.follow, here)
        await self.in_slack.answer(asked, text, Outcome.COMMAND)
