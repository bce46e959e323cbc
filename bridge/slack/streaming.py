"""The `streaming` setting, and where Slack has refused native streams."""

import time
from dataclasses import dataclass, field

from bridge.slack.budget import Mode

_TRY_STREAMS_AGAIN_AFTER = 3600


@dataclass
class Streaming:
    setting: str
    _refused_until: dict[bool, float] = field(default_factory=dict)

    def modes(self, channel: str) -> tuple[Mode, ...]:
        """The preferred one first. In a channel, only edits are sure to be seen by everybody."""
        is_dm = channel.startswith("D")
        if self.setting != "auto" or time.time() < self._refused_until.get(is_dm, 0):
            return (Mode.EDIT,)
        return (Mode.STREAM, Mode.EDIT) if is_dm else (Mode.EDIT, Mode.STREAM)

    def refused_in(self, channel: str) -> None:
        self._refused_until[channel.startswith("D")] = time.time() + _TRY_STREAMS_AGAIN_AFTER
