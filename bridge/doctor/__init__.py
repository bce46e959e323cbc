"""Checks a set-up without serving. A failure skips only the checks that depend on it."""

import contextlib
from collections.abc import Callable
from tempfile import TemporaryDirectory

from bridge import SetupError
from bridge.agents.registry import Agent, Agents
from bridge.config import Config
from bridge.config.checks import SettingsError
from bridge.config.describe import describe_policy
from bridge.doctor.agents import check_agent
from bridge.doctor.ask import ask
from bridge.doctor.findings import Finding, Findings
from bridge.doctor.gate import try_gate
from bridge.doctor.logins import check_personal_logins
from bridge.doctor.open_gates import check_open_gates
from bridge.doctor.slack import check_slack
from bridge.doctor.triggers import agent_of, bot_triggers, explain_bot_triggers
from bridge.network import http_client
from bridge.store import queries
from bridge.store.connect import database_of, is_missing, require_folder
from bridge.store.database import Database
from bridge.store.logins import LoginStore
from bridge.triggers.matching import check_triggers


async def examine(
    load: Callable[[], Config], only: str | None, prompt: str | None, *, expects_gate: bool = True
) -> Findings:
    try:
        config = load()
    except SettingsError as error:
        # Going on with a default in place of a wrong address would send a token elsewhere.
        for problem in error.problems:
            yield Finding("fail", "settings", problem)
        return
    yield Finding("ok", "settings", "Every one that is set is valid.")
    if prompt is None:
        async for finding in check_slack(config):
            yield finding
        for check, detail in describe_policy(config.policy).items():
            yield Finding("ok", check, detail)
    async with contextlib.AsyncExitStack() as stack:
        try:
            database = await stack.enter_async_context(database_of(config))
            yield await _check_database(database)
            is_usable = not is_missing(database)
        except SetupError as error:
            yield Finding("fail", "database", str(error))
            is_usable = False
        if not is_usable:
            # An empty one stands in, so that the agents are checked as if nobody had logged in.
            database = Database(f"sqlite:///{stack.enter_context(TemporaryDirectory())}/empty.db")
            stack.push_async_callback(database.close)
            await database.open()
        yield await _check_policy_file(config, database)
        async for finding in _check_agents(config, database, only, prompt, expects_gate):
            yield finding


async def _check_database(database: Database) -> Finding:
    if not database.is_shared:
        require_folder(database)
    if is_missing(database):
        return Finding("ok", "database", f"SQLite, to be created at {database.file}.")
    await database.open()
    kind = "PostgreSQL" if database.is_shared else f"SQLite at {database.file}"
    return Finding("ok", "database", f"{kind}, with this version's tables.")


async def _check_policy_file(config: Config, database: Database) -> Finding:
    file = config.policy_file
    try:
        file.check_not_lost(await database.run(queries.last_policy_file))
    except SetupError as error:
        return Finding("fail", "policy file", str(error))
    return Finding("ok", "policy file", str(file.path) if file.exists else "None, so the defaults.")


def _explain_replies(agent: Agent) -> Finding:
    if agent.dialect.text_is_question:
        detail = "Its text alone is always a question, so the asker's reply goes at once."
    else:
        detail = (
            "Its text alone may ask for permission, so a reply needs the approvals that an action "
            "would, and a task is cancelled where those cannot be given. If it gates every action "
            'with a tool request, set gates.text_is = "question".'
        )
    return Finding("ok", f"typed replies {agent.name}", detail)


async def _check_agents(
    config: Config, database: Database, only: str | None, prompt: str | None, expects_gate: bool
) -> Findings:
    async with http_client() as http:
        try:
            agents = Agents(config, http, LoginStore(database))
            check_triggers(config.policy, agents.by_name)
        except SetupError as error:
            yield Finding("fail", "agents", str(error))
            return
        names = [name for name in agents.by_name if only in (None, name)]
        if not names or (prompt and len(names) > 1):
            yield Finding("fail", "agents", f"Give --agent one of: {', '.join(agents.by_name)}.")
            return
        if prompt is None:
            yield await check_open_gates(config, database, agents)
            for finding in explain_bot_triggers(config.policy, agents):
                yield finding
            async for finding in check_personal_logins(config.policy, agents):
                yield finding
        await agents.noorle.login.load()
        for_bots = {
            agent_of(each, config.policy, agents).name for each in bot_triggers(config.policy)
        }
        for agent in map(agents.by_name.__getitem__, names):
            needs_shared = bool(prompt) or agent.name in for_bots or not agent.has_personal_logins
            findings = await check_agent(agents, agent, needs_shared=needs_shared)
            findings.append(_explain_replies(agent))
            for finding in findings:
                yield finding
            if prompt and all(finding.status != "fail" for finding in findings):
                trial = (
                    try_gate(agents.follower(agent, ""), agent.dialect, prompt)
                    if expects_gate
                    else ask(agents, agent, prompt, config.policy)
                )
                async for finding in trial:
                    yield finding
