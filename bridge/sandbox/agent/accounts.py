"""Who may call the agent, and the OAuth grants that issue their tokens."""

import base64
import json
import math
import time
from secrets import token_hex, token_urlsafe

from .wire import Json

DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
DEVICE_CODE_SECONDS = 600
# The ready-made tokens have to outlast any demo or soak.
YEAR = 365 * 24 * 3600


class OAuthError(Exception):
    """Its one argument is the OAuth error code."""


class Accounts:
    def __init__(self) -> None:
        self.open = False
        self.token_lifetime: float = 3600
        self.device_interval: float = 1
        self.scope = "api"
        self.refreshes = 0

        self._access: dict[str, tuple[bool, float]] = {}  # token: (is a user, expiry)
        self._refresh: set[str] = set()
        self._device_polled: dict[str, float] = {}
        self._device_approved: bool | None = None

        self.user_token = self._mint(is_user=True, lifetime=YEAR)
        self.service_token = self._mint(is_user=False, lifetime=YEAR)
        self.api_key = f"ak-{token_hex(16)}"
        self.client_id = "sandbox-service"
        self.client_secret = token_hex(16)

    def approve_device(self) -> None:
        """Approve the device login that is under way, or else the next one."""
        self._device_approved = True

    def deny_device(self) -> None:
        self._device_approved = False

    def expire_tokens(self) -> None:
        """End every access token so far, the ready-made ones too. Refresh tokens stay good."""
        self._access.clear()

    def revoke_logins(self) -> None:
        self._access.clear()
        self._refresh.clear()

    def login(self) -> Json:
        """The token reply that a user's device flow ends in."""
        refresh_token = token_urlsafe()
        self._refresh.add(refresh_token)
        return self._token_reply(is_user=True) | {"refresh_token": refresh_token}

    def _is_user(self, authorization: str, api_key: str | None) -> bool | None:
        """True for a user, False for a service account, None for nobody we know."""
        if self.open:
            return True
        if api_key is not None:
            return False if api_key == self.api_key else None
        scheme, _, token = authorization.partition(" ")
        is_user, expiry = self._access.get(token, (False, 0))
        return is_user if scheme.lower() == "bearer" and time.time() < expiry else None

    def _authorize_device(self, body: Json, api_url: str) -> Json:
        if not body.get("client_id"):
            raise OAuthError("invalid_client")
        if body.get("scope") != self.scope:
            raise OAuthError("invalid_scope")
        device_code = token_urlsafe()
        self._device_polled[device_code] = -math.inf
        return {
            "device_code": device_code,
            "user_code": f"{token_hex(2)}-{token_hex(2)}".upper(),
            "verification_uri": f"{api_url}/device",
            "expires_in": DEVICE_CODE_SECONDS,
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
        return self._token_reply(is_user=False)

    def _poll_device(self, code: str) -> Json:
        if code not in self._device_polled:
            raise OAuthError("invalid_grant")
        now = time.monotonic()
        waited, self._device_polled[code] = now - self._device_polled[code], now
        # The slack allows for timers that fire a little early.
        if waited < 0.9 * self.device_interval:
            raise OAuthError("slow_down")
        if self._device_approved is None:
            raise OAuthError("authorization_pending")
        approved, self._device_approved = self._device_approved, None
        del self._device_polled[code]
        if not approved:
            raise OAuthError("access_denied")
        return self.login()

    def _rotate(self, refresh_token: str) -> Json:
        if refresh_token not in self._refresh:
            raise OAuthError("invalid_grant")
        self._refresh.remove(refresh_token)
        self.refreshes += 1
        return self.login()

    def _token_reply(self, is_user: bool) -> Json:
        token = self._mint(is_user, self.token_lifetime)
        return {"access_token": token, "token_type": "Bearer", "expires_in": self.token_lifetime}

    def _mint(self, is_user: bool, lifetime: float) -> str:
        expiry = time.time() + lifetime
        claims = {"sub": "user" if is_user else "service", "exp": int(expiry)}
        token = f"{_segment({'alg': 'HS256', 'typ': 'JWT'})}.{_segment(claims)}.{token_urlsafe()}"
        self._access[token] = (is_user, expiry)
        return token


def _segment(value: Json) -> str:
    return base64.urlsafe_b64encode(json.dumps(value).encode()).decode().rstrip("=")
