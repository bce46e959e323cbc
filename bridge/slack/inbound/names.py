"""Puts names in place of Slack's ids."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

# Stands for the bot's mention until the whole text is there, and so the spaces around it too.
OWN_MENTION = "\0"
_OWN_MENTION_WITH_SPACING = re.compile(r"(?m)^ ?\0[,:]?[ \xa0]*|[ \xa0]?\0(?=[,.!?:]|$)|\0[ \xa0]?")


@dataclass
class Names:
    """Looks names up, and notes which ones were asked for."""

    known: Mapping[str, str]
    labels: Mapping[str, str]  # what the message itself calls them, for ids that are not known
    bot_user_id: str | None = None
    users: set[str] = field(default_factory=set)
    channels: set[str] = field(default_factory=set)

    def person(self, user_id: str, label: str = "") -> str:
        self.users.add(user_id)
        return self._name(user_id, label)

    def user(self, user_id: str, label: str = "", *, in_code: bool = False) -> str:
        if user_id == self.bot_user_id and not in_code:
            return OWN_MENTION
        return "@" + self.person(user_id, label)

    def channel(self, channel_id: str, label: str = "") -> str:
        self.channels.add(channel_id)
        return "#" + self._name(channel_id, label)

    def group(self, group_id: str, label: str = "") -> str:
        return "@" + self._name(group_id, label)

    def _name(self, slack_id: str, label: str) -> str:
        name = self.known.get(slack_id) or label or self.labels.get(slack_id) or slack_id
        return " ".join(name.lstrip("@#").split())


def without_own_mention(markdown: str) -> str:
    return _OWN_MENTION_WITH_SPACING.sub("", markdown)
