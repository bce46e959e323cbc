"""In a crowd, each stream is read in batches. That bounds our load, however high Slack's limits.

The kernel does the holding back, and wakes us regardless when the agent closes the stream or a lot
has gathered. So a doze delays neither the end of an answer nor a fast agent.
"""

import asyncio
import contextlib
import socket
from collections.abc import Iterator

import aiohttp

_CROWD = 50
_READS_A_SECOND = 100
_LONGEST = 3.0
_A_LOT = 65_536
# Streams that wake together are much cheaper than each on its own.
_BEAT = 0.25
_open: set["Doze"] = set()


class Doze:
    """For the streams of one answer, which are read one at a time."""

    def __init__(self) -> None:
        self._transport: asyncio.Transport | None = None
        self._alarm: asyncio.TimerHandle | None = None

    @contextlib.contextmanager
    def over(self, response: aiohttp.ClientResponse) -> Iterator[None]:
        if (connection := response.connection) and connection.protocol is not None:
            # The next call on this connection might otherwise never hear its short reply.
            connection.protocol.force_close()
            self._transport = connection.transport
        _open.add(self)
        try:
            yield
        finally:
            _open.discard(self)
            if self._alarm:
                self._alarm.cancel()
            self._transport = self._alarm = None

    def begin(self) -> None:
        if self._transport and not self._alarm and len(_open) > _CROWD:
            self._wake_at_bytes(_A_LOT)
            loop = asyncio.get_running_loop()
            until = loop.time() + min(_LONGEST, len(_open) / _READS_A_SECOND)
            self._alarm = loop.call_at(round(until / _BEAT) * _BEAT, self._end)

    def _end(self) -> None:
        self._alarm = None
        self._wake_at_bytes(1)

    def _wake_at_bytes(self, count: int) -> None:
        if self._transport and not self._transport.is_closing():
            raw = self._transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, count)
