"""Server-sent events, split in linear time and refused past a size, whatever the chunking."""

from bridge.a2a.errors import TooLarge

MAX_FRAME_BYTES = 32 * 2**20


class EventSplitter:
    def __init__(self) -> None:
        self._unfinished = bytearray()
        self._data: list[bytes] = []
        self._size = 0
        self._after_cr = False

    def feed(self, chunk: bytes) -> list[bytes]:
        """The data of each event that this chunk completes. Empty events are left out."""
        if self._after_cr:
            chunk = chunk.removeprefix(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        events = []
        for line in chunk.splitlines(keepends=True):
            self._size += len(line)
            if self._size > MAX_FRAME_BYTES:
                raise TooLarge("a frame is over 32 MiB")
            if line[-1] not in b"\r\n":
                self._unfinished += line
                break
            if self._unfinished:
                line = b"".join((self._unfinished, line))
                self._unfinished = bytearray()
            if line[0] in b"\r\n":
                if data := b"".join(self._data).strip():
                    events.append(data)
                self._data, self._size = [], 0
            elif line.startswith((b"data:", b"\xef\xbb\xbfdata:")):
                self._data.append(line.partition(b":")[2])
            else:
                self._size -= len(line)
        return events
