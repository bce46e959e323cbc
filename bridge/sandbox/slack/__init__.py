"""A strict stand-in for Slack, served on loopback.

It imports nothing from the rest of the bridge, so the two cannot share a mistake.
"""

from .directory import Channel
from .message import Message, Receipt, Version
from .records import Call, Click, Ephemeral, Modal, Sighting
from .sandbox import SlackSandbox
from .settings import ALL

__all__ = [
    "ALL",
    "Call",
    "Channel",
    "Click",
    "Ephemeral",
    "Message",
    "Modal",
    "Receipt",
    "Sighting",
    "SlackSandbox",
    "Version",
]
