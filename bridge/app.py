"""Wires the parts together, starts them in order and stops them in the reverse."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Coroutine
from dataclasses import dataclass
from typing import Any

import structlog
from aiohttp import web

from bridge.a2a.client import agent_session
from bridge.config import Config
from bridge.config.environment import Environment
from bridge.config.policy import SLACK_LIMITS
from bridge.connect import database_of, identify, only_process
from bridge.errors import SetupError
from bridge.noorle.agents import Agents
from bridge.slack.api import Slack
from bridge.slack.downloads import Downloads
from bridge.slack.http import events_handler
from bridge.slack.listeners import Listeners
from bridge.slack.pacer import Pacer
from bridge.slack.people import Directory
from bridge.slack.socket import Socket
from bridge.slack.streaming import Streaming
from bridge.slack.web_client import WebClient, slack_session
from bridge.store import upkeep
from bridge.store.ledger import SpendLedger
from bridge.store.logins import LoginStore
from bridge.turns.held import Services
from bridge.turns.inbox import StoringInbox
from bridge.turns.scheduler import Scheduler
from bridge.web import web_app

log = structlog.get_logger()


@dataclass(frozen=True)
class Running:
    port: int
    # Set to the exception of a part that died.
    failed: asyncio.Future[None]


@contextlib.asynccontextmanager
async def bridge(config: Config) -> AsyncIterator[Running]:
    """The whole service, taking events from entry until exit."""
    env, policy, timing = config.env, config.policy, config.policy.timing
    for problem in env.missing_for_slack():
        raise SetupError(problem)
    config.agents()
    failed = asyncio.get_running_loop().create_future()
    async with contextlib.AsyncExitStack() as stack:

        def in_background(work: Coroutine[Any, Any, None]) -> None:
            task = asyncio.create_task(work)
            task.add_done_callback(lambda _: _report(task, failed))
            stack.push_async_callback(_end, task)

        database = await stack.enter_async_context(database_of(config))
        # Locked first, so that a second process cannot migrate the file under the first.
        stack.enter_context(only_process(database))
        await database.open()
        agents = Agents(
            config, await stack.enter_async_context(agent_session()), LoginStore(database)
        )
        await agents.noorle.login.check()
        stack.push_async_callback(agents.noorle.login.finish_refresh)
        http = await stack.enter_async_context(slack_session())
        client = WebClient(env.slack_bot_token, env.slack_api_url, http)
        bot = await identify(client, timing.retry)
        pacer = Pacer(SLACK_LIMITS | policy.limits, timing.minute, SpendLedger(database))
        slack = Slack(client, pacer, timing.retry)
        services = Services(
            policy,
            database,
            slack,
            bot,
            Directory(slack, bot),
            Downloads(slack),
            Streaming(policy.streaming),
            agents,
        )
        scheduler = _scheduler(services)
        inbox = StoringInbox(database, policy, bot.team_id, scheduler.wake)
        listeners = Listeners(slack, bot, inbox)
        app_client = WebClient(env.slack_app_token, env.slack_api_url, http)
        socket = (
            Socket(listeners, app_client, timing.ping, timing.retry)
            if env.slack_app_token
            else None
        )
        routes = web_app(
            database,
            slack,
            socket.connected.is_set if socket else lambda: True,
            env.bridge_metrics_token,
            None if socket else events_handler(listeners, env.slack_signing_secret),
        )
        server = web.AppRunner(routes, access_log=None, shutdown_timeout=1)
        await server.setup()

        in_background(pacer.run())
        in_background(_upkeep(services))
        in_background(scheduler.run())
        stack.push_async_callback(scheduler.drain)
        stack.push_async_callback(server.cleanup)
        await _listen(server, env)
        if socket:
            in_background(socket.run())
            connected = asyncio.create_task(socket.connected.wait())
            stack.callback(connected.cancel)
            await asyncio.wait([connected, failed], return_when="FIRST_COMPLETED")
        if failed.done():
            failed.result()
        port = server.addresses[0][1]
        log.info("ready", transport="socket" if socket else "http", port=port)
        yield Running(port, failed)


def _scheduler(services: Services) -> Scheduler:
    if not services.database.is_shared:
        return Scheduler(services)
    from bridge.turns.replicas import ReplicaScheduler  # Needs the `postgres` extra.

    return ReplicaScheduler(services)


async def _listen(server: web.AppRunner, env: Environment) -> None:
    try:
        await web.TCPSite(server, env.listen_host, env.port, backlog=1024).start()
    except OSError as error:
        raise SetupError(
            f"PORT: cannot listen on {env.listen_host}:{env.port} ({error.strerror}). "
            "Set PORT or HOST to another."
        ) from None


async def _upkeep(services: Services) -> None:
    timing = services.policy.timing
    while True:
        await services.agents.noorle.keep_fresh()
        while await services.database.run(upkeep.prune, timing.keep, timing.minute):
            await asyncio.sleep(0.1)
        await asyncio.sleep(timing.minute / 2)


def _report(task: asyncio.Task[None], failed: asyncio.Future[None]) -> None:
    if not task.cancelled() and (error := task.exception()) and not failed.done():
        failed.set_exception(error)


async def _end(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task], timeout=1.5)
