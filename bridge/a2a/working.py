"""The text of a task's working statuses, which may be tokens of an answer or lines of progress.

A2A does not say which, so the seam between one piece and the next decides. Either way the text is
provisional, so a wrong guess lasts only until an artifact or a closing message comes.
"""

import re
import unicodedata

_LONGEST_LINE = 200
_ENDS_A_LINE = ("...", "…", "%")
_SENTENCE_SEAM = re.compile(r"[.!?]\0[A-Z][a-z]+ \w")


class WorkingText:
    def __init__(self) -> None:
        self.size = 0
        self._pieces: list[str] = []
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
        elif (len(piece) >= self.size or not self._is_tokens) and piece.startswith(self.text):
            is_longer = piece != self.text
            self._is_cumulative |= is_longer and not self._is_tokens
            self._is_tokens |= is_longer
            self._pieces, self.size = [piece], len(piece)
        elif self._is_cumulative or self._starts_anew(self._pieces[-1], piece):
            self._start(piece)
        else:
            # Two phrases with no space between them may be either, until a later seam tells.
            last = self._pieces[-1]
            are_phrases = " " in last[:_LONGEST_LINE] and " " in piece
            self._is_tokens |= last[-1].isspace() or piece[0].isspace() or not are_phrases
            self._pieces.append(piece)
            self.size += len(piece)

    def _start(self, piece: str) -> None:
        self._pieces, self.size = [piece], len(piece)
        self._is_tokens = self._is_cumulative = self._is_closed = False

    def _starts_anew(self, last: str, piece: str) -> bool:
        if self._is_tokens:
            return bool(_SENTENCE_SEAM.match(f"{last[-1]}\0{piece[:40]}"))
        if last[-1].isspace() or piece[0].isspace():
            return False
        opens_a_line = piece[0].isupper() or unicodedata.category(piece[0]) == "So"
        return last.endswith(_ENDS_A_LINE) or (opens_a_line and last[-1] not in "*_`([\"'#")
