"""Server-sent events, split in linear time and refused past a size, whatever the chunking."""

from bridge.a2a.errors import TooLarge

MAX_FRAME_BYTES = 32 * 2**20
GAP = b"\n\n"


class EventSplitter:
    def __init__(self) -> None:
        self._unfinished = bytearray()
        self._after_cr = False

    def feed(self, chunk: bytes) -> bytes:
        """The events that this chunk completes, with plain line ends and a `GAP` between them."""
        if self._after_cr:
            chunk = chunk.removeprefix(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        searched = max(0, len(self._unfinished) - 1)
        self._unfinished += chunk
        if len(self._unfinished) > MAX_FRAME_BYTES:
            _check_sizes(self._unfinished.split(GAP))
        if (end := self._unfinished.rfind(GAP, searched)) < 0:
            return b""
        events = bytes(self._unfinished[:end])
        del self._unfinished[: end + len(GAP)]
        return events


def _check_sizes(events: list[bytearray]) -> None:
    if max(map(len, events)) > MAX_FRAME_BYTES:
        raise TooLarge("a frame is over 32 MiB")


def data_of(event: bytes) -> bytes:
    """Empty for a comment or a ping."""
    if event.startswith(b"data: {") and b"\n" not in event:
        return event[6:]
    fields = [line.partition(b":") for line in event.removeprefix(b"\xef\xbb\xbf").split(b"\n")]
    kinds = {value.strip() for name, _, value in fields if name == b"event"}
    if kinds - {b"", b"message", b"error"}:
        return b""
    return b"\n".join(value for name, _, value in fields if name == b"data").strip()
