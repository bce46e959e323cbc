"""Noorle's token endpoints. Their bodies are JSON, where OAuth libraries send forms."""

import asyncio
import re
import time
from dataclasses import dataclass
from typing import Any, Self

import httpx
from pydantic import BaseModel, Field, ValidationError

from bridge.a2a.errors import Unavailable
from bridge.network import NETWORK_ERRORS

_DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
TIMEOUT_SECONDS = 15


class Denied(Exception):
    """Noorle said no. The text is its error code."""


class Tokens(BaseModel):
    access_token: str = Field(pattern="^[!-~]+$")
    refresh_token: str | None = None
    expires_in: float = 3600
    obtained_at: float = Field(default_factory=time.time)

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
        return new.model_copy(update={"refresh_token": new.refresh_token or self.refresh_token})


class DeviceCode(BaseModel):
    device_code: str
    user_code: str
    verification_uri: str
    expires_in: float
    interval: float = Field(default=5, gt=0)


@dataclass(frozen=True)
class OAuth:
    http: httpx.AsyncClient
    url: str
    client_id: str

    async def device_code(self) -> DeviceCode:
        reply = await self._post("device/authorize", scope="api")
        try:
            return DeviceCode.model_validate(reply)
        except ValidationError:
            raise Denied("no device code in the reply") from None

    async def wait_for_device(self, code: DeviceCode) -> Tokens:
        interval, deadline = code.interval, time.monotonic() + code.expires_in
        while time.monotonic() < deadline:
            await asyncio.sleep(interval)
            try:
                return await self.grant(_DEVICE_GRANT, device_code=code.device_code)
            except Unavailable:
                interval *= 2
            except Denied as denial:
                if str(denial) not in ("authorization_pending", "slow_down"):
                    raise
                interval += 5 * (str(denial) == "slow_down")
        raise Denied("expired_token")

    async def grant(self, grant_type: str, **fields: str) -> Tokens:
        reply = await self._post("token", grant_type=grant_type, **fields)
        try:
            return Tokens.model_validate(reply)
        except ValidationError:
            raise Denied("no token in the reply") from None

    async def _post(self, path: str, **fields: str) -> Any:
        url, body = f"{self.url.rstrip('/')}/oauth/{path}", {"client_id": self.client_id, **fields}
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                response = await self.http.post(url, json=body)
            if response.status_code == 429 or response.is_server_error:
                raise Unavailable(response.status_code)
            is_json = response.headers.get("Content-Type", "").startswith("application/json")
            reply = response.json() if is_json else {}
        except (*NETWORK_ERRORS, ValueError) as error:
            raise Unavailable from error
        fields = reply if isinstance(reply, dict) else {}
        if response.status_code != 200 or "error" in fields:
            # The code goes into logs and threads, so a reply that quotes the request is left out.
            code = re.fullmatch("[a-z_]{1,40}", str(fields.get("error")))
            raise Denied(code[0] if code else f"HTTP {response.status_code}")
        return fields
