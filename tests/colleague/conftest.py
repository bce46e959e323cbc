from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer


@pytest.fixture
async def elsewhere():
    """Another server on loopback, which notes every request."""
    requests = []

    async def note(request):
        requests.append(dict(request.headers))
        return web.Response(text="data")

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", note)
    async with TestServer(app, host="127.0.0.1") as server:
        yield SimpleNamespace(url=str(server.make_url("/file")), requests=requests)
