"""Slack's Web API on the wire, as slack_sdk speaks it, without that client's cost on each call."""

import json
from collections.abc import Mapping
from typing import Any

import aiohttp

from bridge.proxy import proxy_for

_TAKE_JSON = ("chat.", "views.", "agents.")


class Reply(dict[str, Any]):
    """The body, which is empty where Slack sent no JSON object."""

    status: int
    headers: Mapping[str, str]


class WebClient:
    def __init__(self, token: str, url: str, session: aiohttp.ClientSession) -> None:
        self.token = token
        self.base_url = url.rstrip("/") + "/"
        self.session = session
        self.proxy = proxy_for(url)

    async def post(self, method: str, arguments: dict[str, Any]) -> Reply:
        given = {name: value for name, value in arguments.items() if value is not None}
        if method.startswith(_TAKE_JSON):
            kind, body, query = "application/json;charset=utf-8", json.dumps(given).encode(), None
        else:
            kind, body = "application/x-www-form-urlencoded", None
            query = {k: int(v) if isinstance(v, bool) else v for k, v in given.items()}
        async with self.session.post(
            self.base_url + method,
            params=query,
            data=body,
            headers={"Authorization": f"Bearer {self.token}", "Content-Type": kind},
            proxy=self.proxy,
        ) as response:
            reply = _reply_in(await response.read())
        reply.status, reply.headers = response.status, response.headers
        return reply


def _reply_in(body: bytes) -> Reply:
    try:
        return Reply(json.loads(body))
    except (ValueError, TypeError):
        return Reply()


def slack_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(total=15),
    )
