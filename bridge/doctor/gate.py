"""Opens one real gate and rejects it, to learn whether the agent speaks its dialect."""

import asyncio

from bridge.a2a.errors import AgentError, RpcError
from bridge.a2a.follower import Follower
from bridge.a2a.model import Part, State, user_message
from bridge.agents.dialects import Dialect
from bridge.doctor.findings import Finding, Findings

_REASON = "This was a test by noorle-bridge doctor."
_FIX = "Use a user's login, and make [gates] in bridge.toml fit the request above."


async def try_gate(follower: Follower, dialect: Dialect, prompt: str) -> Findings:
    try:
        async for finding in _open_and_reject(follower, dialect, prompt):
            yield finding
    finally:
        # This also runs when the operator interrupts, as an open gate could be approved elsewhere.
        closing = await _cancel_if_open(follower)
    if closing:
        yield closing


async def _open_and_reject(follower: Follower, dialect: Dialect, prompt: str) -> Findings:
    answer = follower.answer
    try:
        async with asyncio.timeout(follower.timing.patience):
            await follower.start(user_message([Part(text=prompt)]))
            await follower.follow()
    except (AgentError, TimeoutError) as error:
        yield Finding("fail", "gate", f"The prompt failed ({_cause(error)}). Try it again.")
        return
    requests = dialect.requests(answer.status_parts)
    if answer.state != State.INPUT_REQUIRED:
        state = answer.state or "a bare message"
        yield Finding("fail", "gate", f"None opened ({state}). Ask for a gated action.")
        return
    yield Finding("ok", "gate request", "The agent asks:", answer.status_message)
    is_question = not requests and dialect.text_is_question
    if is_question or not dialect.can_decide(answer.status_parts):
        fix = "Ask for a gated action, or make [gates] in bridge.toml fit it."
        yield Finding("fail", "gate", f"The dialect cannot decide that. {fix}")
        return
    if not (requests and all(request.tool for request in requests)):
        fix = "If it names one, correct gates.requests and gates.tool in bridge.toml."
        yield Finding("warn", "gate", f"The dialect finds no tool in that. {fix}")
    parts = dialect.decision(requests, approve=False, reason=_REASON)
    yield Finding("ok", "gate rejection", "The bridge sends:", parts)
    yield await _reject(follower, parts)


async def _reject(follower: Follower, parts: list[Part]) -> Finding:
    answer = follower.answer
    follower.answering = gate = answer.gate_fingerprint
    message = user_message(parts, taskId=answer.task_id, contextId=answer.context_id)
    try:
        async with asyncio.timeout(follower.timing.patience):
            await follower.take_reply(await follower.resume(message))
            follower.answering = None
            await follower.follow()
    except (AgentError, TimeoutError) as error:
        problem = _cause(error)
    else:
        if answer.gate_fingerprint != gate and answer.state != State.FAILED:
            # Its words are the only way to see that it did not read this as an approval.
            detail = f"The agent took the rejection, and is now {answer.state}. It says:"
            return Finding("ok", "gate", detail, answer.sections({}))
        problem = "the task failed" if answer.ended else "it is still at the same gate"
    return Finding("fail", "gate", f"The agent did not take the rejection ({problem}). {_FIX}")


async def _cancel_if_open(follower: Follower) -> Finding | None:
    if not (task_id := follower.answer.task_id) or follower.answer.ended:
        return None
    if await follower.cancel():
        return Finding("ok", "task", f"Cancelled {task_id}.")
    return Finding("fail", "task", f"{task_id} was not cancelled. End it at the agent.")


def _cause(error: Exception) -> str:
    return f"{error}: {error.detail}" if isinstance(error, RpcError) else str(error) or "timed out"
