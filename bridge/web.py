"""The HTTP port: health, metrics and, without Socket Mode, Slack's events."""

import asyncio
import hmac
import math
from collections.abc import Awaitable, Callable
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bridge import metrics
from bridge.slack.api import Slack
from bridge.store import queries
from bridge.store.database import Database, DatabaseDown

T = TypeVar("T")


def web_app(
    database: Database,
    slack: Slack,
    is_connected: Callable[[], bool],
    metrics_token: str,
    events: Handler | None,
) -> web.Application:
    async def alive(_: web.Request) -> web.Response:
        return web.json_response({"ok": True})

    async def database_state() -> str:
        await database.check_writable()
        return "ok"

    async def ready(_: web.Request) -> web.Response:
        checks = {
            "slack": slack.token.problem or ("ok" if is_connected() else "not connected"),
            "database": await _ask(database_state()) or "unavailable",
        }
        return web.json_response(checks, status=200 if set(checks.values()) == {"ok"} else 503)

    async def measures(request: web.Request) -> web.Response:
        offered = request.headers.get("Authorization", "").encode(errors="replace")
        if not hmac.compare_digest(offered, f"Bearer {metrics_token}".encode()):
            raise web.HTTPUnauthorized
        for method, left in slack.pacer.left().items():
            metrics.BUDGET_LEFT.labels(method).set(left)
        counts = await _ask(database.attempt(queries.count_waiting))
        gates, waiting = counts or (math.nan, math.nan)
        metrics.OPEN_GATES.set(gates)
        metrics.QUEUE_DEPTH.set(waiting)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application(client_max_size=8 * 2**20)
    app.add_routes([web.get("/healthz", alive), web.get("/readyz", ready)])
    if metrics_token:
        app.router.add_get("/metrics", measures)
    if events:
        app.router.add_post("/slack/events", events)
    return app


async def _ask(query: Awaitable[T]) -> T | None:
    """Run a query, or give None if the database is down or silent. A probe must answer."""
    try:
        async with asyncio.timeout(2):
            return await query
    except (DatabaseDown, TimeoutError):
        return None
