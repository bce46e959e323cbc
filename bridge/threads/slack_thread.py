"""A held thread's side in Slack: its turns' messages, and the notices to people in it."""

from dataclasses import replace

import structlog

from bridge.slack.api import ChannelUnavailable, Refused
from bridge.slack.outbound import content
from bridge.slack.outbound.content import Content
from bridge.slack.outbound.turn_messages import TurnMessages
from bridge.slack.places import Place
from bridge.slack.ratelimit.budget import Rank
from bridge.slack.ratelimit.fairness import on_behalf_of
from bridge.slack.workspace import Workspace
from bridge.store.tables import Audience, Outcome, Turn
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor

log = structlog.get_logger()


class SlackThread:
    def __init__(self, workspace: Workspace, state: ThreadState, tasks: Supervisor) -> None:
        self.workspace = workspace
        self.place = Place(state.thread.channel, state.thread.ts)
        # Each call through this first makes sure that we still hold the thread.
        self.slack = replace(workspace.slack, before_call=self._before_call)
        # The last turn whose messages we may have touched.
        self.last_written: Turn | None = None
        self._state = state
        self._tasks = tasks

    def messages(self, turn: Turn) -> TurnMessages:
        bot, lease = self.workspace.bot, self._state.lease
        return TurnMessages(self.slack, bot, turn.id, turn.posts, lambda: lease.save(turn))

    def note_first_text(self, turn: Turn) -> None:
        self._state.note_first_text(turn)

    def tell(self, person: str, text: str | Content, place: Place | None = None) -> None:
        """Say something that only this person sees, in the background."""
        if person:
            self._tasks.spawn(self._tell(person, text, place or self.place))

    async def tell_now(self, person: str, text: str, place: Place) -> bool:
        """Tell somebody in private, and say whether Slack took it."""
        try:
            await self._tell(person, text, place)
        except (ChannelUnavailable, Refused) as error:
            log.warning("a person could not be told", cause=str(error))
            return False
        return True

    def refuse(self, person: str, why: str, place: Place) -> None:
        """Tell somebody in the background why not, unless they have just heard it many times."""
        self._tasks.spawn(self._refuse(person, why, place))

    def place_for_private(self, turn: Turn) -> Place:
        # Nobody sees a private notice in a thread that has no reply yet.
        has_replies = turn.ts != self.place.thread_ts or any("ts" in p for p in turn.posts.values())
        return self.place if has_replies else Place(self.place.channel)

    async def end_with_notice(
        self,
        turn: Turn,
        text: str,
        outcome: Outcome = Outcome.DECLINED,
        audience: Audience = Audience.AUTHOR,
    ) -> None:
        """End a turn without the agent. That is stored first, so a restart cannot reverse it."""
        if text:
            await self._state.set_notice(turn, text, outcome, audience)
            self._tasks.spawn(self.give_notice(turn))
        else:
            await self._state.end(turn, outcome)

    async def give_notice(self, turn: Turn) -> None:
        try:
            if turn.audience == Audience.AUTHOR and turn.asker:
                tell = self._refuse if turn.outcome == Outcome.DECLINED else self._tell
                await tell(turn.asker, turn.notice, self.place_for_private(turn))
            else:
                place = (
                    Place(self.place.channel) if turn.audience == Audience.CHANNEL else self.place
                )
                await self.messages(turn).show("notice", content.notice(turn.notice), place)
        except (ChannelUnavailable, Refused) as error:
            log.warning("an author could not be told", turn=turn.id, cause=str(error))
        await self._state.end(turn, turn.outcome or Outcome.DECLINED)

    async def replace_try_again(self, turn: Turn, text: str) -> None:
        """Put words in the place of the turn's latest Try again button."""
        tag = f"{turn.segment - (turn.outcome is None)}.notice"
        await self.messages(turn).show(tag, content.notice(text), self.place)

    async def _refuse(self, person: str, why: str, place: Place) -> None:
        if self.workspace.refusals.allows(person, place.channel, why):
            await self._tell(person, why, place, Rank.COURTESY)

    async def _tell(
        self, person: str, text: str | Content, place: Place, rank: Rank = Rank.URGENT
    ) -> None:
        said = content.notice(text) if isinstance(text, str) else text
        with on_behalf_of(person):
            await self.slack.call(
                "chat.postEphemeral",
                rank=rank,
                channel=place.channel,
                thread_ts=place.thread_ts,
                user=person,
                text=said.text,
                blocks=said.blocks,
            )

    async def _before_call(self) -> None:
        await self._state.lease.check()
        self.last_written = self._state.current or self.last_written
