"""`[approvals]`, its rules, and what one agent may override of it."""

import re
from typing import Annotated

import regex
from pydantic import (
    AfterValidator,
    Field,
    PositiveFloat,
    PositiveInt,
)

from bridge.config.section import AgentName, ChannelId, PersonOrGroup, Section, is_group


def _compiles(pattern: str) -> str:
    # Between double quotes TOML reads \b as a backspace, and the rule would never match.
    if "\b" in pattern:
        raise ValueError("holds \\b in double quotes. Put the pattern in single quotes")
    try:
        # Patterns are written in Python's syntax, and run by a library that has a time limit.
        re.compile(pattern)
        regex.compile(pattern)
    except (re.error, regex.error) as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]


class Quorum(Section):
    approvers: list[PersonOrGroup] | None = Field(default=None, min_length=1)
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
    pattern: Pattern | None = None


class AgentApprovals(Quorum):
    channel: ChannelId | None = None
    expire_hours: PositiveFloat = 72


class Approvals(AgentApprovals):
    rules: list[Rule] = []

    @property
    def needs_others(self) -> bool:
        """Whether any action can need somebody's approval besides the asker's."""
        return any(quorum.approvers for quorum in (self, *self.rules))

    def quorum_of(self, rule: Rule) -> Quorum:
        says_so = "allow_requester" in rule.model_fields_set
        return Quorum(
            approvers=rule.approvers or self.approvers,
            required=rule.required,
            allow_requester=(rule if says_so else self).allow_requester,
        )
