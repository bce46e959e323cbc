"""The httpx client for agents, Noorle and Slack's file hosts, and the choice of a proxy."""

import socket
from http.cookiejar import CookieJar, DefaultCookiePolicy
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx
from httpx_aiohttp import AiohttpTransport

# httpx-aiohttp passes on the errors of aiohttp that httpx has no class for.
NETWORK_ERRORS = (httpx.HTTPError, aiohttp.ClientError, TimeoutError)

# Linux has the first name for the idle time, and macOS the second.
_KEEPALIVE = {"TCP_KEEPIDLE": 30, "TCP_KEEPALIVE": 30, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3}


def http_client() -> httpx.AsyncClient:
    """Make a client with no cookies, and no deadline on a reply, since an agent may think long."""
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
    timeout = httpx.Timeout(None, connect=10)
    return httpx.AsyncClient(transport=_Transport(), cookies=no_cookies, timeout=timeout)


def never_connected(error: Exception) -> bool:
    """Tell whether a request certainly did not leave.

    The cause decides, because httpx-aiohttp also raises ConnectError for a reply that is cut off.
    """
    return isinstance(
        error.__cause__, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError
    )


def proxy_for(address: str) -> str | None:
    """Apply HTTPS_PROXY and NO_PROXY. slack_sdk ignores the second, so it needs this too."""
    url = httpx.URL(address)
    # A proxy would get to read the tokens in plain HTTP.
    if url.scheme not in ("https", "wss") or proxy_bypass(url.host):
        return None
    return getproxies().get("https")


class _Transport(httpx.AsyncBaseTransport):
    """aiohttp beneath httpx, which takes a third less CPU for many streams than httpx's own."""

    def __init__(self) -> None:
        # A connection that the server has just closed would look like a message that may have
        # run, so idle ones are given up well before any server's own timeout.
        connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=1, socket_factory=_new_socket)
        session = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        proxy = getproxies().get("https")
        self._direct = AiohttpTransport(client=session)
        self._proxied = (
            AiohttpTransport(client=session, proxy=httpx.Proxy(proxy)) if proxy else None
        )

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        via = self._proxied if self._proxied and proxy_for(str(request.url)) else self._direct
        try:
            return await via.handle_async_request(request)
        except UnicodeError as error:
            # httpx-aiohttp fails so on a status line that is not UTF-8.
            raise httpx.RemoteProtocolError("the status line is not UTF-8") from error

    async def aclose(self) -> None:
        await self._direct.aclose()


def _new_socket(address: aiohttp.AddrInfoType) -> socket.socket:
    # Silence has no deadline, so TCP itself must notice a peer that is gone, in about a minute.
    made = socket.socket(*address[:3])
    made.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _KEEPALIVE.items():
        if hasattr(socket, name):
            made.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return made
