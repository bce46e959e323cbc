"""Courtesies that never delay an answer: the mark on a waiting message, and the session status."""

from typing import Any

import structlog

from bridge.slack import wording
from bridge.slack.api import SlackError
from bridge.slack.manifest import AGENT_VIEW_SCOPE
from bridge.store.tables import Turn
from bridge.turns.held import Held

log = structlog.get_logger()

_HOURGLASS = "hourglass_flowing_sand"
_SET_STATUS = "agents.sessions.setStatus"


class Signs:
    def __init__(self, held: Held) -> None:
        self._held = held
        self._marked = {turn.id: turn for turn in held.turns.values() if turn.shows_waiting}
        self._status: str | None = None

    def mark_waiting(self, waiting: list[Turn]) -> None:
        """Put the mark on these messages, and take it off all others."""
        now = {turn.id: turn for turn in waiting}
        for turn_id in now.keys() - self._marked.keys():
            self._held.chore(self._mark(now[turn_id]))
        for turn_id in self._marked.keys() - now.keys():
            self._held.chore(self._unmark(self._marked[turn_id]))
        self._marked = now

    def set_status(self, status: str) -> None:
        # The end of a native stream lowers the status unasked, so it is raised each time.
        needed = status == "processing" or self._status not in (None, status)
        if needed and _has_agent_view(self._held):
            self._status = status
            self._held.chore(self._send_status(status))

    async def _mark(self, turn: Turn) -> None:
        held = self._held
        async with held.locks[turn.id]:
            if turn.id not in self._marked or turn.shows_waiting:
                return
            turn.shows_waiting = True
            await held.lease.save(turn)
            if not await held.slack.call_if_spare("reactions.add", **self._reaction(turn)):
                turn.shows_waiting = False
                await held.slack.call_if_spare(
                    "chat.postEphemeral",
                    channel=held.thread.channel,
                    thread_ts=held.thread.ts,
                    user=turn.author,
                    text=wording.WAITING,
                )

    async def _unmark(self, turn: Turn) -> None:
        # Held throughout, since an earlier message that comes late can make this one wait again.
        async with self._held.locks[turn.id]:
            try:
                if turn.shows_waiting:
                    await self._held.slack.call("reactions.remove", **self._reaction(turn))
            except SlackError as error:
                log.info("a waiting mark was not removed", cause=str(error))
            turn.shows_waiting = False
            await self._held.lease.save(turn)

    def _reaction(self, turn: Turn) -> dict[str, Any]:
        return {"channel": self._held.thread.channel, "timestamp": turn.ts, "name": _HOURGLASS}

    async def _send_status(self, status: str) -> None:
        held = self._held
        async with held.locks["status"]:
            if status == "processing":
                await held.slack.call_if_spare(_SET_STATUS, status=status, **_session(held))
            elif status == self._status:
                await held.slack.call(_SET_STATUS, status=status, **_session(held))


def clear_status(held: Held) -> None:
    """For a thread with nothing running, whose stop button a crash may have left showing."""

    async def lower() -> None:
        async with held.locks["status"]:
            await held.slack.call_if_spare(_SET_STATUS, status="active", **_session(held))

    if _has_agent_view(held):
        held.chore(lower())


def _has_agent_view(held: Held) -> bool:
    return AGENT_VIEW_SCOPE in held.services.bot.scopes


def _session(held: Held) -> dict[str, Any]:
    return {"channel_id": held.thread.channel, "thread_ts": held.thread.ts}
