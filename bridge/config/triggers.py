"""`[[triggers]]`: which top-level messages start a turn without a mention."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeFloat, PositiveInt, model_validator

from bridge.config.approvals import Pattern
from bridge.config.section import AgentName, ChannelId, Section, shaped

PEOPLE = "people"

Sender = Annotated[str, shaped(f"{PEOPLE}|B[A-Z0-9]+", 'a bot\'s ID (B…), or "people"')]


class Trigger(Section):
    name: Annotated[str, Field(min_length=1, max_length=80)]
    channel: ChannelId
    sender: Sender = Field(alias="from")
    pattern: Pattern | None = None
    key: Pattern | None = None
    agent: AgentName | None = None
    prompt: str = ""
    cooldown_minutes: NonNegativeFloat = 30
    max_per_hour: PositiveInt = 20

    @property
    def is_for_people(self) -> bool:
        return self.sender == PEOPLE

    @model_validator(mode="after")
    def _a_bot_needs_a_prompt(self) -> Self:
        if not (self.prompt or self.is_for_people):
            raise ValueError("needs a prompt, since a bot's message asks for nothing")
        return self
