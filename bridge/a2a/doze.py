"""Waking for a stream costs more than its frames do, so in a crowd each is read in batches.

The kernel holds the bytes back, under TLS too, and we look only at how many there are. A stream
dozes for as long as they keep coming: one that falls quiet may have ended or parked.
"""

import asyncio
import contextlib
import fcntl
import socket
import sys
import termios
import time
from collections.abc import Iterator
from typing import Any

import aiohttp

# Elsewhere, lowering the mark may not wake a reader for what has already come.
_CAN_DOZE = sys.platform == "linux"
_CROWD = 50
_READS_A_SECOND = 50
_LONGEST = 3.5
# The kernel wakes us for this many bytes, so a fast agent is not held back.
_A_LOT = 65_536
_BEAT = 0.25


class Crowd:
    """All open streams. Those that doze wake on one beat, which is cheaper than each alone."""

    def __init__(self) -> None:
        self.size = 0
        self.dozing: set[Doze] = set()
        self._next_beat: asyncio.TimerHandle | None = None

    def watch(self, doze: "Doze") -> None:
        self.dozing.add(doze)
        self._next_beat = self._next_beat or self._beat_later()

    async def catch_up(self) -> None:
        await asyncio.gather(*(doze.catch_up() for doze in self.dozing))

    def _beat_later(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(_BEAT, self._beat)

    def _beat(self) -> None:
        self._next_beat = self._beat_later() if self.dozing else None
        now = time.monotonic()
        for doze in [doze for doze in self.dozing if doze.is_over(now)]:
            doze.end()


class Doze:
    """For the streams of one answer, which are read one at a time."""

    def __init__(self, crowd: Crowd) -> None:
        self._crowd = crowd
        self._response: aiohttp.ClientResponse | None = None
        self._transport: asyncio.Transport | None = None
        self._since = self._until = 0.0
        self._gathered: bytes | None = None

    @contextlib.contextmanager
    def over(self, response: aiohttp.ClientResponse) -> Iterator[None]:
        self._response = response
        self._crowd.size += 1
        try:
            yield
        finally:
            self._crowd.size -= 1
            self._crowd.dozing.discard(self)
            self._response = self._transport = None

    def begin(self) -> None:
        crowd = self._crowd
        if not _CAN_DOZE or crowd.size <= _CROWD or self in crowd.dozing:
            return
        # A response that is complete has given its connection up.
        connection = self._response.connection if self._response else None
        if connection is None or connection.protocol is None:
            return
        # With the mark still up, the next call on this connection would never hear a short reply.
        connection.protocol.force_close()
        self._transport = connection.transport
        self._wake_at_bytes(_A_LOT)
        seconds = min(_LONGEST, crowd.size / _READS_A_SECOND)
        self._since, self._gathered = time.monotonic(), None
        self._until = self._since + seconds - _BEAT / 2
        crowd.watch(self)

    def is_over(self, now: float) -> bool:
        if now >= self._until or (raw := self._socket) is None:
            return True
        before, self._gathered = self._gathered, fcntl.ioctl(raw, termios.FIONREAD, bytes(4))
        return self._gathered == before

    def end(self) -> None:
        self._crowd.dozing.discard(self)
        self._wake_at_bytes(1)

    async def catch_up(self, if_behind_by: float = 0) -> None:
        """Await this before leaving a stream: no snapshot brings back a message frame."""
        if self in self._crowd.dozing and time.monotonic() - self._since >= if_behind_by:
            self.end()
            # The loop polls its sockets before any timer can fire.
            await asyncio.sleep(0.01)

    def _wake_at_bytes(self, count: int) -> None:
        if raw := self._socket:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, count)

    @property
    def _socket(self) -> Any:
        transport = self._transport
        return (
            transport.get_extra_info("socket") if transport and not transport.is_closing() else None
        )
