"""The open gates of all threads, as one person may see them: on the Home tab and in `pending`."""

import asyncio
import time
from dataclasses import dataclass
from itertools import accumulate

import structlog
from sqlmodel import Session

from bridge.agents.registry import Agent
from bridge.approvals.policy import GatePolicy
from bridge.approvals.votes import why_may_not_reject
from bridge.logins.flows import DeviceFlows, Linked, Pending
from bridge.slack import wording, wording_logins
from bridge.slack.api import Refused, SlackError
from bridge.slack.outbound.content import Block, plain, quiet_line, section
from bridge.slack.places import Place
from bridge.slack.ratelimit.fairness import on_behalf_of
from bridge.slack.workspace import Workspace
from bridge.store.database import Database
from bridge.store.inbox import gate_id_in
from bridge.store.queries import gates_in_state
from bridge.store.tables import Gate, GateKind, GateState, Turn
from bridge.threads.access import why_not_served

log = structlog.get_logger()

# Slack takes 100 blocks on a Home tab, and 3,000 characters in a section.
_MOST_GATES = 60
_MOST_AGENTS = 15
_LONGEST_LIST = 2800


@dataclass(frozen=True)
class Overview:
    database: Database
    workspace: Workspace
    policy: GatePolicy
    flows: DeviceFlows

    async def pending_for(self, person: str) -> str:
        lines = await self._lines(person)
        fitting = sum(end <= _LONGEST_LIST for end in accumulate(len(line) + 1 for line in lines))
        more = [wording.more_pending(len(lines) - fitting)] if fitting < len(lines) else []
        return "\n".join(lines[:fitting] + more)

    async def show_home(self, person: str) -> None:
        lines = await self._lines(person)
        blocks = [_header(wording.HOME_WAITING), *map(section, lines[:_MOST_GATES])]
        if len(lines) > _MOST_GATES:
            blocks.append(quiet_line(wording.more_pending(len(lines) - _MOST_GATES)))
        if self.policy.agents.with_personal_logins:
            blocks += [_header(wording_logins.HOME_HEADING), section(await self._login_of(person))]
        blocks += [_header(wording.HOME_AGENTS), *await self._agent_blocks(person)]
        try:
            view = {"type": "home", "blocks": blocks}
            with on_behalf_of(person):
                await self.workspace.slack.call("views.publish", user_id=person, view=view, tries=3)
        except Refused as error:
            remedy = "Switch the Home tab on under App Home, or use the newest manifest."
            log.warning("the Home tab was not shown", cause=error.code, remedy=remedy)

    async def why_may_not_reject(self, target: str, person: str) -> str | None:
        def load(session: Session) -> Gate | None:
            return session.get(Gate, gate_id_in(target))

        return await why_may_not_reject(await self.database.attempt(load), person, self.policy)

    async def _lines(self, person: str) -> list[str]:
        """Describe each gate that waits for this person, oldest first."""
        gates, began = await self.database.run(gates_in_state, GateState.OPEN), time.monotonic()
        if not gates:
            return [wording.NOTHING_PENDING]
        try:
            lines = [
                self._line(gate, turn)
                for gate, turn in gates
                if "ts" in (card := turn.posts.get(gate.card_tag, {}))
                if person == gate.asker or not Place(card["channel"]).is_dm
                if await self._waits_for(person, gate, began)
            ]
        except SlackError as error:
            log.warning("cannot tell what waits for a person", cause=str(error))
            return [wording.PENDING_UNKNOWN]
        return lines or [wording.NOTHING_PENDING]

    async def _waits_for(self, person: str, gate: Gate, began: float) -> bool:
        # With all look-ups at hand, thousands of gates would otherwise hold the event loop.
        # Only a real pause lets the database's thread run too.
        await asyncio.sleep(0.001)
        if time.time() >= self.policy.expires_at(gate):
            return False
        if gate.kind != GateKind.ACTION and "text" not in gate.reply and person == gate.asker:
            return True
        is_for_approvers = self.policy.takes_votes(gate) or not gate.asker
        if not (is_for_approvers and await self.workspace.directory.is_member(person)):
            return False
        # Only approvers cost a fresh read of the groups, which share a small limit with votes.
        quorums = self.policy.quorums_of(gate)
        for max_age in (self.policy.settings.timing.minute / 4, 0):
            since_opening = time.monotonic() - began
            voters = await self.policy.electorate(quorums, gate.asker, since_opening + max_age)
            if not voters.waits_for(person, gate.votes):
                return False
        return True

    def _line(self, gate: Gate, turn: Turn) -> str:
        dialect, card = self.policy.dialect_of(gate), turn.posts[gate.card_tag]
        requests = dialect.requests(gate.parts) if dialect and gate.kind == GateKind.ACTION else []
        tools = ", ".join(dict.fromkeys(r.tool for r in requests if r.tool))
        link = self.workspace.bot.link(card["channel"], card["ts"], card["thread_ts"])
        return wording.pending_line(
            gate.kind,
            tools,
            gate.asker,
            time.time() - gate.opened_at,
            link,
        )

    async def _login_of(self, person: str) -> str:
        match await self.flows.state_of(person):
            case Linked(account=account):
                return wording_logins.logged_in(account.name)
            case Pending(code=code, expires_at=expires_at) if code:
                return wording_logins.how_to_log_in(
                    code.verification_uri, code.user_code, expires_at
                )
            case _:
                return wording_logins.NOT_LOGGED_IN

    async def _agent_blocks(self, person: str) -> list[Block]:
        access = self.policy.settings.access
        try:
            refusal = await why_not_served(person, None, self.workspace.directory, access)
        except SlackError as error:
            log.warning("cannot tell which agents a person may use", cause=str(error))
            return [section(wording.AGENTS_UNKNOWN)]
        agents = self.policy.agents.by_name.values() if refusal is None else []
        blocks = [block for agent in list(agents)[:_MOST_AGENTS] for block in self._about(agent)]
        return blocks or [section(wording.NO_AGENT_FOR_YOU)]

    def _about(self, agent: Agent) -> list[Block]:
        access, bound = self.policy.settings.access, agent.policy.channels
        listed = access.channels if bound is None else bound
        channels = (
            None if listed is None else [c for c in listed if access.allows_place(c, is_dm=False)]
        )
        in_dms = bound is None and access.allows_place("", is_dm=True)
        if channels == [] and not in_dms:
            return []
        label, bot = self.policy.agents.label(agent), self.workspace.bot.user_id
        how = wording.agent_line(label, bot, channels, in_dms=in_dms)
        about = wording.about_agent(agent.description, agent.examples)
        return [section(text) for text in (how, about) if text]


def _header(text: str) -> Block:
    return {"type": "header", "text": plain(text)}
