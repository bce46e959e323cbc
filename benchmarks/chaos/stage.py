"""The sandboxes, a database of our own, and real bridge processes between them."""

import contextlib
import tempfile
from pathlib import Path

from sqlalchemy import NullPool, create_engine

from bridge.sandbox.agent import AgentSandbox
from bridge.sandbox.process import BridgeProcess
from bridge.sandbox.slack import SlackSandbox
from bridge.slack.manifest import SCOPES
from tests.postgres import Postgres
from tests.world import World

DATABASES = ("sqlite", "postgres")


class Stage(World):
    def __init__(self, slack, agent, folder, postgres):
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/bridge.db"
        super().__init__(slack, agent, folder, url, [])
        self.postgres = postgres
        self.processes = []
        # For looking at the database, or tampering with it, from outside the bridge.
        self.engine = create_engine(
            url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool
        )

    async def spawn(self):
        process = BridgeProcess(self.folder, self.settings)
        self.processes.append(process)
        await process.start()
        return process

    def all_logs(self):
        return [entry for process in self.processes for entry in process.logs]


@contextlib.asynccontextmanager
async def staged(database, **slack_settings):
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres(durable=True)) if database == "postgres" else None
        slack = await stack.enter_async_context(SlackSandbox(scopes=SCOPES, **slack_settings))
        agent = await stack.enter_async_context(AgentSandbox())
        stage = Stage(slack, agent, folder, postgres)
        try:
            yield stage
        finally:
            for process in stage.processes:
                await process.kill()
