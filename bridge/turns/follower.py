"""Keeps an Answer up with its task, across drops and silences, and never resends."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

import structlog

from bridge.a2a.answer import Answer
from bridge.a2a.client import AgentClient
from bridge.a2a.errors import AgentError, Malformed, TooLarge, Unavailable, is_task_gone
from bridge.a2a.wire import Frame
from bridge.backoff import backoff
from bridge.config.policy import Timing

log = structlog.get_logger()


class Patience:
    """Waits between tries at an agent that is out of reach, and gives up in the end."""

    def __init__(self, timing: Timing, since: float | None = None) -> None:
        self._deadline = (since or time.time()) + timing.patience
        self._waits = backoff(timing.retry)

    async def wait_after(self, error: AgentError) -> None:
        left = self._deadline - time.time()
        asked = error.retry_after if isinstance(error, Unavailable) else 0
        if not error.passing or asked >= left:
            raise error
        log.warning("the agent is out of reach", cause=str(error))
        await asyncio.sleep(min(left, max(asked, next(self._waits))))


class Follower:
    def __init__(
        self, client: AgentClient, answer: Answer, timing: Timing, changed: Callable[[], None]
    ) -> None:
        self.client = client
        self.answer = answer
        self.frames = 0
        self.held_up = False
        # The gate whose decision is on its way: to find the task parked there settles nothing.
        self.deciding: str | None = None
        self._timing = timing
        self._changed = changed

    @property
    def is_settled(self) -> bool:
        return self.answer.ended or self.answer.gate_fingerprint not in (None, self.deciding)

    def on_frame(self, frame: Frame) -> bool:
        self.frames += 1
        self.held_up = False
        try:
            self.answer.fold(frame)
        finally:
            # Even a frame that is too large may have named the task that has to be cancelled.
            self._changed()
        return self.is_settled

    def was_a_bare_reply(self, error: AgentError) -> bool:
        """A run that ends on a message may have named a task that it never kept."""
        return is_task_gone(error) and self.answer.last_message is not None

    async def hold_on(self, patience: Patience, error: AgentError) -> None:
        self.held_up = error.passing
        self._changed()
        await patience.wait_after(error)

    async def look(self) -> None:
        """One snapshot, waiting out an outage."""
        patience = Patience(self._timing)
        while True:
            try:
                self.on_frame(await self.client.get_task(self._task_id))
                return
            except AgentError as error:
                await self.hold_on(patience, error)

    async def follow(self) -> None:
        """Until the task ends or parks."""
        can_subscribe, waits = True, backoff(self._timing.retry / 8)
        while not self.is_settled:
            began, had = time.monotonic(), self.answer.text_bytes
            self.answer.may_have_gaps = True
            if can_subscribe:
                try:
                    await self.listen(self.client.subscribe(self._task_id, self.on_frame))
                except (Malformed, TooLarge):
                    raise
                except AgentError as error:
                    # A task that has just ended is refused too, which GetTask will show.
                    can_subscribe = error.passing
                    log.info("a subscription ended", cause=str(error))
            if self.answer.may_have_gaps or not self.is_settled:
                await self.look()
            if not self.is_settled:
                if can_subscribe and self.answer.text_bytes != had:
                    waits = backoff(self._timing.retry / 8)
                await asyncio.sleep(began + next(waits) - time.monotonic())

    async def listen(self, stream: Coroutine[Any, Any, None]) -> None:
        """Read a stream to its end, or until a silence turns out to be a dead connection."""
        reading = asyncio.create_task(stream)
        try:
            while not reading.done():
                frames = self.frames
                await asyncio.wait([reading], timeout=self._timing.silence)
                silent = not reading.done() and frames == self.frames
                if silent and await self._has_moved_on() and frames == self.frames:
                    return
            reading.result()
        finally:
            reading.cancel()

    @property
    def _task_id(self) -> str:
        assert self.answer.task_id
        return self.answer.task_id

    async def _has_moved_on(self) -> bool:
        if self.answer.task_id is None:
            return self.answer.last_message is not None
        now = Answer()
        try:
            now.fold(await self.client.get_task(self._task_id))
        except AgentError as error:
            log.info("cannot check on a silent task", cause=str(error))
            return self.was_a_bare_reply(error)
        parked_anew = now.gate_fingerprint not in (None, self.deciding)
        return now.ended or parked_anew or now.text_bytes > self.answer.text_bytes
