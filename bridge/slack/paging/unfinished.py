"""Half-written Markdown: what to withhold, and what to close for the time being."""

import re

from bridge.slack.escaping import WORD_JOINER, before_half_broadcast, defuse
from bridge.slack.paging.outline import NESTING

LONG_LINE = 2_000  # we wait for no more of a line than this
MAX_INLINE_CLOSER = 20

# The bounds on a link are how long a stray bracket can hold the text up.
_LABEL = r"\[[^\[\]\n]{0,120}+"
_TARGET = r"\([^\s\[)]{0,1200}+"
_LONGEST_LINK = 1_330
LINK = re.compile(rf"{_LABEL}\]{_TARGET}\)")
_HALF_LINK = re.compile(rf"{_LABEL}(?:\](?:{_TARGET})?)?\Z")
_HALF_MENTION_OR_AUTOLINK = re.compile(r"<(?:[!@#h][\w^:/.?=&%+#~|-]{0,1200}+)?\Z", re.A)
_EMPTY_SPAN = re.compile(r"(?<=\s)[*`~]{1,3}\Z")

# A line that may yet prove to be a heading, a rule, a list item, a delimiter row or a fence.
NUMBER = re.compile(r"[0-9]{1,9}[.)]?")
_UNDECIDED = re.compile(
    rf"(?:[-+*=_#|:>`~\s]|[0-9]{{1,9}}[.)][ \t])*+(?:{NUMBER.pattern})?"
    rf"|{NESTING}(?:```++[^`]*+|~~~.*+)"
)
_LONG_MARKED_LINE = re.compile(rf"\n((?=[-+*=_#|:>`~\s0-9])[^\n]{{{LONG_LINE},}})")

_SPAN_MARK = re.compile(r"\\[*~]|``*|\*\**|~~+")


def prepare(markdown: str) -> str:
    """The text as pages show it: plain line ends, no broadcasts, no line undecided for long."""
    if "\r" in markdown:
        markdown = markdown.replace("\r\n", "\n").replace("\r", "\n")
    markdown = defuse(markdown)
    if len(markdown) >= LONG_LINE:
        markdown = _LONG_MARKED_LINE.sub(_decide, "\n" + markdown)[1:]
    return markdown


def _decide(match: re.Match[str]) -> str:
    """Make ordinary text of a line that would otherwise be withheld without bound."""
    body = match[1].lstrip()
    indent = match[1][: min(len(match[1]) - len(body), LONG_LINE)]
    if len(body) >= LONG_LINE and _UNDECIDED.fullmatch(body, 0, LONG_LINE):
        shown = _number_end(body, 0, len(body))
        body = body[:shown] + WORD_JOINER + body[shown:]
    return "\n" + indent + body


def settled(text: str) -> str:
    """The start of a growing text that is safe to show. It never shrinks as the text grows."""
    line = text.rfind("\n") + 1
    end = before_half_broadcast(text)
    for half in (_HALF_LINK, _HALF_MENTION_OR_AUTOLINK):
        if match := half.search(text, max(line, end - _LONGEST_LINK), end):
            end = match.start()
    if match := _EMPTY_SPAN.search(text, max(line, end - 3), end):
        end = match.start()
    if _UNDECIDED.fullmatch(text, line, end):
        end = _number_end(text, line, end)  # "42" may be the whole answer
    return text[:end]


def _number_end(text: str, start: int, end: int) -> int:
    number = NUMBER.match(text, start, end)
    return number.end() if number else start


def inline_closer(paragraph: str) -> str:
    """What ends the code, bold, italics and strike-through that the paragraph leaves open."""
    code = ""
    emphasis = ""
    for match in _SPAN_MARK.finditer(paragraph):
        mark = match[0]
        before = paragraph[match.start() - 1] if match.start() else " "
        after = paragraph[match.end() : match.end() + 1]
        if code:
            if mark == code or (not after and code.startswith(mark)):
                code = code.removeprefix(mark)
        elif mark[0] == "`":
            code = mark if after else ""
        elif emphasis.endswith(mark) and not before.isspace():
            emphasis = emphasis.removesuffix(mark)
        elif _opens_emphasis(before, mark, after):
            emphasis += mark
        if len(code) + len(emphasis) > MAX_INLINE_CLOSER:
            return ""  # nobody means that as formatting
    closer = code + emphasis[::-1]
    # After a line of nothing but marks, more of them could make a rule or a fence.
    if closer and _UNDECIDED.fullmatch(paragraph, paragraph.rfind("\n") + 1):
        return ""
    return closer


def _opens_emphasis(before: str, mark: str, after: str) -> bool:
    if mark == "*":  # as often a product or a wildcard: 2*3, *.py
        return after.isalpha() and not before.isalnum()
    return mark[0] != "\\" and bool(after.strip())
