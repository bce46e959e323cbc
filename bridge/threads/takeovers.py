"""Ends a turn that keeps taking its process down, and spares the turns that go down with it."""

import asyncio
import contextlib
import time
from dataclasses import dataclass, field

import structlog

from bridge.config.policy import Timing
from bridge.slack.wording_failures import KEEPS_CRASHING
from bridge.store.tables import Outcome, Turn
from bridge.threads.state import ThreadState
from bridge.turns.runner import TurnRunner

log = structlog.get_logger()

MOST_TAKEOVERS = 3


@dataclass(frozen=True)
class LastTries:
    """A process gives one turn at a time its last try, so that a crash then has one suspect."""

    one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)
    # A turn has been ended for the crashes, which clears the others.
    culprit_found: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Takeovers:
    state: ThreadState
    turns: TurnRunner
    timing: Timing
    last_tries: LastTries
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
            lock, is_cleared = self.last_tries.one_at_a_time, self.last_tries.culprit_found.is_set

            def goes_alone() -> bool:
                is_last = turn.takeovers == MOST_TAKEOVERS - 1
                return is_last and not (turn.stopped_by or is_cleared())

            while goes_alone() and lock.locked():
                await asyncio.sleep(self.timing.retry)
            async with lock if goes_alone() else contextlib.nullcontext():
                await self.state.set_takeovers(turn, 1 if is_cleared() else turn.takeovers + 1)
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
        self.last_tries.culprit_found.set()
        await self.state.set_takeovers(turn, turn.takeovers + 1)
        if turn.takeovers <= 2 * MOST_TAKEOVERS:
            await self.turns.give_up(turn, KEEPS_CRASHING)
        else:
            # Even cancelling it or closing its card is fatal.
            async with self.state.ending(turn, Outcome.FAILED):
                pass


def _posted(turn: Turn) -> int:
    return sum("ts" in post or bool(post.get("digest")) for post in turn.posts.values())
