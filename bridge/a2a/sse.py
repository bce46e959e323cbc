"""Server-sent events, split in linear time and refused past a size, whatever the chunking."""

from bridge.a2a.errors import TooLarge

MAX_FRAME_BYTES = 32 * 2**20
_DATA = (b"data:", b"\xef\xbb\xbfdata:")


class EventSplitter:
    def __init__(self) -> None:
        self._unfinished = bytearray()
        self._data: list[bytes] = []
        self._size = 0
        self._after_cr = False
        self._is_ours = True

    def feed(self, chunk: bytes) -> list[bytes]:
        """The data of each event that this chunk completes. Empty ones and pings are left out."""
        if self._after_cr:
            chunk = chunk.removeprefix(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        lines = chunk.splitlines()
        tail = lines.pop() if lines and not chunk.endswith((b"\n", b"\r")) else b""
        if lines and self._unfinished:
            lines[0] = b"".join((self._unfinished, lines[0]))
            self._unfinished = bytearray()
        self._unfinished += tail
        events = []
        for line in lines:
            if not line:
                if self._is_ours and (data := b"\n".join(self._data).strip()):
                    events.append(data)
                self._data, self._size, self._is_ours = [], 0, True
            elif line.startswith(_DATA):
                self._data.append(line.partition(b":")[2])
                self._size += len(line)
                if self._size > MAX_FRAME_BYTES:
                    break
            elif line.startswith(b"event:"):
                self._is_ours = line[6:].strip() in (b"", b"message", b"error")
        if self._size + len(self._unfinished) > MAX_FRAME_BYTES:
            raise TooLarge("a frame is over 32 MiB")
        return events
