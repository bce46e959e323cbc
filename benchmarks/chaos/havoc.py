"""The faults. Each returns once what it broke is running again."""

import asyncio
import signal

from tests.reliability.outage import postgres_down, sqlite_locked

_AGENT_FAULTS = [
    ("SendStreamingMessage", 429),
    ("SendMessage", "lost"),
    ("SubscribeToTask", "unheard"),
    ("GetTask", 500),
]


class Havoc:
    def __init__(self, stage, random, faults, takeover):
        self.violations = []
        self._stage, self._random, self._faults = stage, random, faults
        self._takeover = takeover
        self.kinds = {
            "kill -9": self._kill,
            "SIGTERM": self._terminate,
            "freeze": self._freeze,
            "database restart" if stage.postgres else "database locked": self._database_outage,
            "sockets muted or recycled": self._spoil_sockets,
        }
        self._deck = []

    async def strike(self):
        if not self._deck:
            self._deck = self._random.sample(list(self.kinds), len(self.kinds))
        kind = self._deck.pop()
        self._stage.agent.fail(*self._random.choice(_AGENT_FAULTS))
        self._faults.update([kind, "agent call failed"])
        await asyncio.sleep(self._random.uniform(0.5, 1.5))
        await self.kinds[kind](self._random.choice(self._stage.processes))
        await self.revive_the_dead()

    async def revive_the_dead(self):
        for process in self._stage.processes:
            if not process.is_running:
                self.violations.append(f"a process died by itself: {process.logs[-1]}")
                await process.start()

    async def _kill(self, process):
        await process.kill()
        await process.start()

    async def _terminate(self, process):
        try:
            code = await asyncio.wait_for(asyncio.shield(process.stop()), 30)
        except TimeoutError:
            code = "none in 30 s"
            await process.kill()
        if code != 0:
            self.violations.append(f"exit code after SIGTERM: {code}")
        await process.start()

    async def _freeze(self, process):
        # From too short to be noticed, through just at the takeover, to well past it.
        process.send(signal.SIGSTOP)
        await asyncio.sleep(self._takeover * self._random.uniform(0.5, 2.5))
        process.send(signal.SIGCONT)

    async def _database_outage(self, _):
        stage = self._stage
        down = postgres_down(stage.postgres) if stage.postgres else sqlite_locked(stage.folder)
        async with down:
            await asyncio.sleep(self._random.uniform(0.2, 3))

    async def _spoil_sockets(self, _):
        slack = self._stage.slack
        if self._random.random() < 0.5:
            slack.mute_sockets()
        else:
            await slack.recycle_sockets()
        await slack.until(lambda: slack.connections >= len(self._stage.processes), 60)
