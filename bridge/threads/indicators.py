"""The hourglass on a waiting message, and the agent view's status. Neither delays an answer."""

import asyncio
from collections import defaultdict
from enum import StrEnum
from typing import Any

import structlog

from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.slack.manifest import AGENT_VIEW_SCOPE
from bridge.store.tables import Turn
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState
from bridge.threads.supervisor import Supervisor

log = structlog.get_logger()

_HOURGLASS = "hourglass_flowing_sand"


class Status(StrEnum):
    PROCESSING = "processing"
    SUSPENDED = "suspended"
    ACTIVE = "active"


class StatusIndicators:
    def __init__(self, state: ThreadState, in_slack: SlackThread, tasks: Supervisor) -> None:
        self._state = state
        self._slack, self._place = in_slack.slack, in_slack.place
        self._tasks = tasks
        self._has_agent_view = AGENT_VIEW_SCOPE in in_slack.workspace.bot.scopes
        self._marked = {turn.id: turn for turn in state.turns.values() if turn.shows_waiting}
        self._status: Status | None = None
        self._locks = defaultdict[str, asyncio.Lock](asyncio.Lock)

    def mark_waiting(self, waiting: list[Turn]) -> None:
        """Put the mark on these messages, and take it off all others."""
        now = {turn.id: turn for turn in waiting}
        for turn_id in now.keys() - self._marked.keys():
            self._tasks.spawn(self._mark(now[turn_id]))
        for turn_id in self._marked.keys() - now.keys():
            self._tasks.spawn(self._unmark(self._marked[turn_id]))
        self._marked = now

    def set_status(self, status: Status) -> None:
        # The end of a native stream lowers the status unasked, so it is raised each time.
        is_raised = status == Status.PROCESSING
        if self._has_agent_view and (is_raised or self._status not in (None, status)):
            self._status = status
            self._tasks.spawn(self._send_status(status, only_if_spare=is_raised))

    def clear_status(self) -> None:
        """Remove the stop button that a crash may have left in a thread with nothing running."""
        if self._has_agent_view:
            self._tasks.spawn(self._send_status(Status.ACTIVE, only_if_spare=True))

    async def _mark(self, turn: Turn) -> None:
        async with self._locks[turn.id]:
            if turn.id not in self._marked or turn.shows_waiting:
                return
            await self._state.set_shows_waiting(turn, True)
            if not await self._slack.call_if_spare("reactions.add", **self._reaction(turn)):
                await self._state.set_shows_waiting(turn, False)
                if not turn.asker:
                    return
                await self._slack.call_if_spare(
                    "chat.postEphemeral",
                    channel=self._place.channel,
                    thread_ts=self._place.thread_ts,
                    user=turn.asker,
                    text=wording.WAITING,
                )

    async def _unmark(self, turn: Turn) -> None:
        # An earlier message that comes late can make this one wait again, hence the lock.
        async with self._locks[turn.id]:
            if not turn.shows_waiting:
                return
            try:
                await self._slack.call("reactions.remove", **self._reaction(turn))
            except SlackError as error:
                log.info("a waiting mark was not removed", cause=str(error))
            await self._state.set_shows_waiting(turn, False)

    def _reaction(self, turn: Turn) -> dict[str, Any]:
        return {"channel": self._place.channel, "timestamp": turn.ts, "name": _HOURGLASS}

    async def _send_status(self, status: Status, *, only_if_spare: bool) -> None:
        call = self._slack.call_if_spare if only_if_spare else self._slack.call
        async with self._locks["status"]:
            if only_if_spare or status == self._status:
                await call(
                    "agents.sessions.setStatus",
                    status=status,
                    channel_id=self._place.channel,
                    thread_ts=self._place.thread_ts,
                )
