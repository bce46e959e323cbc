"""Acts on a thread's clicks, edits and deletions. A bug in one never blocks the others."""

from dataclasses import dataclass

import structlog

from bridge.approvals.replies import Replies
from bridge.approvals.stops import Stops
from bridge.approvals.votes import GateClicks
from bridge.logins.leaving import Leaving
from bridge.slack import wording
from bridge.slack.buttons import Button
from bridge.slack.places import edited_ts, order
from bridge.store.lease import Fenced
from bridge.store.tables import WAITING, Origin, Outcome, Signal, SignalKind, Turn, TurnState
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor
from bridge.turns.routing import read

log = structlog.get_logger()


@dataclass(frozen=True)
class Signals:
    state: ThreadState
    in_slack: SlackThread
    tasks: Supervisor
    gate_clicks: GateClicks
    replies: Replies
    stops: Stops
    leaving: Leaving

    async def handle(self, signal: Signal) -> None:
        try:
            match signal.kind:
                case SignalKind.EDIT:
                    await self._edit(signal)
                case SignalKind.DELETE:
                    await self._delete(signal)
                case SignalKind.STOP:
                    await self._stop_under_card(signal)
                case SignalKind.LOGOUT:
                    await self.leaving.end_turn(signal)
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
        turn = await self.state.find(edit.target)
        if turn and turn.outcome == Outcome.REPLY:
            await self.replies.change(turn.id, edit, edit.detail)
        elif (
            turn
            and _may_yet_be_sent(turn)
            and order(edited_ts(edit.detail)) >= order(edited_ts(turn.event))
        ):
            command = read(edit.detail, self.in_slack.workspace.bot.user_id).command
            is_command = bool(command and not turn.trigger)
            changes_meaning = is_command or turn.origin == Origin.OVERHEARD
            if changes_meaning and self.state.is_running(turn):
                await self.state.stop(turn, turn.author, handled=edit)
            else:
                is_waiting = turn.state in WAITING
                await self.state.edit(turn, edit, judge_again=changes_meaning and is_waiting)
        else:
            await self.state.lease.save(handled=edit)

    async def _delete(self, deletion: Signal) -> None:
        turn = await self.state.find(deletion.target)
        if turn and turn.outcome == Outcome.REPLY:
            await self.replies.change(turn.id, deletion, None)
        elif turn and _may_yet_be_sent(turn):
            await self.state.withdraw(turn, deletion)
            if turn.outcome == Outcome.DOUBTFUL:
                self.tasks.spawn(self.in_slack.replace_try_again(turn, wording.DELETED_IN_DOUBT))
        else:
            await self.state.lease.save(handled=deletion)

    async def _stop_under_card(self, stop: Signal) -> None:
        turn = next((turn for turn in self.state.queue if turn.id == stop.target), None)
        why_not = wording.NOTHING_TO_STOP
        if turn:
            why_not = await self.stops.stop(turn, stop.author, float(stop.detail["ts"]))
        if why_not:
            await self.gate_clicks.refuse(stop, why_not)
        else:
            await self.state.lease.save(handled=stop)

    async def _try_again(self, click: Signal) -> None:
        turn_id, _, segment = click.target.rpartition("/")
        turn = await self.state.find(turn_id)
        if (
            not (turn and turn.outcome == Outcome.DOUBTFUL and turn.event)
            or str(turn.segment) != segment
        ):
            await self.gate_clicks.refuse(click, wording.STALE_BUTTON)
        elif not await self._may_try_again(click.author, turn):
            await self.gate_clicks.refuse(click, wording.ONLY_ASKER_RETRIES)
        else:
            # It is judged as a new message, since the asker's rights may have changed meanwhile.
            await self.state.try_again(turn, click)

    async def _may_try_again(self, person: str, turn: Turn) -> bool:
        if turn.asker:
            return person == turn.asker
        return await self.stops.policy.may_stop(person, turn, self.state.thread.agent or "")


def _may_yet_be_sent(turn: Turn) -> bool:
    # A send may be turned away, or end in Try again.
    unsent = turn.state in (*WAITING, TurnState.SENDING)
    return unsent or (turn.outcome == Outcome.DOUBTFUL and bool(turn.event))
