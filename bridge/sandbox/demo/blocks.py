"""Block Kit as HTML. Every piece of text in it is escaped here or by the two markup modules."""

from html import escape

from bridge.sandbox.demo.markdown import markdown_html
from bridge.sandbox.demo.mrkdwn import mrkdwn_html, notice_html
from bridge.sandbox.slack import SlackSandbox, Version, reading
from bridge.sandbox.slack.wire import Json
from bridge.slack import wording

_CONTAINERS = {
    "actions": ("div", "actions"),
    "context": ("div", "context"),
    "context_actions": ("div", "thumbs"),
    "rich_text": ("div", "rich"),
    "rich_text_section": ("div", "lines"),
    "rich_text_quote": ("blockquote", "lines"),
    "rich_text_preformatted": ("pre", "lines"),
}
_HOME_HEADINGS = (wording.HOME_WAITING, wording.HOME_AGENTS)
_STYLES = {"bold": "strong", "italic": "em", "strike": "del", "code": "code"}


def content_html(content: Version, slack: SlackSandbox) -> str:
    if not content.blocks:
        attached = (mrkdwn_html(f"*{a['title']}*\n{a['text']}", slack) for a in content.attachments)
        alerts = "".join(f'<div class="alert">{html}</div>' for html in attached)
        return mrkdwn_html(content.text, slack) + alerts
    html = "".join(_node(block, slack) for block in content.blocks)
    is_card = any(block["type"] in ("actions", "rich_text") for block in content.blocks)
    return f'<div class="card">{html}</div>' if is_card else html


def thumbs_of(blocks: list[Json]) -> list[str]:
    """List the labels of the thumb up and the thumb down, if the blocks have them."""
    return [
        node[side]["text"]["text"]
        for node in reading.walk(blocks)
        if node.get("type") == "feedback_buttons"
        for side in ("positive_button", "negative_button")
    ]


def home_html(shown: str, slack: SlackSandbox) -> str:
    """The sandbox keeps a Home tab as plain lines."""
    return "".join(
        f"<h3>{escape(line)}</h3>" if line in _HOME_HEADINGS else notice_html(line, slack)
        for line in shown.splitlines()
    )


def _button(label: str, classes: str) -> str:
    label = escape(label)
    return f'<button class="{escape(classes)}" data-label="{label}">{label}</button>'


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
            return _button(node["text"]["text"], f"button {node.get('style', '')}")
        case "feedback_buttons":
            return "".join(_button(label, "tool") for label in thumbs_of([node]))
        case kind if kind in _CONTAINERS:
            tag, name = _CONTAINERS[kind]
            inner = "".join(_node(element, slack) for element in node["elements"])
            return f'<{tag} class="{name}">{inner}</{tag}>'
        case _:
            return f'<span class="lines">{escape(reading.render(node))}</span>'
