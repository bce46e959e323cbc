"""What an attachment is: another Slack message, a preview of a web page, or an app's own card."""

from bridge.slack.inbound.shapes import Json, child, children

_PREVIEW_SIGNS = ("is_app_unfurl", "from_url", "original_url")


def is_quote(attachment: Json) -> bool:
    """Tell whether it shows another message, which was forwarded or whose link was pasted."""
    return bool(attachment.get("is_share") or attachment.get("is_msg_unfurl"))


def original_of(quote: Json) -> Json:
    """Find the quoted message itself, where Slack includes more of it than its text."""
    copies = children(quote, "message_blocks")
    return child(copies[0], "message") if copies else {}


def attachments_of(message: Json) -> list[Json]:
    """List all but the previews, whose words nobody in the workspace chose.

    Each has all that it holds under its own `attachments` and `files`, so that whoever reads it
    and whoever screens it see the same.
    """
    return [
        _gathered(attachment)
        for attachment in children(message, "attachments")
        if is_quote(attachment) or not any(map(attachment.get, _PREVIEW_SIGNS))
    ]


def _gathered(attachment: Json) -> Json:
    original = original_of(attachment)
    held = {
        key: children(original, key) + children(attachment, key) for key in ("attachments", "files")
    }
    words = {key: original.get(key) for key in ("text", "blocks")}
    return {**attachment, **held, "message_blocks": [{"message": words}]}
