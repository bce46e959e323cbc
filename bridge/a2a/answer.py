"""Folds a task's frames into its present answer."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import takewhile
from typing import Any, NamedTuple

from bridge.a2a.errors import TooLarge
from bridge.a2a.model import (
    ENDED,
    PARKED,
    Artifact,
    Frame,
    Message,
    Part,
    State,
    Status,
    Task,
    text_of,
)
from bridge.a2a.parts import markdown_of, whole_characters
from bridge.a2a.sizes import MAX_ARTIFACTS, MAX_FILES, MAX_MESSAGES, MAX_STATUS_PARTS, Size
from bridge.a2a.spool import Spool
from bridge.a2a.working import WorkingText

MAX_STEPS = 10_000

Offsets = dict[str, tuple[int, str]]
"""How far the answer had come at a park: a length and a hash for each artifact, and the rest."""

_SPACES = [*filter(str.isspace, map(chr, range(0x3001)))]
_MESSAGE, _WORKING, _STEP, _DATA = "message:", "working:", "step:", "data:"


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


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
class _Content:
    chunks: list[str] = field(default_factory=list)
    files: list[Part] = field(default_factory=list)
    # They are kept even if hidden, since a park's request may be among them.
    data: list[Part] = field(default_factory=list)
    name: str | None = None
    size: Size = field(default_factory=Size)

    @property
    def text(self) -> str:
        if len(self.chunks) != 1:
            self.chunks = ["".join(self.chunks)]
        return whole_characters(self.chunks[0])


class Answer:
    def __init__(self, reader: PartReader | None = None) -> None:
        self.reader = reader or PartReader()
        self.task_id: str | None = None
        self.context_id: str | None = None
        self.state = ""
        self.status_message: Message = {}
        # That of the status's message, over that of the frame which brought it.
        self.status_metadata: dict[str, Any] = {}
        # Bare messages belong to no task, so no snapshot can bring them back.
        self.messages: list[Message] = []
        # The last frame, if that was a message.
        self.last_message: Message | None = None
        # It is set on joining a task midway, until a snapshot's artifacts show what came before.
        self.may_have_gaps = False
        # The same for the working text, which only a snapshot's history can bring back.
        self.working_has_gaps = False
        self._size, self._spool = Size(), Spool()
        self._status_id: str | None = None
        self._fingerprint: str | None = None
        self._seen_statuses: set[str | None] = set()
        self._working, self._working_files = WorkingText(), _Content()
        # No artifact or message has come since the working text.
        self._working_is_latest = False
        self._steps: dict[str, Step] = {}
        self._contents: dict[str, _Content] = {}

    @property
    def text_bytes(self) -> int:
        return self._size.text_bytes

    @property
    def ended(self) -> bool:
        return self.state in ENDED

    @property
    def status_parts(self) -> list[Part]:
        """The parts of the status's message, less its thoughts."""
        parts = self.status_message.get("parts") or []
        return [p for p in parts if p.get("data") is not None or not self.reader.is_hidden(p)]

    @property
    def gate_fingerprint(self) -> str | None:
        """What tells this park from every other, equal content under a new id included."""
        if self.state not in PARKED:
            return None
        # A large park takes a while to hash, and is asked about often.
        self._fingerprint = self._fingerprint or self._hash_park()
        return self._fingerprint

    def _hash_park(self) -> str:
        marks: list[Any] = [self.task_id, self._status_id, self.status_message.get("parts") or []]
        if not (self._status_id or self.status_message):
            # Its request can only be elsewhere, and nothing else tells it from the last park's.
            marks += filter(None, [self.status_metadata, [key for key, _, _ in self._data_parts()]])
        return digest(marks)

    @property
    def activity(self) -> tuple[object, ...]:
        """A value that changes with each sign of life, but not with a repeated snapshot."""
        return self.state, self._status_id, self.text_bytes, self._working.size, len(self._steps)

    @property
    def has_artifacts(self) -> bool:
        return not all(key.startswith(_MESSAGE) for key in self._contents)

    def fold(self, frame: Frame) -> None:
        self._fingerprint = None
        if update := frame.get("artifactUpdate"):
            self._note_ids(update.get("taskId"), update.get("contextId"))
            self._add_artifact(update["artifact"], append=bool(update.get("append")))
        elif change := frame.get("statusUpdate"):
            self._note_ids(change.get("taskId"), change.get("contextId"))
            self._set_status(change["status"], change.get("metadata"))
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

    def restore(self, context_id: str | None, messages: list[Message]) -> None:
        """Take up what was stored of the answer because no snapshot can bring it back."""
        for message in messages:
            self.fold({"message": message})
        self.context_id = context_id

    def offsets(self) -> Offsets:
        texts = self._texts() | {_WORKING: self._working.text}
        seen = [_STEP + step.id for step in self._steps.values() if step.state != StepState.RUNNING]
        seen += [key for key, _, _ in self._data_parts()]
        return {key: (len(t), digest(t)) for key, t in texts.items()} | dict.fromkeys(seen, (0, ""))

    def sections(self, since: Offsets, until: Offsets | None = None) -> list[str]:
        """Give the text after one park and up to the next, a section for each artifact."""
        texts = self._texts()
        if until is not None:
            texts = {key: texts.get(key, "")[:length] for key, (length, _) in until.items()}
        fresh = {}
        for key, text in texts.items():
            length, seen = since.get(key, (0, ""))
            rest = text[length:] if length and digest(text[:length]) == seen else text
            if rest and not rest.isspace():
                fresh[key] = rest
        sections = self._each_once(list(fresh.values()))
        has_artifact = not all(key.startswith(_MESSAGE) for key in fresh)
        last = self._last_words(since, has_artifact=has_artifact) if until is None else ""
        if last and _squeezed(last) not in _wordings(list(texts.values())):
            sections.append(last)
        if not (sections or until or self.state != State.COMPLETED or self.files()):
            # A stock closing sentence is hidden only where there is something better.
            plain = (p for p in self.status_message.get("parts") or [] if not p.get("metadata"))
            return [text_of([part]) for part in plain if part not in self.status_parts]
        return sections

    def progress(self, since: Offsets) -> str:
        """Give the working text where it is a mere line, which never stays in the answer."""
        is_line = self._working_is_latest and not self._working.is_prose
        return self._working_text(since).strip() if is_line else ""

    def rests_on_working_text(self, since: Offsets) -> bool:
        text = self._working_text(since)
        if not text or _squeezed(text) in _wordings(list(self._texts().values())):
            return False
        return self.sections(since)[-1:] == [text]

    def steps(self, since: Offsets, until: Offsets | None = None) -> list[Step]:
        keys = ((_STEP + step.id, step) for step in self._steps.values())
        return [step for key, step in keys if key not in since and (until is None or key in until)]

    def new_data(self, since: Offsets) -> list[tuple[str, Part]]:
        """List the artifacts' data parts since a park, each with its artifact's name."""
        return [(name, part) for key, name, part in self._data_parts() if key not in since]

    def files(self) -> list[Part]:
        is_complete = self.state == State.COMPLETED
        contents = [*self._contents.values(), self._content_of(self.status_parts * is_complete)]
        files = [file for content in contents for file in content.files]
        return files or self._working_files.files * is_complete

    def drop_files(self) -> None:
        """Free the disk now, and not whenever this answer is collected."""
        self._spool = Spool()
        for content in [*self._contents.values(), self._working_files]:
            content.files = []

    def _last_words(self, since: Offsets, *, has_artifact: bool) -> str:
        """Give the closing message or the working text, where it belongs in the answer."""
        is_complete = self.state == State.COMPLETED
        closing = self._content_of(self.status_parts).text if is_complete else ""
        if closing.strip():
            return "" if has_artifact else closing
        is_prose = self._working.is_prose and (self._working_is_latest or not has_artifact)
        has_files = any(content.files for content in self._contents.values())
        if not (is_prose or (is_complete and not (has_artifact or has_files))):
            return ""
        text = self._working_text(since)
        # A park's card shows its own words.
        on_card = self._content_of(self.status_parts).text if self.state in PARKED else ""
        return "" if on_card and _squeezed(text) == _squeezed(on_card) else text

    def _working_text(self, since: Offsets) -> str:
        text = whole_characters(self._working.text)
        length, seen = since.get(_WORKING, (0, ""))
        return "" if len(text) == length and digest(text) == seen else text

    def _each_once(self, sections: list[str]) -> list[str]:
        """Leave out an artifact that repeats an earlier one, or has so far done nothing else."""
        if len(sections) < 2:
            return sections
        kept: dict[str, str] = {}
        for section in sections:
            kept.setdefault(_squeezed(section), section)
        *earlier, last = kept
        is_growing = self.state not in ENDED | PARKED
        if is_growing and any(each.startswith(last) for each in earlier):
            del kept[last]
        return list(kept.values())

    def _texts(self) -> dict[str, str]:
        texts = {key: content.text for key, content in self._contents.items()}
        if self.messages:
            said = _wordings([text for key, text in texts.items() if not key.startswith(_MESSAGE)])
            for key in [key for key in texts if key.startswith(_MESSAGE)]:
                if _squeezed(texts[key]) in said:
                    del texts[key]
        return texts

    def _data_parts(self) -> list[tuple[str, str, Part]]:
        return [
            (_DATA + digest([key, number, part])[:16], content.name or "", part)
            for key, content in self._contents.items()
            for number, part in enumerate(content.data)
        ]

    def _note_ids(self, task_id: str | None, context_id: str | None) -> None:
        self.task_id = self.task_id or task_id
        self.context_id = context_id or self.context_id
        self.last_message = None

    def _set_status(self, status: Status, metadata: dict[str, Any] | None) -> None:
        message = status.get("message") or {}
        if len(parts := message.get("parts") or []) > MAX_STATUS_PARTS:
            raise TooLarge(f"a status has over {MAX_STATUS_PARTS} parts")
        if parts:
            self._check(self._content_of(parts).size)
        status_id = message.get("messageId") or status.get("timestamp")
        is_repeat = status_id == self._status_id and message == self.status_message
        earlier = self.status_metadata if is_repeat else {}
        self.status_metadata = earlier | (metadata or {}) | (message.get("metadata") or {})
        self.state, self.status_message = status.get("state") or "", message
        self._status_id = status_id
        # Without an id, equal statuses in a row may well be equal tokens.
        if self.state not in ENDED | PARKED and not (is_repeat and message.get("messageId")):
            self._hear(message)

    def _hear(self, message: Message) -> None:
        """Take in a working status's message, or one that a snapshot's history has kept."""
        if message.get("role") == "ROLE_USER":
            return
        self._seen_statuses.add(message.get("messageId"))
        parts = message.get("parts") or []
        said = self._content_of([part for part in parts if part.get("data") is None])
        if said.chunks:
            self._working.add("".join(said.chunks))
            self._working_is_latest = True
        kept = self._working_files
        kept.size = replace(kept.size + said.size, text_bytes=self._working.size)
        self._check(kept.size)
        kept.files += map(self._spooled, said.files)
        if self._note_steps(parts):
            self._working.close()

    def _note_steps(self, parts: list[Part]) -> bool:
        found = [s for p in parts if p.get("data") is not None for s in self.reader.steps_in(p)]
        for step in found:
            if step.id in self._steps or len(self._steps) < MAX_STEPS:
                self._steps[step.id] = step
        return bool(found)

    def _take_snapshot(self, task: Task) -> None:
        self._note_ids(task["id"], task.get("contextId"))
        status = task["status"]
        # At a park the history is all from before it, and at our own end there is nothing new.
        if status.get("state") not in PARKED and not self.ended:
            self._catch_up(task.get("history") or [], status.get("message") or {})
        self._set_status(status, task.get("metadata"))
        # A snapshot with no artifacts at all may come from an agent that does not keep them.
        if artifacts := task.get("artifacts"):
            self.may_have_gaps = False
            kept = {artifact.get("artifactId") or "" for artifact in artifacts}
            for key in [k for k in self._contents if not (k in kept or k.startswith(_MESSAGE))]:
                self._add(key, [])
            for artifact in artifacts:
                self._add_artifact(artifact)

    def _catch_up(self, history: list[Message], current: Message) -> None:
        """Hear again what the agent has said since our last message, if we missed any of it."""
        latest = list(takewhile(lambda each: each.get("role") != "ROLE_USER", reversed(history)))
        known = {message.get("messageId") for message in [*self.messages, current]} - {None}
        said = [message for message in latest if message.get("messageId") not in known][::-1]
        is_new_status = (current.get("messageId") or "") not in self._seen_statuses
        unseen = [each for each in said if (each.get("messageId") or "") not in self._seen_statuses]
        if unseen and (len(latest) < len(history) or not self._working.size):
            self._working, self._working_files = WorkingText(), _Content()
            self._status_id, self.working_has_gaps, unseen = None, False, said
        elif unseen:
            # The history is cut short, so it is whole only if it overlaps with what we heard.
            self.working_has_gaps |= unseen == said
        elif not said and self.may_have_gaps and is_new_status:
            # The last line that we heard may be stale, and must not pass for the answer.
            self.working_has_gaps, self._working_is_latest = True, False
        for message in unseen:
            self._hear(message)

    def _content_of(self, parts: list[Part], artifact: str | None = None) -> _Content:
        content = _Content()
        text_bytes = file_bytes = hidden_bytes = 0
        for part in parts:
            if is_data := part.get("data") is not None:
                content.data.append(part)
            # Plain text is not tested, since that would cost more than all the rest of a frame.
            if (is_data or part.get("metadata")) and self.reader.is_hidden(part, artifact):
                hidden_bytes += len(json.dumps(part)) if is_data else 0
            elif (raw := part.get("raw")) is not None:
                content.files.append(part)
                file_bytes += len(raw) * 3 // 4
            elif text := markdown_of(part):
                content.chunks.append(text)
                text_bytes += len(text.encode(errors="surrogatepass"))
        content.size = Size(text_bytes, file_bytes, len(content.files), hidden_bytes)
        return content

    def _check(self, size: Size) -> None:
        if size.files > MAX_FILES:
            # To post the first of them would put the refusal off for minutes.
            self.drop_files()
        size.check()

    def _spooled(self, file: Part) -> Part:
        return file | Part(raw=self._spool.add(str(file["raw"])))

    def _add_artifact(self, artifact: Artifact, *, append: bool = False) -> None:
        key = artifact.get("artifactId") or ""
        old = self._contents.get(key)
        name = artifact.get("name") or (old.name if old else None)
        self._add(key, artifact.get("parts") or [], append=append, name=name)
        self._contents[key].name = name

    def _add(
        self, key: str, parts: list[Part], *, append: bool = False, name: str | None = None
    ) -> None:
        new, old = self._content_of(parts, name), self._contents.get(key)
        if old is None and len(self._contents) >= MAX_ARTIFACTS + len(self.messages):
            raise TooLarge(f"the answer has over {MAX_ARTIFACTS:,} artifacts")
        size = self._size + new.size
        if old and not append:
            size -= old.size
        self._check(size)
        new.files = [*map(self._spooled, new.files)]
        self._size = size
        self._note_steps(new.data)
        said = new.size.text_bytes
        if said and not (old and not append and old.size.text_bytes == said):
            self._working_is_latest = False
            self._working.close()
        if old and append:
            old.chunks += new.chunks
            old.files += new.files
            old.data += new.data
            old.size += new.size
        else:
            self._contents[key] = new


def _wordings(texts: list[str]) -> set[str]:
    """List what would only repeat these texts: nothing, any one of them, or all together."""
    each = list(map(_squeezed, texts))
    return {"", *each, "".join(each)}


def _squeezed(text: str) -> str:
    # On megabytes, `split` makes a million strings and takes five times as long.
    for space in _SPACES:
        text = text.replace(space, "")
    return text
