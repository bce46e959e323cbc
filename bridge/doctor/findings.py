from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Finding:
    status: Literal["ok", "warn", "fail"]
    check: str
    # For anything but `ok`, it names the fix.
    detail: str
    # What went to or came from an agent.
    data: Any = None


Findings = AsyncIterator[Finding]
