"""Noorle's token endpoints. They get JSON, as its pages say, and forms where JSON is refused."""

import asyncio
import base64
import json
import re
import time
from dataclasses import dataclass, field
from typing import Any, Self

import httpx
from pydantic import BaseModel, Field, ValidationError

from bridge.a2a.errors import Unavailable
from bridge.config.environment import Environment
from bridge.network import NETWORK_ERRORS

_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
TIMEOUT_SECONDS = 15
# How long a process that is stopping waits for tokens that are on their way.
LAST_WAIT_SECONDS = 3
_LONGEST_BACKOFF_SECONDS = 30
# What a server says when it finds no fields in a body.
_UNREAD = ("invalid_request", "invalid_client", "unsupported_grant_type", "HTTP 400", "HTTP 401")


class Denied(Exception):
    """Noorle said no. The text is its error code."""


class Account(BaseModel):
    # What to call it, which is empty where its tokens do not say.
    name: str
    # It tells this account from any other.
    key: str


class Tokens(BaseModel):
    access_token: str = Field(pattern="^[!-~]+$")
    refresh_token: str | None = None
    id_token: str | None = None
    expires_in: float = 3600
    obtained_at: float = Field(default_factory=time.time)
    # It is noted for a personal login.
    account: Account | None = None

    @property
    def seconds_left(self) -> float:
        return self.obtained_at + self.expires_in - time.time()

    @property
    def is_due(self) -> bool:
        return self.seconds_left < self.expires_in / 4

    @property
    def is_spent(self) -> bool:
        return self.seconds_left < self.expires_in / 100

    def renewed_by(self, new: Self) -> Self:
        refresh_token = new.refresh_token or self.refresh_token
        return new.model_copy(update={"refresh_token": refresh_token, "account": self.account})


def claims_of(token: str) -> dict[str, Any]:
    """Read what a JWT says of itself, without verifying it. It is empty for other tokens."""
    try:
        return dict(json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "==")))
    except (IndexError, ValueError, TypeError):
        return {}


class DeviceCode(BaseModel):
    device_code: str
    user_code: str
    verification_uri: str = Field(pattern=r"^https?://[^\s<>|]+$", max_length=1000)
    expires_in: float
    interval: float = Field(default=5, gt=0)


@dataclass(frozen=True)
class _Reply:
    status: int
    fields: dict[str, Any]
    was_form: bool

    @property
    def denial(self) -> str | None:
        if self.status == 200 and "error" not in self.fields:
            return None
        # The code goes into logs and threads, so a reply that quotes the request is left out.
        code = re.fullmatch("[a-z_]{1,40}", str(self.fields.get("error")))
        return code[0] if code else f"HTTP {self.status}"

    @property
    def may_be_unread(self) -> bool:
        """Tell a refusal that comes before any grant is looked at, and so has spent none."""
        return self.status in (415, 422) or self.denial in _UNREAD


@dataclass
class OAuth:
    http: httpx.AsyncClient
    url: str
    client_id: str
    scope: str = "api"
    _wants_forms: bool = field(default=False, init=False)

    @classmethod
    def of(cls, env: Environment, http: httpx.AsyncClient) -> Self:
        return cls(http, env.noorle_api_url, env.noorle_client_id, env.noorle_scope)

    async def device_code(self) -> DeviceCode:
        reply = await self._post("device/authorize", scope=self.scope)
        try:
            return DeviceCode.model_validate(reply)
        except ValidationError:
            raise Denied("no device code in the reply") from None

    async def wait_for_device(self, code: DeviceCode) -> Tokens:
        interval, deadline = code.interval, time.monotonic() + code.expires_in
        while time.monotonic() < deadline:
            await asyncio.sleep(interval)
            if isinstance(result := await self.poll(code, interval), Tokens):
                return result
            interval = result
        raise Denied("expired_token")

    async def poll(self, code: DeviceCode, interval: float) -> Tokens | float:
        """Ask once for the code's tokens. Until it has been entered, give the next interval."""
        try:
            return await self.grant(_DEVICE_GRANT, device_code=code.device_code)
        except Unavailable:
            return max(interval, min(2 * interval, _LONGEST_BACKOFF_SECONDS))
        except Denied as denial:
            if str(denial) not in ("authorization_pending", "slow_down"):
                raise
            return interval + 5 * (str(denial) == "slow_down")

    async def grant(self, grant_type: str, **fields: str) -> Tokens:
        reply = await self._post("token", grant_type=grant_type, **fields)
        try:
            return Tokens.model_validate(reply)
        except ValidationError:
            raise Denied("no token in the reply") from None

    async def _post(self, path: str, **fields: str) -> Any:
        url, body = f"{self.url.rstrip('/')}/oauth/{path}", {"client_id": self.client_id, **fields}
        try:
            # One deadline for both tries, since a replica holds the right to refresh for so long.
            async with asyncio.timeout(TIMEOUT_SECONDS):
                reply = await self._post_as_it_is_read(url, body)
        except (*NETWORK_ERRORS, ValueError) as error:
            raise Unavailable from error
        if reply.denial:
            raise Denied(reply.denial)
        return reply.fields

    async def _post_as_it_is_read(self, url: str, body: dict[str, str]) -> _Reply:
        first = await self._send(url, body, as_form=self._wants_forms)
        if not first.may_be_unread:
            return first
        second = await self._send(url, body, as_form=not first.was_form)
        if second.may_be_unread:
            # A wrong secret is the likelier cause, whichever of the two tries names it.
            return second if second.denial == "invalid_client" else first
        self._wants_forms = second.was_form
        return second

    async def _send(self, url: str, body: dict[str, str], *, as_form: bool) -> _Reply:
        post = self.http.post(url, data=body) if as_form else self.http.post(url, json=body)
        response = await post
        if response.status_code == 429 or response.is_server_error:
            raise Unavailable(response.status_code)
        is_json = response.headers.get("Content-Type", "").startswith("application/json")
        fields = response.json() if is_json else {}
        return _Reply(response.status_code, fields if isinstance(fields, dict) else {}, as_form)
