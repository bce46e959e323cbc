"""Undoes a call that a frozen replica had under way, and that landed after we took over."""

import structlog

from bridge.a2a.answer import Answer
from bridge.a2a.errors import AgentError
from bridge.store.tables import Turn, TurnState
from bridge.turns.display import Display
from bridge.turns.gate_cards import show_cards
from bridge.turns.held import Held

log = structlog.get_logger()


async def repair(held: Held, turn: Turn) -> None:
    """For a turn that has ended or is parked, while nothing else writes in the thread."""
    board = held.board(turn)
    for place in {held.place, *board.places()}:
        await board.remove_strays(place, turn.received_at)
    if not (turn.task_id and held.agent):
        return
    answer = Answer(held.agent.dialect.is_hidden)
    try:
        answer.fold(await held.client(held.agent, turn).get_task(turn.task_id))
    except AgentError as error:
        log.warning("cannot fetch the text to repair", cause=str(error))
        return
    board.distrust()
    for segment in range(turn.segment + (turn.state == TurnState.DONE)):
        writer = Display(held, turn, segment, answer).writer
        writer.finish()
        await writer.run()
    known = {gate.id for gate in held.gates}
    held.gates += [gate for gate in await held.lease.gates_of(turn) if gate.id not in known]
    await show_cards(held, turn)
    await held.lease.save(turn)
