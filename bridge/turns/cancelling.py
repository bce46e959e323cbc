import asyncio

import structlog

from bridge.a2a.errors import TASK_NOT_FOUND, TOO_LATE_TO_CANCEL, AgentError, RpcError
from bridge.noorle.agents import Agent
from bridge.store.tables import Turn
from bridge.turns.held import Held

log = structlog.get_logger()

_TRIES = 3


async def cancel_task(held: Held, turn: Turn, agent: Agent) -> bool:
    """Whether the task is certainly not running any more."""
    assert turn.task_id
    for _ in range(_TRIES):
        try:
            await held.client(agent, turn).cancel(turn.task_id)
            return True
        except AgentError as error:
            if isinstance(error, RpcError) and error.code in (TASK_NOT_FOUND, TOO_LATE_TO_CANCEL):
                return True
            log.warning("a task was not cancelled", cause=str(error))
            if not error.passing:
                break
            await asyncio.sleep(held.policy.timing.retry)
    return False
