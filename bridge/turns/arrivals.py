"""Takes in a thread's new messages and signals. A bug in one never blocks the others."""

import math
from collections.abc import Awaitable, Callable

import structlog

from bridge.slack import wording
from bridge.slack.api import order
from bridge.store.lease import Fenced, Work
from bridge.store.tables import Signal, SignalKind, TurnState
from bridge.turns import clicks, intake, waiting
from bridge.turns.held import Held

log = structlog.get_logger()

_HANDLERS: dict[SignalKind, Callable[[Held, Signal], Awaitable[None]]] = {
    SignalKind.APPROVE: clicks.on_gate_click,
    SignalKind.REJECT: clicks.on_gate_click,
    SignalKind.SIGNED_IN: clicks.on_gate_click,
    SignalKind.INSTRUCTIONS: clicks.on_gate_click,
    SignalKind.TRY_AGAIN: clicks.on_try_again,
    SignalKind.EDIT: waiting.on_edit,
    SignalKind.DELETE: waiting.on_deletion,
}


async def take_in(held: Held, work: Work) -> list[Signal]:
    """Returns the requests for a repair, which have to wait for a quiet moment."""
    for turn in work.turns:
        held.turns.setdefault(turn.id, turn)
    repairs = []
    for signal in sorted(work.signals, key=lambda signal: signal.received_at):
        if signal.kind == SignalKind.REPAIR:
            repairs.append(signal)
            continue
        if signal.kind not in (SignalKind.EDIT, SignalKind.DELETE):
            # A click must not overtake the "yes" that was typed before it.
            await _admit_new(held, signal.received_at)
        await _handle(held, signal)
    await _admit_new(held, math.inf)
    return repairs


async def _admit_new(held: Held, before: float) -> None:
    new = [t for t in held.turns.values() if t.state == TurnState.NEW and t.received_at < before]
    for turn in sorted(new, key=lambda turn: order(turn.ts)):
        await intake.admit(held, turn)
        # One that starts at once is saved by its start.
        if turn.state == TurnState.QUEUED and len(held.queue) > 1:
            await held.lease.save(turn)


async def _handle(held: Held, signal: Signal) -> None:
    try:
        await _HANDLERS[signal.kind](held, signal)
    except Fenced:
        raise
    except Exception:
        log.exception("a click or an edit hit a bug", kind=str(signal.kind))
        await held.lease.save(handled=signal)
        if signal.author:
            held.chore(held.tell(signal.author, wording.OUR_BUG_UNSENT, held.place))
