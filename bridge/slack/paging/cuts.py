"""How long a page may be, and where to break a line that runs past that."""

import unicodedata

from bridge.slack.paging.unfinished import LINK, MAX_INLINE_CLOSER

# A page cannot give back what it has shown, so it ends at the first acceptable place, and the
# longer it gets the less it asks of that place. All sizes are in UTF-16 units.
CUT_AT_BLOCK = 9_000
CUT_AT_LINE = 10_000  # also keeps a page's table cells within Slack's 10,000 characters
CUT_AT_SPACE = 10_500
CUT_OUTSIDE_WORD = 11_000
CUT_AT_GRAPHEME = 11_350
FULL = 11_500 - MAX_INLINE_CLOSER  # Slack takes 12,000, and does not say how it counts them

_ZERO_WIDTH_JOINER = "\u200d"
_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))
_EXTENDERS = (
    range(0x1160, 0x1200),  # Hangul vowels and finals
    range(0x200C, 0x200E),  # zero-width non-joiner and joiner
    range(0xDC00, 0xE000),  # the second half of a surrogate pair that arrived in two chunks
    range(0xFF9E, 0xFFA0),  # half-width voicing marks
    range(0x1F3FB, 0x1F400),  # skin tones
    range(0xE0020, 0xE0080),  # the tags in regional flags
)


def units(text: str) -> int:
    """The length of text in UTF-16, where most emoji count twice."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def cut_in_line(line: str, used: int) -> int | None:
    """Where to break a line that starts `used` units into its page; None if it can stay whole."""
    if used + units(line) <= CUT_AT_SPACE:
        return None
    links = {link.start(): link[0] for link in LINK.finditer(line)}
    at = 0
    while at < len(line):
        piece = links.get(at, line[at])  # a link is shown all at once, so it moves as one
        size = units(piece)
        if used + size > FULL or (used >= CUT_AT_SPACE and _acceptable(line, at, used)):
            return at
        at += len(piece)
        used += size
    return None


def _acceptable(line: str, at: int, used: int) -> bool:
    before, after = line[at - 1], line[at]
    if after.isspace() or not _between_graphemes(line, at):
        return False
    if before.isspace():
        return True
    # Between two ASCII characters we are inside a word, or worse, a bare URL.
    return used >= (CUT_AT_GRAPHEME if (before + after).isascii() else CUT_OUTSIDE_WORD)


def _between_graphemes(line: str, at: int) -> bool:
    """Unicode's rules for accents, emoji and flags; the standard library has no segmenter."""
    char = line[at]
    if line[at - 1] == _ZERO_WIDTH_JOINER or unicodedata.category(char).startswith("M"):
        return False
    if char in _FLAG_LETTERS:
        return (at - len(line[:at].rstrip(_FLAG_LETTERS))) % 2 == 0
    return char.isascii() or not any(ord(char) in extenders for extenders in _EXTENDERS)
