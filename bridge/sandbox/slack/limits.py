"""Rate limits: each documented floor is taken as a ceiling over a rolling minute."""

import math
import time
from collections import defaultdict, deque

from .wire import RateLimited

PER_MINUTE = {
    "chat.startStream": 20,
    "chat.stopStream": 20,
    "reactions.remove": 20,
    "usergroups.list": 20,
    "usergroups.users.list": 20,
    "users.list": 20,
    "agents.sessions.setStatus": 50,
    "chat.delete": 50,
    "chat.update": 50,
    "conversations.history": 50,
    "conversations.info": 50,
    "conversations.replies": 50,
    "reactions.add": 50,
    "chat.appendStream": 100,
    "chat.postEphemeral": 100,
    "files.completeUploadExternal": 100,
    "files.getUploadURLExternal": 100,
    "files.info": 100,
    "users.info": 100,
    "views.open": 100,
    "views.publish": 100,
    "chat.postMessage": 300,
}


class Limiter:
    def __init__(self) -> None:
        self._recent: defaultdict[str, deque[float]] = defaultdict(deque)
        self._last_post: dict[str, float] = {}

    def spend(self, method: str, channel: str, minute: float) -> None:
        """Count one call, or refuse it. A refused call costs nothing."""
        if method not in PER_MINUTE:
            return
        now = time.monotonic()
        recent = self._recent[method]
        while recent and recent[0] <= now - minute:
            recent.popleft()
        free_at = recent[0] + minute if len(recent) >= PER_MINUTE[method] else now
        posting = method == "chat.postMessage"
        if posting and channel in self._last_post:
            free_at = max(free_at, self._last_post[channel] + minute / 60)
        if free_at > now:
            raise RateLimited(math.ceil(free_at - now))
        recent.append(now)
        if posting:
            self._last_post[channel] = now
