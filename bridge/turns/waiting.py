"""Edits and deletions, which count only for a message that the agent does not have yet."""

from typing import Any

from bridge.slack.api import order
from bridge.store.tables import Outcome, Signal, Turn, TurnState
from bridge.turns.held import Held
from bridge.turns.routing import read

# A send that is under way may yet be turned away, and the message then waits for the agent.
_NOT_WITH_THE_AGENT = (TurnState.NEW, TurnState.QUEUED, TurnState.SENDING)


async def on_edit(held: Held, signal: Signal) -> None:
    turn = _still_ours(held, signal)
    if turn is None or _edited_at(signal.detail) < _edited_at(turn.event):
        await held.lease.save(handled=signal)
        return
    if not read(signal.detail, held.services.bot.user_id).command:
        turn.event = signal.detail
    elif turn is held.current:
        _call_off(held, turn)
    else:
        turn.event, turn.state = signal.detail, TurnState.NEW
    await held.lease.save(turn, handled=signal)


async def on_deletion(held: Held, signal: Signal) -> None:
    if (turn := _still_ours(held, signal)) is None:
        await held.lease.save(handled=signal)
        return
    # The mark went with the message.
    turn.shows_waiting = False
    if turn is held.current:
        _call_off(held, turn)
    else:
        held.end(turn, Outcome.WITHDRAWN)
    await held.lease.save(turn, handled=signal)


def _still_ours(held: Held, signal: Signal) -> Turn | None:
    turn = held.turns.get(signal.target)
    if turn is None or turn.state not in _NOT_WITH_THE_AGENT:
        return None
    # Found after a restart, such a send may have run, and its author must be told so.
    in_doubt = turn.state == TurnState.SENDING and turn is not held.current
    return None if in_doubt else turn


def _call_off(held: Held, turn: Turn) -> None:
    turn.stopped_by = turn.stopped_by or turn.author
    held.stop_asked.set()


def _edited_at(message: dict[str, Any]) -> tuple[int, ...]:
    return order(message.get("edited", {}).get("ts", "0"))
