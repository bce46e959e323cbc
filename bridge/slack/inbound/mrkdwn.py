"""Slack's mrkdwn, as Markdown."""

import re
from collections.abc import Iterator

from bridge import markup
from bridge.slack.inbound.names import Names
from bridge.slack.paging.outline import LIST_MARKER, Kind, outline

_CODE_BLOCK = re.compile(r"```(.+?)```", re.S)
_REFERENCE = re.compile(r"<((?:[@#!]|[A-Za-z][\w+.-]*:)[^<>|\n]*)(?:\|([^<>]*))?>")
# Code, references and URLs: underscores and stars in these are not formatting.
_LITERAL = re.compile(rf"`([^`\n]+)`|{_REFERENCE.pattern}|https?://[^\s<>*`]+")
_CODE_SPAN = r"\\[\\`]|(`++)(?:.*?(?<!`)\1(?!`))?"
_CODE_OR_MENTION = re.compile(_CODE_SPAN + r"|<([@#]\w+|![a-z][\w^]*)(?:\|([^<>]*))?>", re.S)
_CODE_LINES = (Kind.INDENTED, Kind.OPENER, Kind.CODE, Kind.CLOSER)
_STARTS_A_PARAGRAPH = re.compile(rf"[ \t>]*(?:{LIST_MARKER}|$)")
_PLACEHOLDER = "\ufffc"
_SPAN = r"(?<![^\W_]|[{0}])[{0}](?!\s)([^{0}\n]+)(?<!\s)[{0}](?![^\W_]|[{0}])"
_EMPHASIS = [
    (re.compile(_SPAN.format(mark)), replacement)
    for mark, replacement in (("*", r"**\1**"), ("_", r"*\1*"), ("~", r"~~\1~~"))
]
_QUOTE = re.compile(r"(?m)^(?:&gt;|>) ?(.*)(\n(?!&gt;|>|\n|\Z))?")
_QUOTE_THE_REST = re.compile(r"(?ms)^(?:&gt;|>){3} ?(.*)")
_BULLET = re.compile(r"(?m)^( *)[•◦▪]\ufe0e? ")
_LABELLED = re.compile(r"<(?:[@#]|!subteam\^)(\w+)\|([^<>]+)>")


def from_mrkdwn(text: str, names: Names) -> str:
    pieces = [
        markup.code_block(_as_typed(piece, names).removeprefix("\n"))
        if index % 2
        else _prose(piece, names).strip()
        for index, piece in enumerate(_CODE_BLOCK.split(text))
    ]
    return "\n".join(filter(None, pieces))


def from_markdown(text: str, names: Names) -> str:
    """Name the people and channels in a `markdown` block, which needs nothing else."""

    def named(match: re.Match[str]) -> str:
        return _reference(match[2], match[3] or "", names) if match[2] else match[0]

    return "\n".join(
        paragraph if kind in _CODE_LINES else _CODE_OR_MENTION.sub(named, paragraph)
        for kind, paragraph in _paragraphs(re.split(r"\r\n?|\n", text))
    )


def unescape(text: str) -> str:
    """Slack has these three entities only; `html.unescape` would also eat "&copy=1" in a URL."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def labels(text: str) -> dict[str, str]:
    """The names that the text itself gives for ids. Rich text has the ids alone."""
    return {slack_id: unescape(label) for slack_id, label in _LABELLED.findall(text)}


def _paragraphs(lines: list[str]) -> Iterator[tuple[Kind, str]]:
    """Join the lines that a code span can run across."""
    kinds, start = outline(lines), 0
    for end in range(1, len(lines) + 1):
        is_prose = kinds[end - 1 : end + 1] == [Kind.TEXT, Kind.TEXT]
        if not is_prose or _STARTS_A_PARAGRAPH.match(lines[end]):
            yield kinds[start], "\n".join(lines[start:end])
            start = end


def _prose(text: str, names: Names) -> str:
    literals: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        code, target, label = match.groups("")
        if code:
            literals.append(markup.code_span(_as_typed(code, names)))
        else:
            literals.append(_reference(target, label, names) if target else unescape(match[0]))
        return _PLACEHOLDER

    text = _LITERAL.sub(set_aside, text.replace(_PLACEHOLDER, ""))
    for pattern, replacement in _EMPHASIS:
        text = pattern.sub(replacement, text)
    text = _QUOTE_THE_REST.sub(lambda match: markup.quote(match[1]), text)
    # In Markdown a quote takes in the next line too, unless a blank one comes between.
    text = _QUOTE.sub(lambda match: markup.quote(match[1]) + (match[2] or "") * 2, text)
    text = unescape(_BULLET.sub(r"\1- ", text))
    restored = iter(literals)
    return re.sub(_PLACEHOLDER, lambda _: next(restored), text)


def _as_typed(code: str, names: Names) -> str:
    """Slack links URLs and escapes entities even in code."""
    pieces = _REFERENCE.split(code)
    typed = unescape(pieces[0])
    for target, label, rest in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        if target[0].isalpha():
            typed += unescape(label or target)
        else:
            typed += _reference(target, label or "", names, in_code=True)
        typed += unescape(rest)
    return typed


def _reference(target: str, label: str, names: Names, *, in_code: bool = False) -> str:
    target, label = unescape(target), unescape(label)
    if target.startswith("@"):
        return names.user(target[1:], label, in_code=in_code)
    if target.startswith("#"):
        return names.channel(target[1:], label)
    if target.startswith("!subteam^"):
        return names.group(target.split("^")[1], label)
    if target.startswith("!date^"):
        return markup.date(target.split("^")[1], label)
    if target.startswith("!"):
        return "@" + target[1:]
    return markup.link(target, label)
