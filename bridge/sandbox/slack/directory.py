"""Who and what exists: people, groups, channels, files and tokens."""

import itertools
import time
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from .message import Message
from .settings import Settings
from .wire import Json, Refused


@dataclass
class Channel:
    id: str
    name: str
    user: str | None = None  # the other party, in a DM
    is_member: bool = True
    is_archived: bool = False
    is_private: bool = False
    is_mpim: bool = False
    is_ext_shared: bool = False
    timeline: list[Message] = field(default_factory=list, repr=False)

    @property
    def kind(self) -> str:
        if self.id.startswith("D"):
            return "im"
        return "mpim" if self.is_mpim else "group" if self.is_private else "channel"

    def scope(self, action: str) -> str:
        family = {"channel": "channels", "group": "groups"}.get(self.kind, self.kind)
        return f"{family}:{action}"


@dataclass
class File:
    info: Json
    data: bytes | None  # None until an upload's bytes arrive
    thumbnails: dict[str, bytes] = field(default_factory=dict)
    complete: bool = True
    shares: Json = field(default_factory=dict)


class Directory(Settings):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.url = ""  # known once the server listens
        self.users: dict[str, Json] = {}
        self.groups = {"S0OPS": ["U0BOB", "U0DANA"]}
        self.channels: dict[str, Channel] = {}
        self.files: dict[str, File] = {}
        self._dead_tokens: dict[str, str] = {}
        self._ids = itertools.count(1)
        self._last_micros = 0

        for name in ("Alice", "Bob", "Dana"):
            self.add_user(f"U0{name.upper()}", name)
            self.add_channel(f"D0{name.upper()}", name.lower(), user=f"U0{name.upper()}")
        self.add_user("U0GUEST", "Guest", is_restricted=True)
        self.add_user("U0OUTSIDER", "Outsider", team_id="T0FOREIGN", is_stranger=False)
        self.add_user("U0GONE", "Gone", deleted=True)
        self.add_user("U0ROBOT", "Robot", is_bot=True, profile={"bot_id": "B0ROBOT"})
        self.add_user(self.bot_user_id, "Noorle", is_bot=True, profile={"bot_id": self.bot_id})
        for name in ("general", "ops", "approvals"):
            self.add_channel(f"C0{name.upper()}", name)

    def add_user(self, id: str, name: str, **fields: Any) -> Json:
        """`fields` are those of users.info; a `profile` adds to the default one."""
        self.users[id] = {
            "id": id,
            "team_id": self.team_id,
            "name": name.lower(),
            "real_name": name,
            "deleted": False,
            "is_bot": False,
            "is_restricted": False,
            "is_ultra_restricted": False,
            **fields,
            "profile": {"display_name": name, "real_name": name, **fields.get("profile", {})},
        }
        return self.users[id]

    def add_channel(self, id: str, name: str, **fields: Any) -> Channel:
        """An id that starts with D makes a DM."""
        self.channels[id] = Channel(id, name, **fields)
        return self.channels[id]

    def add_file(
        self,
        name: str,
        data: bytes,
        mimetype: str,
        *,
        thumbnails: dict[int, bytes] | None = None,
        file_access: str = "visible",
        **fields: Any,
    ) -> Json:
        """Store a file, and return it as an event would carry it. Thumbnails go by width."""
        id = self.new_id("F")
        folder = f"{self.url}/files/{id}"
        thumbs = {f"thumb_{width}": image for width, image in (thumbnails or {}).items()}
        info = {
            "id": id,
            "name": name,
            "title": name,
            "mimetype": mimetype,
            "filetype": name.rpartition(".")[2].lower(),
            "size": len(data),
            "mode": "hosted",
            "file_access": "visible",
            "url_private": f"{folder}/private/{quote(name, safe='')}",
            "url_private_download": f"{folder}/download/{quote(name, safe='')}",
            "permalink": f"{self.url}/permalinks/{id}",
            **{key: f"{folder}/{key}/thumb.png" for key in thumbs},
            **fields,
        }
        self.files[id] = File(info, data, thumbs)
        if file_access == "visible":
            return info
        return {"id": id, "mode": "file_access", "file_access": file_access}

    def revoke(self, token: str) -> None:
        self._dead_tokens[token] = "token_revoked"

    def expire(self, token: str) -> None:
        self._dead_tokens[token] = "token_expired"

    def check_token(self, token: str, expected: str) -> None:
        if not token:
            raise Refused("not_authed")
        if token in self._dead_tokens:
            raise Refused(self._dead_tokens[token])
        if token != expected:
            known = token in (self.bot_token, self.app_token)
            raise Refused("not_allowed_token_type" if known else "invalid_auth")

    def check_scope(self, scope: str) -> None:
        if scope not in self.scopes:
            raise Refused("missing_scope", needed=scope, provided=",".join(sorted(self.scopes)))

    def visible_channel(self, id: str) -> Channel:
        channel = self.channels.get(id)
        # To a non-member, anything but a public channel does not exist.
        if channel is None or not (channel.is_member or channel.kind == "channel"):
            raise Refused("channel_not_found")
        return channel

    def joined_channel(self, id: str) -> Channel:
        channel = self.visible_channel(id)
        if not channel.is_member:
            raise Refused("not_in_channel")
        return channel

    def writable_channel(self, id: str) -> Channel:
        channel = self.joined_channel(id)
        if channel.is_archived:
            raise Refused("is_archived")
        return channel

    def new_id(self, prefix: str) -> str:
        return f"{prefix}{next(self._ids):08d}"

    def new_ts(self) -> str:
        """Unique, rising and of one width, so that timestamps sort as strings."""
        self._last_micros = max(self._last_micros + 1, time.time_ns() // 1000)
        seconds, micros = divmod(self._last_micros, 1_000_000)
        return f"{seconds}.{micros:06d}"
