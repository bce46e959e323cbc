"""Folds a task's frames into its present answer."""

from typing import Any

from bridge.a2a.content import Content, PartReader, Step, StepState, content_of, digest, remark_of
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
from bridge.a2a.parts import whole_characters
from bridge.a2a.remarks import Remarks
from bridge.a2a.repeats import each_once, is_a_repeat, squeezed, wordings
from bridge.a2a.sizes import MAX_ARTIFACTS, MAX_FILES, MAX_MESSAGES, MAX_STATUS_PARTS, Size
from bridge.a2a.spool import Spool

__all__ = ["Answer", "Offsets", "PartReader", "Step", "StepState", "digest"]

MAX_STEPS = 10_000

Offsets = dict[str, tuple[int, str]]
"""How far the answer had come at a park: a length and a hash for each artifact, and the rest."""

_MESSAGE, _WORKING, _STEP = "message:", "working:", "step:"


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
        self._size, self._spool = Size(), Spool()
        self._status_id: str | None = None
        self._fingerprint: str | None = None
        self._remarks = Remarks()
        self._steps: dict[str, Step] = {}
        self._contents: dict[str, Content] = {}

    @property
    def working_has_gaps(self) -> bool:
        return self._remarks.has_gaps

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
        sizes = self.text_bytes, self._remarks.working.size, len(self._steps)
        return self.state, self._status_id, *sizes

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
        texts = self._texts() | {_WORKING: self._remarks.working.text}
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
        sections = each_once(list(fresh.values()), is_growing=self.state not in ENDED | PARKED)
        last = self._last_words(since, list(texts.values()), list(fresh)) if until is None else ""
        return [*sections, last] if last else sections

    def progress(self, since: Offsets) -> str:
        """Give the working text where it is a mere line, which never stays in the answer."""
        is_line = self._remarks.is_latest and not self._remarks.working.is_prose
        return self._working_text(since).strip() if is_line else ""

    def rests_on_working_text(self, since: Offsets) -> bool:
        text = self._working_text(since)
        if not text or is_a_repeat(text, list(self._texts().values())):
            return False
        return self.sections(since)[-1:] == [text]

    def steps(self, since: Offsets, until: Offsets | None = None) -> list[Step]:
        keys = ((_STEP + step.id, step) for step in self._steps.values())
        return [step for key, step in keys if key not in since and (until is None or key in until)]

    def new_data(self, since: Offsets) -> list[tuple[str, Part]]:
        """List the artifacts' data parts since a park, each with its artifact's name."""
        return [(name, part) for key, name, part in self._data_parts() if key not in since]

    def files(self) -> list[Part]:
        files = [file for content in self._contents.values() for file in content.files]
        if self.state != State.COMPLETED:
            return files
        return files + self._status_content().files or list(self._remarks.files)

    def drop_files(self) -> None:
        """Free the disk now, and not whenever this answer is collected."""
        self._spool, self._remarks.files = Spool(), []
        for content in self._contents.values():
            content.files = []

    def _last_words(self, since: Offsets, texts: list[str], shown: list[str]) -> str:
        """Give what follows the sections with these keys, unless it repeats one of the texts."""
        is_complete = self.state == State.COMPLETED
        has_artifact = not all(key.startswith(_MESSAGE) for key in shown)
        closing = self._status_content().text if is_complete else ""
        if closing.strip():
            words = "" if has_artifact else closing
        else:
            words = self._working_words(since, has_artifact=has_artifact)
        if not is_a_repeat(words, texts):
            return words
        if shown or not is_complete or self.files():
            return ""
        # A stock closing sentence is hidden only where there is something better.
        parts, visible = self.status_message.get("parts") or [], self.status_parts
        stock = [part for part in parts if not part.get("metadata") and part not in visible]
        return "\n\n".join(text_of([part]) for part in stock)

    def _working_words(self, since: Offsets, *, has_artifact: bool) -> str:
        """Give the working text, where it belongs in the answer."""
        is_prose = self._remarks.working.is_prose and (self._remarks.is_latest or not has_artifact)
        has_files = any(content.files for content in self._contents.values())
        if not (is_prose or (self.state == State.COMPLETED and not (has_artifact or has_files))):
            return ""
        text = self._working_text(since)
        # A park's card shows its own words.
        on_card = self._status_content().text if self.state in PARKED else ""
        return "" if on_card and squeezed(text) == squeezed(on_card) else text

    def _status_content(self) -> Content:
        return content_of(self.status_parts, self.reader)

    def _working_text(self, since: Offsets) -> str:
        text = whole_characters(self._remarks.working.text)
        length, seen = since.get(_WORKING, (0, ""))
        return "" if len(text) == length and digest(text) == seen else text

    def _texts(self) -> dict[str, str]:
        texts = {key: content.text for key, content in self._contents.items()}
        if self.messages:
            said = wordings([text for key, text in texts.items() if not key.startswith(_MESSAGE)])
            for key in [key for key in texts if key.startswith(_MESSAGE)]:
                if squeezed(texts[key]) in said:
                    del texts[key]
        return texts

    def _data_parts(self) -> list[tuple[str, str, Part]]:
        return [
            (key, content.name or "", part)
            for content in self._contents.values()
            for key, part in zip(content.data_keys, content.data, strict=True)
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
            self._check(content_of(parts, self.reader).size)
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
        said = remark_of(message.get("parts") or [], self.reader)
        self._remarks.hear(message.get("messageId"), said)
        self._admit(said, self._remarks.size)
        self._remarks.files += said.files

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
        missed, is_afresh = self._remarks.catch_up(
            history, current, self.messages, was_away=self.may_have_gaps
        )
        if is_afresh:
            # The present status has to be heard again too.
            self._status_id = None
        for message in missed:
            self._hear(message)

    def _check(self, size: Size) -> None:
        if size.files > MAX_FILES:
            # To post the first of them would put the refusal off for minutes.
            self.drop_files()
        size.check()

    def _admit(self, new: Content, total: Size) -> None:
        """Move its files to disk and note its steps, unless the total is over a limit."""
        self._check(total)
        new.files = [file | Part(raw=self._spool.add(str(file["raw"]))) for file in new.files]
        for step in new.steps:
            if step.id in self._steps or len(self._steps) < MAX_STEPS:
                self._steps[step.id] = step

    def _add_artifact(self, artifact: Artifact, *, append: bool = False) -> None:
        key = artifact.get("artifactId") or ""
        old = self._contents.get(key)
        name = artifact.get("name") or (old.name if old else None)
        self._add(key, artifact.get("parts") or [], append=append, name=name)

    def _add(
        self, key: str, parts: list[Part], *, append: bool = False, name: str | None = None
    ) -> None:
        new, old = content_of(parts, self.reader, name), self._contents.get(key)
        if old is None and len(self._contents) >= MAX_ARTIFACTS + len(self.messages):
            raise TooLarge(f"the answer has over {MAX_ARTIFACTS:,} artifacts")
        size = self._size + new.size
        if old and not append:
            size -= old.size
        self._admit(new, size)
        self._size = size
        said = new.size.text_bytes
        if said and not (old and not append and old.size.text_bytes == said):
            self._remarks.give_way()
        if old and append:
            old.extend(new)
        else:
            self._contents[key] = new
        self._contents[key].key_new_data(key)
