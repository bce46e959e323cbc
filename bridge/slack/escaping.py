"""Keeps text that we did not write from notifying a crowd."""

import html
import re

WORD_JOINER = "\u2060"  # has no width and allows no line break, but Slack's patterns trip on it

# A link's target counts too, since Slack turns [label](target) into <target|label>.
# What follows the keyword is ignored, so that neither a later chunk nor a cut changes the verdict.
_BROADCAST = re.compile(r"(<|\]\()(?=!(?:here|channel|everyone|group|subteam\^))", re.I | re.A)
_BARE_BROADCAST = re.compile(
    r"@(?<![a-z0-9]@)(?=(?:here|channel|everyone|group)(?![a-z0-9]))", re.I | re.A
)


def defuse(markdown: str) -> str:
    """Disarm broadcast and group mentions, inside code too, and change nothing else."""
    return _BROADCAST.sub(r"\1" + WORD_JOINER, markdown)


def escape(text: str) -> str:
    """Make text inert in mrkdwn and in a message's fallback: no mentions, no disguised links."""
    return _BARE_BROADCAST.sub("@" + WORD_JOINER, html.escape(text, quote=False))
