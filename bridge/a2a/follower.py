"""Sends a message and keeps an Answer up with its task, across drops and silences."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

import structlog

from bridge.a2a import errors
from bridge.a2a.answer import Answer
from bridge.a2a.client import CANCEL_SECONDS, AgentClient
from bridge.a2a.errors import AgentError, Dropped, Malformed, RpcError, TooLarge, Unavailable
from bridge.a2a.model import ENDED, PARKED, Frame, Message
from bridge.a2a.responses import OnFrame
from bridge.backoff import backoff
from bridge.config.policy import Timing

log = structlog.get_logger()

_REPLY_GRACE_SECONDS = 2
_CANCEL_TRIES = 3


class RetryDeadline:
    """Waits between tries at an agent that is out of reach, and gives up in the end."""

    def __init__(self, timing: Timing, since: float | None = None) -> None:
        self._deadline = (since or time.time()) + timing.patience
        self._waits = backoff(timing.retry)

    async def wait_after(self, error: AgentError) -> None:
        left = self._deadline - time.time()
        asked = error.retry_after if isinstance(error, Unavailable) else 0
        if not error.retryable or asked >= left:
            raise error
        log.warning("the agent is out of reach", cause=str(error))
        await asyncio.sleep(min(left, max(asked, next(self._waits))))


class Follower:
    def __init__(self, client: AgentClient, answer: Answer, timing: Timing) -> None:
        self.answer = answer
        self.timing = timing
        self.on_change: Callable[[], None] = lambda: None
        self.frames = 0
        self.is_out_of_reach = False
        # The agent answered with messages alone, so there is no task to follow.
        self.was_bare_reply = False
        # The park that we are answering. To find the task still there is not a new halt.
        self.answering: str | None = None
        # Why the last try at cancelling failed.
        self.cancel_error: AgentError | None = None
        self._client = client
        client.reader = answer.reader
        # The id of our message to a parked task, while its reply is awaited.
        self._awaited: str | None = None

    @property
    def has_halted(self) -> bool:
        return self.answer.ended or self.answer.gate_fingerprint not in (None, self.answering)

    @property
    def is_over(self) -> bool:
        return self.answer.ended or self.was_bare_reply

    async def start(self, message: Message, on_received: Callable[[], None] = lambda: None) -> None:
        """Send a new message once, and read the agent's reply for as long as it lasts."""

        def on_frame(frame: Frame) -> bool:
            if not self.frames:
                on_received()
            return self.on_frame(frame)

        try:
            await self._send_streaming_if_possible(message, on_frame)
        except Dropped:
            if not (self.answer.task_id or self.answer.messages):
                raise
        else:
            last = self.answer.last_message
            if self.frames and not (self.answer.task_id or last or self.answer.ended):
                raise Malformed("the field result holds no task id and no message")
            self.was_bare_reply = last is not None and not last.get("taskId")

    async def resume(self, message: Message) -> Frame | None:
        """Send a message to the parked task, and follow the task while we wait for the reply.

        The reply comes only at the next halt. It is None if it is still missing soon after that.
        """
        self._awaited = message.get("messageId")
        sending = asyncio.create_task(self._client.send(message))
        following = asyncio.create_task(self._follow_if_possible())
        try:
            while not (sending.done() or self.has_halted):
                waiting = [task for task in (sending, following) if not task.done()]
                done, _ = await asyncio.wait(
                    waiting, timeout=self.timing.patience, return_when="FIRST_COMPLETED"
                )
                if not done and self.answer.gate_fingerprint == self.answering:
                    raise Dropped("no reply, and the task has not moved")
                if following.done():
                    following.result()
            await asyncio.wait([sending], timeout=_REPLY_GRACE_SECONDS)
            return sending.result() if sending.done() else None
        finally:
            self._awaited = None
            sending.cancel()
            following.cancel()

    async def take_reply(self, reply: Frame | None) -> None:
        """Fold in what `resume` returned."""
        if reply is not None:
            self.on_frame(reply)
            # A bare message does not say what became of the task.
            if not reply.get("task"):
                await self.refresh()

    async def follow(self) -> None:
        """Subscribe to the task, or poll it, until it ends or parks."""
        can_subscribe, waits = True, backoff(self.timing.retry / 8)
        while self.answer.task_id and not (self.has_halted or self.was_bare_reply):
            began, had = time.monotonic(), self.answer.text_bytes
            self.answer.may_have_gaps = True
            can_subscribe = can_subscribe and await self._client.can_subscribe()
            if can_subscribe:
                try:
                    await self._listen(self._client.subscribe(self._task_id, self.on_frame))
                except (Malformed, TooLarge):
                    raise
                except AgentError as error:
                    # A task that has just ended is refused too, which GetTask will show.
                    can_subscribe = error.retryable
                    log.info("a subscription ended", cause=str(error))
            if self.answer.may_have_gaps or not self.has_halted:
                await self.refresh()
            if not self.has_halted:
                if can_subscribe and self.answer.text_bytes != had:
                    waits = backoff(self.timing.retry / 8)
                await asyncio.sleep(began + next(waits) - time.monotonic())

    async def refresh(self) -> None:
        """Take one snapshot into the answer, waiting out an outage."""
        deadline = RetryDeadline(self.timing)
        while True:
            try:
                self.on_frame(await self._client.get_task(self._task_id))
                return
            except AgentError as error:
                await self.wait_to_retry(deadline, error)

    async def probe(self) -> Answer:
        """Ask once how the task stands, and leave our own answer as it is."""
        now = Answer(self.answer.reader)
        now.fold(await self._client.get_task(self._task_id))
        return now

    async def cancel(self) -> bool:
        """Cancel the task, and say whether it is certainly not running any more."""
        last_try_at = time.monotonic() + CANCEL_SECONDS
        for _ in range(_CANCEL_TRIES):
            try:
                await self._cancel_once()
                return True
            except AgentError as error:
                self.cancel_error = error
                log.warning("a task was not cancelled", cause=str(error))
                if not error.retryable or time.monotonic() >= last_try_at:
                    break
                await asyncio.sleep(self.timing.retry)
        return False

    async def _cancel_once(self) -> None:
        try:
            task = (await self._client.cancel(self._task_id)).get("task")
        except TooLarge:
            # Only the task itself makes so long a reply, so the agent took the call.
            return
        except RpcError as error:
            if error.code in errors.NOTHING_TO_CANCEL:
                return
            raise
        if task and task["status"].get("state") not in ENDED:
            raise errors.StillRunning("the agent took the call, and the task has not ended")

    def on_frame(self, frame: Frame) -> bool:
        self.frames += 1
        self.is_out_of_reach = False
        if self._is_taking_our_message(frame):
            return False
        try:
            self.answer.fold(frame)
        finally:
            # Even a frame that is too large may have named the task that has to be cancelled.
            self.on_change()
        return self.has_halted

    def ended_on_a_message(self, error: AgentError) -> bool:
        """Tell a run that ended on a message, and never kept the task it named, from a failure."""
        return errors.is_task_gone(error) and self.answer.last_message is not None

    async def wait_to_retry(self, deadline: RetryDeadline, error: AgentError) -> None:
        self.is_out_of_reach = error.retryable
        self.on_change()
        await deadline.wait_after(error)

    @property
    def _task_id(self) -> str:
        assert self.answer.task_id
        return self.answer.task_id

    async def _send_streaming_if_possible(self, message: Message, on_frame: OnFrame) -> None:
        if not await self._client.can_stream():
            on_frame(await self._client.start(message))
            return
        try:
            await self._listen(self._client.stream(message, on_frame))
        except RpcError as error:
            if self.frames or error.code not in errors.UNSUPPORTED:
                raise
            on_frame(await self._client.start(message))
            self._client.endpoint.note_stream_refusal(error)

    def _is_taking_our_message(self, frame: Frame) -> bool:
        """Tell a new park from the old one, whose request a2a-sdk 0.3 clears before it runs."""
        if not (self._awaited and (task := frame.get("task"))):
            return False
        status, last = task["status"], (task.get("history") or [Message()])[-1]
        is_bare_park = status.get("state") in PARKED and not status.get("message")
        return is_bare_park and last.get("messageId") == self._awaited

    async def _follow_if_possible(self) -> None:
        try:
            await self.follow()
        except (RpcError, errors.HttpError, Unavailable, Dropped) as error:
            log.info("no live text beside a decision", cause=str(error))

    async def _listen(self, stream: Coroutine[Any, Any, None]) -> None:
        """Read a stream to its end, or until a silence turns out to be a dead connection."""
        reading = asyncio.create_task(stream)
        try:
            while not reading.done():
                frames = self.frames
                await asyncio.wait([reading], timeout=self.timing.silence)
                silent = not reading.done() and frames == self.frames
                if silent and await self._has_moved_on() and frames == self.frames:
                    return
            reading.result()
        finally:
            reading.cancel()

    async def _has_moved_on(self) -> bool:
        if self.answer.task_id is None:
            return self.answer.last_message is not None
        try:
            now = await self.probe()
        except AgentError as error:
            log.info("cannot check on a silent task", cause=str(error))
            return self.ended_on_a_message(error)
        parked_anew = now.gate_fingerprint not in (None, self.answering)
        return now.ended or parked_anew or now.text_bytes > self.answer.text_bytes
