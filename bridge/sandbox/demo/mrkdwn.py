"""Slack's own markup: from what a person types, and to HTML."""

import re
from html import escape

from bridge.sandbox.demo.cast import GROUP_NAMES
from bridge.sandbox.demo.markdown import link
from bridge.sandbox.slack import SlackSandbox, reading

_INLINE = re.compile(
    r"`(?P<code>[^`\n]+)`"
    r"|<(?P<target>[^<>|\s][^<>|\n]*)(?:\|(?P<label>[^<>]*))?>"
    r"|(?P<url>https?://(?:(?!&[lg]t;)[^\s<>|])+(?<![.,)]))"
    r"|(?<!\w)(?P<mark>[*_~])(?P<marked>(?!\s)[^\n]{1,500}?(?<!\s))(?P=mark)(?!\w)"
)
_TAGS = {"*": "strong", "_": "em", "~": "del"}
_FENCE = re.compile(r"```\n?(.+?)```\n?", re.DOTALL)
_QUOTE = re.compile(r"^(?:>|&gt;) ?(.*)\n?", re.MULTILINE)
_OWN_REFERENCE = re.compile(r"(<(?:[@#]|!subteam\^)\w+>|<http[^<>|\s]+/archives/[^<>]+>)")
_MESSAGE_LINK = re.compile(r"/archives/(\w+)/p(\d+)(\d{6})(?:\?thread_ts=([\d.]+))?")


def as_sent(typed: str, slack: SlackSandbox) -> str:
    """What Slack's client sends for typed text: escaped, and with names turned into mentions."""
    ids = {user["name"]: user_id for user_id, user in slack.users.items()}

    def mention(match: re.Match[str]) -> str:
        user_id = ids.get((match[1] or "").lower())
        return f"<@{user_id}>" if user_id else match[0]

    return re.sub(
        r"```.+?```|`[^`\n]+`|(?<![\w/])@(\w+)", mention, reading.escape(typed), flags=re.S
    )


def notice_html(shown: str, slack: SlackSandbox) -> str:
    """The sandbox keeps a notice unescaped, so only mentions and links to messages are live."""
    pieces = _OWN_REFERENCE.split(shown)
    pieces[::2] = map(reading.escape, pieces[::2])
    return mrkdwn_html("".join(pieces), slack)


def mrkdwn_html(text: str, slack: SlackSandbox) -> str:
    html = ""
    for index, piece in enumerate(_FENCE.split(text)):
        if index % 2:
            html += f"<pre>{_literal(piece)}</pre>"
            continue
        for number, run in enumerate(_QUOTE.split(piece)):
            inline = _inline(run, slack)
            html += f"<blockquote>{inline}</blockquote>" if number % 2 else inline
    return f'<div class="lines">{html}</div>'


def reference_html(target: str, label: str, slack: SlackSandbox) -> str:
    kind, _, detail = target.partition("^")
    if kind == "!date" and (seconds := detail.partition("^")[0]).isdecimal():
        return f'<time data-at="{seconds}">{escape(label)}</time>'
    if (found := _MESSAGE_LINK.search(target)) and found[1] in slack.channels:
        thread = found[4] or f"{found[2]}.{found[3]}"
        return f'<a href="#/{found[1]}/{thread}">{escape(label or target)}</a>'
    if kind == "!subteam":
        name = f"@{GROUP_NAMES.get(detail, detail)}"
    elif target[0] == "@" and target[1:] in slack.users:
        name = f"@{slack.users[target[1:]]['real_name']}"
    elif target[0] == "#" and target[1:] in slack.channels:
        name = f"#{slack.channels[target[1:]].name}"
    else:
        return link(target, label or target)
    return f'<span class="mention">{escape(name)}</span>'


def _inline(text: str, slack: SlackSandbox) -> str:
    html, position = "", 0
    for match in _INLINE.finditer(text):
        html += _literal(text[position : match.start()])
        position = match.end()
        if match["code"]:
            html += f"<code>{_literal(match['code'])}</code>"
        elif tag := _TAGS.get(match["mark"]):
            html += f"<{tag}>{_inline(match['marked'], slack)}</{tag}>"
        else:
            target, label = match["target"] or match["url"], match["label"] or ""
            html += reference_html(reading.unescape(target), reading.unescape(label), slack)
    return html + _literal(text[position:])


def _literal(text: str) -> str:
    return escape(reading.unescape(text))
