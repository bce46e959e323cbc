"""The messages that the agent gets: what it missed, the files, and then the request."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass
from typing import Any

from bridge.a2a.model import Message, Part, user_message
from bridge.agents.registry import Agents
from bridge.config.policy import Policy
from bridge.slack import wording
from bridge.slack.inbound.downloads import Attached, Shortfall
from bridge.slack.inbound.lookups import markdown_with_names
from bridge.slack.inbound.message import bot_name_of, files_of
from bridge.slack.inbound.quoted import screened
from bridge.slack.inbound.transcript import Said, bot_label, files_note, prompted_text, request_text
from bridge.store.tables import Turn
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.turns.history import history_for
from bridge.turns.routing import split_name


@dataclass(frozen=True)
class Outgoing:
    message: Message
    # To be called once the agent is known to have the message.
    on_received: Callable[[], None]


@dataclass(frozen=True)
class Requests:
    state: ThreadState
    in_slack: SlackThread
    settings: Policy
    agents: Agents

    def slack_ids(self, turn: Turn) -> dict[str, Any]:
        return {
            "team_id": self.in_slack.workspace.bot.team_id,
            "channel_id": self.state.thread.channel,
            "thread_ts": self.state.thread.ts,
            "message_ts": turn.ts,
            "user_id" if turn.asker else "bot_id": turn.author,
            **({"trigger": turn.trigger} if turn.trigger else {}),
        }

    @contextlib.asynccontextmanager
    async def request_for(self, turn: Turn) -> AsyncIterator[Outgoing]:
        workspace = self.in_slack.workspace
        event = await screened(workspace, self.settings.access, turn.event)
        history, markdown = await asyncio.gather(
            history_for(turn, self.state, self.in_slack, self.settings.access),
            markdown_with_names(workspace, event),
        )
        text = self._text_of(turn, history.asker, markdown)
        async with self.attachments(turn, files_of(event), history.files) as attached:
            earlier = [Part(text=f"{history.text}\n\n")] if history.text else []
            message = user_message(
                [*earlier, *attached.parts, Part(text=text)],
                key=f"{turn.id}/{turn.segment}",
                contextId=self.state.conversation_of(turn).context_id,
                metadata={"slack": self.slack_ids(turn)},
            )

            def on_received() -> None:
                # The files need not stay in memory while the agent answers.
                message["parts"] = []
                workspace.downloads.release(attached)
                if history.complete:
                    self.state.note_seen(turn, history.missed)

            yield Outgoing(message, on_received)

    def _text_of(self, turn: Turn, asker: str, markdown: str) -> str:
        if not turn.trigger:
            return request_text(asker, split_name(markdown, self.agents.by_name)[1])
        trigger = self.settings.trigger_named(turn.trigger)
        if turn.asker and not (trigger and trigger.prompt):
            return request_text(asker, markdown)
        speaker = asker if turn.asker else bot_label(bot_name_of(turn.event) or "An app")
        return prompted_text(trigger.prompt if trigger else "", Said(speaker, markdown))

    @contextlib.asynccontextmanager
    async def attachments(
        self, turn: Turn, own: list[dict[str, Any]], earlier: Iterable[dict[str, Any]] = ()
    ) -> AsyncIterator[Attached]:
        """Download files. The author hears of their own that fell short, and the agent of all."""
        own_ids = {file.get("id") for file in own}
        others = {file.get("id"): file for file in earlier if file.get("id") not in own_ids}
        downloads, attached = self.in_slack.workspace.downloads, Attached()
        try:
            await downloads.fetch([*own, *others.values()], attached)
            theirs = [each for each in attached.short if each.position < len(own)]
            by_kind = ([each.name for each in theirs if each.how == how] for how in Shortfall)
            if notice := wording.files_left_out(*by_kind):
                self.in_slack.tell(turn.asker, notice, self.in_slack.place_for_private(turn))
            if attached.short:
                note = files_note([(each.name, each.how) for each in attached.short])
                attached.parts.append(Part(text=f"{note}\n\n"))
            yield attached
        finally:
            downloads.release(attached)
