"""What both settings files share: addresses, unknown keys and one-line errors."""

import difflib
import ipaddress
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, ValidationError
from yarl import URL

from bridge import SetupError


class SettingsError(SetupError):
    """Reads as its first problem. The doctor lists them all."""

    def __init__(self, *problems: str) -> None:
        super().__init__(problems[0])
        self.problems = problems


def read_file(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig") if path.exists() else ""
    except UnicodeDecodeError:
        raise SettingsError(f"{path.name} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SettingsError(f"{path.name} cannot be read: {error.strerror}.") from None


def unknown_key(key: str, known: Iterable[str]) -> str:
    names = sorted(known)
    by_lower = {name.lower(): name for name in names}
    near = difflib.get_close_matches(key.lower(), by_lower, n=1)
    hint = f"Did you mean {by_lower[near[0]]}?" if near else f"Known here: {', '.join(names)}."
    return f"unknown key {key!r}. {hint}"


def problems_in(error: ValidationError) -> list[tuple[str, str]]:
    """Where each problem is and what it is. Never the value, which may be a secret."""
    return [
        (".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, "))
        for problem in error.errors()
    ]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_in_the_clear(url: str) -> bool:
    """Tell whether others on the network can read what is sent to this address."""
    return URL(url).scheme == "http" and not is_loopback(URL(url).host or "")


def _url(text: str) -> str:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or re.search(r"\s", text):
        raise ValueError("must be a URL that starts with https://")
    if url.user is not None:
        raise ValueError("must not hold a user name or password")
    return str(url if url.path != "/" else url.with_path("/", keep_query=True))


def _safe_url(text: str) -> str:
    if is_in_the_clear(url := _url(text)):
        raise ValueError("must use https://, because tokens go over plain HTTP only to loopback")
    return url


def _agent_url(text: str) -> str:
    if "://" in text:
        return _url(text)
    if handle := re.fullmatch(r"@?(?:agent-)?([a-z0-9][a-z0-9-]*)", text.lower()):
        return _url(f"https://agent-{handle[1]}.noorle.com")
    if not re.fullmatch(r"[\w-]+([.:][\w-]+)+(/\S*)?", text):
        raise ValueError("must be an agent's handle, such as support, or its URL")
    scheme = "http" if is_loopback(URL(f"//{text}").host or "") else "https"
    return _url(f"{scheme}://{text}")


SafeUrl = Annotated[str, AfterValidator(_safe_url)]
AgentUrl = Annotated[str, AfterValidator(_agent_url)]
