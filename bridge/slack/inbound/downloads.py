"""People's files as parts for the agent. They wait on disk, so a slow agent holds no memory."""

import asyncio
import base64
import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import httpx
import structlog

from bridge.a2a.errors import TooLarge
from bridge.a2a.model import Part
from bridge.a2a.spool import Spool
from bridge.network import NETWORK_ERRORS
from bridge.slack.api import Slack, SlackError
from bridge.slack.inbound.sources import MIB, Form, Source, Unreadable, name_of, source_of

log = structlog.get_logger()

_MAX_MESSAGE, _MAX_AT_ONCE = 50 * MIB, 64 * MIB
_MAX_FILES = 10
_REQUESTS = 4
_FINAL_STATUSES = (400, 401, 403, 404, 410)
# Only these get the token. The last is where Slack redirects a PDF to.
_FILE_HOSTS = ("files.slack.com", "files-origin.slack.com", "slack-files.com")


class Shortfall(StrEnum):
    """In words for the agent, and in the order that `wording.files_left_out` takes."""

    TOO_BIG = "is over the limits for files, and is not attached"
    UNREADABLE = "could not be read, and is not attached"
    SHRUNK = "is too large, so a smaller copy is attached"


@dataclass(frozen=True, order=True)
class ShortFile:
    # Among the files that were asked for.
    position: int
    name: str
    how: Shortfall
    cause: str = ""


@dataclass
class Attached:
    parts: list[Part] = field(default_factory=list)
    short: list[ShortFile] = field(default_factory=list)


class Downloads:
    def __init__(self, slack: Slack) -> None:
        self._slack = slack
        self._in_use = 0
        self._in_line = asyncio.Lock()
        self._freed = asyncio.Event()

    async def fetch(self, files: list[dict[str, Any]], into: Attached) -> None:
        """Download what fits. The caller must `release`, whether or not this returns."""
        sources: list[Source] = []
        for position, file in enumerate(files):
            try:
                file = await self._in_full(file)
                source = source_of(file, position)
            except (Unreadable, SlackError) as error:
                into.short.append(_unreadable(position, name_of(file), str(error)))
                continue
            room = _MAX_MESSAGE - sum(each.size for each in sources)
            if source is None or source.size > room or len(sources) == _MAX_FILES:
                into.short.append(ShortFile(position, name_of(file), Shortfall.TOO_BIG))
            else:
                sources.append(source)
        if sources:
            async with self._room_for(sum(source.size for source in sources)):
                spool = Spool()
                parts = await asyncio.gather(*(self._part(each, spool, into) for each in sources))
            into.parts = [part for part in parts if part]
        into.short.sort()

    def release(self, attached: Attached) -> None:
        attached.parts.clear()

    @contextlib.asynccontextmanager
    async def _room_for(self, size: int) -> AsyncIterator[None]:
        async with self._in_line:
            while self._in_use + size > _MAX_AT_ONCE:
                self._freed.clear()
                await self._freed.wait()
            self._in_use += size
        try:
            yield
        finally:
            self._in_use -= size
            self._freed.set()

    async def _in_full(self, file: dict[str, Any]) -> dict[str, Any]:
        if file.get("file_access") != "check_file_info":
            return file
        return dict((await self._slack.call("files.info", file=file["id"], tries=3))["file"])

    async def _part(self, source: Source, spool: Spool, into: Attached) -> Part | None:
        try:
            data, served_as = await self._download(source)
            if source.is_sign_in_page(data, served_as):
                raise Unreadable("a sign-in page")
            raw = spool.add(base64.b64encode(data).decode())
        except TooLarge as error:
            into.short.append(_unreadable(source.position, source.name, str(error)))
            return None
        except (Unreadable, httpx.InvalidURL) as error:
            # The text of an InvalidURL would put the address in the log.
            cause = str(error) if isinstance(error, Unreadable) else "a malformed address"
            into.short.append(_unreadable(source.position, source.name, cause))
            return None
        if source.form is Form.THUMBNAIL:
            into.short.append(ShortFile(source.position, source.name, Shortfall.SHRUNK))
        name, media_type = source.name_as(served_as), source.media_type or served_as
        return Part(raw=raw, filename=name, mediaType=media_type)

    async def _download(self, source: Source) -> tuple[bytearray, str]:
        url, cause = httpx.URL(source.url), "too many redirects"
        token = {"Authorization": f"Bearer {self._slack.client.token}"}
        for _ in range(_REQUESTS):
            if not self._is_slacks(url):
                raise Unreadable("not on one of Slack's hosts")
            request = self._slack.file_client.stream("GET", url, headers=token, timeout=15)
            try:
                async with asyncio.timeout(120), request as response:
                    if response.status_code in _FINAL_STATUSES:
                        raise Unreadable(f"HTTP {response.status_code}")
                    if response.next_request:
                        url = response.next_request.url
                        continue
                    return await _read(response.raise_for_status(), source.size)
            except NETWORK_ERRORS as error:
                cause = type(error).__name__
                await asyncio.sleep(self._slack.retry)
        raise Unreadable(cause)

    def _is_slacks(self, url: httpx.URL) -> bool:
        api = httpx.URL(self._slack.client.base_url)
        if (url.scheme, url.host, url.port) == (api.scheme, api.host, api.port):
            return True
        return url.scheme == "https" and url.port is None and url.host in _FILE_HOSTS


def _unreadable(position: int, name: str, cause: str) -> ShortFile:
    log.warning("a file cannot be read", cause=cause)
    return ShortFile(position, name, Shortfall.UNREADABLE, cause)


async def _read(response: httpx.Response, most_bytes: int) -> tuple[bytearray, str]:
    data = bytearray()
    async for chunk in response.aiter_bytes():
        data += chunk
        if len(data) > most_bytes:
            raise Unreadable("larger than Slack said")
    media_type = response.headers.get("Content-Type", "application/octet-stream")
    return data, media_type.partition(";")[0].strip().lower()
