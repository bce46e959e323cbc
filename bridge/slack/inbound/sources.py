"""What to fetch for a file, and whether what came is that file."""

import mimetypes
import re
from dataclasses import dataclass
from enum import Enum, auto

from bridge.slack.inbound.shapes import Json

MIB = 2**20
_MAX_FILE = 20 * MIB
_MAX_SIDE = 4096
_MAX_RENDERING = 4 * MIB
_THUMBNAILS = [f"thumb_{side}" for side in (1024, 960, 800, 720, 480, 360, 160, 80, 64)]
_DOCUMENT_MODES = ("canvas", "docs", "email", "list", "post", "quip", "space")
_SIGN_IN = re.compile(rb"<title>([^<]{0,200}\| )?Slack</title>|<form[^>]{0,500}sign.?in", re.I)


class Unreadable(Exception):
    pass


class Form(Enum):
    ORIGINAL = auto()
    # Slack makes these two on request, so we learn their type and size only by fetching them.
    THUMBNAIL = auto()
    DOCUMENT = auto()


@dataclass(frozen=True)
class Source:
    position: int
    name: str
    url: str
    # The most that may come.
    size: int
    form: Form
    media_type: str = ""
    is_size_exact: bool = False

    def is_sign_in_page(self, data: bytes | bytearray, served_as: str) -> bool:
        """Without the right to a file, Slack serves its sign-in page with status 200."""
        if served_as != "text/html":
            return False
        if self.is_size_exact:
            return len(data) != self.size
        may_be_html = self.form is Form.DOCUMENT or self.media_type == "text/html"
        return not may_be_html or bool(_SIGN_IN.search(data))

    def name_as(self, served_as: str) -> str:
        """A document has a title and no extension, by which an agent may choose its reader."""
        extension = mimetypes.guess_extension(served_as) if self.form is Form.DOCUMENT else None
        return self.name.removesuffix(extension) + extension if extension else self.name


def name_of(file: Json) -> str:
    return str(file.get("name") or file.get("title") or "a file")


def source_of(file: Json, position: int) -> Source | None:
    """Choose what to fetch for a file, or None if nothing of it is small enough."""
    # `url_private` is for viewing: it redirects a PDF, and gives a transcode of audio and video.
    url = file.get("url_private_download") or file.get("url_private")
    if not url or file.get("is_external"):
        raise Unreadable("Slack does not hold its content")
    name, size = name_of(file), file.get("size") or 0
    media_type = file.get("mimetype") or "application/octet-stream"
    side = max(int(file.get("original_w") or 0), int(file.get("original_h") or 0))
    if size > _MAX_FILE or side > _MAX_SIDE:
        thumbnail = next((file[key] for key in _THUMBNAILS if file.get(key)), None)
        if thumbnail and media_type.startswith("image/"):
            return Source(position, name, thumbnail, _MAX_RENDERING, Form.THUMBNAIL)
        return None
    if file.get("mode") in _DOCUMENT_MODES or media_type.startswith("application/vnd.slack-"):
        return Source(position, name, url, min(size + _MAX_RENDERING, _MAX_FILE), Form.DOCUMENT)
    return Source(position, name, url, size or _MAX_FILE, Form.ORIGINAL, media_type, bool(size))
