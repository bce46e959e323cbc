"""What people type while a task is parked."""

import time

from bridge.slack.api import order
from bridge.slack.inbound import files_of
from bridge.store.tables import Gate, GateKind, Outcome, Turn, TurnState, Verdict
from bridge.turns import gates
from bridge.turns.gate_cards import card_tag
from bridge.turns.held import Held
from bridge.turns.naming import markdown_with_names


def was_typed_at_a_gate(held: Held, turn: Turn) -> bool:
    if (gate := held.open_gate) and gate.kind == GateKind.ACTION:
        gate.check_at = time.time()
        return True
    return (
        bool(held.thread.gated) and held.thread.gated[0] <= float(turn.ts) <= held.thread.gated[1]
    )


def is_the_reply(held: Held, turn: Turn, gate: Gate) -> bool:
    """What was typed before the question was up cannot be its answer."""
    card = held.turns[gate.turn_id].posts.get(card_tag(gate))
    if card is None or turn.author != gate.asker:
        return False
    return order(turn.ts) > order(card.get("ts") or f"{card['at']:.6f}")


async def take_reply(held: Held, turn: Turn, gate: Gate) -> None:
    text = await markdown_with_names(held, turn.event)
    if gate is not held.open_gate:
        turn.state = TurnState.QUEUED
        return
    gate.files = files_of(turn.event)
    held.end(turn, Outcome.REPLY)
    await held.lease.save(turn, *gates.decided(held, gate, Verdict.REPLY, [turn.author], text))
