"""Settings from the environment and `.env`, and policy from `bridge.toml`."""

from dataclasses import dataclass, field
from pathlib import Path

from bridge import SetupError
from bridge.config.agents import AgentPolicy
from bridge.config.checks import is_in_the_clear
from bridge.config.environment import Environment, named_policy_file, read_environment
from bridge.config.policy import Policy, read_policy
from bridge.config.policy_file import PolicyFile, find_policy_file

DEFAULT_AGENT = "default"


@dataclass(frozen=True)
class Config:
    env: Environment
    policy: Policy
    policy_file: PolicyFile = field(compare=False)

    def agents(self) -> dict[str, AgentPolicy]:
        """List every agent by name, the one of NOORLE_AGENT first."""
        agents = dict(self.policy.agents)
        if address := self.env.noorle_agent:
            for name, agent in agents.items():
                # A second way in would get around that agent's channels and approval rules.
                if name == DEFAULT_AGENT or agent.address == address:
                    raise SetupError(
                        f"NOORLE_AGENT and [agents.{name}] in bridge.toml are one agent. "
                        "Keep only one of them."
                    )
            agents = {DEFAULT_AGENT: self._default_agent(), **agents}
        if not agents:
            raise SetupError("NOORLE_AGENT is not set. Set it to your agent's handle or URL.")
        if self.policy.logins == "personal" and not self.env.bridge_secret_key:
            raise SetupError(
                "BRIDGE_SECRET_KEY is not set, and personal logins are encrypted with it. "
                "Make one with: openssl rand -hex 32"
            )
        named = [("approvals.rules", rule.agent) for rule in self.policy.approvals.rules]
        for key, wanted in [*named, ("default_agent", self.policy.default_agent)]:
            if wanted is not None and wanted not in agents:
                raise SetupError(
                    f"bridge.toml: {key} names the agent {wanted!r}. "
                    f"Use one of: {', '.join(agents)}."
                )
        return agents

    def _default_agent(self) -> AgentPolicy:
        env = self.env
        if not is_in_the_clear(env.noorle_agent):
            return AgentPolicy(address=env.noorle_agent, credential="noorle")
        if env.noorle_token or env.noorle_client_secret:
            raise SetupError(
                "NOORLE_AGENT: must use https://, because the Noorle credential goes to it. "
                "Unset NOORLE_TOKEN and NOORLE_CLIENT_SECRET, or list the agent in bridge.toml."
            )
        # A login can be stored at any time, and must not begin to travel in the clear.
        return AgentPolicy(address=env.noorle_agent, credential="none")


def load_config(folder: Path, variables: dict[str, str]) -> Config:
    file = find_policy_file(folder, named_policy_file(folder, variables))
    policy = read_policy(file.path) if file.exists else Policy()
    token_names = {agent.token_variable for agent in policy.agents.values()} - {""}
    header_names = {name for agent in policy.agents.values() for name in agent.header_variables}
    return Config(read_environment(folder, variables, token_names, header_names), policy, file)
