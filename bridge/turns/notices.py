"""Ends a turn with a notice to its author, in place of a run of the agent."""

import structlog

from bridge.slack import content, wording
from bridge.slack.api import NoPlace, Refused
from bridge.store.tables import Outcome, Turn, TurnState
from bridge.turns.held import Held

log = structlog.get_logger()


async def answer(held: Held, turn: Turn, text: str, outcome: Outcome = Outcome.DECLINED) -> None:
    """End a turn without the agent. The verdict is stored first, so a restart cannot reverse it."""
    if text:
        turn.state, turn.notice, turn.outcome, turn.event = TurnState.TELLING, text, outcome, {}
    else:
        held.end(turn, outcome)
    await held.lease.save(turn)
    if text:
        held.chore(give_notice(held, turn))


async def give_notice(held: Held, turn: Turn) -> None:
    try:
        # These change the thread for everybody in it.
        if turn.notice in (wording.RESET, wording.MUTED, wording.UNMUTED):
            await held.board(turn).show("notice", content.notice(turn.notice), held.place)
        else:
            await held.tell(turn.author, turn.notice, held.place_for_private(turn))
    except (NoPlace, Refused) as error:
        log.warning("an author could not be told", turn=turn.id, cause=str(error))
    held.end(turn, turn.outcome or Outcome.DECLINED)
    await held.lease.save(turn)
