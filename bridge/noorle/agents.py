"""The configured agents, and the credential that each one gets."""

import base64
import json
from dataclasses import dataclass
from typing import Any

import aiohttp
from yarl import URL

from bridge.a2a.client import AgentClient, Credential
from bridge.a2a.doze import Crowd, Doze
from bridge.config import Config
from bridge.config.policy import AgentPolicy
from bridge.noorle.credentials import FixedToken, Logins, NoorleCredential
from bridge.noorle.dialects import Dialect, load_dialect
from bridge.noorle.oauth import OAuth


@dataclass
class Agent:
    name: str
    policy: AgentPolicy
    dialect: Dialect
    refuses_streams: bool = False

    @property
    def takes_noorle_credential(self) -> bool:
        """Unless it is asked for, the Noorle credential goes to no one but Noorle."""
        if self.policy.credential is None:
            return (URL(self.policy.address).host or "").endswith(".noorle.com")
        return self.policy.credential == "noorle"

    def is_reachable_from(self, channel: str) -> bool:
        return self.policy.channels is None or channel in self.policy.channels


class Agents:
    def __init__(self, config: Config, http: aiohttp.ClientSession, logins: Logins) -> None:
        env = config.env
        self.by_name = {
            name: Agent(name, policy, load_dialect(policy.dialect, config.policy.gates))
            for name, policy in config.agents().items()
        }
        oauth = OAuth(http, env.noorle_api_url, env.noorle_client_id)
        self.noorle = NoorleCredential(env, oauth, logins)
        self.crowd = Crowd()
        self._tokens = env.agent_tokens
        self._http = http

    def credential_for(self, agent: Agent, person: str) -> Credential:
        """The one place that chooses. Today everybody acts under the same credential."""
        if variable := agent.policy.token_variable:
            return FixedToken(self._tokens[variable])
        return self.noorle if agent.takes_noorle_credential else FixedToken("")

    def client(self, agent: Agent, person: str) -> AgentClient:
        credential = self.credential_for(agent, person)
        return AgentClient(self._http, agent.policy.address, credential, Doze(self.crowd))

    def is_logged_in(self, agent: Agent, person: str) -> bool:
        return self.credential_for(agent, person) is self.noorle and self.noorle.login.exists


def claims_of(token: str) -> dict[str, Any]:
    """What a JWT says of itself, unverified: good for advice only. Empty for other tokens."""
    try:
        return dict(json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "==")))
    except (IndexError, ValueError, TypeError):
        return {}
