"""Which calls go through a proxy, and what one call may leave behind for the next."""

import asyncio

import pytest
from aiohttp import web

from bridge.network import NETWORK_ERRORS, http_client
from tests.operations.helpers import ask, hello, nowhere, serving
from tests.world import sqlite_only


@sqlite_only
async def test_plain_http_never_goes_through_a_proxy(world, monkeypatch):
    async with serving(web.HTTPBadGateway) as (proxy, seen):
        for name in ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy)
        await world.start(hello)
        assert await ask(world) == "completed"
    assert not seen


@pytest.mark.parametrize(("no_proxy", "tunnels"), [("", 1), ("127.0.0.1", 0)])
async def test_https_goes_through_the_proxy_unless_it_is_exempt(monkeypatch, no_proxy, tunnels):
    async with serving(lambda: web.Response(status=502)) as (proxy, seen):
        monkeypatch.setenv("https_proxy", proxy)
        monkeypatch.setenv("no_proxy", no_proxy)
        async with http_client() as http:
            with pytest.raises(NETWORK_ERRORS):
                await http.get(nowhere().replace("http:", "https:"))
    assert len(seen) == tunnels


async def test_a_cookie_from_one_call_does_not_go_with_the_next():
    reply = {"Set-Cookie": "session=alice"}
    async with serving(lambda: web.Response(headers=reply)) as (url, seen), http_client() as http:
        for _ in range(2):
            await http.get(url)
    assert [headers.get("Cookie") for headers in seen] == [None, None]


async def test_a_status_line_in_latin_1_is_a_network_error():
    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 502 Pass\xe9\r\nContent-Length: 0\r\n\r\n")
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1") as server, http_client() as http:
        with pytest.raises(NETWORK_ERRORS):
            await http.get(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/")
