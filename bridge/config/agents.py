"""`[agents.NAME]`: where an agent is, what it is sent, and where it answers."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, model_validator
from yarl import URL

from bridge.config.approvals import AgentApprovals
from bridge.config.checks import AgentUrl, is_in_the_clear
from bridge.config.section import ChannelId, Section, shaped

Credential = Annotated[str, shaped("noorle|none|env:[A-Z0-9_]+", "noorle, none or env:NAME")]

USER_ID = "{user_id}"
_OUR_HEADERS = "a2a-version|accept(-encoding)?|connection|content-.*|transfer-encoding"
_SECRET_HEADERS = "authorization|cookie|api.?key|token|secret|password"


def _headers(headers: dict[str, str]) -> dict[str, str]:
    # A value is never quoted, since it may be a secret.
    for name, value in headers.items():
        if not re.fullmatch("[A-Za-z0-9_.-]+", name):
            raise ValueError("a header's name must be one word, such as X-User-Id")
        if re.fullmatch(_OUR_HEADERS, name.lower()):
            raise ValueError(f"{name} is set by the bridge itself. Remove it")
        if [other.lower() for other in headers].count(name.lower()) > 1:
            raise ValueError(f"{name} is given twice. Keep one")
        if not re.fullmatch("[ -~]+", value):
            raise ValueError(f"{name} must be one line of plain characters")
        if re.search(r"(?i)(^|\s)env:", value) and not _variable_in(value):
            raise ValueError(f"{name} must be env:NAME alone, with its whole value in NAME")
        if re.search(r"\{\s*\w+\s*\}", value.replace(USER_ID, "")):
            raise ValueError(f"{name} has an unknown placeholder. The only one is {USER_ID}")
    return headers


def _variable_in(value: str) -> str:
    return value.removeprefix("env:") if re.fullmatch("env:[A-Z0-9_]+", value) else ""


class AgentPolicy(Section):
    address: AgentUrl
    credential: Credential | None = None
    headers: Annotated[dict[str, str], AfterValidator(_headers)] = {}
    insecure: bool = False
    dialect: str | None = None
    channels: list[ChannelId] | None = None
    default_in: list[ChannelId] = []
    approvals: AgentApprovals = AgentApprovals()

    @property
    def token_variable(self) -> str:
        return _variable_in(self.credential or "")

    @property
    def header_variables(self) -> set[str]:
        return set(map(_variable_in, self.headers.values())) - {""}

    @property
    def takes_noorle_credential(self) -> bool:
        """Unless it is asked for, the Noorle credential goes to no one but Noorle."""
        if self.credential is None:
            return (URL(self.address).host or "").endswith(".noorle.com")
        return self.credential == "noorle"

    @property
    def has_credential(self) -> bool:
        return self.takes_noorle_credential or bool(self.token_variable)

    @property
    def exposes_a_secret(self) -> bool:
        written_out = any(re.search(_SECRET_HEADERS, name.lower()) for name in self.headers)
        has_secret = self.has_credential or bool(self.header_variables) or written_out
        return has_secret and is_in_the_clear(self.address)

    def headers_for(self, person: str, variables: dict[str, str]) -> dict[str, str]:
        """Fill the headers in. One that names the asker is left out where nobody asked."""
        return {
            name: variables.get(_variable_in(value)) or value.replace(USER_ID, person)
            for name, value in self.headers.items()
            if person or USER_ID not in value
        }

    @model_validator(mode="after")
    def _secrets_are_safe(self) -> Self:
        if self.exposes_a_secret and not self.insecure:
            raise ValueError(
                "address must use https://, because a credential or a secret header goes to it. "
                "On a network that you trust, set insecure = true"
            )
        if self.has_credential and "authorization" in map(str.lower, self.headers):
            raise ValueError('headers sets Authorization, so set credential = "none"')
        return self

    @model_validator(mode="after")
    def _default_only_where_allowed(self) -> Self:
        if self.channels is not None and not set(self.default_in) <= set(self.channels):
            raise ValueError("default_in names a channel that is not in channels")
        return self
