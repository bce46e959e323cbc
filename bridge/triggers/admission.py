"""Queues a triggered turn, or says why it does not run."""

from dataclasses import dataclass
from functools import partial

from bridge.config.policy import Policy
from bridge.slack import wording_triggers as wording
from bridge.store import firings
from bridge.store.database import Database
from bridge.store.tables import Audience, Outcome, Turn, TurnState, message_of
from bridge.store.trigger_tables import Effect
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.triggers.matching import incident_of
from bridge.turns.states import TurnStep


@dataclass(frozen=True)
class Admission:
    state: ThreadState
    in_slack: SlackThread
    database: Database
    settings: Policy

    async def admit(self, turn: Turn) -> None:
        """Call once its author is known to be served, so that nobody else uses up the limit."""
        # The message reaches the agent as history, if somebody asks about it later.
        end = partial(self.in_slack.end_with_notice, outcome=Outcome.UNSENT)
        if (trigger := self.settings.trigger_named(turn.trigger)) is None:
            await end(turn, wording.REMOVED)
            return
        incident = incident_of(turn.event, trigger)
        firing = await self.database.run(firings.judge, trigger, turn.id, incident)
        if turn.state != TurnState.NEW:
            return
        if firing.effect == Effect.RUN:
            await self.state.advance(turn, TurnStep.ACCEPT)
        elif firing.repeats:
            link = self.in_slack.workspace.bot.link(*message_of(firing.repeats))
            await end(turn, wording.SAME_INCIDENT.format(link=link))
        elif turn.asker:
            await end(turn, wording.DESK_IS_FULL.format(limit=trigger.max_per_hour))
        else:
            notice = wording.too_many_alerts(trigger.name, trigger.max_per_hour)
            await end(turn, notice, audience=Audience.CHANNEL)
