"""All the messages of one segment's answer, by where in it each starts."""

import math
from collections.abc import Callable, Iterable

from bridge.slack.outbound.page_message import PageMessage
from bridge.slack.outbound.paragraphs import FIRST, Cuts, Position, positions_in
from bridge.slack.outbound.turn_messages import TurnMessages

# Seconds without a write, at a minute of 60 seconds.
_QUIET = 5.0


class AnswerMessages:
    def __init__(
        self, messages: TurnMessages, segment: int, new_message: Callable[[str], PageMessage]
    ) -> None:
        self._messages, self._segment, self._new_message = messages, segment, new_message
        self._all = {
            position: new_message(position.tag(segment))
            for position in {FIRST, *positions_in(messages.posts, segment)}
        }
        self.cuts = Cuts(self._all)

    def at(self, position: Position) -> PageMessage:
        if position not in self._all:
            self._all[position] = self._new_message(position.tag(self._segment))
        return self._all[position]

    def release_reservations(self) -> None:
        for message in self._all.values():
            message.release_reservation()

    def rest_if_quiet(self) -> float:
        """Give back a reservation that has gone unused, or say in how many seconds that is due."""
        pacer = self._messages.slack.pacer
        for message in self._all.values():
            if (reservation := message.reservation) and reservation.held:
                if (left := reservation.written_at + _QUIET * pacer.second - pacer.clock()) > 0:
                    return left
                message.rest()
        return math.inf

    async def keep_only(self, positions: Iterable[Position]) -> None:
        for position in self._all.keys() - positions:
            if self._all[position].post:
                await self._all[position].discard()
                self.cuts.undo(position)

    async def keep_order(self, position: Position) -> None:
        """Discard the later messages that now stand above one which had to be posted anew."""
        messages, tag = self._messages, self._all[position].tag
        for later in [message for at, message in self._all.items() if at > position]:
            if await messages.find(later.tag) and messages.is_before(later.tag, tag):
                await later.discard()

    async def leave_as_shown(self) -> None:
        for position, message in sorted(self._all.items()):
            await message.leave_as_shown()
            # The closing notice may still take the place of the first.
            if position != FIRST and message.is_placeholder:
                await message.discard()
