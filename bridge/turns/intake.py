"""What becomes of a new message: it is queued, acted on at once, or declined."""

import structlog

from bridge.slack import wording
from bridge.slack.api import order
from bridge.slack.inbound import files_of
from bridge.store.lease import Fenced
from bridge.store.tables import Outcome, Turn, TurnState
from bridge.turns.access import refusal_of
from bridge.turns.gate_replies import is_the_reply, take_reply, was_typed_at_a_gate
from bridge.turns.held import Held
from bridge.turns.notices import answer
from bridge.turns.stopping import stop

log = structlog.get_logger()

MAX_WAITING = 50
MAX_A_MINUTE = 60


async def admit(held: Held, turn: Turn) -> None:
    """Judge messages in order. A queued one may be left for the caller to save.

    While a turn is under way, the caller must stay free for a stop. So a message whose author
    has to be looked up stays new, as do those behind it, and a chore judges them.
    """
    in_order = held.locks["admission"]
    if not held.queue:
        await _judge_in_order(held, turn)
    elif held.reading(turn).command == "stop":
        await _judge(held, turn)
    elif not in_order.locked():
        if turn is _next_new(held) and held.services.directory.knows(turn.author):
            await _judge_in_order(held, turn)
        else:
            held.chore(_judge_next(held))


def _next_new(held: Held) -> Turn | None:
    new = [t for t in held.turns.values() if t.state == TurnState.NEW]
    in_order = sorted(new, key=lambda turn: order(turn.ts))
    return next((turn for turn in in_order if held.reading(turn).command != "stop"), None)


async def _judge_in_order(held: Held, turn: Turn) -> None:
    async with held.locks["admission"]:
        await _judge(held, turn)


async def _judge_next(held: Held) -> None:
    """One message a chore, since it is a chore's end that has the queue looked at."""
    async with held.locks["admission"]:
        if turn := _next_new(held):
            await _judge(held, turn)
            await held.lease.save(turn)
    if _next_new(held):
        held.chore(_judge_next(held))


async def _judge(held: Held, turn: Turn) -> None:
    try:
        refusal = await refusal_of(held, turn, is_stop=held.reading(turn).command == "stop")
        # It may have been deleted during the look-up.
        if turn.state != TurnState.NEW:
            return
        if refusal is None:
            await _accept(held, turn)
        else:
            await answer(held, turn, refusal)
    except Fenced:
        raise
    except Exception:
        log.exception("a message hit a bug", turn=turn.id)
        await answer(held, turn, wording.OUR_BUG_UNSENT)


async def _accept(held: Held, turn: Turn) -> None:
    command, gate = held.reading(turn).command, held.open_gate
    if command == "stop":
        await answer(held, turn, await stop(held, turn), Outcome.COMMAND)
    elif held.thread.muted and not turn.addressed:
        # Stored before the `mute` ahead of it was judged. It reaches the agent as history.
        await answer(held, turn, "", Outcome.UNSENT)
    elif turn.sent_in_last_minute >= MAX_A_MINUTE:
        await answer(held, turn, wording.TOO_FAST.format(limit=MAX_A_MINUTE))
    elif command in ("mute", "unmute"):
        await _set_muted(held, turn, muted=command == "mute")
    elif command == "help" or _says_nothing(held, turn):
        await answer(held, turn, _help(held), Outcome.COMMAND)
    elif command == "reset" and gate and (why_not := await stop(held, turn)):
        await answer(held, turn, why_not)
    elif not command and was_typed_at_a_gate(held, turn):
        await answer(held, turn, wording.USE_THE_CARD)
    elif not command and gate and is_the_reply(held, turn, gate):
        await take_reply(held, turn, gate)
    elif len(held.queue) > MAX_WAITING:
        await answer(held, turn, wording.QUEUE_FULL.format(limit=MAX_WAITING))
    else:
        turn.state = TurnState.QUEUED


def _help(held: Held) -> str:
    agents = held.services.agents.by_name.values()
    here = [agent.name for agent in agents if agent.is_reachable_from(held.thread.channel)]
    return wording.help_text(held.policy.follow, here)


def _says_nothing(held: Held, turn: Turn) -> bool:
    """A bare mention under other messages asks about them; on its own it asks nothing."""
    alone = turn.ts == held.thread.ts
    return alone and not (held.reading(turn).text or files_of(turn.event))


async def _set_muted(held: Held, turn: Turn, *, muted: bool) -> None:
    if held.thread.is_dm:
        await answer(held, turn, wording.NO_MUTE_IN_DM, Outcome.COMMAND)
        return
    held.thread.muted = muted
    await answer(held, turn, wording.MUTED if muted else wording.UNMUTED, Outcome.COMMAND)
