"""Undoes a call that a frozen replica had under way, and that landed after we took over."""

import asyncio
import time

import structlog

from bridge.a2a.answer import Answer
from bridge.a2a.errors import AgentError
from bridge.backoff import time_to_land
from bridge.store import inbox
from bridge.store.lease import Fenced
from bridge.store.tables import Signal, SignalKind, Turn, TurnState
from bridge.turns.display import Display
from bridge.turns.follower import Follower
from bridge.turns.gate_cards import show_cards
from bridge.turns.held import Held

log = structlog.get_logger()


async def ask_for_repair(held: Held) -> None:
    """From the replica that lost the thread: only it knows that it may have written there."""
    if turn := held.last_written:
        request = Signal(thread_id=held.thread.id, kind=SignalKind.REPAIR, target=turn.id)
        await held.services.database.run(inbox.store_signal, request)


def may_repair(held: Held) -> bool:
    # A turn that is half written is finished first, so that its own messages are all known.
    half_written = any(turn.posts for turn in held.queue[:1]) and not held.open_gate
    return not (half_written or held.chores)


async def repair(held: Held, request: Signal) -> None:
    """While nothing else writes in the thread."""
    # The call that it is about may still be on its way.
    landing = time_to_land(held.policy.timing.retry)
    await asyncio.sleep(min(landing, request.received_at + landing - time.time()))
    try:
        if turn := held.turns.get(request.target) or await held.lease.turn(request.target):
            await _rewrite(held, turn)
    except Fenced:
        raise
    except Exception:
        log.exception("a repair failed", turn=request.target)
    await held.lease.save(handled=request)


async def _rewrite(held: Held, turn: Turn) -> None:
    board = held.board(turn)
    for place in {held.place, *board.places()}:
        await board.remove_strays(place, turn.received_at)
    if not (turn.task_id and held.agent):
        return
    answer = Answer(held.agent.dialect.is_hidden)
    answer.task_id = turn.task_id
    follower = Follower(held.client(held.agent, turn), answer, held.policy.timing, lambda: None)
    try:
        await follower.look()
    except AgentError as error:
        log.warning("cannot fetch the text to repair", cause=str(error))
        return
    board.distrust()
    for segment in range(turn.segment + (turn.state == TurnState.DONE)):
        writer = Display(held, turn, segment, follower).writer
        writer.finish()
        await writer.run()
    known = {gate.id for gate in held.gates}
    held.gates += [gate for gate in await held.lease.gates_of(turn) if gate.id not in known]
    await show_cards(held, turn)
    await held.lease.save(turn)
