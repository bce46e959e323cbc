"""Writes pieces of Markdown, for people's messages and for agents' data alike."""

import re
from datetime import UTC, datetime


def code_span(code: str) -> str:
    marker = "`" * (_longest_backtick_run(code) + 1)
    padding = " " if code.startswith("`") or code.endswith("`") else ""
    return marker + padding + code + padding + marker


def code_block(code: str, language: str = "") -> str:
    marker = "`" * max(3, _longest_backtick_run(code) + 1)
    return "\n".join([marker + language, code.removesuffix("\n"), marker])


def _longest_backtick_run(code: str) -> int:
    return max(map(len, re.findall("`+", code)), default=0)


def emphasis(text: str, marker: str) -> str:
    """Markdown wants the markers on each line and right beside its words."""
    return re.sub(r"\S(?:.*\S)?", lambda words: marker + words[0] + marker, text)


def link(url: str, label: str) -> str:
    if url in (f"http://{label}", f"mailto:{label}", f"tel:{label}"):
        return label  # Slack linked what was typed, which may be just a file name like main.py
    if not url or not label or label == url:
        return url or label
    label = re.sub(r"[\[\]]", r"\\\g<0>", label)
    return f"[{label}](<{url}>)" if re.search(r"[\s()]", url) else f"[{label}]({url})"


def image(url: str, description: str) -> str:
    label = f"image: {description}" if description else "image"
    return link(url, label) if url else description and f"[{label}]"


def quote(text: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in re.split(r"\r\n?|\n", text))


def table(rows: list[list[str]]) -> str:
    width = max(map(len, rows), default=0)
    if not width:
        return ""
    cells = [[cell.replace("|", r"\|").replace("\n", "<br>") for cell in row] for row in rows]
    header, *body = [row + [""] * (width - len(row)) for row in cells]
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * width, *body])


def date(timestamp: str, fallback: str) -> str:
    if fallback or not re.fullmatch("[0-9]{1,10}", timestamp):
        return fallback or timestamp
    return datetime.fromtimestamp(int(timestamp), UTC).strftime("%Y-%m-%d %H:%M UTC")
