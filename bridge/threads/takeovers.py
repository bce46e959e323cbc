"""Ends a turn that keeps taking its process down, and spares the turns that go down with it."""

import asyncio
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
# A fatal turn's text can grow too, so growth alone excuses only this many takeovers in a row.
MOST_REPRIEVES = 10


@dataclass
class LastTries:
    """A turn has its last try apart from all other suspects, so that a crash then is its own."""

    # The turns that are running under suspicion, and whether each is on its last try.
    suspects: dict[str, bool] = field(default_factory=dict)
    # A turn has been ended for the crashes, which clears the others.
    is_culprit_found: bool = False

    def has_room(self, *, is_last_try: bool) -> bool:
        return not (self.suspects if is_last_try else any(self.suspects.values()))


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
        running, last_tries = None, self.last_tries
        try:
            await self._wait_for_room(turn)
            count = 1 if last_tries.is_culprit_found else turn.takeovers + 1
            await self.state.set_takeovers(turn, count)
            running = asyncio.create_task(self.turns.run(turn))
            await self._until_progress(turn, running)
            await self._clear(turn)
            await running
        finally:
            last_tries.suspects.pop(turn.id, None)
            if running and running.cancel():
                await asyncio.wait([running])
            if turn.takeovers or _reprieves(turn):
                # An orderly stop is no crash.
                await self._clear(turn)

    async def _wait_for_room(self, turn: Turn) -> None:
        last_tries, is_last_try = self.last_tries, turn.takeovers == MOST_TAKEOVERS - 1
        is_suspect = is_last_try or _reprieves(turn)
        while is_suspect and not (turn.stopped_by or last_tries.is_culprit_found):
            if last_tries.has_room(is_last_try=is_last_try):
                last_tries.suspects[turn.id] = is_last_try
                return
            await asyncio.sleep(self.timing.retry)

    async def _until_progress(self, turn: Turn, running: asyncio.Task[None]) -> None:
        """Wait until the turn has posted something or halted, or its process has lasted a while."""
        posted, length = _posted(turn), _length(turn)
        deadline = time.monotonic() + 2 * self.timing.takeover
        while not running.done() and _posted(turn) <= posted and time.monotonic() < deadline:
            if turn.takeovers and _length(turn) > length and _reprieves(turn) < MOST_REPRIEVES:
                await self._reprieve(turn)
            await asyncio.wait([running], timeout=self.timing.retry)

    async def _reprieve(self, turn: Turn) -> None:
        """Start the count again for an answer that is longer than ever. It stays a suspect."""
        post = max(turn.posts.values(), key=lambda post: post.get("length", 0))
        post["reprieves"] = post.get("reprieves", 0) + 1
        self.last_tries.suspects[turn.id] = False
        await self.state.set_takeovers(turn, 0)

    async def _clear(self, turn: Turn) -> None:
        self.last_tries.suspects.pop(turn.id, None)
        for post in turn.posts.values():
            post.pop("reprieves", None)
        await self.state.set_takeovers(turn, 0)

    async def _give_up(self, turn: Turn) -> None:
        log.error("a turn keeps taking its process down, so it ends", turn=turn.id)
        self.last_tries.is_culprit_found = True
        await self.state.set_takeovers(turn, turn.takeovers + 1)
        if turn.takeovers <= 2 * MOST_TAKEOVERS:
            await self.turns.give_up(turn, KEEPS_CRASHING)
        else:
            # Even cancelling it or closing its card is fatal.
            async with self.state.ending(turn, Outcome.FAILED):
                pass


def _posted(turn: Turn) -> int:
    return sum("ts" in post or bool(post.get("digest")) for post in turn.posts.values())


def _length(turn: Turn) -> int:
    return sum(post.get("length", 0) for post in turn.posts.values())


def _reprieves(turn: Turn) -> int:
    return sum(post.get("reprieves", 0) for post in turn.posts.values())
