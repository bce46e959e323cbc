"""Wires the parts together, starts them in order and stops them in the reverse."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Coroutine
from dataclasses import dataclass
from typing import Any

import structlog
from aiohttp import web

from bridge import SetupError
from bridge.agents.registry import Agents
from bridge.approvals.overview import Overview
from bridge.approvals.policy import GatePolicy
from bridge.config import Config
from bridge.config.describe import describe_policy
from bridge.config.environment import Environment
from bridge.config.policy import SLACK_LIMITS
from bridge.logins.flows import DeviceFlows
from bridge.logins.logouts import Logouts
from bridge.network import http_client
from bridge.slack.api import Slack, web_client
from bridge.slack.app import bolt_app, http_handler
from bridge.slack.feedback import FeedbackListeners
from bridge.slack.ratelimit.pacer import Pacer
from bridge.slack.socket import Socket
from bridge.slack.workspace import Workspace, identify
from bridge.store import queries
from bridge.store.connect import database_of, only_process
from bridge.store.ledger import SpendLedger
from bridge.store.logins import LoginStore
from bridge.threads.inbox import StoringInbox
from bridge.threads.ratings import Ratings
from bridge.threads.runner import Services
from bridge.threads.scheduler import Scheduler
from bridge.triggers.matching import check_triggers
from bridge.web import web_app

log = structlog.get_logger()


@dataclass(frozen=True)
class Running:
    port: int
    # Set to the exception of a part that died.
    failed: asyncio.Future[None]


@contextlib.asynccontextmanager
async def bridge(config: Config) -> AsyncIterator[Running]:
    """Run the whole service, which takes events from entry until exit."""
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
        # The lock comes first, so that a second process cannot migrate the file under the first.
        stack.enter_context(only_process(database))
        await database.open()
        file = config.policy_file
        file.check_not_lost(await database.run(queries.last_policy_file))
        if file.exists:
            await database.run(queries.record_policy_file, str(file.path))
        http = await stack.enter_async_context(http_client())
        agents = Agents(config, http, LoginStore(database))
        check_triggers(policy, agents.by_name)
        await agents.noorle.login.check()
        stack.push_async_callback(agents.finish_refreshes)
        flows = DeviceFlows(config, database, agents)
        stack.push_async_callback(flows.finish_polls)
        client = await stack.enter_async_context(web_client(env.slack_bot_token, env.slack_api_url))
        bot = await identify(client, timing.retry)
        pacer = Pacer(SLACK_LIMITS | policy.limits, timing.minute, SpendLedger(database))
        slack = Slack(client, http, pacer, timing.retry, timing.upload, policy.page_size)
        workspace = Workspace.of(bot, slack, policy.streaming, feedback=policy.feedback)
        logouts = Logouts(
            database,
            workspace,
            timing,
            agents.with_personal_logins,
            lambda thread: scheduler.wake(thread),
        )
        services = Services(policy, database, workspace, agents, flows, logouts)
        scheduler: Scheduler = _scheduler(services)
        inbox = StoringInbox(database, policy, bot, scheduler.wake)
        gate_policy = GatePolicy(policy, agents, workspace.directory)
        overview = Overview(database, workspace, gate_policy, flows)
        feedback = FeedbackListeners(workspace, Ratings(database, workspace, policy.access))
        app = bolt_app(workspace, inbox, overview, env.slack_signing_secret, feedback.add_to)
        socket = Socket(app, client, env.slack_app_token, timing) if env.slack_app_token else None
        routes = web_app(
            database,
            slack,
            socket.connected.is_set if socket else lambda: True,
            env.bridge_metrics_token,
            None if socket else http_handler(app),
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
        in_background(agents.keep_cards_fresh())
        in_background(logouts.keep_removing_the_deactivated())
        port = server.addresses[0][1]
        log.info("ready", transport="socket" if socket else "http", port=port)
        source = str(file.path) if file.exists else None
        log.info("policy in force", file=source, policy=describe_policy(policy))
        yield Running(port, failed)


def _scheduler(services: Services) -> Scheduler:
    if not services.database.is_shared:
        return Scheduler(services)
    from bridge.threads.replicas import ReplicaScheduler  # Needs the `postgres` extra.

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
    timing, keep_days = services.policy.timing, services.policy.audit.keep_days
    while True:
        await services.agents.noorle.keep_fresh()
        while await services.database.run(queries.prune, timing.keep, timing.minute):
            await asyncio.sleep(0.1)
        while keep_days and await services.database.run(queries.prune_audit, keep_days):
            await asyncio.sleep(0.1)
        await asyncio.sleep(timing.minute / 2)


def _report(task: asyncio.Task[None], failed: asyncio.Future[None]) -> None:
    if not task.cancelled() and (error := task.exception()) and not failed.done():
        failed.set_exception(error)


async def _end(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task], timeout=1.5)
