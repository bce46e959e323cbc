"""What is stored. Text from people and agents goes in JSON columns, which take any character."""

import time
import uuid
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, BigInteger, Double, Enum, Index
from sqlalchemy.orm import class_mapper
from sqlmodel import Field

from bridge.store.record import Record


def new_id() -> str:
    return uuid.uuid4().hex


def _json(default: Any = None) -> Any:
    return Field(default=default, sa_type=JSON, nullable=False)


def _named(kind: type[StrEnum]) -> Any:
    """Plain text in the database, so that a new member needs no migration."""
    return Enum(kind, native_enum=False, length=None, values_callable=lambda _: [*map(str, kind)])


def _now(*, index: bool = False) -> Any:
    return Field(default_factory=time.time, sa_type=Double, index=index)


def _moment(*, index: bool = False) -> Any:
    return Field(default=None, sa_type=Double, index=index)


class Thread(Record, table=True):
    id: str = Field(primary_key=True)
    channel: str
    ts: str

    # Kept by the listeners and the lease.
    participants: list[str] = _json([])
    epoch: int = 0
    wake_at: float | None = _moment(index=True)
    # The holder may start outside calls until then without asking, so the next one waits for it.
    trusted_until: float | None = _moment()

    # Kept by whoever holds the lease.
    agent: str | None = None
    context_id: str | None = None
    muted: bool = False
    # The agent has been told of everything up to this message.
    seen_ts: str | None = None
    # When the last gate opened and closed, for a message that Slack delivers late.
    gated: list[float] = _json([])

    @property
    def is_dm(self) -> bool:
        return self.channel.startswith("D")


class TurnState(StrEnum):
    NEW = "new"
    # Not for the agent: all that is left is to give its author the notice.
    TELLING = "telling"
    QUEUED = "queued"
    # The agent may have it, and we hold no task id to ask about.
    SENDING = "sending"
    RUNNING = "running"
    PARKED = "parked"
    DONE = "done"


class Outcome(StrEnum):
    COMPLETED = "completed"
    EMPTY = "empty"
    FAILED = "failed"
    STOPPED = "stopped"
    # The agent certainly did not get it.
    UNSENT = "unsent"
    # It may have; the asker is offered Try again.
    DOUBTFUL = "doubtful"
    NO_PLACE = "no_place"
    DECLINED = "declined"
    COMMAND = "command"
    WITHDRAWN = "withdrawn"
    # It answered a question, within another turn.
    REPLY = "reply"


class Turn(Record, table=True):
    """A message for the bot. Its id, channel and ts, is what makes a redelivery harmless."""

    __table_args__ = (
        Index("ix_turn_thread", "thread_id", "state"),
        Index("ix_turn_author", "author", "received_at"),
    )

    id: str = Field(primary_key=True)
    thread_id: str
    ts: str
    author: str
    # By a mention or in a DM, rather than by a plain reply.
    addressed: bool
    event: dict[str, Any] = _json({})
    received_at: float = _now()
    sent_in_last_minute: int = 0
    state: TurnState = Field(default=TurnState.NEW, sa_type=_named(TurnState))
    shows_waiting: bool = False
    first_try_at: float | None = _moment()
    task_id: str | None = None
    bare_messages: list[Any] = _json([])
    # One entry for each segment after the first: where the answer stood when it began.
    marks: list[Any] = _json([])
    posts: dict[str, Any] = _json({})
    stopped_by: str | None = None
    notice: str = _json("")
    outcome: Outcome | None = Field(default=None, sa_type=_named(Outcome))
    ended_at: float | None = _moment(index=True)

    @property
    def segment(self) -> int:
        return len(self.marks)


class SignalKind(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    SIGNED_IN = "signed_in"
    INSTRUCTIONS = "instructions"
    TRY_AGAIN = "try_again"
    EDIT = "edit"
    DELETE = "delete"
    REPAIR = "repair"


class Signal(Record, table=True):
    """A click, or anything else that the holder of a thread must act on and is not a message."""

    id: str = Field(default_factory=new_id, primary_key=True)
    thread_id: str = Field(index=True)
    kind: SignalKind = Field(sa_type=_named(SignalKind))
    author: str = ""
    # The gate or turn that it is about.
    target: str = ""
    detail: dict[str, Any] = _json({})
    received_at: float = _now()


class GateKind(StrEnum):
    ACTION = "action"
    # Text alone, which may ask for permission or for an answer.
    EITHER = "either"
    QUESTION = "question"
    SIGN_IN = "sign_in"


class Verdict(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    REPLY = "reply"


class GateState(StrEnum):
    OPEN = "open"
    DECIDED = "decided"
    SENDING = "sending"
    CLOSED = "closed"


class Gate(Record, table=True):
    id: str = Field(default_factory=new_id, primary_key=True)
    thread_id: str
    turn_id: str = Field(index=True)
    asker: str
    agent: str
    task_id: str
    fingerprint: str
    kind: GateKind = Field(sa_type=_named(GateKind))
    parts: list[Any] = _json([])
    state: GateState = Field(default=GateState.OPEN, sa_type=_named(GateState), index=True)
    opened_at: float = _now()
    check_at: float = _now()
    reminded: bool = False
    votes: list[str] = _json([])
    verdict: Verdict | None = Field(default=None, sa_type=_named(Verdict))
    decided_by: list[str] = _json([])
    # A rejection's reason, or the reply to a question.
    words: str = _json("")
    files: list[Any] = _json([])
    # Why the gate closed other than by its verdict being taken.
    remark: str = _json("")


class AuditEntry(Record, table=True):
    __tablename__ = "audit"

    id: str = Field(default_factory=new_id, primary_key=True)
    at: float = _now(index=True)
    event: str
    person: str
    detail: str = _json("")
    gate_id: str
    asker: str
    agent: str
    channel: str
    task_id: str
    action_hash: str
    link: str


class AuditedAction(Record, table=True):
    """An action, stored once however many audit entries name its hash."""

    __tablename__ = "audit_action"

    id: str = Field(primary_key=True)
    parts: list[Any] = _json([])


class Login(Record, table=True):
    id: str = Field(primary_key=True)
    sealed: str
    refreshing_until: float = Field(default=0, sa_type=Double)


class Spend(Record, table=True):
    """One round of the Slack budget. Ids have no gaps, so two replicas cannot both add one."""

    id: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    at: float = _now()
    entry: dict[str, Any] = _json({})


# The tables stay. What goes is the ORM's watch on each attribute, which only a session needs.
class_mapper(Thread).registry.dispose()
