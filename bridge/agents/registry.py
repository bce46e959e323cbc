"""The configured agents, and the credential that each one gets."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import httpx

from bridge.a2a.answer import Answer
from bridge.a2a.client import AgentClient, Credential
from bridge.a2a.endpoint import Endpoint
from bridge.a2a.follower import Follower
from bridge.a2a.responses import OnRaw
from bridge.agents.cards import CardReader
from bridge.agents.credentials import FixedToken, Logins, NoorleCredential
from bridge.agents.dialects import Dialects, load_dialects
from bridge.agents.oauth import OAuth
from bridge.agents.personal import OneAccount, PersonalLogins
from bridge.config import Config
from bridge.config.agents import AgentPolicy


@dataclass(frozen=True)
class Agent:
    name: str
    policy: AgentPolicy
    dialect: Dialects
    endpoint: Endpoint
    has_personal_logins: bool = False

    @property
    def description(self) -> str:
        """What its card says of it, as raw text. Empty until there is a card."""
        return self.endpoint.card.description if self.endpoint.card else ""

    @property
    def examples(self) -> list[str]:
        """The prompts that its card suggests, as raw text."""
        return list(self.endpoint.card.examples) if self.endpoint.card else []

    def is_reachable_from(self, channel: str) -> bool:
        return self.policy.channels is None or channel in self.policy.channels


class Agents:
    def __init__(self, config: Config, http: httpx.AsyncClient, logins: Logins) -> None:
        env, gates = config.env, config.policy.gates
        is_personal = config.policy.logins == "personal"
        self.by_name = {
            name: Agent(
                name,
                each,
                load_dialects(each.dialect, gates),
                Endpoint(each.address),
                is_personal and each.takes_noorle_credential,
            )
            for name, each in config.agents().items()
        }
        self.oauth = OAuth.of(env, http)
        self.noorle = NoorleCredential(env, self.oauth, logins)
        self.personal = PersonalLogins(env, self.oauth, logins)
        self._timing = config.policy.timing
        self._tokens = env.agent_tokens
        self._header_values = env.header_values
        self._http = http
        self.cards = {
            name: CardReader(
                http, name, each.endpoint, self.credential_for(each), self._headers(each, "")
            )
            for name, each in self.by_name.items()
        }

    async def keep_cards_fresh(self) -> None:
        await asyncio.gather(*(card.keep_fresh(self._timing) for card in self.cards.values()))

    @property
    def with_personal_logins(self) -> list[str]:
        return [name for name, agent in self.by_name.items() if agent.has_personal_logins]

    async def finish_refreshes(self) -> None:
        logins = [self.noorle.login, *self.personal.values()]
        await asyncio.gather(*(login.finish_refresh() for login in logins))

    def credential_for(self, agent: Agent) -> Credential:
        """Choose the credential that everybody shares at this agent."""
        if variable := agent.policy.token_variable:
            return FixedToken(self._tokens[variable])
        return self.noorle if agent.policy.takes_noorle_credential else FixedToken("")

    def follower(
        self,
        agent: Agent,
        person: str,
        task_id: str | None = None,
        before_call: Callable[[], Awaitable[None]] | None = None,
        on_raw: OnRaw | None = None,
        *,
        account: str | None = None,
    ) -> Follower:
        """Make the means to start or follow one task for this person, who may be nobody.

        With an account, calls go under their own login to that account, or not at all.
        """
        credential = self.credential_for(agent)
        if account is not None and credential is self.noorle:
            credential = OneAccount(self.personal[person], account)
        answer = Answer(agent.dialect)
        answer.task_id = task_id
        headers, read_card = self._headers(agent, person), self.cards[agent.name].read
        client = AgentClient(
            self._http, agent.endpoint, credential, headers, read_card, before_call, on_raw
        )
        return Follower(client, answer, self._timing)

    def _headers(self, agent: Agent, person: str) -> dict[str, str]:
        return agent.policy.headers_for(person, self._header_values)

    def label(self, agent: Agent) -> str:
        """Give the name that heads an answer, which a lone agent does without."""
        return agent.name if len(self.by_name) > 1 else ""

    def has_shared_login(self, agent: Agent) -> bool:
        return self.credential_for(agent) is self.noorle and self.noorle.login.exists
