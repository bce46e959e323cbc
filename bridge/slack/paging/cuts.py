"""How long a page may be, and where to break a line that runs past that."""

import regex

from bridge.config.policy import FULL_PAGE
from bridge.slack.paging.unfinished import LINK, MAX_INLINE_CLOSER

# A page cannot give back what it has shown, so it ends at the first acceptable place, and the
# longer it gets the less it asks of that place. All sizes are in UTF-16 units.
CUT_AT_BLOCK = 9_000
CUT_AT_LINE = 10_000  # also keeps a page's table cells within Slack's 10,000 characters
CUT_AT_SPACE = 10_500
CUT_OUTSIDE_WORD = 11_000
CUT_AT_GRAPHEME = 11_350
FULL = FULL_PAGE - MAX_INLINE_CLOSER


def units(text: str) -> int:
    """The length of text in UTF-16, where most emoji count twice."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def cut_in_line(line: str, used: int) -> int | None:
    """Where to break a line that starts `used` units into its page; None if it can stay whole."""
    if used + units(line) <= CUT_AT_SPACE:
        return None
    links = {link.start(): link[0] for link in LINK.finditer(line)}
    graphemes = {each.start() for each in regex.finditer(r"\X", line[: FULL + 1])}
    at = 0
    while at < len(line):
        piece = links.get(at, line[at])  # a link is shown all at once, so it moves as one
        size = units(piece)
        if used + size > FULL or (at in graphemes and _acceptable(line, at, used)):
            return at
        at += len(piece)
        used += size
    return None


def _acceptable(line: str, at: int, used: int) -> bool:
    before, after = line[at - 1], line[at]
    if after.isspace() or used < CUT_AT_SPACE:
        return False
    if before.isspace():
        return True
    # Between two ASCII characters we are inside a word, or worse, a bare URL.
    return used >= (CUT_AT_GRAPHEME if (before + after).isascii() else CUT_OUTSIDE_WORD)
