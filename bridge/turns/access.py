"""Whether a message's author is served in this thread."""

import asyncio
import time

import structlog

from bridge.backoff import backoff
from bridge.slack import wording
from bridge.slack.api import Passing, SlackError
from bridge.slack.people import Person, Standing
from bridge.store.tables import Turn, TurnState
from bridge.turns.held import Held

log = structlog.get_logger()


async def refusal_of(held: Held, turn: Turn, *, is_stop: bool) -> str | None:
    """Why this author is not served here. Empty where there is nobody to tell."""
    running = next(iter(held.queue), None)
    if running and running.author == turn.author and is_stop:
        # Whoever started a turn can stop it, even while Slack will not say who they are.
        return None
    try:
        person = await _author(held, turn, patient=not is_stop)
    except SlackError as error:
        log.error("cannot look up a message's author", cause=str(error))
        return wording.CANNOT_CHECK_AUTHOR
    why_not = _why_not_served(held, person)
    return "" if why_not and not turn.addressed else why_not


async def _author(held: Held, turn: Turn, *, patient: bool) -> Person:
    """Waits out trouble at Slack. Not for a stop, which holds up all else and is soon stale."""
    timing = held.policy.timing
    deadline, waits = time.monotonic() + timing.patience, backoff(timing.retry)
    while True:
        try:
            return await held.services.directory.person(turn.author)
        except Passing:
            if not patient or turn.state != TurnState.NEW or time.monotonic() > deadline:
                raise
        await asyncio.sleep(next(waits))


def _why_not_served(held: Held, person: Person) -> str | None:
    access = held.policy.access
    if person.standing in (Standing.BOT, Standing.DEACTIVATED):
        return ""
    if not person.may_use(access):
        if access.users is not None and person.id not in access.users:
            return wording.NOT_LISTED
        return wording.GUEST if person.standing == Standing.GUEST else wording.OUTSIDER
    if not access.allows_place(held.thread.channel, is_dm=held.thread.is_dm):
        return wording.WRONG_PLACE
    return None
