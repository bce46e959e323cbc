"""`[agents.NAME]`: where an agent is, what it is sent, and where it answers."""

from typing import Annotated, Self

from pydantic import (
    model_validator,
)

from bridge.config.approvals import AgentApprovals
from bridge.config.checks import AgentUrl
from bridge.config.section import ChannelId, Section, shaped

Credential = Annotated[str, shaped("noorle|none|env:[A-Z0-9_]+", "noorle, none or env:NAME")]


class AgentPolicy(Section):
    address: AgentUrl
    credential: Credential | None = None
    dialect: str | None = None
    channels: list[ChannelId] | None = None
    default_in: list[ChannelId] = []
    approvals: AgentApprovals = AgentApprovals()

    @property
    def token_variable(self) -> str:
        return (self.credential or "").partition(":")[2]

    @model_validator(mode="after")
    def _default_only_where_allowed(self) -> Self:
        if self.channels is not None and not set(self.default_in) <= set(self.channels):
            raise ValueError("default_in names a channel that is not in channels")
        return self
