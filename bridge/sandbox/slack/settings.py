"""How this Slack behaves. Every field is read when used, so it may change while running."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

ALL = frozenset(
    {
        "app_mentions:read",
        "assistant:write",
        "channels:history",
        "channels:read",
        "chat:write",
        "files:read",
        "files:write",
        "groups:history",
        "groups:read",
        "im:history",
        "im:read",
        "mpim:history",
        "mpim:read",
        "reactions:write",
        "usergroups:read",
        "users:read",
    }
)


@dataclass(kw_only=True, eq=False, repr=False)
class Settings:
    latency: float = 0.0
    rate_limits: bool = True
    minute: float = 60.0
    stream_lifetime: float = 300.0
    retry_delays: Sequence[float] = (0, 60, 300)
    ack_timeout: float = 3.0
    trigger_lifetime: float = 3.0
    scopes: Collection[str] = ALL

    # Workspaces differ on these, or reports about them do.
    streams_enabled: bool = True
    streams_in_channels: bool = True
    stream_edits: Literal["any", "markdown_text", "none"] = "any"
    agent_view: bool = False
    has_home_tab: bool = True
    echo_edits: bool = True

    # With any URL here, events and clicks go by HTTP and not by Socket Mode.
    request_urls: list[str] = field(default_factory=list)
    # Long runs turn this off: no `calls`, and only the newest version of each message.
    keep_history: bool = True

    bot_token: str = "xoxb-sandbox"
    app_token: str = "xapp-sandbox"
    signing_secret: str = "sandbox-signing-secret"
    team_id: str = "T0SANDBOX"
    app_id: str = "A0BRIDGE"
    bot_user_id: str = "U0BOT"
    bot_id: str = "B0BOT"

    def __post_init__(self) -> None:
        self.scopes = set(self.scopes)

    @property
    def mention(self) -> str:
        return f"<@{self.bot_user_id}>"
