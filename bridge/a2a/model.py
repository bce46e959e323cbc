"""The one model of an agent's messages and tasks, whatever version of A2A it speaks.

The field names are those of A2A 1.0. Unknown fields are dropped, and null counts as absent.
"""

import uuid
from enum import Enum, StrEnum, auto
from typing import Annotated, Any, Required, cast

from pydantic import GetPydanticSchema, StringConstraints
from typing_extensions import TypedDict

from bridge.a2a.spool import Spooled


class Call(Enum):
    SEND = auto()
    # As SEND, but the reply need not wait for the task to halt.
    START = auto()
    STREAM = auto()
    SUBSCRIBE = auto()
    GET = auto()
    CANCEL = auto()


class State(StrEnum):
    COMPLETED = "TASK_STATE_COMPLETED"
    FAILED = "TASK_STATE_FAILED"
    CANCELED = "TASK_STATE_CANCELED"
    REJECTED = "TASK_STATE_REJECTED"
    INPUT_REQUIRED = "TASK_STATE_INPUT_REQUIRED"
    AUTH_REQUIRED = "TASK_STATE_AUTH_REQUIRED"


ENDED = frozenset({State.COMPLETED, State.FAILED, State.CANCELED, State.REJECTED})
PARKED = frozenset({State.INPUT_REQUIRED, State.AUTH_REQUIRED})

# An id that no database would store must fail as a frame, not later as a save.
Id = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$", max_length=1000)]
# It comes as text, and may then be moved to disk.
Base64 = Annotated[str | Spooled, GetPydanticSchema(lambda _, schema_of: schema_of(str))]


class Part(TypedDict, total=False):
    text: str | None
    raw: Base64 | None
    url: str | None
    data: Any
    filename: str | None
    mediaType: str | None
    metadata: dict[str, Any] | None


class Message(TypedDict, total=False):
    messageId: str | None
    role: str | None
    parts: list[Part] | None
    taskId: Id | None
    contextId: Id | None
    metadata: dict[str, Any] | None


class Status(TypedDict, total=False):
    state: str | None
    message: Message | None
    timestamp: str | None


class Artifact(TypedDict, total=False):
    artifactId: str | None
    name: str | None
    parts: list[Part] | None
    metadata: dict[str, Any] | None


class Task(TypedDict, total=False):
    id: Required[Id]
    contextId: Id | None
    status: Required[Status]
    artifacts: list[Artifact] | None
    history: list[Message] | None
    metadata: dict[str, Any] | None


class StatusUpdate(TypedDict, total=False):
    taskId: Id | None
    contextId: Id | None
    status: Required[Status]
    metadata: dict[str, Any] | None


class ArtifactUpdate(TypedDict, total=False):
    taskId: Id | None
    contextId: Id | None
    artifact: Required[Artifact]
    append: bool | None
    lastChunk: bool | None
    metadata: dict[str, Any] | None


class Frame(TypedDict, total=False):
    task: Task | None
    message: Message | None
    statusUpdate: StatusUpdate | None
    artifactUpdate: ArtifactUpdate | None


def user_message(parts: list[Part], *, key: str | None = None, **fields: Any) -> Message:
    """Build a message from us. The same key always gives the same id."""
    message_id = uuid.uuid5(uuid.NAMESPACE_URL, key) if key else uuid.uuid4()
    given = cast(Message, {name: value for name, value in fields.items() if value})
    return Message(messageId=str(message_id), role="ROLE_USER", parts=parts) | given


def text_of(parts: list[Part]) -> str:
    return "\n".join(text for part in parts if (text := part.get("text"))).strip()
