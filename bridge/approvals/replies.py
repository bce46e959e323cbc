"""What people type while a task is parked."""

from bridge.approvals.cards import card_tag
from bridge.slack.inbound.lookups import markdown_with_names
from bridge.slack.inbound.message import files_of
from bridge.slack.places import order
from bridge.slack.workspace import Workspace
from bridge.store.tables import Gate, GateKind, Turn, TurnState
from bridge.threads.state import ThreadState
from bridge.turns.states import Step


def was_typed_at_a_gate(state: ThreadState, turn: Turn) -> bool:
    if (gate := state.gates.open) and gate.kind == GateKind.ACTION:
        state.gates.check_soon(gate)
        return True
    opened, closed = state.thread.gated or (0, 0)
    return opened <= float(turn.ts) <= closed


def is_the_reply(state: ThreadState, turn: Turn, gate: Gate) -> bool:
    card = state.turns[gate.turn_id].posts.get(card_tag(gate))
    if card is None or turn.author != gate.asker:
        return False
    # What was typed before the question was up cannot be its answer.
    return order(turn.ts) > order(card.get("ts") or f"{card['at']:.6f}")


async def take_reply(state: ThreadState, workspace: Workspace, turn: Turn, gate: Gate) -> None:
    text = await markdown_with_names(workspace, turn.event)
    # During that look-up the message may have been deleted, or the gate settled.
    if turn.state != TurnState.NEW:
        return
    if gate is state.gates.open:
        await state.take_reply(turn, gate, text, files_of(turn.event))
    else:
        await state.advance(turn, Step.ACCEPT)
