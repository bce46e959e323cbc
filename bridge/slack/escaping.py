"""Keeps text that we did not write from notifying a crowd."""

import html
import re

import regex

WORD_JOINER = "\u2060"  # has no width and allows no line break, but Slack's patterns trip on it


def _spelled(text: str) -> str:
    """Match text in which any character may be written as Markdown's numeric reference."""

    def character(char: str) -> str:
        codes = sorted({ord(char), ord(char.upper())})
        numbers = "|".join(f"0{{0,7}}{code}|x0{{0,7}}{code:x}" for code in codes)
        return f"(?:{char}|&#(?:{numbers});)"

    return "".join(map(character, text))


_CROWDS = "|".join(map(_spelled, ("here", "channel", "everyone", "group", "subteam")))
# What follows the keyword is ignored, so that neither a later chunk nor a cut changes the verdict.
_KEYWORD = rf"(?i:(?:\\!|&excl;|{_spelled('!')})(?:{_CROWDS}))"
_LONGEST_KEYWORD = 120
# A link's target counts too, since Slack turns a link into <target|label>. The target follows
# "](" or a definition's "]:", perhaps after spaces, a line break and a quote's marks.
_OPENER = r"(?:<|&(?i:lt;|#0{0,7}60;|#x0{0,7}3c;)|\][(:](?:[\s\0- <>]|&#?\w{1,31};)*?)"

_BROADCAST = regex.compile(f"{_OPENER}(?={_KEYWORD})")
_KEYWORD_AT_END = regex.compile(rf"{_KEYWORD}\Z")
_OPENER_AT_END = regex.compile(_OPENER, regex.REVERSE)
_BARE_BROADCAST = re.compile(
    r"@(?<![a-z0-9]@)(?=(?:here|channel|everyone|group)(?![a-z0-9]))", re.I | re.A
)


def defuse(markdown: str) -> str:
    """Disarm broadcast and group mentions, inside code too, and change nothing else."""
    if "!" not in markdown and "&" not in markdown:
        return markdown
    return _BROADCAST.sub(r"\g<0>" + WORD_JOINER, markdown)


def before_half_broadcast(markdown: str) -> int:
    """Find how much of a growing text `defuse` will leave as it is, whatever comes next."""
    half = _KEYWORD_AT_END.search(markdown, max(0, len(markdown) - _LONGEST_KEYWORD), partial=True)
    if half and half[0] and _OPENER_AT_END.match(markdown, 0, half.start()):
        return half.start()
    return len(markdown)


def escape(text: str) -> str:
    """Make text inert in mrkdwn and in a message's fallback: no mentions, no disguised links."""
    return _BARE_BROADCAST.sub("@" + WORD_JOINER, html.escape(text, quote=False))
