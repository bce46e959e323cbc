"""An answer's Markdown as HTML that runs nothing and fetches nothing."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token

_LINKABLE = re.compile(r"https?://|mailto:", re.IGNORECASE)
_ELSEWHERE = {"target": "_blank", "rel": "noreferrer"}


def link(url: str, label: str) -> str:
    if not _LINKABLE.match(url):
        return escape(label)
    attributes = RendererHTML.renderAttrs(Token("", "", 0, attrs={"href": url, **_ELSEWHERE}))
    return f"<a{attributes}>{escape(label)}</a>"


class _Renderer(RendererHTML):
    def image(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        return link(str(tokens[idx].attrs["src"]), f"Image: {tokens[idx].content or 'untitled'}")

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        tokens[idx].attrs.update(_ELSEWHERE)
        return self.renderToken(tokens, idx, options, env)

    def td_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        # The page's policy allows no inline styles.
        if style := tokens[idx].attrs.pop("style", None):
            tokens[idx].attrs["class"] = str(style).removeprefix("text-align:")
        return self.renderToken(tokens, idx, options, env)

    th_open = td_open


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_LINKABLE.match(url))


_PARSER = _Parser("commonmark", {"html": False, "breaks": True}, renderer_cls=_Renderer)
_PARSER.enable(["table", "strikethrough"])


def markdown_html(text: str) -> str:
    return str(_PARSER.render(text))
