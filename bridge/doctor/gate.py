"""Runs one prompt on an agent, for `--gate` and `--ask`. A gate that it opens is rejected."""

import asyncio
from collections.abc import Callable

from bridge.a2a.errors import AgentError, RpcError
from bridge.a2a.follower import Follower
from bridge.a2a.model import Part, State, user_message
from bridge.agents.dialects import Dialects
from bridge.approvals.parks import Park, park_in
from bridge.doctor.findings import Finding, Findings
from bridge.store.tables import GateKind

_REASON = "This was a test by noorle-bridge doctor."
_FIX = "Use a user's login, and make [gates] in bridge.toml fit the request above."


async def run_prompt(
    follower: Follower, check: str, prompt: str, judge: Callable[[], Findings]
) -> Findings:
    """Send the prompt, let `judge` look at where it halts, and leave no task open."""
    try:
        try:
            async with asyncio.timeout(follower.timing.patience):
                await follower.start(user_message([Part(text=prompt)]))
                await follower.follow()
        except (AgentError, TimeoutError) as error:
            yield Finding("fail", check, f"The prompt failed ({_cause(error)}). Try it again.")
        else:
            async for finding in judge():
                yield finding
    finally:
        # This also runs when the operator interrupts, as an open gate could be approved elsewhere.
        closing = await _cancel_if_open(follower)
    if closing:
        yield closing


def try_gate(follower: Follower, dialects: Dialects, prompt: str) -> Findings:
    async def judge() -> Findings:
        answer, park = follower.answer, park_in(follower.answer, dialects, {})
        if park is None or park.kind == GateKind.SIGN_IN:
            state = answer.state or "a bare message"
            yield Finding("fail", "gate", f"None opened ({state}). Ask for a gated action.")
            return
        yield Finding(
            "ok", "gate request", "The agent asks:", answer.status_message | {"parts": park.parts}
        )
        if not can_reject(park, dialects):
            fix = "Ask for a gated action, or make [gates] in bridge.toml fit it."
            yield Finding("fail", "gate", f"The dialect cannot decide that. {fix}")
            return
        requests = dialects.for_park(park.parts).requests(park.parts)
        if not (requests and all(request.tool for request in requests)):
            fix = "If it names one, correct gates.requests and gates.tool in bridge.toml."
            yield Finding("warn", "gate", f"The dialect finds no tool in that. {fix}")
        async for finding in reject(follower, dialects, park):
            yield finding

    return run_prompt(follower, "gate", prompt, judge)


def can_reject(park: Park, dialects: Dialects) -> bool:
    is_votable = park.kind in (GateKind.ACTION, GateKind.EITHER)
    return is_votable and bool(park.parts) and dialects.for_park(park.parts).can_decide(park.parts)


async def reject(follower: Follower, dialects: Dialects, park: Park) -> Findings:
    answer, dialect, before = (
        follower.answer,
        dialects.for_park(park.parts),
        follower.answer.offsets(),
    )
    parts = dialect.decision(dialect.requests(park.parts), approve=False, reason=_REASON)
    yield Finding("ok", "gate rejection", "The bridge sends:", parts)
    message = user_message(parts, taskId=answer.task_id, contextId=answer.context_id)
    try:
        async with asyncio.timeout(follower.timing.patience):
            # A snapshot may know the park by another fingerprint than the stream did.
            await follower.refresh()
            follower.answering = gate = answer.gate_fingerprint
            await follower.take_reply(await follower.resume(message))
            follower.answering = None
            await follower.follow()
    except (AgentError, TimeoutError) as error:
        problem = _cause(error)
    else:
        if answer.gate_fingerprint != gate and answer.state != State.FAILED:
            # Its words are the only way to see that it did not read this as an approval.
            detail = f"The agent took the rejection, and is now {answer.state}. It says:"
            yield Finding("ok", "gate", detail, answer.sections(before))
            return
        problem = "the task failed" if answer.ended else "it is still at the same gate"
    yield Finding("fail", "gate", f"The agent did not take the rejection ({problem}). {_FIX}")


async def _cancel_if_open(follower: Follower) -> Finding | None:
    if not (task_id := follower.answer.task_id) or follower.answer.ended:
        return None
    if await follower.cancel():
        return Finding("ok", "task", f"Cancelled {task_id}.")
    detail = f"{task_id} was not cancelled ({_cause(follower.cancel_error)}). End it at the agent."
    return Finding("fail", "task", detail)


def _cause(error: Exception | None) -> str:
    return f"{error}: {error.detail}" if isinstance(error, RpcError) else str(error) or "timed out"
