"""Whether a message's author is served in this thread."""

import time

import structlog

from bridge.config.policy import Access, Policy
from bridge.slack import wording
from bridge.slack.api import Retryable, SlackError, retrying
from bridge.slack.people import Directory, Standing
from bridge.slack.places import Place
from bridge.slack.ratelimit.fairness import on_behalf_of
from bridge.store.tables import WAITING, Turn

log = structlog.get_logger()


async def refusal_of(
    turn: Turn, place: Place, directory: Directory, policy: Policy, *, waits_for_slack: bool
) -> str | None:
    """Say why this author is not served here, if so. It is empty where nobody is to be told."""
    deadline = time.monotonic() + policy.timing.patience * waits_for_slack

    async def check() -> str | None:
        try:
            return await why_not_served(turn.author, place, directory, policy.access)
        except Retryable:
            # Waiting here keeps the pauses between tries short, however long the outage.
            await directory.until_slack_is_up(deadline - time.monotonic())
            raise

    try:
        why_not = await retrying(
            check,
            policy.timing.retry,
            is_still_wanted=lambda: turn.state in WAITING and time.monotonic() < deadline,
        )
    except SlackError as error:
        log.error("cannot look up a message's author", cause=str(error))
        return wording.CANNOT_CHECK_AUTHOR
    return "" if why_not and not turn.addressed else why_not


async def why_not_served(
    user_id: str, place: Place | None, directory: Directory, access: Access
) -> str | None:
    with on_behalf_of(user_id):
        person = await directory.person(user_id)
    if person.standing in (Standing.BOT, Standing.DEACTIVATED):
        return ""
    if not await directory.is_listed(user_id, access):
        return wording.NOT_LISTED
    if not person.is_welcome(access):
        return wording.GUEST if person.standing == Standing.GUEST else wording.OUTSIDER
    if place and not access.allows_place(place.channel, is_dm=place.is_dm):
        return wording.WRONG_PLACE
    return None
