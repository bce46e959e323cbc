"""Stopping the turn that is running, and who may."""

import structlog
from sqlmodel import SQLModel

from bridge.slack import wording
from bridge.slack.api import SlackError, order
from bridge.slack.people import Standing
from bridge.store.tables import Turn, TurnState, Verdict
from bridge.turns import gates
from bridge.turns.held import Held
from bridge.turns.rules import quorums_for
from bridge.turns.signs import clear_status

log = structlog.get_logger()


async def stop(held: Held, asked: Turn) -> str:
    """Stop the turn that was running when this was asked. Returns why not, or nothing."""
    turn = next(iter(held.queue), None)
    if turn is None:
        clear_status(held)
    if turn is None or order(turn.ts) > order(asked.ts):
        return wording.NOTHING_TO_STOP
    try:
        if asked.author != turn.author and not await _is_approver(held, asked.author, turn):
            return wording.MAY_NOT_STOP
    except SlackError as error:
        log.warning("cannot check who may stop a turn", cause=str(error))
        return wording.CANNOT_CHECK_AUTHOR
    if turn.state == TurnState.DONE:
        return wording.NOTHING_TO_STOP
    turn.stopped_by = turn.stopped_by or asked.author
    changes: list[SQLModel] = [turn]
    if gate := held.open_gate:
        changes += gates.decided(held, gate, Verdict.REJECT, [asked.author])
    await held.lease.save(*changes)
    held.stop_asked.set()
    return ""


async def _is_approver(held: Held, user_id: str, turn: Turn) -> bool:
    person = await held.services.directory.person(user_id)
    quorums = quorums_for(held.policy.approvals, held.thread.agent or "", None)
    voters = await gates.electorate(held, quorums, turn.author)
    return person.standing == Standing.MEMBER and voters.may_approve(user_id)
