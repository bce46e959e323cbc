"""Block Kit as HTML. Every piece of text in it is escaped here or by the two markup modules."""

from html import escape

from bridge.sandbox.demo.markdown import markdown_html
from bridge.sandbox.demo.mrkdwn import mrkdwn_html
from bridge.sandbox.slack import SlackSandbox, Version, reading
from bridge.sandbox.slack.wire import Json

_CONTAINERS = {
    "actions": ("div", "actions"),
    "context": ("div", "context"),
    "rich_text": ("div", "rich"),
    "rich_text_section": ("div", "lines"),
    "rich_text_quote": ("blockquote", "lines"),
    "rich_text_preformatted": ("pre", "lines"),
}
_STYLES = {"bold": "strong", "italic": "em", "strike": "del", "code": "code"}


def content_html(content: Version, slack: SlackSandbox) -> str:
    if not content.blocks:
        return mrkdwn_html(content.text, slack)
    html = "".join(_node(block, slack) for block in content.blocks)
    is_card = any(block["type"] in ("actions", "rich_text") for block in content.blocks)
    return f'<div class="card">{html}</div>' if is_card else html


def _node(node: Json, slack: SlackSandbox) -> str:
    match node["type"]:
        case "markdown":
            return f'<div class="markdown">{markdown_html(node["text"])}</div>'
        case "mrkdwn":
            return mrkdwn_html(node["text"], slack)
        case "section":
            parts = [node.get("text"), *node.get("fields", []), node.get("accessory")]
            return "".join(_node(part, slack) for part in parts if part)
        case "text":
            html = escape(node["text"])
            for style, tag in _STYLES.items():
                if node.get("style", {}).get(style):
                    html = f"<{tag}>{html}</{tag}>"
            return html
        case "button":
            label, style = escape(node["text"]["text"]), escape(node.get("style", ""))
            return f'<button class="button {style}" data-label="{label}">{label}</button>'
        case kind if kind in _CONTAINERS:
            tag, name = _CONTAINERS[kind]
            inner = "".join(_node(element, slack) for element in node["elements"])
            return f'<{tag} class="{name}">{inner}</{tag}>'
        case _:
            return f'<span class="lines">{escape(reading.render(node))}</span>'
