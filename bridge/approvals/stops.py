"""Who may stop a turn, and the stops that are in its thread before Slack has delivered them."""

import asyncio
from dataclasses import dataclass

import structlog

from bridge.approvals.policy import GatePolicy, age_of
from bridge.slack import wording
from bridge.slack.api import ChannelUnavailable, Refused, SlackError
from bridge.slack.places import Place
from bridge.slack.ratelimit.fairness import on_behalf_of
from bridge.store.tables import Gate, Turn, TurnState
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.turns.routing import Command, read

log = structlog.get_logger()

# Each card outside the thread costs a read, and a late stop is under one of the last.
_MOST_CARDS = 2


@dataclass(frozen=True)
class Stops:
    state: ThreadState
    in_slack: SlackThread
    policy: GatePolicy

    async def stop(self, turn: Turn, person: str, said_at: float) -> str:
        """Stop the turn if this person may. Returns why not, or nothing."""
        try:
            with on_behalf_of(person):
                return await self._stop(turn, person, said_at)
        except SlackError as error:
            log.warning("cannot check who may stop a turn", cause=str(error))
            return wording.CANNOT_CHECK_AUTHOR

    async def apply_undelivered(self, turn: Turn, gate: Gate) -> None:
        """Read the thread for a stop whose event is late, as after a restart. Raises SlackError."""
        places = {self.in_slack.place}
        for each in self.state.gates.of(turn)[-_MOST_CARDS:]:
            if (card := turn.posts.get(each.card_tag, {})).get("ts") and not card["thread_ts"]:
                places.add(Place(card["channel"], card["ts"]))
        since = turn.first_try_at or float(turn.ts)
        said = await asyncio.gather(*(self._stops_in(place, since, gate) for place in places))
        outcomes = await self.state.lease.stored_messages() if any(said) else {}
        for ts, person in sorted(stop for stops in said for stop in stops):
            if not (outcomes.get(ts) or turn.stopped_by):
                await self._stop(turn, person, float(ts))

    async def _stop(self, turn: Turn, person: str, said_at: float) -> str:
        agent = self.state.thread.agent or ""
        if not await self.policy.may_stop(person, turn, agent, age_of(said_at)):
            return wording.MAY_NOT_STOP
        may_reject = person == turn.asker
        if not may_reject and (gate := self.state.gates.open) and gate.is_votable:
            # The groups were read a moment ago, to learn whether they may stop it.
            voters = await self.policy.electorate(self.policy.quorums_of(gate), gate.asker, 60)
            may_reject = voters.may_reject(person)
        if turn.state == TurnState.DONE:
            return wording.NOTHING_TO_STOP
        await self.state.stop(turn, person, said_at, may_reject=may_reject)
        return ""

    async def _stops_in(self, place: Place, since: float, gate: Gate) -> list[tuple[str, str]]:
        try:
            messages = await self.in_slack.slack.messages(
                "conversations.replies",
                channel=place.channel,
                ts=place.thread_ts,
                oldest=f"{since:.6f}",
                tries=2,
            )
        except (Refused, ChannelUnavailable) as error:
            log.warning("cannot read a thread for a stop", cause=str(error))
            return []
        bot = self.in_slack.workspace.bot
        # A `reset` stops nothing unless it was said at the gate.
        after: dict[Command | None, float] = {Command.STOP: since, Command.RESET: gate.opened_at}
        return [
            (message["ts"], message["user"])
            for message in messages
            if message.get("user") and not bot.wrote(message)
            if float(message["ts"]) > after.get(read(message, bot.user_id).command, float("inf"))
        ]
