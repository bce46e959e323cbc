"""Sends a turn's message once, and again only where the agent certainly did not start."""

import time

from bridge.a2a.errors import UNSUPPORTED, Dropped, RpcError, Unavailable
from bridge.a2a.wire import Frame
from bridge.noorle.agents import Agent
from bridge.slack.api import order
from bridge.store.tables import Turn, TurnState
from bridge.turns.follower import Follower, Patience
from bridge.turns.held import Held
from bridge.turns.request import Request, request_for


async def send_turn(held: Held, turn: Turn, agent: Agent, follower: Follower) -> bool:
    """Returns when the agent's reply ends: True if it ended on a message that is all there is."""
    turn.first_try_at = turn.first_try_at or time.time()
    patience = Patience(held.policy.timing, turn.first_try_at)
    while not turn.stopped_by:
        # An edit made while the agent is out of reach changes what is sent.
        event = turn.event
        async with request_for(held, turn) as request:
            while not turn.stopped_by and turn.event is event:
                turn.state = TurnState.SENDING
                await held.lease.save(turn)
                try:
                    await _send(held, turn, agent, follower, request)
                except Unavailable as error:
                    turn.state = TurnState.QUEUED
                    await held.lease.save(turn)
                    await follower.hold_on(patience, error)
                except Dropped:
                    if not (follower.answer.task_id or follower.answer.messages):
                        raise
                    return False
                else:
                    last = follower.answer.last_message
                    return last is not None and not last.get("taskId")
    return False


async def _send(held: Held, turn: Turn, agent: Agent, follower: Follower, request: Request) -> None:
    def on_frame(frame: Frame) -> bool:
        if not follower.frames:
            # The agent has the message, so its files need not stay in memory while it answers.
            request.message["parts"] = []
            if request.attached.reserved:
                held.services.downloads.release(request.attached)
            if request.catches_up:
                held.thread.seen_ts = max(held.thread.seen_ts or "0", turn.ts, key=order)
        return follower.on_frame(frame)

    if not agent.refuses_streams:
        try:
            await follower.listen(follower.client.stream(request.message, on_frame))
            return
        except RpcError as error:
            if follower.frames or error.code not in UNSUPPORTED:
                raise
    on_frame(await follower.client.send(request.message))
    agent.refuses_streams = True
