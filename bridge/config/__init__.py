"""Settings from the environment and `.env`, and policy from `bridge.toml`."""

from dataclasses import dataclass
from pathlib import Path

from bridge import SetupError
from bridge.config.environment import Environment, read_environment
from bridge.config.policy import AgentPolicy, Policy, read_policy

DEFAULT_AGENT = "default"


@dataclass(frozen=True)
class Config:
    env: Environment
    policy: Policy

    def agents(self) -> dict[str, AgentPolicy]:
        """Every agent by name, the one of NOORLE_AGENT first."""
        agents = dict(self.policy.agents)
        if address := self.env.noorle_agent:
            for name, agent in agents.items():
                # A second way in would get around that agent's channels and approval rules.
                if name == DEFAULT_AGENT or agent.address == address:
                    raise SetupError(
                        f"NOORLE_AGENT and [agents.{name}] in bridge.toml are one agent. "
                        "Keep only one of them."
                    )
            agents = {DEFAULT_AGENT: AgentPolicy(address=address, credential="noorle"), **agents}
        if not agents:
            raise SetupError("NOORLE_AGENT is not set. Set it to your agent's handle or URL.")
        for rule in self.policy.approvals.rules:
            if rule.agent is not None and rule.agent not in agents:
                raise SetupError(
                    f"bridge.toml: approvals.rules names the agent {rule.agent!r}. "
                    f"Use one of: {', '.join(agents)}."
                )
        return agents


def load_config(folder: Path, variables: dict[str, str]) -> Config:
    policy = read_policy(folder / "bridge.toml")
    token_names = {agent.token_variable for agent in policy.agents.values()} - {""}
    return Config(read_environment(folder, variables, token_names), policy)
