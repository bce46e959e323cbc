"""Ends a turn that keeps taking its process down, and spares the turns that go down with it."""

import asyncio
import contextlib
import time
from dataclasses import dataclass

import structlog

from bridge.config.policy import Timing
from bridge.slack.wording_failures import KEEPS_CRASHING
from bridge.store.tables import Outcome, Turn
from bridge.threads.state import ThreadState
from bridge.turns.runner import TurnRunner

log = structlog.get_logger()

MOST_TAKEOVERS = 3


@dataclass
class Takeovers:
    state: ThreadState
    turns: TurnRunner
    timing: Timing
    # The process gives one turn at a time its last try, so that a crash then has one suspect.
    last_try: asyncio.Lock
    # The last holder did not let go of the thread, and no turn has run here since.
    is_taken_over: bool

    async def run(self, turn: Turn) -> None:
        is_taken_over, self.is_taken_over = self.is_taken_over, False
        if not is_taken_over:
            await self.turns.run(turn)
        elif turn.takeovers < MOST_TAKEOVERS:
            await self._try(turn)
        else:
            await self._give_up(turn)

    async def _try(self, turn: Turn) -> None:
        """Count the takeover first, since a crash leaves no time to, and then take it back."""
        running = None
        try:
            is_last = turn.takeovers == MOST_TAKEOVERS - 1
            async with self.last_try if is_last else contextlib.nullcontext():
                await self.state.set_takeovers(turn, turn.takeovers + 1)
                running = asyncio.create_task(self.turns.run(turn))
                await self._until_progress(turn, running)
            await self.state.set_takeovers(turn, 0)
            await running
        finally:
            if running and running.cancel():
                await asyncio.wait([running])
            if turn.takeovers:
                # An orderly stop is no crash.
                await self.state.set_takeovers(turn, 0)

    async def _until_progress(self, turn: Turn, running: asyncio.Task[None]) -> None:
        """Wait until the turn has posted something or halted, or its process has lasted a while."""
        posted, deadline = _posted(turn), time.monotonic() + 2 * self.timing.takeover
        while not running.done() and _posted(turn) <= posted and time.monotonic() < deadline:
            await asyncio.wait([running], timeout=self.timing.retry)

    async def _give_up(self, turn: Turn) -> None:
        log.error("a turn keeps taking its process down, so it ends", turn=turn.id)
        await self.state.set_takeovers(turn, turn.takeovers + 1)
        if turn.takeovers <= 2 * MOST_TAKEOVERS:
            await self.turns.give_up(turn, KEEPS_CRASHING)
        else:
            # Even cancelling it or closing its card is fatal.
            async with self.state.ending(turn, Outcome.FAILED):
                pass


def _posted(turn: Turn) -> int:
    return sum("ts" in post or bool(post.get("digest")) for post in turn.posts.values())
