"""Who may call the agent, and the OAuth grants that issue their tokens."""

import base64
import json
import math
import time
from dataclasses import dataclass
from secrets import token_hex, token_urlsafe

from .wire import Json

DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
DEVICE_CODE_SECONDS = 600
# The ready-made tokens have to outlast any demo or soak.
YEAR = 365 * 24 * 3600


class OAuthError(Exception):
    """Its one argument is the OAuth error code."""


@dataclass(frozen=True)
class Caller:
    is_user: bool
    # An account with a name keeps its tasks and contexts to itself. All others share theirs.
    account: str = ""


@dataclass
class _Device:
    user_code: str
    expires_at: float
    polled_at: float = -math.inf
    # Who entered its code, and whether they allowed it.
    verdict: tuple[str, bool] | None = None


class Accounts:
    def __init__(self) -> None:
        self.open = False
        self.token_lifetime: float = 3600
        self.device_interval: float = 1
        self.device_lifetime: float = DEVICE_CODE_SECONDS
        self.scope = "api"
        self.refreshes = 0

        self._access: dict[str, tuple[Caller, float]] = {}  # token: (whose it is, expiry)
        self._refresh: dict[str, str] = {}  # token: account
        self._devices: dict[str, _Device] = {}
        self._device_approved: bool | None = None

        self.user_token = self._mint(Caller(is_user=True), lifetime=YEAR)
        self.service_token = self._mint(Caller(is_user=False), lifetime=YEAR)
        self.api_key = f"ak-{token_hex(16)}"
        self.client_id = "sandbox-service"
        self.client_secret = token_hex(16)

    def approve_device(self) -> None:
        """Approve the device login that is under way, or else the next one."""
        self._device_approved = True

    def deny_device(self) -> None:
        self._device_approved = False

    def enter_code(self, user_code: str, account: str, *, allow: bool = True) -> None:
        """Sign in as this account at the device page, and allow or deny one code."""
        [device] = [each for each in self._devices.values() if each.user_code == user_code]
        device.verdict = account, allow

    def expire_tokens(self) -> None:
        """End every access token so far, the ready-made ones too. Refresh tokens stay good."""
        self._access.clear()

    def revoke_logins(self) -> None:
        self._access.clear()
        self._refresh.clear()

    def login(self, account: str = "") -> Json:
        """The token reply that a user's device flow ends in."""
        refresh_token = token_urlsafe()
        self._refresh[refresh_token] = account
        return self._token_reply(Caller(True, account)) | {"refresh_token": refresh_token}

    def _caller(self, authorization: str, api_key: str | None) -> Caller | None:
        if self.open:
            return Caller(is_user=True)
        if api_key is not None:
            return Caller(is_user=False) if api_key == self.api_key else None
        scheme, _, token = authorization.partition(" ")
        caller, expiry = self._access.get(token, (None, 0))
        return caller if scheme.lower() == "bearer" and time.time() < expiry else None

    def _authorize_device(self, body: Json, api_url: str) -> Json:
        if not body.get("client_id"):
            raise OAuthError("invalid_client")
        if body.get("scope") != self.scope:
            raise OAuthError("invalid_scope")
        device_code, user_code = token_urlsafe(), f"{token_hex(2)}-{token_hex(2)}".upper()
        self._devices[device_code] = _Device(user_code, time.monotonic() + self.device_lifetime)
        return {
            "device_code": device_code,
            "user_code": user_code,
            "verification_uri": f"{api_url}/device",
            "expires_in": self.device_lifetime,
            "interval": self.device_interval,
        }

    def _grant(self, body: Json) -> Json:
        grant = body.get("grant_type")
        if grant == DEVICE_GRANT:
            return self._poll_device(str(body.get("device_code")))
        if grant == "refresh_token":
            return self._rotate(str(body.get("refresh_token")))
        if grant != "client_credentials":
            raise OAuthError("unsupported_grant_type")
        client = (body.get("client_id"), body.get("client_secret"))
        if client != (self.client_id, self.client_secret):
            raise OAuthError("invalid_client")
        return self._token_reply(Caller(is_user=False))

    def _poll_device(self, code: str) -> Json:
        if (device := self._devices.get(code)) is None:
            raise OAuthError("invalid_grant")
        now = time.monotonic()
        if now > device.expires_at:
            raise OAuthError("expired_token")
        waited, device.polled_at = now - device.polled_at, now
        # The slack allows for timers that fire a little early.
        if waited < 0.9 * self.device_interval:
            raise OAuthError("slow_down")
        if device.verdict is None and self._device_approved is not None:
            device.verdict, self._device_approved = ("", self._device_approved), None
        if device.verdict is None:
            raise OAuthError("authorization_pending")
        account, approved = device.verdict
        del self._devices[code]
        if not approved:
            raise OAuthError("access_denied")
        return self.login(account)

    def _rotate(self, refresh_token: str) -> Json:
        if refresh_token not in self._refresh:
            raise OAuthError("invalid_grant")
        self.refreshes += 1
        return self.login(self._refresh.pop(refresh_token))

    def _token_reply(self, caller: Caller) -> Json:
        token = self._mint(caller, self.token_lifetime)
        return {"access_token": token, "token_type": "Bearer", "expires_in": self.token_lifetime}

    def _mint(self, caller: Caller, lifetime: float) -> str:
        expiry = time.time() + lifetime
        subject = caller.account or ("user" if caller.is_user else "service")
        claims = {"sub": subject, "exp": int(expiry)}
        token = f"{_segment({'alg': 'HS256', 'typ': 'JWT'})}.{_segment(claims)}.{token_urlsafe()}"
        self._access[token] = (caller, expiry)
        return token


def _segment(value: Json) -> str:
    return base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")
