"""`bridge.toml`. Every key is known or an error, so a typo cannot loosen a policy."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from bridge.config.agents import AgentPolicy
from bridge.config.approvals import Approvals
from bridge.config.audit import Audit
from bridge.config.checks import SettingsError, problems_in, read_file, unknown_key
from bridge.config.gates import Gates
from bridge.config.section import AgentName, ChannelId, PersonOrGroup, Section
from bridge.config.triggers import Trigger

# Calls a minute for the whole workspace: the floors of Slack's tiers.
SLACK_LIMITS = {
    "chat.postMessage": 300,
    "chat.update": 50,
    "chat.delete": 50,
    "chat.postEphemeral": 100,
    "chat.startStream": 20,
    "chat.appendStream": 100,
    "chat.stopStream": 20,
    "conversations.replies": 50,
    "conversations.history": 50,
    "conversations.info": 50,
    "users.info": 100,
    "users.list": 20,
    "usergroups.list": 20,
    "usergroups.users.list": 20,
    "reactions.add": 50,
    "reactions.remove": 20,
    "views.open": 100,
    "views.publish": 100,
    "files.info": 100,
    "files.getUploadURLExternal": 100,
    "files.completeUploadExternal": 100,
    "agents.sessions.setStatus": 50,
}

# Slack takes 12,000 characters of Markdown in a message, and does not say how it counts them.
FULL_PAGE, SMALLEST_PAGE = 11_500, 4_000


class Access(Section):
    guests: bool = False
    outsiders: bool = False
    users: list[PersonOrGroup] | None = None
    channels: list[ChannelId] | None = None
    direct_messages: bool | None = None

    def allows_place(self, channel: str, *, is_dm: bool) -> bool:
        if is_dm:
            # A DM would get around a list of channels, so the list closes DMs by default.
            return self.channels is None if self.direct_messages is None else self.direct_messages
        return self.channels is None or channel in self.channels


class Timing(Section):
    """All in seconds."""

    minute: PositiveFloat = 60
    retry: PositiveFloat = 0.5
    silence: PositiveFloat = 30
    patience: PositiveFloat = 600
    gate_check: PositiveFloat = 60
    takeover: PositiveFloat = 4
    upload: PositiveFloat = 120
    ping: PositiveFloat = 5
    keep: PositiveFloat = 7 * 24 * 3600


class Policy(Section):
    streaming: Literal["auto", "edits", "off"] = "auto"
    page_size: Annotated[int, Field(ge=SMALLEST_PAGE, le=FULL_PAGE)] = FULL_PAGE
    follow: Literal["participants", "everyone", "off"] = "participants"
    steps: Literal["names", "off"] = "names"
    feedback: bool = True
    logins: Literal["shared", "personal"] = "shared"
    default_agent: AgentName | None = None
    access: Access = Access()
    approvals: Approvals = Approvals()
    gates: Gates = Gates()
    audit: Audit = Audit()
    agents: dict[AgentName, AgentPolicy] = {}
    triggers: list[Trigger] = []
    limits: dict[str, PositiveInt] = {}
    timing: Timing = Timing()

    def approvals_for(self, agent: str) -> Approvals:
        """Give `[approvals]` with this agent's overrides, and with only the rules that bind it."""
        own = self.agents[agent].approvals if agent in self.agents else None
        overrides = own.model_dump(exclude_unset=True) if own else {}
        rules = [rule for rule in self.approvals.rules if rule.agent in (None, agent)]
        return self.approvals.model_copy(update=overrides | {"rules": rules})

    def trigger_named(self, name: str | None) -> Trigger | None:
        return next((trigger for trigger in self.triggers if trigger.name == name), None)

    @field_validator("triggers")
    @classmethod
    def _names_differ(cls, triggers: list[Trigger]) -> list[Trigger]:
        if len({trigger.name for trigger in triggers}) < len(triggers):
            raise ValueError("two have the same name. Give each its own")
        return triggers

    @model_validator(mode="after")
    def _approvals_can_be_met(self) -> Self:
        named = (rule.agent for rule in self.approvals.rules if rule.agent)
        for agent in dict.fromkeys(["", *self.agents, *named]):
            approvals = self.approvals_for(agent)
            try:
                for quorum in (approvals, *map(approvals.quorum_of, approvals.rules)):
                    quorum.check_can_be_met()
            except ValueError as error:
                raise ValueError(f"approvals{agent and f' for {agent}'}: {error}") from None
        return self

    @field_validator("limits", mode="before")
    @classmethod
    def _known_methods(cls, table: Any) -> Any:
        if not isinstance(table, dict):
            return table
        limits = _flattened(table)
        for method in limits.keys() - SLACK_LIMITS.keys():
            raise ValueError(unknown_key(method, SLACK_LIMITS))
        return limits


def _flattened(table: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """TOML reads an unquoted `chat.update = 100` as a nested table."""
    flat: dict[str, Any] = {}
    for key, value in table.items():
        name = prefix + key
        flat |= _flattened(value, f"{name}.") if isinstance(value, dict) else {name: value}
    return flat


def read_policy(path: Path) -> Policy:
    text = read_file(path)
    try:
        return Policy.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        pasted = re.search("[\u00a0“”‘’]", text)
        hint = " Retype any curly quotes and non-breaking spaces there." if pasted else ""
        raise SettingsError(f"{path.name} is not valid TOML: {error}.{hint}") from None
    except ValidationError as error:
        lines = (": ".join(filter(None, [path.name, *each])) for each in problems_in(error))
        raise SettingsError(*lines) from None
