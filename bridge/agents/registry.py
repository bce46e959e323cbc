"""The configured agents, and the credential that each one gets."""

import base64
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import httpx

from bridge.a2a.answer import Answer
from bridge.a2a.client import AgentClient, Credential, Endpoint
from bridge.a2a.follower import Follower
from bridge.agents.credentials import FixedToken, Logins, NoorleCredential
from bridge.agents.dialects import Dialect, load_dialect
from bridge.agents.oauth import OAuth
from bridge.config import Config
from bridge.config.agents import AgentPolicy


@dataclass(frozen=True)
class Agent:
    name: str
    policy: AgentPolicy
    dialect: Dialect
    endpoint: Endpoint

    @property
    def takes_noorle_credential(self) -> bool:
        """Unless it is asked for, the Noorle credential goes to no one but Noorle."""
        if self.policy.credential is None:
            return httpx.URL(self.policy.address).host.endswith(".noorle.com")
        return self.policy.credential == "noorle"

    def is_reachable_from(self, channel: str) -> bool:
        return self.policy.channels is None or channel in self.policy.channels


class Agents:
    def __init__(self, config: Config, http: httpx.AsyncClient, logins: Logins) -> None:
        env, gates = config.env, config.policy.gates
        self.by_name = {
            name: Agent(name, each, load_dialect(each.dialect, gates), Endpoint(each.address))
            for name, each in config.agents().items()
        }
        oauth = OAuth(http, env.noorle_api_url, env.noorle_client_id)
        self.noorle = NoorleCredential(env, oauth, logins)
        self._timing = config.policy.timing
        self._tokens = env.agent_tokens
        self._http = http

    def credential_for(self, agent: Agent, person: str) -> Credential:
        """Choose what a call made for this person goes under. It is the same for everybody."""
        if variable := agent.policy.token_variable:
            return FixedToken(self._tokens[variable])
        return self.noorle if agent.takes_noorle_credential else FixedToken("")

    def follower(
        self,
        agent: Agent,
        person: str,
        task_id: str | None = None,
        before_call: Callable[[], Awaitable[None]] | None = None,
    ) -> Follower:
        """Make the means to start or follow one task for this person, who may be nobody."""
        credential = self.credential_for(agent, person)
        answer = Answer(agent.dialect.is_hidden)
        answer.task_id = task_id
        client = AgentClient(self._http, agent.endpoint, credential, before_call)
        return Follower(client, answer, self._timing)

    def label(self, agent: Agent) -> str:
        """Give the name that heads an answer, which a lone agent does without."""
        return agent.name if len(self.by_name) > 1 else ""

    def is_logged_in(self, agent: Agent, person: str) -> bool:
        return self.credential_for(agent, person) is self.noorle and self.noorle.login.exists


def claims_of(token: str) -> dict[str, Any]:
    """What a JWT says of itself, unverified: good for advice only. Empty for other tokens."""
    try:
        return dict(json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "==")))
    except (IndexError, ValueError, TypeError):
        return {}
