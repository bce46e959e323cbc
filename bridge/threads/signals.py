"""Acts on a thread's clicks, edits and deletions. A bug in one never blocks the others."""

from dataclasses import dataclass
from typing import Any

import structlog

from bridge.approvals.votes import GateClicks
from bridge.slack import wording
from bridge.slack.buttons import Button
from bridge.slack.places import order
from bridge.store.lease import Fenced
from bridge.store.tables import Outcome, Signal, SignalKind, Turn, TurnState
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.turns.routing import read

log = structlog.get_logger()


@dataclass(frozen=True)
class Signals:
    state: ThreadState
    in_slack: SlackThread
    gate_clicks: GateClicks

    async def handle(self, signal: Signal) -> None:
        try:
            match signal.kind:
                case SignalKind.EDIT:
                    await self._edit(signal)
                case SignalKind.DELETE:
                    await self._delete(signal)
                case Button.TRY_AGAIN:
                    await self._try_again(signal)
                case _:
                    await self.gate_clicks.handle(signal)
        except Fenced:
            raise
        except Exception:
            log.exception("a click or an edit hit a bug", kind=signal.kind)
            await self.state.lease.save(handled=signal)
            if signal.author:
                self.in_slack.tell(signal.author, wording.OUR_BUG_UNSENT)

    async def _edit(self, edit: Signal) -> None:
        turn = self._not_yet_with_the_agent(edit.target)
        if turn is None or _edited_at(edit.detail) < _edited_at(turn.event):
            await self.state.lease.save(handled=edit)
            return
        is_command = bool(read(edit.detail, self.in_slack.workspace.bot.user_id).command)
        if is_command and turn is self.state.current:
            await self.state.stop(turn, turn.author, edit)
        else:
            await self.state.edit(turn, edit, judge_again=is_command)

    async def _delete(self, deletion: Signal) -> None:
        if turn := self._not_yet_with_the_agent(deletion.target):
            await self.state.withdraw(turn, deletion)
        else:
            await self.state.lease.save(handled=deletion)

    async def _try_again(self, click: Signal) -> None:
        turn_id, _, segment = click.target.rpartition("/")
        turn = await self.state.find(turn_id)
        if turn is None or turn.outcome != Outcome.DOUBTFUL or str(turn.segment) != segment:
            await self.gate_clicks.refuse(click, wording.STALE_BUTTON)
        elif click.author != turn.asker:
            await self.gate_clicks.refuse(click, wording.ONLY_ASKER_RETRIES)
        else:
            # It is judged as a new message, since the asker's rights may have changed meanwhile.
            await self.state.try_again(turn, click)

    def _not_yet_with_the_agent(self, turn_id: str) -> Turn | None:
        turn = self.state.turns.get(turn_id)
        if turn and turn.state == TurnState.SENDING:
            # Our own send may yet be turned away. One that is found after a restart may have run.
            return turn if turn is self.state.current else None
        return turn if turn and turn.state in (TurnState.NEW, TurnState.QUEUED) else None


def _edited_at(message: dict[str, Any]) -> tuple[int, ...]:
    return order(message.get("edited", {}).get("ts", "0"))
