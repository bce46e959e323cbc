"""What to do with a new message, and with an edit, a deletion or a stop. None of it queues."""

import time

import structlog
from sqlmodel import SQLModel

from bridge.slack import content, wording
from bridge.slack.api import NoPlace, Refused, SlackError, order
from bridge.slack.inbound import files_of
from bridge.slack.people import Person, Standing
from bridge.store.tables import Gate, GateKind, Outcome, Signal, Turn, TurnState, Verdict
from bridge.turns import gates
from bridge.turns.gate_cards import card_tag
from bridge.turns.held import Held
from bridge.turns.request import markdown_with_names
from bridge.turns.routing import bare_text, command_of
from bridge.turns.rules import quorums_for

log = structlog.get_logger()

MAX_WAITING = 50
MAX_A_MINUTE = 60


async def admit(held: Held, turn: Turn) -> None:
    """Queue the message, act on it, or decline it. A queued one is left for the caller to save."""
    try:
        author = await held.services.directory.person(turn.author)
    except SlackError as error:
        log.error("cannot look up a message's author", cause=str(error))
        await answer(held, turn, wording.CANNOT_CHECK_AUTHOR)
        return
    command, gate = command_of(turn.event, held.services.bot.user_id), held.open_gate
    if (refusal := _refusal(held, author)) is not None:
        await answer(held, turn, refusal if turn.addressed else "")
    elif command == "stop":
        await answer(held, turn, await stop(held, author, turn.ts), Outcome.COMMAND)
    elif turn.sent_in_last_minute >= MAX_A_MINUTE:
        await answer(held, turn, wording.TOO_FAST.format(limit=MAX_A_MINUTE))
    elif command in ("mute", "unmute"):
        await _set_muted(held, turn, muted=command == "mute")
    elif command == "help" or _says_nothing(held, turn):
        await answer(held, turn, _help(held), Outcome.COMMAND)
    elif command == "reset" and gate and (why_not := await stop(held, author, turn.ts)):
        await answer(held, turn, why_not)
    elif not command and _was_typed_at_a_gate(held, turn):
        await answer(held, turn, wording.USE_THE_CARD)
    elif not command and gate and _is_the_reply(held, turn, gate):
        await _take_reply(held, turn, gate)
    elif len(held.queue) > MAX_WAITING:
        await answer(held, turn, wording.QUEUE_FULL.format(limit=MAX_WAITING))
    else:
        turn.state = TurnState.QUEUED


async def answer(held: Held, turn: Turn, text: str, outcome: Outcome = Outcome.DECLINED) -> None:
    """End a turn without the agent. The verdict is stored first, so a restart cannot reverse it."""
    if text:
        turn.state, turn.notice, turn.outcome, turn.event = TurnState.TELLING, text, outcome, {}
    else:
        held.end(turn, outcome)
    await held.lease.save(turn)
    if text:
        held.chore(give_notice(held, turn))


async def give_notice(held: Held, turn: Turn) -> None:
    try:
        # These change the thread for everybody in it.
        if turn.notice in (wording.RESET, wording.MUTED, wording.UNMUTED):
            await held.board(turn).show("notice", content.notice(turn.notice), held.place)
        else:
            await held.tell(turn.author, turn.notice, held.place_for_private(turn))
    except (NoPlace, Refused) as error:
        log.warning("an author could not be told", turn=turn.id, cause=str(error))
    held.end(turn, turn.outcome or Outcome.DECLINED)
    await held.lease.save(turn)


async def stop(held: Held, person: Person, ts: str | None) -> str:
    """Stop the turn that was running at `ts`. Returns why not, or nothing."""
    turn = next(iter(held.queue), None)
    if turn is None or (ts and order(turn.ts) > order(ts)):
        return wording.NOTHING_TO_STOP
    if person.id != turn.author and not await _is_approver(held, person, turn):
        return wording.MAY_NOT_STOP
    if turn.state == TurnState.DONE:
        return wording.NOTHING_TO_STOP
    turn.stopped_by = turn.stopped_by or person.id
    changes: list[SQLModel] = [turn]
    if gate := held.open_gate:
        changes += gates.decided(held, gate, Verdict.REJECT, [person.id])
    await held.lease.save(*changes)
    held.stop_asked.set()
    return ""


async def on_stop_button(held: Held, signal: Signal) -> None:
    try:
        person = await held.services.directory.person(signal.author)
        why_not = _refusal(held, person) or await stop(held, person, signal.detail["ts"])
    except SlackError as error:
        log.error("cannot look up who pressed stop", cause=str(error))
        why_not = wording.CANNOT_CHECK_AUTHOR
    await held.lease.save(handled=signal)
    if why_not:
        held.chore(held.tell(signal.author, why_not, held.place))


async def on_edit(held: Held, signal: Signal) -> None:
    turn = _still_waiting(held, signal)
    if turn is None or _edited_at(signal.detail) < _edited_at(turn.event):
        await held.lease.save(handled=signal)
        return
    turn.event = signal.detail
    if command_of(turn.event, held.services.bot.user_id):
        turn.state = TurnState.NEW
    await held.lease.save(turn, handled=signal)


async def on_deletion(held: Held, signal: Signal) -> None:
    if turn := _still_waiting(held, signal):
        held.end(turn, Outcome.WITHDRAWN)
        await held.lease.save(turn, handled=signal)
        return
    turn = held.current
    if turn and turn.id == signal.target and turn.state == TurnState.QUEUED:
        # It is waiting for the agent to come back, so it can still be withdrawn.
        turn.stopped_by = turn.author
        await held.lease.save(turn)
        held.stop_asked.set()
    await held.lease.save(handled=signal)


def _still_waiting(held: Held, signal: Signal) -> Turn | None:
    turn = held.turns.get(signal.target)
    waits = turn and turn.state in (TurnState.NEW, TurnState.QUEUED) and turn is not held.current
    return turn if waits else None


def _edited_at(message: dict[str, dict[str, str]]) -> tuple[int, ...]:
    return order(message.get("edited", {}).get("ts", "0"))


def _refusal(held: Held, person: Person) -> str | None:
    """Why this person is not served here. Empty where there is nobody to tell."""
    access = held.policy.access
    if person.standing in (Standing.BOT, Standing.DEACTIVATED):
        return ""
    if not person.may_use(access):
        if access.users is not None and person.id not in access.users:
            return wording.NOT_LISTED
        return wording.GUEST if person.standing == Standing.GUEST else wording.OUTSIDER
    if not access.allows_place(held.thread.channel, is_dm=held.thread.is_dm):
        return wording.WRONG_PLACE
    return None


def _help(held: Held) -> str:
    agents = held.services.agents.by_name.values()
    here = [agent.name for agent in agents if agent.is_reachable_from(held.thread.channel)]
    return wording.help_text(held.policy.follow, here)


def _says_nothing(held: Held, turn: Turn) -> bool:
    """A bare mention under other messages asks about them; on its own it asks nothing."""
    alone = turn.ts == held.thread.ts
    return alone and not (bare_text(turn.event, held.services.bot.user_id) or files_of(turn.event))


async def _set_muted(held: Held, turn: Turn, *, muted: bool) -> None:
    if held.thread.is_dm:
        await answer(held, turn, wording.NO_MUTE_IN_DM, Outcome.COMMAND)
        return
    held.thread.muted = muted
    await answer(held, turn, wording.MUTED if muted else wording.UNMUTED, Outcome.COMMAND)


def _was_typed_at_a_gate(held: Held, turn: Turn) -> bool:
    if (gate := held.open_gate) and gate.kind == GateKind.ACTION:
        gate.check_at = time.time()
        return True
    return (
        bool(held.thread.gated) and held.thread.gated[0] <= float(turn.ts) <= held.thread.gated[1]
    )


def _is_the_reply(held: Held, turn: Turn, gate: Gate) -> bool:
    """What was typed before the question was up cannot be its answer."""
    card = held.turns[gate.turn_id].posts.get(card_tag(gate))
    if card is None or turn.author != gate.asker:
        return False
    return order(turn.ts) > order(card.get("ts") or f"{card['at']:.6f}")


async def _take_reply(held: Held, turn: Turn, gate: Gate) -> None:
    text = await markdown_with_names(held, turn.event)
    if gate is not held.open_gate:
        turn.state = TurnState.QUEUED
        return
    gate.files = files_of(turn.event)
    held.end(turn, Outcome.REPLY)
    await held.lease.save(turn, *gates.decided(held, gate, Verdict.REPLY, [turn.author], text))


async def _is_approver(held: Held, person: Person, turn: Turn) -> bool:
    quorums = quorums_for(held.policy.approvals, held.thread.agent or "", None)
    try:
        voters = await gates.electorate(held, quorums, turn.author)
    except SlackError as error:
        log.warning("cannot read an approver group", cause=str(error))
        return False
    return person.standing == Standing.MEMBER and voters.may_approve(person.id)
