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
    max_markdown: int = 12_000
    max_blocks: int = 50
    # Some report `only_one_table_allowed`, and others post several.
    max_tables: int | None = None
    keeps_metadata: bool = True
    # An older note in the reference of conversations.replies demands a user's token.
    bots_read_threads: bool = True
    # An upload shows only after a malware scan, whose length Slack does not state.
    scan_time: float = 0.0
    # Slack does not say whether files.info lists these to an app without groups:read.
    lists_private_shares: bool = True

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
