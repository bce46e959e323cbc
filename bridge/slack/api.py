"""The one way to Slack's Web API: paced, and retried where that is safe."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import aiohttp
import httpx
import structlog
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bridge import metrics
from bridge.backoff import backoff
from bridge.config.policy import FULL_PAGE, Timing
from bridge.network import proxy_for
from bridge.slack.places import order
from bridge.slack.ratelimit.budget import FinishReservation, Rank
from bridge.slack.ratelimit.pacer import Pacer

T = TypeVar("T")
log = structlog.get_logger()

LOOK_UP_TRIES = 4

# The errors of Slack's method reference, by what we may do about them. Any other is a refusal.
_MAY_HAVE_WORKED = {
    "fatal_error",
    "internal_error",
    "request_timeout",
    "service_unavailable",
    "update_failed",
}
# These hold for the whole workspace, so every call of the method waits.
_NOT_NOW = {
    "message_limit_exceeded",
    "org_login_required",
    "rate_limited",
    "ratelimited",
    "team_added_to_org",
}
_NOT_HERE_NOW = {"edit_conflict", "external_channel_migrating"}
_BAD_TOKEN = {
    "accesslimited",
    "account_inactive",
    "invalid_auth",
    "not_authed",
    "token_expired",
    "token_revoked",
    "two_factor_setup_required",
}
_CHANNEL_UNAVAILABLE = {
    "cannot_reply_to_message",
    "channel_is_limited_access",
    "channel_not_found",
    "ekm_access_denied",
    "invalid_channel",
    "invalid_channel_id",
    "is_archived",
    "is_inactive",
    "messages_tab_disabled",
    "not_in_channel",
    "restricted_action",
    "restricted_action_non_threadable_channel",
    "restricted_action_read_only_channel",
    "restricted_action_thread_locked",
    "restricted_action_thread_only_channel",
    "team_access_not_granted",
    "team_not_found",
    "thread_locked",
}


class SlackError(Exception):
    pass


class Retryable(SlackError):
    """The call is worth another try."""


class RateLimited(Retryable):
    def __init__(self, seconds: int) -> None:
        super().__init__(f"rate limited for {seconds} s")
        self.seconds = seconds


class OutcomeUnknown(Retryable):
    """The call may or may not have taken effect."""


class ServerError(OutcomeUnknown):
    """We take it that such a call is not counted. If it is, a 429 puts the budget right."""


class BadToken(Retryable):
    """It counts as retryable, so that an answer waits for a new token instead of being lost."""


class Refused(SlackError):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class ChannelUnavailable(SlackError):
    """The channel or the thread is closed to us."""


@dataclass
class TokenHealth:
    problem: str | None = None


@contextlib.asynccontextmanager
async def web_client(token: str, url: str) -> AsyncIterator[AsyncWebClient]:
    connector, timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout(total=15)
    async with aiohttp.ClientSession(connector=connector, timeout=timeout) as session:
        # The SDK's own retry could post a message twice.
        client = AsyncWebClient(token, url, session=session, retry_handlers=[])
        client.proxy = proxy_for(url)
        yield client


async def request(client: AsyncWebClient, method: str, **arguments: Any) -> AsyncSlackResponse:
    """Make one unpaced call, and raise its failure by what we may do about it."""
    call = getattr(client, method.replace(".", "_"))
    try:
        reply: AsyncSlackResponse = await call(**arguments)
    except SlackApiError as error:
        has_channel = bool(arguments.keys() & {"channel", "channel_id"})
        raise _error_for(error.response, has_channel=has_channel) from error
    # The SDK raises AttributeError for a status 200 whose body is plain text, and ValueError
    # for a body that is not UTF-8.
    except (aiohttp.ClientError, TimeoutError, AttributeError, ValueError) as error:
        raise OutcomeUnknown(type(error).__name__) from error
    return reply


async def retrying(
    work: Callable[[], Awaitable[T]],
    first_wait: float,
    tries: int | None = None,
    is_still_wanted: Callable[[], bool] = lambda: True,
) -> T:
    """Repeat work that is safe to repeat, until it gets through or the tries are used up."""
    waits, failures = backoff(first_wait), 0
    while True:
        try:
            return await work()
        except Retryable as error:
            failures += 1
            if failures == tries or not is_still_wanted():
                raise
            await asyncio.sleep(error.seconds if isinstance(error, RateLimited) else next(waits))


def next_cursor(page: AsyncSlackResponse) -> str | None:
    return (page.get("response_metadata") or {}).get("next_cursor")


def _error_for(reply: object, *, has_channel: bool) -> SlackError:
    if not isinstance(reply, AsyncSlackResponse):
        return OutcomeUnknown("a reply that is not JSON")
    if reply.status_code == 429:
        wait = reply.headers.get("Retry-After", "")
        return RateLimited(int(wait) if wait.isdecimal() else 1)
    code = reply.data.get("error") if isinstance(reply.data, dict) else None
    if reply.status_code >= 500:
        return ServerError(code or f"HTTP {reply.status_code}")
    if code is None or code in _MAY_HAVE_WORKED:
        return OutcomeUnknown(code or f"HTTP {reply.status_code}")
    if code in _NOT_NOW:
        return RateLimited(1)
    if code in _NOT_HERE_NOW:
        return Retryable(code)
    if code in _BAD_TOKEN:
        return BadToken(code)
    if has_channel and code in _CHANNEL_UNAVAILABLE:
        return ChannelUnavailable(code)
    return Refused(code)


@dataclass(frozen=True)
class Slack:
    client: AsyncWebClient
    # Files travel to and from Slack's file hosts, not through the Web API.
    file_client: httpx.AsyncClient
    pacer: Pacer
    retry: float
    upload_wait: float = Timing().upload
    page_size: int = FULL_PAGE
    token: TokenHealth = field(default_factory=TokenHealth)
    before_call: Callable[[], Awaitable[None]] | None = None

    async def attempt(self, method: str, **arguments: Any) -> AsyncSlackResponse:
        """Make one call, for which the caller holds the pacer's permit."""
        channel = arguments.get("channel", "")
        booked_at = await self.pacer.before_call(method, channel, self.before_call)
        try:
            response = await self._request(method, **arguments)
        except RateLimited as error:
            metrics.RATE_LIMITED.labels(method).inc()
            log.warning("Slack answered 429", method=method, retry_after=error.seconds)
            self.pacer.pause(method, error.seconds)
            raise
        except OutcomeUnknown as error:
            log.warning("no clear reply from Slack", method=method, cause=str(error))
            if isinstance(error, ServerError):
                self.pacer.give_back(method, booked_at)
            raise
        except BadToken as error:
            if self.token.problem is None:
                log.error("Slack refuses SLACK_BOT_TOKEN: replace it and restart", cause=str(error))
            self.token.problem = str(error)
            raise
        self.token.problem = None
        return response

    async def _request(self, method: str, **arguments: Any) -> AsyncSlackResponse:
        """Make a call, and let the pacer know whether Slack is working."""
        try:
            response = await request(self.client, method, **arguments)
        except OutcomeUnknown:
            self.pacer.note_failure(method, self._answers)
            raise
        except SlackError:
            self.pacer.note_reply(method)
            raise
        self.pacer.note_reply(method)
        return response

    async def _answers(self) -> bool:
        try:
            await request(self.client, "auth.test")
        except SlackError as error:
            return not isinstance(error, OutcomeUnknown)
        return True

    async def call(
        self,
        method: str,
        *,
        rank: Rank = Rank.URGENT,
        reservation: FinishReservation | None = None,
        tries: int | None = None,
        **arguments: Any,
    ) -> AsyncSlackResponse:
        """Make a call that is safe to repeat, until it gets through or `tries` times."""

        async def once() -> AsyncSlackResponse:
            if not await self.pacer.take(method, "", rank, reservation, gives_up=bool(tries)):
                raise Retryable("Slack is failing")
            return await self.attempt(method, **arguments)

        return await retrying(once, self.retry, tries)

    async def call_if_spare(self, method: str, **arguments: Any) -> bool:
        """Make a call unless the budget is short, and say whether it may have landed."""
        if not await self.pacer.take(method, rank=Rank.OPTIONAL):
            return False
        try:
            await self.attempt(method, **arguments)
        except SlackError as error:
            log.info("an optional call failed", method=method, cause=str(error))
            return isinstance(error, OutcomeUnknown)
        return True

    async def messages(self, method: str, **arguments: Any) -> list[dict[str, Any]]:
        """Read every page of conversations.replies or conversations.history."""
        found: dict[str, dict[str, Any]] = {}
        cursor = None
        while True:
            page = await self.call(method, limit=999, cursor=cursor, **arguments)
            found |= {message["ts"]: message for message in page["messages"]}
            if not (cursor := next_cursor(page)):
                return sorted(found.values(), key=lambda message: order(message["ts"]))
