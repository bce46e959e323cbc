"""Keeps each gate's messages in step with what is stored about it."""

import asyncio
from dataclasses import dataclass, field
from itertools import islice

import structlog

from bridge.a2a.model import text_of
from bridge.a2a.parts import file_bytes, file_name, markdown_of
from bridge.approvals import layout
from bridge.approvals.action import fields_of
from bridge.approvals.layout import CardText
from bridge.approvals.policy import GatePolicy
from bridge.approvals.rules import Electorate
from bridge.config.policy import FULL_PAGE
from bridge.slack import wording
from bridge.slack.api import ChannelUnavailable, Refused
from bridge.slack.outbound import content, literal
from bridge.slack.outbound.content import Block, Content
from bridge.slack.outbound.turn_messages import TurnMessages
from bridge.slack.outbound.uploads import upload
from bridge.slack.paging.pages import Pager, join_sections
from bridge.slack.places import Place
from bridge.store.tables import Gate, GateKind, GateState, Turn
from bridge.threads.slack_thread import SlackThread
from bridge.threads.state import ThreadState

log = structlog.get_logger()

_MOST_MESSAGES = 4
# A reply shares its message with the end of the request.
_LONGEST_REPLY = 1000


class CardNotShown(Exception):
    """An open gate cannot be put before its approvers in full."""


def instructions(gate: Gate, page_size: int) -> Content:
    links = [part["url"] for part in gate.parts if part.get("url")]
    data = [markdown_of(part) for part in gate.parts if part.get("data") is not None]
    # Only the first page is shown, so no more is parsed than tells whether there is a second.
    start = join_sections([text_of(gate.parts), *links, *data], up_to=2 * FULL_PAGE)
    pages = Pager(page_size).pages([start], final=True)
    text = pages[0].text + pages[0].closer if pages else ""
    cut = wording.INSTRUCTIONS_CUT if len(pages) > 1 else ""
    return content.page(text if text.strip() else wording.NO_INSTRUCTIONS, content.Footer(cut))


@dataclass(frozen=True)
class GateCards:
    state: ThreadState
    in_slack: SlackThread
    policy: GatePolicy
    _one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def show(self, turn: Turn, *, new_too: bool = False) -> None:
        """Bring the cards of a turn up to date. Raises CardNotShown.

        An open gate gets its first card only with `new_too`, from the caller that has vetted it.
        """
        async with self._one_at_a_time:
            for gate in self.state.gates.of(turn):
                if new_too or gate.state != GateState.OPEN or gate.card_tag in turn.posts:
                    await self._show(turn, gate)

    async def remind(self, turn: Turn, gate: Gate) -> None:
        card = turn.posts[gate.card_tag]
        under_card = Place(card["channel"], card["thread_ts"] or card["ts"])
        reminder = (await self._text(gate)).reminder()
        await self.in_slack.messages(turn).show(f"{gate.id}.reminder", reminder, under_card)

    async def _text(self, gate: Gate) -> CardText:
        unfollowed = self.state.thread.muted or self.policy.settings.follow == "off"
        needs_voters = gate.state == GateState.OPEN and (gate.is_votable or not gate.asker)
        voters = await self.policy.electorate_for_card(gate) if needs_voters else None
        return CardText(
            # The gate may change during the calls that follow, and a card must be of one moment.
            Gate(**gate.model_dump()),
            voters or Electorate([], gate.asker, {}),
            self.policy.expires_at(gate),
            takes_votes=self.policy.takes_votes(gate),
            names_agent=len(self.policy.agents.by_name) > 1,
            needs_mention=(unfollowed or not gate.asker) and not self.in_slack.place.is_dm,
        )

    async def _show(self, turn: Turn, gate: Gate) -> None:
        messages, thread, last = self.in_slack.messages(turn), self.in_slack.place, None
        place, text = self.policy.place_of(gate, turn, thread), await self._text(gate)
        link = "" if place == thread else self.state.gates.thread_link
        try:
            if gate.kind != GateKind.SIGN_IN:
                last = await self._show_body(messages, gate, place)
            reply = await _show_reply(messages, text.gate, place)
            await messages.show(gate.card_tag, text.card([last, reply], link), place)
        except (Refused, ChannelUnavailable, CardNotShown) as error:
            if isinstance(error, ChannelUnavailable) and place == thread:
                raise
            log.error("a card cannot be shown", channel=place.channel, cause=str(error))
            if gate.state == GateState.OPEN:
                raise CardNotShown from error
            place, last = Place(place.channel), None
        if place != thread:
            # The asker may have to answer a question that went to the approvers' channel.
            words = None if gate.kind == GateKind.ACTION else last
            await messages.show(f"{gate.id}.status", text.status(words, place.channel), thread)

    async def _show_body(self, messages: TurnMessages, gate: Gate, place: Place) -> Block | None:
        """Post all of the action but its end, which is returned to go above the buttons."""
        fields = fields_of(gate.parts, self.policy.dialect_of(gate))
        bodies = list(islice(literal.as_blocks(fields), _MOST_MESSAGES + 1))
        try:
            files = [
                (f"attached-{literal.visible(file_name(part))}", file_bytes(part))
                for part in gate.parts
                if part.get("raw")
            ]
        except ValueError:
            raise CardNotShown("its file is not base64") from None
        if too_long := len(bodies) > _MOST_MESSAGES:
            files.append(("request.txt", literal.as_file(fields)))
        for number, (name, data) in enumerate(files):
            if not await upload(messages, f"{gate.id}.file{number}", place, name, data):
                raise CardNotShown("its file was not shared")
        if too_long:
            return next(literal.as_blocks([("The whole request", wording.REQUEST_IN_FILE)]))
        for number, body in enumerate(bodies[:-1], 1):
            part = layout.continuation(body, number, len(bodies))
            await messages.show(f"{gate.id}.{number}", part, place)
        # Slack refuses an edit that removes a message's last rich text, such as a deleted reply.
        return bodies[-1] if bodies else next(literal.as_blocks([("Request", wording.NO_DETAILS)]))


async def _show_reply(messages: TurnMessages, gate: Gate, place: Place) -> Block | None:
    """Lay out a reply that waits for approval. A long one is first shared as a file."""
    if not gate.reply.get("is_held"):
        return None
    fields = [("Reply", gate.reply["text"]), *(("File", n) for n in gate.reply["file_names"])]
    whole = literal.as_file(fields)
    if len(whole.decode()) > _LONGEST_REPLY or len(fields) > 11:
        name = f"reply-{gate.reply['number']}.txt"
        if not await upload(messages, f"{gate.id}.{name}", place, name, whole):
            raise CardNotShown("its reply was not shared")
        fields = [("Reply", wording.REPLY_IN_FILE.format(name=name))]
    return next(literal.as_blocks(fields), None)
