"""What all tables of `bridge.toml` share: known keys only, and the shapes of IDs."""

import re
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    model_validator,
)

from bridge.config.checks import unknown_key


def shaped(pattern: str, what: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text!r} must be {what}")
        return text

    return AfterValidator(check)


ChannelId = Annotated[str, shaped("[CG][A-Z0-9]+", "a channel ID, such as C024BE91L")]
PersonOrGroup = Annotated[str, shaped("[UWS][A-Z0-9]+", "a member ID (U…) or a user group ID (S…)")]
AgentName = Annotated[str, shaped("[a-z][a-z0-9_-]*", "a lower-case word")]


def is_group(slack_id: str) -> bool:
    return slack_id.startswith("S")


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, table: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in table if isinstance(table, dict) else ():
            if key not in known:
                raise ValueError(unknown_key(key, known))
        return table
