"""`bridge.toml`. Every key is known or an error, so a typo cannot loosen a policy."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from bridge.config.checks import AgentUrl, SettingsError, problems_in, read_file, unknown_key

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
    "usergroups.users.list": 20,
    "reactions.add": 50,
    "reactions.remove": 20,
    "views.open": 100,
    "files.info": 100,
    "files.getUploadURLExternal": 100,
    "files.completeUploadExternal": 100,
    "agents.sessions.setStatus": 50,
}


def _shaped(pattern: str, what: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text!r} must be {what}")
        return text

    return AfterValidator(check)


def _compiles(pattern: str) -> str:
    # Between double quotes TOML reads \b as a backspace, and the rule would never match.
    if "\b" in pattern:
        raise ValueError("holds \\b in double quotes. Put the pattern in single quotes")
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return pattern


UserId = Annotated[str, _shaped("[UW][A-Z0-9]+", "a member ID, such as U024BE7LH")]
ChannelId = Annotated[str, _shaped("[CG][A-Z0-9]+", "a channel ID, such as C024BE91L")]
Approver = Annotated[str, _shaped("[UWS][A-Z0-9]+", "a member ID (U…) or a user group ID (S…)")]
AgentName = Annotated[str, _shaped("[a-z][a-z0-9_-]*", "a lower-case word")]
Credential = Annotated[str, _shaped("noorle|none|env:[A-Z0-9_]+", "noorle, none or env:NAME")]


def is_group(slack_id: str) -> bool:
    return slack_id.startswith("S")


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys_only(cls, table: Any) -> Any:
        for key in table if isinstance(table, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(unknown_key(key, cls.model_fields))
        return table


class Access(Section):
    guests: bool = False
    outsiders: bool = False
    users: list[UserId] | None = None
    channels: list[ChannelId] | None = None
    direct_messages: bool | None = None

    def allows_place(self, channel: str, *, is_dm: bool) -> bool:
        if is_dm:
            # A DM would get around a list of channels, so the list closes DMs by default.
            return self.channels is None if self.direct_messages is None else self.direct_messages
        return self.channels is None or channel in self.channels


class Quorum(Section):
    approvers: list[Approver] | None = Field(default=None, min_length=1)
    required: PositiveInt = 1
    allow_requester: bool = True

    def check_can_be_met(self) -> None:
        if self.approvers is None:
            if self.required > 1 or not self.allow_requester:
                raise ValueError("can never be met by the asker alone. List approvers")
            return
        has_group = any(map(is_group, self.approvers))
        if not has_group and len(set(self.approvers)) < self.required:
            raise ValueError("requires more people than it lists. Add approvers")


class Rule(Quorum):
    agent: AgentName | None = None
    pattern: Annotated[str, AfterValidator(_compiles)] | None = None


class Approvals(Quorum):
    channel: ChannelId | None = None
    expire_hours: PositiveFloat = 72
    rules: list[Rule] = []

    def quorum_of(self, rule: Rule) -> Quorum:
        says_so = "allow_requester" in rule.model_fields_set
        return Quorum(
            approvers=rule.approvers or self.approvers,
            required=rule.required,
            allow_requester=(rule if says_so else self).allow_requester,
        )

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        self.check_can_be_met()
        for rule in self.rules:
            self.quorum_of(rule).check_can_be_met()
        return self


class Gates(Section):
    """Which dialect agents speak by default, and corrections to it."""

    dialect: str = "noorle"
    requests: str | None = None
    id: str | None = None
    tool: str | None = None
    arguments: str | None = None
    approve: str | None = None
    reject: str | None = None
    hidden: str | None = None
    text_is: Literal["either", "question"] | None = None


class AgentPolicy(Section):
    address: AgentUrl
    credential: Credential | None = None
    dialect: str | None = None
    channels: list[ChannelId] | None = None
    default_in: list[ChannelId] = []

    @property
    def token_variable(self) -> str:
        return (self.credential or "").partition(":")[2]

    @model_validator(mode="after")
    def _default_only_where_allowed(self) -> Self:
        if self.channels is not None and not set(self.default_in) <= set(self.channels):
            raise ValueError("default_in names a channel that is not in channels")
        return self


class Timing(Section):
    """All in seconds."""

    minute: PositiveFloat = 60
    retry: PositiveFloat = 0.5
    silence: PositiveFloat = 30
    patience: PositiveFloat = 600
    gate_check: PositiveFloat = 60
    takeover: PositiveFloat = 4
    ping: PositiveFloat = 5
    keep: PositiveFloat = 7 * 24 * 3600


class Policy(Section):
    streaming: Literal["auto", "edits", "off"] = "auto"
    follow: Literal["participants", "everyone", "off"] = "participants"
    access: Access = Access()
    approvals: Approvals = Approvals()
    gates: Gates = Gates()
    agents: dict[AgentName, AgentPolicy] = {}
    limits: dict[str, PositiveInt] = {}
    timing: Timing = Timing()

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
        raise SettingsError(f"bridge.toml is not valid TOML: {error}.{hint}") from None
    except ValidationError as error:
        lines = (": ".join(filter(None, ["bridge.toml", *each])) for each in problems_in(error))
        raise SettingsError(*lines) from None
