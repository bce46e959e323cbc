"""The one way to Slack's Web API: paced, and retried where that is safe."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

import aiohttp
import structlog

from bridge import metrics
from bridge.backoff import backoff
from bridge.slack.budget import POST, Rank, Seat
from bridge.slack.pacer import Pacer
from bridge.slack.web_client import Reply, WebClient

log = structlog.get_logger()

_MAY_HAVE_WORKED = {"internal_error", "fatal_error", "service_unavailable", "request_timeout"}
_NOT_NOW = {"ratelimited", "rate_limited", "team_added_to_org", "org_login_required"}
_BAD_TOKEN = {"invalid_auth", "not_authed", "token_expired", "token_revoked", "account_inactive"}
_NO_PLACE = {
    "channel_not_found",
    "not_in_channel",
    "is_archived",
    "cannot_reply_to_message",
    "messages_tab_disabled",
    "restricted_action",
    "restricted_action_read_only_channel",
    "restricted_action_thread_locked",
    "restricted_action_non_threadable_channel",
}


class SlackError(Exception):
    pass


class Passing(SlackError):
    """Worth another try."""


class RateLimited(Passing):
    pass


class Doubtful(Passing):
    """The call may or may not have taken effect."""


class BadToken(Passing):
    """Passing, so that an answer waits for a new token instead of being lost."""


class Refused(SlackError):
    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class NoPlace(SlackError):
    """The channel or the thread is closed to us."""


@dataclass
class TokenHealth:
    problem: str | None = None


async def request(client: WebClient, method: str, **arguments: Any) -> Reply:
    """One unpaced call, with its failure sorted by what we may do about it."""
    try:
        reply = await client.post(method, arguments)
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Doubtful(type(error).__name__) from error
    if reply.status != 200 or not reply.get("ok"):
        raise _sorted(reply)
    return reply


def _sorted(reply: Reply) -> SlackError:
    if reply.status == 429:
        wait = reply.headers.get("Retry-After", "")
        return RateLimited(int(wait) if wait.isdecimal() else 1)
    code = reply.get("error")
    if code is None or code in _MAY_HAVE_WORKED or reply.status >= 500:
        return Doubtful(code or f"HTTP {reply.status}")
    if code in _NOT_NOW:
        return RateLimited(1)
    if code in _BAD_TOKEN:
        return BadToken(code)
    return NoPlace(code) if code in _NO_PLACE else Refused(code)


@dataclass(frozen=True)
class Slack:
    client: WebClient
    pacer: Pacer
    retry: float
    token: TokenHealth = field(default_factory=TokenHealth)
    before_call: Callable[[], Awaitable[None]] | None = None

    async def attempt(self, method: str, **arguments: Any) -> Reply:
        """One call, for which the caller holds the pacer's permit."""
        if method == POST:
            await self.pacer.before_post(arguments["channel"])
        if self.before_call:
            await self.before_call()
        try:
            response = await request(self.client, method, **arguments)
        except RateLimited as error:
            metrics.RATE_LIMITED.labels(method).inc()
            log.warning("Slack answered 429", method=method, retry_after=error.args[0])
            self.pacer.pause(method, error.args[0])
            raise
        except Doubtful as error:
            log.warning("no clear reply from Slack", method=method, cause=str(error))
            raise
        except BadToken as error:
            if self.token.problem is None:
                log.error("Slack refuses SLACK_BOT_TOKEN: replace it and restart", cause=str(error))
            self.token.problem = str(error)
            raise
        self.token.problem = None
        return response

    async def call(
        self,
        method: str,
        *,
        rank: Rank = Rank.URGENT,
        seat: Seat | None = None,
        tries: int | None = None,
        **arguments: Any,
    ) -> Reply:
        """A call that is safe to repeat: until it gets through, or `tries` times."""
        waits, failures = backoff(self.retry), 0
        while True:
            await self.pacer.take(method, rank=rank, seat=seat)
            try:
                return await self.attempt(method, **arguments)
            except Passing as error:
                failures += 1
                if failures == tries:
                    raise
                if not isinstance(error, RateLimited):
                    await asyncio.sleep(next(waits))

    async def call_if_spare(self, method: str, **arguments: Any) -> bool:
        """A courtesy that is skipped when the budget is short. Says whether it may have landed."""
        if not await self.pacer.take(method, rank=Rank.OPTIONAL):
            return False
        try:
            await self.attempt(method, **arguments)
        except SlackError as error:
            log.info("courtesy call failed", method=method, cause=str(error))
            return isinstance(error, Doubtful)
        return True

    async def messages(self, method: str, **arguments: Any) -> list[dict[str, Any]]:
        """Every page of conversations.replies or conversations.history."""
        found: dict[str, dict[str, Any]] = {}
        cursor = None
        while True:
            page = await self.call(method, limit=999, cursor=cursor, **arguments)
            found |= {message["ts"]: message for message in page["messages"]}
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor")):
                return sorted(found.values(), key=lambda message: order(message["ts"]))


def order(ts: str) -> tuple[int, ...]:
    """A ts has more digits than a float holds."""
    return tuple(map(int, ts.split(".")))
