"""Opens one real gate and rejects it, to learn whether the agent speaks its dialect."""

import asyncio
import uuid
from dataclasses import dataclass

from bridge.a2a.answer import Answer
from bridge.a2a.client import AgentClient
from bridge.a2a.errors import UNSUPPORTED, AgentError, Dropped, RpcError
from bridge.a2a.wire import Frame, Message, Part, State
from bridge.config.policy import Timing
from bridge.doctor.findings import Finding, Findings
from bridge.noorle.agents import Agent
from bridge.noorle.dialects import Dialect

_REASON = "This was a test by noorle-bridge doctor."
_FIX = "Use a user's login, and make [gates] in bridge.toml fit the request above."


async def try_gate(client: AgentClient, agent: Agent, prompt: str, timing: Timing) -> Findings:
    trial = _Trial(client, agent.dialect, timing, Answer(agent.dialect.is_hidden))
    try:
        async for finding in trial.run(prompt):
            yield finding
    finally:
        # Also when the operator interrupts: a gate left open could be approved elsewhere.
        closing = await trial.cancel_if_open()
    if closing:
        yield closing


@dataclass
class _Trial:
    client: AgentClient
    dialect: Dialect
    timing: Timing
    answer: Answer

    async def run(self, prompt: str) -> Findings:
        answer = self.answer
        try:
            async with asyncio.timeout(self.timing.patience):
                await self._ask(prompt)
        except (AgentError, TimeoutError) as error:
            yield Finding("fail", "gate", f"The prompt failed ({_cause(error)}). Try it again.")
            return
        requests = self.dialect.requests(answer.status_parts)
        if answer.state != State.INPUT_REQUIRED:
            state = answer.state or "a bare message"
            yield Finding("fail", "gate", f"None opened ({state}). Ask for a gated action.")
            return
        yield Finding("ok", "gate request", "The agent asks:", answer.status_message)
        is_question = not requests and self.dialect.text_is_question
        if is_question or not self.dialect.can_decide(answer.status_parts):
            fix = "Ask for a gated action, or make [gates] in bridge.toml fit it."
            yield Finding("fail", "gate", f"The dialect cannot decide that. {fix}")
            return
        if not (requests and all(request.tool for request in requests)):
            fix = "If it names one, correct gates.requests and gates.tool in bridge.toml."
            yield Finding("warn", "gate", f"The dialect finds no tool in that. {fix}")
        parts = self.dialect.decision(requests, approve=False, reason=_REASON)
        yield Finding("ok", "gate rejection", "The bridge sends:", parts)
        yield await self._reject(parts)

    async def cancel_if_open(self) -> Finding | None:
        task_id = self.answer.task_id
        if not task_id or self.answer.ended:
            return None
        try:
            await self.client.cancel(task_id)
        except AgentError as error:
            detail = f"{task_id} was not cancelled ({_cause(error)}). End it at the agent."
            return Finding("fail", "task", detail)
        return Finding("ok", "task", f"Cancelled {task_id}.")

    async def _ask(self, prompt: str) -> None:
        message = self._message([Part(text=prompt)])
        try:
            await self.client.stream(message, self._fold)
        except RpcError as error:
            if error.code not in UNSUPPORTED or self.answer.task_id:
                raise
            self._fold(await self.client.send(message))
        except Dropped:
            if not self.answer.task_id:
                raise
        await self._wait_for_halt()

    async def _reject(self, parts: list[Part]) -> Finding:
        answer, gate = self.answer, self.answer.gate_fingerprint
        message = self._message(parts) | Message(taskId=answer.task_id, contextId=answer.context_id)
        try:
            async with asyncio.timeout(self.timing.patience):
                reply = await self.client.send(message)
                self._fold(reply)
                if not reply.get("task"):
                    await self._look()
                await self._wait_for_halt()
        except (AgentError, TimeoutError) as error:
            problem = _cause(error)
        else:
            if answer.gate_fingerprint != gate and answer.state != State.FAILED:
                # Its words are the only way to see that it did not read this as an approval.
                detail = f"The agent took the rejection, and is now {answer.state}. It says:"
                return Finding("ok", "gate", detail, answer.sections({}))
            problem = "the task failed" if answer.ended else "it is still at the same gate"
        return Finding("fail", "gate", f"The agent did not take the rejection ({problem}). {_FIX}")

    async def _wait_for_halt(self) -> None:
        while self.answer.task_id and not self._has_halted:
            await asyncio.sleep(self.timing.retry)
            await self._look()

    async def _look(self) -> None:
        self._fold(await self.client.get_task(self.answer.task_id or ""))

    def _fold(self, frame: Frame) -> bool:
        self.answer.fold(frame)
        return self._has_halted

    @property
    def _has_halted(self) -> bool:
        return self.answer.ended or self.answer.gate_fingerprint is not None

    @staticmethod
    def _message(parts: list[Part]) -> Message:
        return Message(messageId=str(uuid.uuid4()), role="ROLE_USER", parts=parts)


def _cause(error: Exception) -> str:
    return f"{error}: {error.detail}" if isinstance(error, RpcError) else str(error) or "timed out"
