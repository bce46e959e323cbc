"""The text of a task's working statuses, which may be tokens of an answer or lines of progress.

A2A does not say which, so the seam between one piece and the next decides. Either way the text is
provisional, but it may end up as the answer, so in doubt pieces are joined and none is dropped.
"""

import re
import unicodedata
from enum import Enum, auto
from itertools import pairwise

_LONGEST_LINE = 200
_LONGEST_CHANCE = 3
_ENDS_A_LINE = ("...", "…", "%")
# As in "Thinking" or "Reading 3 pages".
_TELLS_OF_WORK = re.compile(r"\W*[A-Za-z]{4,}ing\b")
_SENTENCE_SEAM = re.compile(r"[.!?]\0[A-Z][a-z]+ \w")


class _Mode(Enum):
    # The last piece stands alone, until a seam shows that the pieces belong together.
    LINES = auto()
    TOKENS = auto()
    # Each piece repeats all the text so far.
    CUMULATIVE = auto()


class WorkingText:
    def __init__(self) -> None:
        self.size = 0
        self._mode = _Mode.LINES
        self._pieces: list[str] = []
        # The first three as they came. With none, the next piece starts afresh.
        self._opening: list[str] = []

    @property
    def text(self) -> str:
        """What the agent said last."""
        if self._mode is _Mode.TOKENS and len(self._pieces) > 1:
            self._pieces = ["".join(self._pieces)]
        return self._pieces[-1] if self._pieces else ""

    @property
    def is_prose(self) -> bool:
        """Whether it reads as part of an answer, and not as a line of progress."""
        if self._mode is not _Mode.LINES:
            return True
        return len(self.text) > _LONGEST_LINE or "\n" in self.text.strip()

    def close(self) -> None:
        """Note that something else has happened, so that the next text starts afresh."""
        self._opening = []

    def add(self, piece: str) -> None:
        if not self._opening:
            self._start(piece)
        elif self._repeats_the_rest(piece):
            if self._mode is _Mode.LINES and piece != self.text:
                self._mode = _Mode.CUMULATIVE if len(self._pieces) == 1 else _Mode.TOKENS
            self._replace(piece)
        elif self._is_third_to_grow(piece):
            self._mode = _Mode.CUMULATIVE
            self._replace(piece)
        elif self._mode is _Mode.CUMULATIVE or (
            self._mode is _Mode.LINES and _starts_a_line(self._pieces[-1], piece)
        ):
            self._start(piece)
        else:
            self._join(piece)
        self._opening = [*self._opening, piece][:3]

    def _start(self, piece: str) -> None:
        self._mode, self._opening = _Mode.LINES, []
        self._replace(piece)

    def _replace(self, text: str) -> None:
        self._pieces, self.size = [text], len(text)

    def _repeats_the_rest(self, piece: str) -> bool:
        is_too_short = self._mode is not _Mode.LINES and len(piece) < self.size
        if is_too_short or not piece.startswith(self.text):
            return False
        if self._mode is _Mode.CUMULATIVE:
            return True
        # Short tokens may start alike by chance, as "1" and "10" do.
        return _is_a_phrase(piece) or len(self.text) > _LONGEST_CHANCE

    def _is_third_to_grow(self, piece: str) -> bool:
        pairs = pairwise([*self._opening, piece])
        return len(self._opening) == 2 and all(b.startswith(a) and b != a for a, b in pairs)

    def _join(self, piece: str) -> None:
        first, last = self._pieces[0], self._pieces[-1]
        if self._mode is _Mode.TOKENS and _SENTENCE_SEAM.match(f"{last[-1]}\0{piece[:40]}"):
            piece = f"\n\n{piece}"
        # Two phrases with no space between them may be either, until a later seam tells.
        are_phrases = _is_a_phrase(last) and _is_a_phrase(piece)
        goes_on = (
            last[-1].isspace() or piece[0].isspace() or (first[0].isupper() and piece[0].islower())
        )
        if goes_on or not are_phrases:
            self._mode = _Mode.TOKENS
        self._pieces.append(piece)
        self.size += len(piece)


def _is_a_phrase(text: str) -> bool:
    return " " in text[:_LONGEST_LINE].strip()


def _starts_a_line(last: str, piece: str) -> bool:
    if last[-1].isspace() or piece[0].isspace():
        return False
    if last.endswith(_ENDS_A_LINE):
        return True
    opens = piece[0].isupper() or unicodedata.category(piece[0]) == "So"
    if _TELLS_OF_WORK.match(last):
        return opens or piece[0] in "*#0123456789" or bool(_TELLS_OF_WORK.match(piece))
    return opens and (_is_a_phrase(last) or _is_a_phrase(piece)) and last[-1] not in "*_`([\"'#"
