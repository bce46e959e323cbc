"""How large an answer may be."""

from dataclasses import dataclass

from bridge.a2a.errors import TooLarge

MAX_TEXT_BYTES = 5_000_000
MAX_FILE_BYTES = 100 * 2**20
MAX_FILES = 300
MAX_HIDDEN_BYTES = 50_000_000
MAX_MESSAGES = 500
MAX_ARTIFACTS = 5_000
MAX_STATUS_PARTS = 200


@dataclass(slots=True)
class Size:
    text_bytes: int = 0
    file_bytes: int = 0
    files: int = 0
    # Of data that is kept and not shown, such as a tool's results.
    hidden_bytes: int = 0

    def __add__(self, other: "Size") -> "Size":
        return self._plus(1, other)

    def __sub__(self, other: "Size") -> "Size":
        return self._plus(-1, other)

    def check(self) -> None:
        if self.text_bytes > MAX_TEXT_BYTES:
            raise TooLarge("the answer has over 5 MB of text")
        if self.file_bytes > MAX_FILE_BYTES:
            raise TooLarge("the answer has over 100 MiB of files")
        if self.files > MAX_FILES:
            raise TooLarge(f"the answer has over {MAX_FILES} files")
        if self.hidden_bytes > MAX_HIDDEN_BYTES:
            raise TooLarge("the answer has over 50 MB of tool calls and results")

    def _plus(self, sign: int, other: "Size") -> "Size":
        return Size(
            self.text_bytes + sign * other.text_bytes,
            self.file_bytes + sign * other.file_bytes,
            self.files + sign * other.files,
            self.hidden_bytes + sign * other.hidden_bytes,
        )
