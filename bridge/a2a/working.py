"""The text of a task's working statuses, which may be tokens of an answer or lines of progress.

A2A does not say which, so the seam between one piece and the next decides. Either way the text is
provisional, but it may end up as the answer, so in doubt pieces are joined and none is dropped.
"""

import re
import unicodedata
from itertools import pairwise

_LONGEST_LINE = 200
_LONGEST_CHANCE = 3
_ENDS_A_LINE = ("...", "…", "%")
# As in "Thinking" or "Reading 3 pages".
_TELLS_OF_WORK = re.compile(r"\W*[A-Za-z]{4,}ing\b")
_SENTENCE_SEAM = re.compile(r"[.!?]\0[A-Z][a-z]+ \w")


class WorkingText:
    def __init__(self) -> None:
        self.size = 0
        self._pieces: list[str] = []
        self._first_pieces: list[str] = []
        self._is_tokens = False
        # Each status repeats all the text so far.
        self._is_cumulative = False
        self._is_closed = False

    @property
    def text(self) -> str:
        """What the agent said last."""
        if self._is_tokens and len(self._pieces) > 1:
            self._pieces = ["".join(self._pieces)]
        return self._pieces[-1] if self._pieces else ""

    @property
    def is_prose(self) -> bool:
        """Whether it reads as part of an answer, and not as a line of progress."""
        return self._is_tokens or len(self.text) > _LONGEST_LINE or "\n" in self.text.strip()

    def close(self) -> None:
        """Note that something else has happened, so that the next text starts afresh."""
        self._is_closed = True

    def add(self, piece: str) -> None:
        if not self._pieces or self._is_closed:
            self._start(piece)
        elif self._repeats_the_rest(piece):
            self._is_cumulative |= (
                len(self._pieces) == 1 and not self._is_tokens and piece != self.text
            )
            self._is_tokens |= piece != self.text
            self._pieces, self.size = [piece], len(piece)
        elif self._is_third_to_grow(piece):
            self._is_cumulative = self._is_tokens = True
            self._pieces, self.size = [piece], len(piece)
        elif self._is_cumulative or (
            not self._is_tokens and _starts_a_line(self._pieces[-1], piece)
        ):
            self._start(piece)
        else:
            self._join(piece)
        self._first_pieces += [piece] * (len(self._first_pieces) < 3)

    def _start(self, piece: str) -> None:
        self._pieces, self._first_pieces, self.size = [piece], [], len(piece)
        self._is_tokens = self._is_cumulative = self._is_closed = False

    def _repeats_the_rest(self, piece: str) -> bool:
        if (self._is_tokens and len(piece) < self.size) or not piece.startswith(self.text):
            return False
        # Short tokens may start alike by chance, as "1" and "10" do.
        return self._is_cumulative or _is_a_phrase(piece) or len(self.text) > _LONGEST_CHANCE

    def _is_third_to_grow(self, piece: str) -> bool:
        pairs = pairwise([*self._first_pieces, piece])
        return len(self._first_pieces) == 2 and all(b.startswith(a) and b != a for a, b in pairs)

    def _join(self, piece: str) -> None:
        first, last = self._pieces[0], self._pieces[-1]
        if self._is_tokens and _SENTENCE_SEAM.match(f"{last[-1]}\0{piece[:40]}"):
            piece = f"\n\n{piece}"
        # Two phrases with no space between them may be either, until a later seam tells.
        are_phrases = _is_a_phrase(last) and _is_a_phrase(piece)
        goes_on = (
            last[-1].isspace() or piece[0].isspace() or (first[0].isupper() and piece[0].islower())
        )
        self._is_tokens |= goes_on or not are_phrases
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
