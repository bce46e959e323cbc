"""What is stored. Text from people and agents goes in JSON columns, which take any character."""

import uuid
from enum import StrEnum
from typing import Any

from sqlmodel import JSON, BigInteger, Column, Double, Field, Index, SQLModel
from typing_extensions import TypedDict

from bridge.store.columns import enum_column, json_column, moment_column, now_column


def new_id() -> str:
    return uuid.uuid4().hex


def turn_id_of(channel: str, ts: str) -> str:
    return f"{channel}:{ts}"


def message_of(turn_id: str) -> tuple[str, str]:
    """Take a turn's id apart, into the channel and the ts of its message."""
    channel, _, ts = turn_id.rpartition(":")
    return channel, ts


class Thread(SQLModel, table=True):
    id: str = Field(primary_key=True)
    channel: str
    ts: str

    # Kept by the listeners and the lease.
    participants: list[str] = json_column([])
    epoch: int = 0
    wake_at: float | None = moment_column(index=True)
    # The holder may start outside calls until then without asking, so the next one waits for it.
    trusted_until: float | None = moment_column()

    # Kept by whoever holds the lease.
    agent: str | None = None
    context_id: str | None = None
    muted: bool = False
    # The agent has been told of everything up to this message. Personal contexts begin after it.
    seen_ts: str | None = None
    # When the last gate opened and closed, for a message that Slack delivers late.
    gated: list[float] = json_column([])
    # When an action was last refused here. Nothing that was typed before then is sent.
    refused_at: float | None = moment_column()
    # The ts of messages that must not reach the agent as history, even once their turns are pruned.
    kept_back: list[str] = json_column([])


class TurnState(StrEnum):
    NEW = "new"
    # Not for the agent: all that is left is to give its author the notice.
    TELLING = "telling"
    # It waits outside the queue for its author's own login.
    LOGGING_IN = "logging_in"
    # A `logout`, which is ending its author's turns.
    LOGGING_OUT = "logging_out"
    QUEUED = "queued"
    # The agent may have it, and we hold no task id to ask about.
    SENDING = "sending"
    RUNNING = "running"
    PARKED = "parked"
    DONE = "done"


# A message in one of these can still be edited or withdrawn.
WAITING = (TurnState.NEW, TurnState.LOGGING_IN, TurnState.QUEUED)
UNDER_WAY = (TurnState.SENDING, TurnState.RUNNING, TurnState.PARKED)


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


class Origin(StrEnum):
    PERSON = "person"
    # A person wrote it, but the bot would have left it alone were it not for a gate.
    OVERHEARD = "overheard"
    # No person asked for it, so its author has no say over its gates.
    AUTOMATION = "automation"


class Audience(StrEnum):
    AUTHOR = "author"
    THREAD = "thread"
    CHANNEL = "channel"


class Turn(SQLModel, table=True):
    """A message for the bot. Its id, channel and ts, is what makes a redelivery harmless."""

    __table_args__ = (
        Index("ix_turn_thread", "thread_id", "state"),
        Index("ix_turn_author", "author", "received_at"),
    )

    id: str = Field(primary_key=True)
    thread_id: str
    ts: str
    author: str
    origin: Origin = enum_column(Origin, default=Origin.PERSON)
    # The name of the trigger that started it.
    trigger: str | None = None
    # By a mention, a DM or a trigger, rather than by a plain reply.
    addressed: bool
    event: dict[str, Any] = json_column({})
    received_at: float = now_column()
    # Until then a new turn waits for the second event of its mention.
    due_at: float | None = moment_column()
    sent_in_last_minute: int = 0
    state: TurnState = enum_column(TurnState, default=TurnState.NEW)
    # It goes to its asker's own context, and under their own login. That lasts to its end.
    is_personal: bool = False
    shows_waiting: bool = False
    first_try_at: float | None = moment_column()
    # How many holders in a row have taken it over and then died with nothing to show for it.
    takeovers: int = 0
    first_text_at: float | None = moment_column()
    task_id: str | None = None
    bare_messages: list[Any] = json_column([])
    # One entry for each segment after the first: where the answer stood when it began.
    segment_offsets: list[Any] = Field(default=[], sa_column=Column("marks", JSON, nullable=False))
    posts: dict[str, Any] = json_column({})
    stopped_by: str | None = None
    notice: str = json_column("")
    audience: Audience = enum_column(Audience, default=Audience.AUTHOR)
    outcome: Outcome | None = enum_column(Outcome, default=None)
    ended_at: float | None = moment_column(index=True)

    @property
    def segment(self) -> int:
        return len(self.segment_offsets)

    @property
    def run_id(self) -> str:
        """What names its answer once it has ended. Try again makes another run of one turn."""
        return f"{self.id}/{self.segment}"

    @property
    def asker(self) -> str:
        """The person on whose behalf it runs. It is empty where that is nobody."""
        return "" if self.origin == Origin.AUTOMATION else self.author

    @property
    def has_own_login(self) -> bool:
        return self.is_personal and bool(self.asker)


class SignalKind(StrEnum):
    EDIT = "edit"
    DELETE = "delete"
    REPAIR = "repair"
    # `stop`, said under a card that stands outside its thread.
    STOP = "stop"
    # The login that the turn runs under is about to be deleted.
    LOGOUT = "logout"


class Signal(SQLModel, table=True):
    """A click, or anything else that the holder of a thread must act on and is not a message."""

    id: str = Field(default_factory=new_id, primary_key=True)
    thread_id: str = Field(index=True)
    # A SignalKind, or the Button that was clicked.
    kind: str
    author: str = ""
    # The gate or turn that it is about.
    target: str = ""
    detail: dict[str, Any] = json_column({})
    received_at: float = now_column()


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


class Closure(StrEnum):
    """How a gate closed."""

    TAKEN = "taken"
    # The task left the gate after a send whose reply we never got.
    MOVED_ON = "moved_on"
    # The task left the gate, or ended, without anything from us.
    OVERTAKEN = "overtaken"
    NOT_TAKEN = "not_taken"
    CANCELLED = "cancelled"
    # The turn ended while the decision was on its way.
    INTERRUPTED = "interrupted"


class Reply(TypedDict, total=False):
    """A typed answer to a gate. Only `number` is left of one that was deleted."""

    # It rises with each change, and a vote counts only for the number that its button carried.
    number: int
    turn_id: str
    author: str
    edited_ts: str
    text: str
    file_names: list[str]
    # It had to wait for approvers, and so is shown on the card.
    is_held: bool


class Gate(SQLModel, table=True):
    id: str = Field(default_factory=new_id, primary_key=True)
    thread_id: str
    turn_id: str = Field(index=True)
    asker: str
    agent: str
    task_id: str
    fingerprint: str
    kind: GateKind = enum_column(GateKind)
    parts: list[Any] = json_column([])
    state: GateState = enum_column(GateState, default=GateState.OPEN, index=True)
    opened_at: float = now_column()
    check_at: float = now_column()
    reminded: bool = False
    votes: list[str] = json_column([])
    verdict: Verdict | None = enum_column(Verdict, default=None)
    decided_by: list[str] = json_column([])
    # A rejection's reason, or the reply to a question.
    words: str = json_column("")
    files: list[Any] = json_column([])
    reply: Reply = json_column({})
    # Who ended it by `stop`, where that was not somebody who may reject it.
    stopped_by: str | None = None
    # The hash of the policy under which it was last found possible to approve.
    vetted_under: str | None = None
    closure: Closure | None = enum_column(Closure, default=None)
    # A sentence for the card, which nothing else reads.
    remark: str = json_column("")

    @property
    def is_votable(self) -> bool:
        return self.kind in (GateKind.ACTION, GateKind.EITHER)

    @property
    def was_approved(self) -> bool:
        """Whether consent has gone to the agent, or may have."""
        arrived = (Closure.TAKEN, Closure.MOVED_ON, Closure.INTERRUPTED)
        was_sent = self.state == GateState.SENDING or self.closure in arrived
        return was_sent and self.is_votable and self.verdict != Verdict.REJECT

    @property
    def replier(self) -> str:
        """Who wrote its reply: the asker, or an approver where there is none."""
        return self.reply.get("author") or self.asker

    @property
    def card_tag(self) -> str:
        return f"{self.id}.card"

    @property
    def version(self) -> str:
        """What its buttons carry: its id, and the number of its reply once there has been one."""
        return f"{self.id}/{self.reply['number']}" if self.reply else self.id


class Usage(SQLModel, table=True):
    """One run of a turn that was for an agent. It outlasts the turn, and holds no text."""

    __tablename__ = "turn_usage"

    id: str = Field(primary_key=True)
    # When its message was received.
    at: float = now_column(index=True)
    agent: str
    asker: str
    outcome: Outcome = enum_column(Outcome)
    first_text_seconds: float | None = moment_column()
    seconds: float = Field(sa_type=Double)


class Rating(SQLModel, table=True):
    """One person's thumb on one answer. It may be stored just before that run's `Usage`."""

    run_id: str = Field(primary_key=True)
    person: str = Field(primary_key=True)
    # By Slack's clock, so that the last press wins whichever replica stores it first.
    at: float = now_column()
    is_helpful: bool
    comment: str = json_column("")
    link: str


class Spend(SQLModel, table=True):
    """One round of the Slack budget. Ids have no gaps, so two replicas cannot both add one."""

    id: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    at: float = now_column()
    entry: dict[str, Any] = json_column({})


class PolicyRecord(SQLModel, table=True):
    """Says that the bridge has run with a policy file, so that it cannot go missing unnoticed."""

    __tablename__ = "policy_file"

    id: int = Field(default=1, primary_key=True, sa_column_kwargs={"autoincrement": False})
    path: str = json_column("")
