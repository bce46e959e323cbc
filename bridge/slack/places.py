"""Where a message is in Slack: its channel, its thread and its place in time."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Place:
    channel: str
    thread_ts: str | None = None

    @property
    def is_dm(self) -> bool:
        return self.channel.startswith("D")


def order(ts: str) -> tuple[int, ...]:
    """Make a sort key of a ts, which has more digits than a float holds."""
    return tuple(map(int, ts.split(".")))


def edited_ts(message: dict[str, Any]) -> str:
    return str(message.get("edited", {}).get("ts", "0"))
