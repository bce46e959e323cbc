"""What a script sees of one message, and everything it can do in answer."""

import asyncio
import base64
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import uuid4

from .gates import GATE_REQUEST, Decision, Park
from .task import Task
from .wire import Json, RpcError, State, texts

Script = Callable[["Run"], Awaitable[object]]


class Run:
    def __init__(self, message: Json, task: Task, context: list[str], account: str) -> None:
        self.message = message
        self.account = account
        self.parts: list[Json] = message["parts"]
        self.metadata: Json = message.get("metadata", {})
        self.text = "\n".join(texts(self.parts))
        self.task = task
        self.task_id = task.id
        self.context_id = task.context_id
        self.sent: list[tuple[float, str]] = []
        self.parked: Park | None = None
        self._parks = 0
        self._context = context
        self._position = len(context)

    @property
    def request(self) -> str:
        """The last text part. Any before it are the thread's history."""
        return "".join(texts(self.parts)[-1:])

    @property
    def files(self) -> dict[str, bytes]:
        raw_parts = (part for part in self.parts if "raw" in part)
        return {part.get("filename", ""): base64.b64decode(part["raw"]) for part in raw_parts}

    @property
    def earlier(self) -> list[str]:
        return self._context[: self._position]

    @property
    def state(self) -> State:
        return self.task.state

    @property
    def answer(self) -> str:
        return "".join(text for parts in self.task.artifacts.values() for text in texts(parts))

    # Content

    async def say(
        self, text: str, artifact: str = "answer", append: bool = True, last: bool = False
    ) -> None:
        await self.send_parts([{"text": text}], artifact, append, last)

    async def send_parts(
        self, parts: list[Json], artifact: str = "answer", append: bool = True, last: bool = False
    ) -> None:
        self._add(parts, artifact, append, last)
        # A script that talks in a tight loop must leave room for its readers and for CancelTask.
        await asyncio.sleep(0)

    async def words(self, text: str, seconds: float) -> None:
        """Say the first word now and the last after `seconds`, however busy the loop is."""
        words = re.findall(r"\s*\S+\s*|\s+", text)
        step = seconds / max(len(words) - 1, 1)
        clock = asyncio.get_running_loop().time
        start = clock()
        for index, word in enumerate(words):
            # Overdue words share one write, which is how a loaded sandbox catches up.
            if (wait := start + index * step - clock()) > 0:
                await asyncio.sleep(wait)
            self._add([{"text": word}], "answer", append=True, last=False)

    async def reply(self, text: str) -> None:
        """Send a bare message. As the first action it is the whole answer, with no task."""
        self.sent.append((time.time(), text))
        self.task.reply([{"text": text}])

    def _add(self, parts: list[Json], artifact: str, append: bool, last: bool) -> None:
        self.task.add(artifact, parts, append, last)
        for text in texts(parts):
            self.sent.append((time.time(), text))

    # States

    async def working(self, text: str | None = None) -> None:
        self._move(State.WORKING, text)

    async def complete(self, text: str | None = None) -> None:
        self._move(State.COMPLETED, text)

    async def fail(self, text: str | None = None) -> None:
        self._move(State.FAILED, text)

    async def reject(self, text: str | None = None) -> None:
        self._move(State.REJECTED, text)

    def _move(self, state: State, text: str | None) -> None:
        self.task.move(state, None if text is None else [{"text": text}])

    # Trouble on the wire. None of these changes the task.

    async def error(self, code: int, message: str) -> None:
        """End every present call with a JSON-RPC error."""
        for connection in self.task.detach():
            connection.finish(RpcError(code, message).body(), key="error")

    async def frame(self, raw: Json | str | bytes) -> None:
        """Send the open streams any result, or bytes with no SSE framing added."""
        if isinstance(raw, dict):
            self.task.publish(raw)
        else:
            for stream in self.task.streams():
                stream.write(raw.encode() if isinstance(raw, str) else raw)
        await asyncio.sleep(0)

    async def drop(self, clean: bool = False) -> None:
        """Cut the present connections. A clean drop ends a stream's HTTP body properly."""
        for connection in self.task.detach():
            connection.end(clean)

    async def stall(self) -> None:
        """Leave the present connections open, and send them nothing more."""
        self.task.detach()

    # Parking

    async def gate(
        self,
        tool: str,
        arguments: Json,
        text: str = "This action needs approval.",
        gate_id: bool = True,
    ) -> Decision:
        named = {"gate_id": str(uuid4())} if gate_id else {}
        data = {"type": GATE_REQUEST, **named, "tool": tool, "arguments": arguments}
        parts: list[Json] = [{"text": text}, {"data": data}]
        outcome = await self._wait(parts, State.INPUT_REQUIRED, lambda _, decision: decision)
        return outcome or Decision(approved=False, reason="settled elsewhere")

    async def ask(self, text: str) -> str | Decision:
        def read(reply: Json, decision: Decision | None) -> object:
            return decision or "\n".join(texts(reply["parts"])) or None

        return await self._wait([{"text": text}], State.INPUT_REQUIRED, read) or ""

    async def park(self, parts: list[Json], state: str = State.INPUT_REQUIRED) -> Json:
        """Park with any parts, and return the message that resumes the task."""
        return await self._wait(parts, State(state), lambda reply, _: reply) or {}

    async def authorize(self, text: str) -> None:
        await self.park([{"text": text}], State.AUTH_REQUIRED)

    def unpark(self, value: object = None) -> None:
        """Resume the task, and have the call that parked it return `value`.

        Without a value, a gate counts as rejected and a question as answered with nothing.
        """
        if self.parked is None:
            raise RuntimeError("the task is not parked")
        park, self.parked = self.parked, None
        self.task.move(State.WORKING)
        park.outcome.set_result(value)

    async def _wait(
        self, parts: list[Json], state: State, read: Callable[[Json, Decision | None], object]
    ) -> Any:
        self.task.move(state, parts)
        self._parks += 1
        self.parked = Park(self._parks, parts, read)
        try:
            return await self.parked.outcome
        finally:
            self.parked = None
