"""The variables: secrets and addresses. The process's own win over those in `.env`."""

import io
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from bridge.config.checks import (
    AgentUrl,
    SafeUrl,
    SettingsError,
    problems_in,
    read_file,
    unknown_key,
)

_BOT_TOKEN_HOME = "Copy the Bot User OAuth Token from the Slack app's OAuth & Permissions page"
_APP_TOKEN_HOME = "Make an app-level token with connections:write under Basic Information"


def _token(prefix: str, other_prefix: str, home: str) -> AfterValidator:
    def check(token: str) -> str:
        if token.startswith(other_prefix):
            raise ValueError(
                "holds the other Slack token. Swap SLACK_BOT_TOKEN and SLACK_APP_TOKEN"
            )
        if not re.fullmatch(f"{prefix}[!-~]+", token):
            raise ValueError(f"must be one word that starts with {prefix}. {home}")
        return token

    return AfterValidator(check)


def _bearer(token: str) -> str:
    token = re.sub(r"(?i)^bearer\s+", "", token)
    if not re.fullmatch("[!-~]+", token):
        raise ValueError("must be one word of plain characters. Copy the token again")
    return token


def _header_value(value: str) -> str:
    if not re.fullmatch("[ -~]+", value):
        raise ValueError("must be one line of plain characters, since it goes in a header")
    return value


def _database_url(url: str) -> str:
    if not re.match(r"postgres(ql)?://|sqlite:///[^:]", url):
        raise ValueError("must start with postgresql://, or be sqlite:/// and a file's path")
    return re.sub("^postgres://", "postgresql://", url)


def _long_enough(key: str) -> str:
    if len(key) < 32:
        raise ValueError("must have at least 32 characters. Make one with: openssl rand -hex 32")
    return key


Bearer = Annotated[str, AfterValidator(_bearer)]
HeaderValue = Annotated[str, AfterValidator(_header_value)]


class Environment(BaseModel):
    model_config = ConfigDict(alias_generator=str.upper, frozen=True)

    slack_bot_token: Annotated[str, _token("xoxb-", "xapp-", _BOT_TOKEN_HOME)] = ""
    slack_app_token: Annotated[str, _token("xapp-", "xoxb-", _APP_TOKEN_HOME)] = ""
    slack_signing_secret: str = ""
    slack_api_url: SafeUrl = "https://slack.com/api/"
    noorle_agent: AgentUrl = ""
    noorle_token: Bearer = ""
    noorle_api_url: SafeUrl = "https://api.noorle.com/"
    noorle_client_id: str = "noorle-cli"
    noorle_client_secret: str = ""
    noorle_scope: str = "api"
    database_url: Annotated[str, AfterValidator(_database_url)] = ""
    host: str = ""
    port: int = Field(3000, ge=0, le=65535)
    bridge_config: str = ""
    bridge_secret_key: Annotated[str, AfterValidator(_long_enough)] = ""
    bridge_old_secret_key: Annotated[str, AfterValidator(_long_enough)] = ""
    bridge_metrics_token: Bearer = ""

    # Not variables themselves: `read_environment` fills these in.
    agent_tokens: dict[str, Bearer] = Field(default={}, alias="agent_tokens")
    header_values: dict[str, HeaderValue] = Field(default={}, alias="header_values")
    disk_is_wiped: bool = Field(default=False, alias="disk_is_wiped")

    @property
    def listen_host(self) -> str:
        """Loopback, unless Slack or a hosting platform has to reach the port."""
        reached = not self.slack_app_token or "port" in self.model_fields_set
        return self.host or ("0.0.0.0" if reached else "127.0.0.1")

    def missing_for_slack(self) -> Iterator[str]:
        if not self.slack_bot_token:
            yield f"SLACK_BOT_TOKEN is not set. {_BOT_TOKEN_HOME}."
        if not self.slack_app_token and not self.slack_signing_secret:
            yield (
                f"SLACK_APP_TOKEN is not set. {_APP_TOKEN_HOME}, "
                "or set SLACK_SIGNING_SECRET to take events over HTTP."
            )


VARIABLES = [
    name.upper() for name, field in Environment.model_fields.items() if field.alias != name
]

SECRETS = [name for name in VARIABLES if name.endswith(("_TOKEN", "_SECRET", "_KEY"))]
SECRETS.append("DATABASE_URL")

# Set by Heroku, Cloud Run and Cloud Foundry, none of which keeps a disk that SQLite can use.
_WIPING_HOSTS = ("DYNO", "K_SERVICE", "VCAP_APPLICATION")


def _read_dotenv(path: Path) -> dict[str, str]:
    values: dict[str, str] = {}
    for binding in parse_stream(io.StringIO(read_file(path))):
        # What does not look like a name may be part of a secret, so it is not quoted.
        is_setting = binding.value is not None and re.fullmatch(r"[\w-]{1,40}", binding.key or "")
        if binding.error or (binding.key is not None and not is_setting):
            text = binding.original.string
            line = binding.original.line + text[: -len(text.lstrip())].count("\n")
            raise SettingsError(f".env: line {line} must read NAME=value, or start with #.")
        if binding.key is not None and binding.value is not None:
            name = binding.key.upper()
            values[name] = binding.value or values.get(name, "")
    return values


def _unquoted(value: str) -> str:
    # Docker's env files and hosts' dashboards pass quotes through as part of the value.
    return re.sub(r"""^(['"])(.*)\1$|^[“‘](.*)[”’]$""", r"\2\3", value.strip()).strip()


def _read_secret(variable: str, folder: Path, path: str) -> str:
    # No error quotes the path, since a secret is easily put in its place.
    try:
        text = (folder / os.path.expanduser(path)).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SettingsError(f"{variable}: the file is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SettingsError(f"{variable}: the file cannot be read ({error.strerror}).") from None
    secret = _unquoted(text)
    # A line copied from .env would pass for a key or a signing secret.
    is_a_setting = re.match(rf"(export\s+)?{re.escape(variable.removesuffix('_FILE'))}\s*=", secret)
    if not secret or not secret.isprintable() or is_a_setting:
        raise SettingsError(f"{variable}: the file must hold the value alone, on one line.")
    return secret


def _value_in(source: dict[str, str], name: str, file_variable: str | None, folder: Path) -> str:
    value = _unquoted(source.get(name, ""))
    if not file_variable or not (path := _unquoted(source.get(file_variable, ""))):
        return value
    if value:
        raise SettingsError(f"{name} and {file_variable} are both set. Keep only one of them.")
    return _read_secret(file_variable, folder, path)


def named_policy_file(folder: Path, variables: dict[str, str]) -> str:
    """Read BRIDGE_CONFIG ahead of the others, since the policy says which others there are."""
    sources = (variables, _read_dotenv(folder / ".env"))
    return next(filter(None, (_unquoted(each.get("BRIDGE_CONFIG", "")) for each in sources)), "")


def read_environment(
    folder: Path, variables: dict[str, str], token_names: set[str], header_names: set[str]
) -> Environment:
    known, dotenv = [*VARIABLES, *token_names, *header_names], _read_dotenv(folder / ".env")
    secrets = [*SECRETS, *token_names, *header_names]
    files = {name: f"{name}_FILE" for name in secrets if f"{name}_FILE" not in known}
    for name in dotenv:
        if name not in known and name not in files.values():
            meant = [*known, *files.values()] if "_FI" in name else known
            raise SettingsError(f".env: {unknown_key(name, meant)}")
    values = {
        name: value
        for name in known
        if (
            value := _value_in(variables, name, files.get(name), folder)
            or _value_in(dotenv, name, files.get(name), folder)
        )
    }
    if "BRIDGE_OLD_SECRET_KEY" in values and "BRIDGE_SECRET_KEY" not in values:
        raise SettingsError(
            "BRIDGE_OLD_SECRET_KEY only decrypts. Set BRIDGE_SECRET_KEY to the new key."
        )
    if missing := sorted(token_names - values.keys()):
        raise SettingsError(f"{missing[0]} is not set, and bridge.toml names it as a credential.")
    if missing := sorted(header_names - values.keys()):
        raise SettingsError(f"{missing[0]} is not set, and bridge.toml names it in a header.")
    try:
        return Environment.model_validate(
            {
                "DATABASE_URL": f"sqlite:///{folder / 'bridge.db'}",
                **values,
                "agent_tokens": {name: values[name] for name in token_names},
                "header_values": {name: values[name] for name in header_names},
                "disk_is_wiped": any(name in variables for name in _WIPING_HOSTS),
            }
        )
    except ValidationError as error:
        problems = (f"{name.split('.')[-1]}: {problem}." for name, problem in problems_in(error))
        raise SettingsError(*problems) from None
