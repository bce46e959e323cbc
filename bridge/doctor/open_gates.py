"""Whether starting with these settings would end gates that are open."""

import time

from bridge import SetupError
from bridge.agents.registry import Agents
from bridge.approvals.policy import GatePolicy
from bridge.config import Config
from bridge.doctor.findings import Finding
from bridge.doctor.slack import workspace_of
from bridge.slack.api import SlackError
from bridge.slack.places import Place
from bridge.store.database import Database
from bridge.store.queries import gates_in_state
from bridge.store.tables import Gate, GateState, Turn


async def check_open_gates(config: Config, database: Database, agents: Agents) -> Finding:
    if not (gates := await database.run(gates_in_state, GateState.OPEN)):
        return Finding("ok", "open gates", "There are none.")
    try:
        async with workspace_of(config) as workspace:
            policy = GatePolicy(config.policy, agents, workspace.directory)
            reasons = {gate.id: await _why_it_ends(gate, turn, policy) for gate, turn in gates}
    except (SlackError, SetupError) as error:
        return Finding("warn", "open gates", f"They cannot be checked ({error}). Try again.")
    if not (ended := {gate_id: why for gate_id, why in reasons.items() if why}):
        return Finding("ok", "open gates", f"{len(gates)} open, and these settings end none.")
    detail = (
        f"These settings would end {len(ended)} of {len(gates)}. "
        "Have them decided first; `noorle-bridge audit --open` lists them."
    )
    return Finding("warn", "open gates", detail, ended)


async def _why_it_ends(gate: Gate, turn: Turn, policy: GatePolicy) -> str | None:
    if policy.dialect_of(gate) is None:
        return f"Its agent, {gate.agent}, is no longer set up."
    if time.time() >= policy.expires_at(gate):
        return "It is older than expire_hours."
    # This copy is never saved.
    gate.kind = policy.kind_of(gate)
    place = policy.place_of(gate, turn, Place(turn.id.partition(":")[0]))
    return await policy.obstacle(gate, place, max_age=600) if gate.is_votable else None
