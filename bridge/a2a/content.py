"""Sorts a list of parts into text, files, data and steps."""

import hashlib
import json
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import takewhile
from typing import Any, NamedTuple

from bridge.a2a.model import Artifact, Frame, Message, Part
from bridge.a2a.parts import markdown_of, whole_characters
from bridge.a2a.sizes import Size

_SORTING = json.JSONEncoder(sort_keys=True)


def digest(value: Any) -> str:
    return hashlib.sha256(_SORTING.encode(value).encode()).hexdigest()


class StepState(StrEnum):
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


class Step(NamedTuple):
    """One call of a tool, as the agent reports it."""

    id: str
    name: str
    state: StepState


class PartReader:
    """What A2A leaves to each framework. This one hides nothing, and knows no steps."""

    def is_hidden(self, part: Part, artifact: str | None = None) -> bool:
        return False

    def steps_in(self, part: Part) -> list[Step]:
        return []


@dataclass(slots=True)
class Content:
    # That of the artifact.
    name: str | None = None
    chunks: list[str] = field(default_factory=list)
    files: list[Part] = field(default_factory=list)
    # They are kept even if hidden, since a park's request may be among them.
    data: list[Part] = field(default_factory=list)
    data_keys: list[str] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    size: Size = field(default_factory=Size)

    @property
    def text(self) -> str:
        if len(self.chunks) != 1:
            self.chunks = ["".join(self.chunks)]
        return whole_characters(self.chunks[0])

    def extend(self, more: "Content") -> None:
        self.name = more.name
        self.chunks += more.chunks
        self.files += more.files
        self.data += more.data
        self.size += more.size

    def key_new_data(self, artifact_id: str) -> None:
        """Give each data part the key by which a later park knows that it is old."""
        for number in range(len(self.data_keys), len(self.data)):
            self.data_keys.append("data:" + digest([artifact_id, number, self.data[number]])[:16])


class _SortedParts(list[Part]):
    """Parts that bring their content along. It is handed out once, since its taker changes it."""

    __slots__ = ("content",)

    def __init__(self, parts: list[Part], content: Content) -> None:
        super().__init__(parts)
        self.content: Content | None = content


def content_of(parts: list[Part], reader: PartReader, name: str | None = None) -> Content:
    if ready := _sorted_ahead(parts, name):
        return ready
    content = Content(name)
    size = content.size
    for part in parts:
        if is_data := part.get("data") is not None:
            content.data.append(part)
            content.steps += reader.steps_in(part)
        # Plain text is not tested, since that would cost more than all the rest of a frame.
        if (is_data or part.get("metadata")) and reader.is_hidden(part, name):
            size.hidden_bytes += len(json.dumps(part)) if is_data else 0
        elif (raw := part.get("raw")) is not None:
            content.files.append(part)
            size.files += 1
            size.file_bytes += len(raw) * 3 // 4
        elif text := markdown_of(part):
            content.chunks.append(text)
            size.text_bytes += len(text.encode(errors="surrogatepass"))
    return content


def remark_of(parts: list[Part], reader: PartReader) -> Content:
    """Sort the parts of a working status, whose data counts only for its steps."""
    if ready := _sorted_ahead(parts):
        return ready
    remark = content_of([part for part in parts if part.get("data") is None], reader)
    remark.steps = [s for p in parts if p.get("data") is not None for s in reader.steps_in(p)]
    return remark


def since_our_message(history: list[Message]) -> list[Message]:
    return [*takewhile(lambda each: each.get("role") != "ROLE_USER", reversed(history))][::-1]


def sort_ahead(frame: Frame, reader: PartReader) -> None:
    """Do the slow part of folding a frame. It touches no answer, so any thread may do it."""
    if update := frame.get("artifactUpdate"):
        _sort_artifact(update["artifact"], reader)
    elif task := frame.get("task"):
        for artifact in task.get("artifacts") or []:
            _sort_artifact(artifact, reader).key_new_data(artifact.get("artifactId") or "")
        for each in since_our_message(task.get("history") or []):
            parts = each.get("parts") or []
            each["parts"] = _SortedParts(parts, remark_of(parts, reader))
    elif (message := frame.get("message")) and (parts := message.get("parts") or []):
        message["parts"] = _SortedParts(parts, content_of(parts, reader))


def _sort_artifact(artifact: Artifact, reader: PartReader) -> Content:
    parts = artifact.get("parts") or []
    content = content_of(parts, reader, artifact.get("name") or None)
    artifact["parts"] = _SortedParts(parts, content)
    return content


def _sorted_ahead(parts: list[Part], name: str | None = None) -> Content | None:
    if not isinstance(parts, _SortedParts):
        return None
    content, parts.content = parts.content, None
    # An artifact with no name keeps its earlier one, which may change what is hidden.
    return content if content and content.name == name else None
