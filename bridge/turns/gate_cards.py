"""Keeps each gate's messages in step with what is stored about it."""

import time
from itertools import islice

import structlog

from bridge.a2a.parts import file_bytes, file_name, markdown_of
from bridge.a2a.wire import text_of
from bridge.noorle.action import fields_of
from bridge.slack import cards, content, literal, wording
from bridge.slack.api import NoPlace, Refused
from bridge.slack.board import Board
from bridge.slack.cards import Card
from bridge.slack.content import Block, Content, Place
from bridge.slack.pages import Pager
from bridge.slack.uploads import upload
from bridge.store.tables import Gate, GateKind, GateState, Turn, Verdict
from bridge.turns import gates
from bridge.turns.held import Held

log = structlog.get_logger()

_MOST_MESSAGES = 4


class CardNotShown(Exception):
    pass


def card_tag(gate: Gate) -> str:
    return f"{gate.id}.card"


async def show_cards(held: Held, turn: Turn, *, new_too: bool = False) -> None:
    """Raises CardNotShown if an open gate cannot be put before its approvers in full.

    An open gate gets its first card only with `new_too`, from the caller that has vetted it.
    """
    async with held.locks["cards"]:
        for gate in [gate for gate in held.gates if gate.turn_id == turn.id]:
            if new_too or gate.state != GateState.OPEN or card_tag(gate) in turn.posts:
                await _show(held, held.board(turn), gate)


async def remind(held: Held, turn: Turn, gate: Gate) -> None:
    card = turn.posts[card_tag(gate)]
    who = _who(held, gate) if gates.is_votable(gate) else f"It waits for <@{gate.asker}>."
    reminder = content.notice(f"{wording.REMINDER} {who}")
    under_card = Place(card["channel"], card["thread_ts"] or card["ts"])
    await held.board(turn).show(f"{gate.id}.reminder", reminder, under_card)


def instructions(gate: Gate) -> Content:
    links = [part["url"] for part in gate.parts if part.get("url")]
    data = [markdown_of(part) for part in gate.parts if part.get("data") is not None]
    pages = Pager().pages([text_of(gate.parts), *links, *data], final=True)
    text = pages[0].text + pages[0].closer if pages else ""
    cut = wording.INSTRUCTIONS_CUT if len(pages) > 1 else ""
    return content.page(text if text.strip() else wording.NO_INSTRUCTIONS, cut)


def _place_of(held: Held, board: Board, gate: Gate) -> Place:
    """A card stays where it is, even if the policy has changed since."""
    if card := board.posts.get(card_tag(gate)):
        return Place(card["channel"], card["thread_ts"])
    channel = held.policy.approvals.channel
    return Place(channel, None) if channel and gates.is_votable(gate) else held.place


async def _show(held: Held, board: Board, gate: Gate) -> None:
    place, last = _place_of(held, board, gate), None
    try:
        if gate.kind != GateKind.SIGN_IN:
            last = await _show_body(held, board, gate, place)
        await board.show(card_tag(gate), _card(held, gate, place).content(gate.id, last), place)
    except (Refused, NoPlace, CardNotShown) as error:
        if isinstance(error, NoPlace) and place == held.place:
            raise
        log.error("a card cannot be shown", channel=place.channel, cause=str(error))
        if gate.state == GateState.OPEN:
            raise CardNotShown from error
        place, last = Place(place.channel, None), None
    if place != held.place:
        # The asker may have to answer a question that went to the approvers' channel.
        words = None if gate.kind == GateKind.ACTION else last
        status = _status(held, gate, place).content(gate.id, words)
        await board.show(f"{gate.id}.status", status, held.place)


async def _show_body(held: Held, board: Board, gate: Gate, place: Place) -> Block | None:
    """Post all of the action but its end, which is returned to go above the buttons."""
    fields = fields_of(gate.parts, gates.requests_of(held, gate))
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
        if not await upload(board, f"{gate.id}.file{number}", place, name, data):
            raise CardNotShown("its file was not shared")
    if too_long:
        return next(literal.as_blocks([("The whole request", wording.REQUEST_IN_FILE)]))
    for number, body in enumerate(bodies[:-1], 1):
        await board.show(
            f"{gate.id}.{number}", cards.continuation(body, number, len(bodies)), place
        )
    return bodies[-1] if bodies else None


def _card(held: Held, gate: Gate, place: Place) -> Card:
    heading = _heading(held, gate)
    if place != held.place:
        link = held.services.bot.link(held.thread.channel, held.thread.ts)
        heading += f" for <@{gate.asker}>, in <{link}|this thread>"
    if gate.state != GateState.OPEN:
        return Card(heading, _settled(gate))
    deadline = gates.expires_at(held, gate)
    utc = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(deadline))
    expiry = f"Expires {cards.moment(deadline, utc)}."
    if gate.kind == GateKind.SIGN_IN:
        return Card(heading, wording.SIGN_IN.format(person=gate.asker), cards.SIGN_IN, expiry)
    if gate.kind == GateKind.QUESTION:
        return Card(heading, f"{_how_to_reply(held, gate)}\n{gate.remark}".strip(), (), expiry)
    return Card(heading, _standing(held, gate, _who(held, gate)), cards.DECIDE, expiry)


def _status(held: Held, gate: Gate, place: Place) -> Card:
    if gate.state != GateState.OPEN:
        return Card(_heading(held, gate), _settled(gate))
    where = f"Waiting for a decision in <#{place.channel}>."
    return Card(_heading(held, gate), _standing(held, gate, where))


def _heading(held: Held, gate: Gate) -> str:
    who = f"The agent `{gate.agent}`" if len(held.services.agents.by_name) > 1 else "The agent"
    return f"*{who} {wording.GATE_HEADINGS[gate.kind]}*"


def _who(held: Held, gate: Gate) -> str:
    return cards.who_decides(gates.quorums_of(held, gate), gate.asker)


def _standing(held: Held, gate: Gate, first_line: str) -> str:
    lines = [first_line]
    if gate.kind == GateKind.EITHER:
        lines = [f"If this is a question: {_how_to_reply(held, gate)}", f"If not: {first_line}"]
    if gate.votes:
        lines.append(f"Approvals so far: {wording.people(gate.votes)}.")
    return "\n".join(lines)


def _how_to_reply(held: Held, gate: Gate) -> str:
    followed = held.thread.is_dm or not (held.thread.muted or held.policy.follow == "off")
    return f"<@{gate.asker}>, reply in the thread{'' if followed else ' and mention me'}."


def _had_no_effect(gate: Gate) -> bool:
    # A rejection that the agent does not take still holds, as the task is then cancelled.
    if gate.verdict == Verdict.REJECT:
        return gate.remark in (wording.SETTLED_ELSEWHERE, wording.TASK_ENDED)
    return gate.verdict is not None and gate.remark not in ("", wording.REPLY_LOST)


def _settled(gate: Gate) -> str:
    by, lines = wording.people(gate.decided_by), []
    if _had_no_effect(gate):
        return f"{gate.remark}\n{by} had chosen to {gate.verdict}." if by else gate.remark
    if gate.verdict == Verdict.APPROVE:
        lines.append(f"Approved by {by}.")
    elif gate.verdict == Verdict.REPLY:
        lines.append(f"Answered by {by}.")
    elif gate.verdict == Verdict.REJECT and by:
        lines.append(wording.with_detail(f"Rejected by {by}.", gate.words))
    elif gate.verdict == Verdict.REJECT:
        lines.append(f"Rejected. {gate.words}")
    return "\n".join(filter(None, [*lines, gate.remark]))
