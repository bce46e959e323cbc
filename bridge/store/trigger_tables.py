"""What is stored of the messages that matched a trigger."""

from enum import StrEnum

from sqlmodel import Double, Field, Index, SQLModel

from bridge.store.columns import enum_column, now_column


class Effect(StrEnum):
    RUN = "run"
    # It repeats an incident, and points to that one's thread.
    POINT = "point"
    # It is past the hourly limit, and says so.
    WARN = "warn"
    # It is either of those, and an earlier message has already said so.
    NOTHING = "nothing"


class TriggerLock(SQLModel, table=True):
    """Replicas judge one trigger's messages one at a time, by locking its row."""

    __tablename__ = "trigger_lock"

    name: str = Field(primary_key=True)


class Firing(SQLModel, table=True):
    """What became of a message that matched a trigger."""

    __table_args__ = (Index("ix_firing_trigger", "trigger", "effect", "posted_at"),)

    # The id of the message's turn.
    id: str = Field(primary_key=True)
    trigger: str
    effect: Effect = enum_column(Effect)
    # A hash of the key, since no message's text is kept.
    incident: str | None = None
    # The id of the firing whose run this one repeats.
    repeats: str | None = None
    posted_at: float = Field(sa_type=Double)
    judged_at: float = now_column()
