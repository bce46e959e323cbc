"""Fetches an agent's card, and again now and then. Nothing depends on there being one."""

import asyncio
from contextlib import aclosing

import httpx
import structlog

from bridge.a2a.card import Card, read_card
from bridge.a2a.client import Credential
from bridge.a2a.endpoint import Endpoint, under
from bridge.a2a.errors import AgentError, HttpError, Malformed
from bridge.a2a.responses import body_of
from bridge.backoff import backoff
from bridge.config.policy import Timing
from bridge.network import NETWORK_ERRORS

log = structlog.get_logger()

# The second is the name from before 0.3.
_PATHS = ("/.well-known/agent-card.json", "/.well-known/agent.json")
_MAX_BYTES = 2**20
_SECONDS = 5
_MINUTES_KEPT = 10


class CardReader:
    def __init__(
        self,
        http: httpx.AsyncClient,
        name: str,
        endpoint: Endpoint,
        credential: Credential,
        headers: dict[str, str],
    ) -> None:
        # Why the last try gave no card.
        self.problem = ""
        self._http = http
        self._name = name
        self._endpoint = endpoint
        self._credential = credential
        self._headers = headers
        self._tries = 0
        self._one_at_a_time = asyncio.Lock()

    async def keep_fresh(self, timing: Timing) -> None:
        logged = ""
        while True:
            for wait in backoff(4 * timing.retry):
                await self.read()
                if self.problem not in ("", logged):
                    log.info("no agent card", agent=self._name, cause=self.problem)
                logged = self.problem
                if self._endpoint.was_asked_for_card:
                    break
                await asyncio.sleep(wait)
            await asyncio.sleep(_MINUTES_KEPT * timing.minute)
            # The agent may have been replaced since.
            self._endpoint.refuses_streams = False

    async def read(self, seconds: float = _SECONDS) -> None:
        """Put the card into the endpoint, which keeps the one it has if there is none now."""
        tries = self._tries
        try:
            async with asyncio.timeout(min(seconds, _SECONDS)), self._one_at_a_time:
                # Callers that wait together share one try.
                if tries == self._tries:
                    await self._try()
                    self._tries += 1
        except TimeoutError:
            self.problem = "no reply in time"

    async def _try(self) -> None:
        try:
            self._endpoint.card = await self._fetch()
        except AgentError as error:
            self.problem = str(error)
            may_pass = isinstance(error, HttpError) and error.status in (401, 403, 429)
            self._endpoint.was_asked_for_card |= not (error.retryable or may_pass)
        except NETWORK_ERRORS as error:
            self.problem = type(error).__name__
        else:
            self.problem, self._endpoint.was_asked_for_card = "", True

    async def _fetch(self) -> Card:
        try:
            return await self._fetch_at(_PATHS[0])
        except (HttpError, Malformed) as error:
            if error.retryable:
                raise
            try:
                return await self._fetch_at(_PATHS[1])
            except (HttpError, Malformed):
                raise error from None

    async def _fetch_at(self, path: str) -> Card:
        headers = httpx.Headers(self._headers)
        headers.update(await self._credential.headers())
        url = under(self._endpoint.address, path)
        request = self._http.build_request("GET", url, headers=headers)
        async with aclosing(await self._http.send(request, stream=True)) as response:
            if response.status_code != 200:
                raise HttpError(response.status_code)
            return read_card(await body_of(response, _MAX_BYTES))
