"""Server-sent events, split in linear time and refused past a size, whatever the chunking."""

from bridge.a2a.errors import TooLarge

MAX_FRAME_BYTES = 32 * 2**20


class EventSplitter:
    def __init__(self) -> None:
        self._unfinished = bytearray()
        self._after_cr = False

    def feed(self, chunk: bytes) -> list[bytes]:
        """The data of each event that this chunk completes. Empty ones and pings are left out."""
        if self._after_cr:
            chunk = chunk.removeprefix(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        searched = max(0, len(self._unfinished) - 1)
        self._unfinished += chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        events: list[bytes] = []
        if (end := self._unfinished.rfind(b"\n\n", searched)) >= 0:
            events = bytes(self._unfinished[:end]).split(b"\n\n")
            del self._unfinished[: end + 2]
        if max([len(self._unfinished), *map(len, events)]) > MAX_FRAME_BYTES:
            raise TooLarge("a frame is over 32 MiB")
        found = [e[6:] if e[:7] == b"data: {" and b"\n" not in e else _data_of(e) for e in events]
        return list(filter(None, found))


def _data_of(event: bytes) -> bytes:
    fields = [line.partition(b":") for line in event.removeprefix(b"\xef\xbb\xbf").split(b"\n")]
    kinds = {value.strip() for name, _, value in fields if name == b"event"}
    if kinds - {b"", b"message", b"error"}:
        return b""
    return b"\n".join(value for name, _, value in fields if name == b"data").strip()
