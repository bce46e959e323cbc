"""Drives one turn from whatever is stored, so a first run and a takeover are the same code."""

import structlog

from bridge.slack import content, wording
from bridge.slack.api import NoPlace, SlackError
from bridge.store.lease import Fenced
from bridge.store.tables import GateState, Outcome, Turn, TurnState
from bridge.turns import gates
from bridge.turns.cancelling import cancel_task
from bridge.turns.endings import Ending
from bridge.turns.gate_cards import show_cards
from bridge.turns.gate_watch import tend
from bridge.turns.held import Held
from bridge.turns.notices import answer
from bridge.turns.routing import NoRoute, choose_agent
from bridge.turns.segment import Segment
from bridge.turns.signs import Signs

log = structlog.get_logger()


async def drive(held: Held, turn: Turn, signs: Signs) -> None:
    """Returns when the turn has ended, or is parked at an open gate."""
    structlog.contextvars.bind_contextvars(turn=turn.id, task=turn.task_id)
    try:
        if turn.state == TurnState.QUEUED and not await _begin(held, turn):
            return
        ending = await _run(held, turn, signs)
    except Fenced:
        raise
    except NoPlace as error:
        log.warning("cannot post in this thread, so the turn ends", cause=str(error))
        ending = await _abandon(held, turn, Ending(Outcome.NO_PLACE))
    except Exception:
        log.exception("a turn hit a bug")
        ending = await _abandon(held, turn, Ending(Outcome.FAILED, wording.OUR_BUG))
    if ending:
        await _finish(held, turn, ending)


async def _begin(held: Held, turn: Turn) -> bool:
    """Whether there is anything for an agent to do."""
    thread = held.thread
    if turn.marks:
        # Only Try again queues a turn that has run before.
        spent = content.notice(wording.TRYING_AGAIN.format(person=turn.author))
        await held.board(turn).show(f"{turn.segment - 1}.notice", spent, held.place)
    if held.reading(turn).command == "reset":
        thread.agent, thread.context_id, thread.seen_ts = None, None, turn.ts
        await answer(held, turn, wording.RESET, Outcome.COMMAND)
        return False
    text, agents = held.reading(turn).text, held.services.agents.by_name
    try:
        thread.agent = choose_agent(text, thread.channel, thread.agent, agents).name
    except NoRoute as refusal:
        await answer(held, turn, str(refusal))
        return False
    return True


async def _run(held: Held, turn: Turn, signs: Signs) -> Ending | None:
    if (agent := held.agent) is None:
        return await _abandon(held, turn, Ending(Outcome.FAILED, wording.AGENT_REMOVED))
    while True:
        if gate := held.open_gate:
            await tend(held, turn, gate, agent)
            if gate.state == GateState.OPEN:
                return None
        signs.set_status("processing")
        if ending := await Segment(held, turn, agent).run():
            return ending


async def _abandon(held: Held, turn: Turn, ending: Ending) -> Ending:
    """End a turn by the shortest way, which relies on as little of our code as it can."""
    if turn.task_id and held.agent:
        await cancel_task(held, turn, held.agent)
    if ending.notice:
        board = held.board(turn)
        try:
            for tag in [tag for tag, post in turn.posts.items() if post.get("placeholder")]:
                await board.remove(tag)
            await board.show("abandoned", content.notice(ending.notice), held.place)
        except SlackError as error:
            log.error("cannot say that a turn failed", cause=str(error))
    return ending


async def _finish(held: Held, turn: Turn, ending: Ending) -> None:
    try:
        if gate := held.gate:
            sent = gate.state == GateState.SENDING
            remark = gate.remark or ("" if sent else wording.STOPPED_FIRST)
            # In memory only until the card is final: a restart then ends the turn the same way.
            changes = gates.closed(held, gate, "cancelled", remark)
        else:
            changes = []
        if turn.marks:
            await show_cards(held, turn)
    except Fenced:
        raise
    except NoPlace as error:
        log.info("a card stays as it was", cause=str(error))
    except Exception:
        log.exception("a card could not be closed")
    held.end(turn, ending.outcome)
    await held.lease.save(turn, *changes)
