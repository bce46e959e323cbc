"""What an agent says in its working statuses, and what we missed of that."""

from dataclasses import replace

from bridge.a2a.content import Content, since_our_message
from bridge.a2a.model import Message, Part
from bridge.a2a.sizes import Size
from bridge.a2a.working import WorkingText


class Remarks:
    def __init__(self) -> None:
        self.working = WorkingText()
        self.files: list[Part] = []
        self.size = Size()
        # No artifact or message has come since the working text.
        self.is_latest = False
        # Some came while we were away, and no snapshot's history has brought them back.
        self.has_gaps = False
        self._heard: set[str | None] = set()

    def hear(self, message_id: str | None, said: Content) -> None:
        """Take in all but its files, which the caller adds once their size is found to fit."""
        self._heard.add(message_id)
        if said.chunks:
            self.working.add("".join(said.chunks))
            self.is_latest = True
        if said.steps:
            self.working.close()
        self.size = replace(self.size + said.size, text_bytes=self.working.size)

    def give_way(self) -> None:
        """Note that an artifact or a message has brought text."""
        self.is_latest = False
        self.working.close()

    def catch_up(
        self, history: list[Message], current: Message, bare: list[Message], *, was_away: bool
    ) -> tuple[list[Message], bool]:
        """List what to hear of a snapshot's history, and say whether that starts us afresh."""
        latest = since_our_message(history)
        known = {message.get("messageId") for message in [*bare, current]} - {None}
        said = [message for message in latest if message.get("messageId") not in known]
        missed = [message for message in said if self._is_new(message)]
        if missed and (len(latest) < len(history) or not self.working.size):
            self.working, self.files, self.size, self.has_gaps = WorkingText(), [], Size(), False
            return said, True
        if missed:
            # The history is cut short, so it is whole only if it overlaps with what we heard.
            self.has_gaps |= missed == said
        elif not said and was_away and self._is_new(current):
            # The last line that we heard may be stale, and must not pass for the answer.
            self.has_gaps, self.is_latest = True, False
        return missed, False

    def _is_new(self, message: Message) -> bool:
        return (message.get("messageId") or "") not in self._heard
