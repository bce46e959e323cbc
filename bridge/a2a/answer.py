"""Folds a task's frames into its present answer."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bridge.a2a.errors import TooLarge
from bridge.a2a.model import ENDED, PARKED, Frame, Message, Part, State, Status, Task, text_of
from bridge.a2a.parts import markdown_of, whole_characters

MAX_TEXT_BYTES = 5_000_000
MAX_FILE_BYTES = 100 * 2**20
MAX_MESSAGES = 500

Offsets = dict[str, tuple[int, str]]
"""How far each artifact had come at a park: its length and its hash."""

_MESSAGE = "message:"


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


@dataclass(slots=True)
class _Content:
    chunks: list[str] = field(default_factory=list)
    files: list[Part] = field(default_factory=list)
    text_bytes: int = 0
    file_bytes: int = 0

    @property
    def text(self) -> str:
        if len(self.chunks) != 1:
            self.chunks = ["".join(self.chunks)]
        return whole_characters(self.chunks[0])


class Answer:
    def __init__(self, is_hidden: Callable[[Part], bool] = lambda part: False) -> None:
        self.task_id: str | None = None
        self.context_id: str | None = None
        self.state = ""
        self.status_message: Message = {}
        self.progress = ""
        self.last_progress = ""
        # Bare messages belong to no task, so no snapshot can bring them back.
        self.messages: list[Message] = []
        # The last frame, if that was a message.
        self.last_message: Message | None = None
        # Set on joining a task midway, until a snapshot with artifacts shows what came before.
        self.may_have_gaps = False
        self.text_bytes = 0
        self._status_id: str | None = None
        self._earlier_statuses: set[str | None] = set()
        self._last_in_history: list[Part] = []
        self._file_bytes = 0
        self.is_hidden = is_hidden
        self._contents: dict[str, _Content] = {}

    @property
    def ended(self) -> bool:
        return self.state in ENDED

    @property
    def status_parts(self) -> list[Part]:
        return self.status_message.get("parts") or []

    @property
    def gate_fingerprint(self) -> str | None:
        """What tells this park from every other, equal content under a new id included."""
        if self.state not in PARKED:
            return None
        return digest([self.task_id, self._status_id, self.status_parts])

    def fold(self, frame: Frame) -> None:
        if update := frame.get("artifactUpdate"):
            self._note_ids(update.get("taskId"), update.get("contextId"))
            artifact = update["artifact"]
            key = artifact.get("artifactId") or ""
            self._add(key, artifact.get("parts") or [], append=bool(update.get("append")))
            self.progress = ""
        elif change := frame.get("statusUpdate"):
            self._note_ids(change.get("taskId"), change.get("contextId"))
            self._set_status(change["status"])
        elif task := frame.get("task"):
            self._take_snapshot(task)
        elif message := frame.get("message"):
            self._note_ids(message.get("taskId"), message.get("contextId"))
            self.last_message = message
            if message.get("role") != "ROLE_USER" and message not in self.messages:
                if len(self.messages) == MAX_MESSAGES:
                    raise TooLarge(f"the answer has over {MAX_MESSAGES} messages")
                self.messages.append(message)
                self._add(f"{_MESSAGE}{len(self.messages)}", message.get("parts") or [])
                self.progress = ""

    def restore(self, context_id: str | None, messages: list[Message]) -> None:
        """Take up what was stored of the answer because no snapshot can bring it back."""
        for message in messages:
            self.fold({"message": message})
        self.context_id = context_id

    def offsets(self) -> Offsets:
        return {key: (len(text), digest(text)) for key, text in self._texts().items()}

    def sections(self, since: Offsets, until: Offsets | None = None) -> list[str]:
        """Give the text after one park and up to the next, a section for each artifact."""
        texts = self._texts()
        if until is not None:
            texts = {key: texts.get(key, "")[:length] for key, (length, _) in until.items()}
        sections = {}
        for key, text in texts.items():
            length, seen = since.get(key, (0, ""))
            fresh = text[length:] if length and digest(text[:length]) == seen else text
            if fresh and not fresh.isspace():
                sections[key] = fresh
        no_artifact = all(key.startswith(_MESSAGE) for key in sections)
        if no_artifact and until is None and self.state == State.COMPLETED:
            closing = self._content_of(self.status_parts or self._last_in_history).text
            if _squeezed(closing) not in _wordings(list(texts.values())):
                return [*sections.values(), closing]
        return list(sections.values())

    @property
    def has_artifacts(self) -> bool:
        return not all(key.startswith(_MESSAGE) for key in self._contents)

    def files(self) -> list[Part]:
        closing = self.status_parts if self.state == State.COMPLETED else []
        contents = [*self._contents.values(), self._content_of(closing)]
        return [file for content in contents for file in content.files]

    def _texts(self) -> dict[str, str]:
        texts = {key: content.text for key, content in self._contents.items()}
        if self.messages:
            said = _wordings([text for key, text in texts.items() if not key.startswith(_MESSAGE)])
            for key in [key for key in texts if key.startswith(_MESSAGE)]:
                if _squeezed(texts[key]) in said:
                    del texts[key]
        return texts

    def _note_ids(self, task_id: str | None, context_id: str | None) -> None:
        self.task_id = self.task_id or task_id
        self.context_id = context_id or self.context_id
        self.last_message = None

    def _set_status(self, status: Status) -> None:
        _check_size(
            self._content_of((status.get("message") or {}).get("parts") or []).text_bytes, 0
        )
        self.state = status.get("state") or ""
        self.status_message = status.get("message") or {}
        self._status_id = self.status_message.get("messageId") or status.get("timestamp")
        self._earlier_statuses.add(self.status_message.get("messageId"))
        working = self.state not in ENDED | PARKED
        from_agent = self.status_message.get("role") != "ROLE_USER"
        self.progress = text_of(self.status_parts) if working and from_agent else ""
        self.last_progress = self.progress or self.last_progress

    def _take_snapshot(self, task: Task) -> None:
        self._note_ids(task["id"], task.get("contextId"))
        self._set_status(task["status"])
        # A message that was sent while we were not listening is found only here.
        last = (task.get("history") or [Message()])[-1]
        unseen = (
            last.get("role") == "ROLE_AGENT" and last.get("messageId") not in self._earlier_statuses
        )
        self._last_in_history = (last.get("parts") or []) if unseen else []
        # A snapshot with no artifacts at all may come from an agent that does not keep them.
        if artifacts := task.get("artifacts"):
            self.may_have_gaps = False
            fresh = {a.get("artifactId") or "": a.get("parts") or [] for a in artifacts}
            gone: dict[str, list[Part]] = {
                key: [] for key in self._contents if not key.startswith(_MESSAGE)
            }
            for key, parts in (gone | fresh).items():
                self._add(key, parts)
            if self.text_bytes:
                self.progress = ""

    def _content_of(self, parts: list[Part]) -> _Content:
        content = _Content()
        for part in parts:
            if part.get("metadata") and self.is_hidden(part):
                continue
            if (raw := part.get("raw")) is not None:
                content.files.append(part)
                content.file_bytes += len(raw) * 3 // 4
            elif text := markdown_of(part):
                content.chunks.append(text)
                content.text_bytes += len(text.encode(errors="surrogatepass"))
        return content

    def _add(self, key: str, parts: list[Part], *, append: bool = False) -> None:
        new, old = self._content_of(parts), self._contents.get(key)
        text_bytes, file_bytes = self.text_bytes + new.text_bytes, self._file_bytes + new.file_bytes
        if old and not append:
            text_bytes, file_bytes = text_bytes - old.text_bytes, file_bytes - old.file_bytes
        _check_size(text_bytes, file_bytes)
        self.text_bytes, self._file_bytes = text_bytes, file_bytes
        if old and append:
            old.chunks += new.chunks
            old.files += new.files
            old.text_bytes += new.text_bytes
            old.file_bytes += new.file_bytes
        else:
            self._contents[key] = new


def _check_size(text_bytes: int, file_bytes: int) -> None:
    if text_bytes > MAX_TEXT_BYTES:
        raise TooLarge("the answer has over 5 MB of text")
    if file_bytes > MAX_FILE_BYTES:
        raise TooLarge("the answer has over 100 MiB of files")


def _wordings(texts: list[str]) -> set[str]:
    """What would only repeat these texts: nothing, any one of them, or all of them together."""
    each = list(map(_squeezed, texts))
    return {"", *each, "".join(each)}


def _squeezed(text: str) -> str:
    return "".join(text.split())
