"""Keeps files in transit on disk, as the base64 text in which A2A carries them."""

import asyncio
import json
import uuid
import weakref
from collections.abc import AsyncIterator
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import structlog

from bridge.a2a.errors import TooLarge

log = structlog.get_logger()

MAX_SPOOLED_BYTES = 2 * 2**30
CHUNK = 2**18
_MOST_IN_MEMORY = 2**20

_in_use: weakref.WeakSet["Spool"] = weakref.WeakSet()


class Spool:
    """The files of one message or answer. Its file has no name, so not even a crash leaves it."""

    def __init__(self) -> None:
        self.size = 0
        self._file: IO[bytes] | None = None
        # Each snapshot brings the same files again.
        self._known: dict[tuple[int, int], tuple[int, int]] = {}

    def add(self, text: str) -> "Spooled":
        """Raises TooLarge if there is no room."""
        key = len(text), hash(text)
        if key not in self._known:
            if sum(spool.size for spool in _in_use) + len(text) > MAX_SPOOLED_BYTES:
                raise TooLarge(f"over {MAX_SPOOLED_BYTES >> 30} GiB of files are in transit")
            try:
                self._known[key] = self.size, self._append(text)
            except OSError as error:
                log.error("cannot write a temporary file; check TMPDIR", cause=error.strerror)
                raise TooLarge("there is no room on my disk for the files") from error
        return Spooled(self, *self._known[key])

    def read(self, start: int, end: int) -> bytes:
        assert self._file
        self._file.seek(start)
        return self._file.read(end - start)

    def _append(self, text: str) -> int:
        if self._file is None:
            self._file = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115 - finalize closes it
            weakref.finalize(self, self._file.close)
            _in_use.add(self)
        self._file.seek(self.size)
        for at in range(0, len(text), CHUNK):
            self._file.write(text[at : at + CHUNK].encode(errors="surrogatepass"))
        self._file.flush()
        self.size = self._file.tell()
        return self.size


@dataclass(frozen=True)
class Spooled:
    spool: Spool
    start: int
    end: int

    def __len__(self) -> int:
        return self.end - self.start

    def __str__(self) -> str:
        return self.spool.read(self.start, self.end).decode(errors="surrogatepass")

    async def chunks(self) -> AsyncIterator[bytes]:
        for at in range(self.start, self.end, CHUNK):
            yield self.spool.read(at, min(at + CHUNK, self.end))
            await asyncio.sleep(0)


def json_body(value: Any) -> tuple[int, AsyncIterator[bytes]]:
    """Give the length and the bytes of a value's JSON, in which files are read as they go out."""
    files: list[Spooled] = []
    gap = uuid.uuid4().hex

    def leave_a_gap(file: Spooled) -> str:
        files.append(file)
        return gap

    pieces = json.dumps(value, default=leave_a_gap).encode().split(gap.encode())

    async def body() -> AsyncIterator[bytes]:
        # What has been sent is let go of, since the request lives as long as its answer runs.
        yield pieces.pop(0)
        while files:
            async for chunk in files.pop(0).chunks():
                yield chunk
            yield pieces.pop(0)

    return sum(map(len, pieces)) + sum(map(len, files)), body()
