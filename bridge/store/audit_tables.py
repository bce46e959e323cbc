"""What is stored of each step of each gate."""

from enum import StrEnum
from typing import Any

from sqlmodel import Field, SQLModel

from bridge.store.columns import enum_column, json_column, now_column
from bridge.store.tables import new_id


class AuditEvent(StrEnum):
    OPENED = "opened"
    # Only 0.1.0 wrote this one.
    REPLY_ONLY = "reply_only"
    REPLY_HELD = "reply_held"
    WITHDRAWN = "withdrawn"
    REOPENED = "reopened"
    STOPPED = "stopped"
    VOTE = "vote"
    REFUSED = "refused"
    APPROVED = "approved"
    REJECTED = "rejected"
    REPLIED = "replied"
    SENDING = "sending"
    TAKEN = "taken"
    MOVED_ON = "moved_on"
    OVERTAKEN = "overtaken"
    NOT_TAKEN = "not_taken"
    CANCELLED = "cancelled"


class AuditEntry(SQLModel, table=True):
    __tablename__ = "audit"

    id: str = Field(default_factory=new_id, primary_key=True)
    at: float = now_column(index=True)
    event: AuditEvent = enum_column(AuditEvent)
    person: str
    detail: str = json_column("")
    gate_id: str
    asker: str
    agent: str
    channel: str
    task_id: str
    action_hash: str
    link: str


class AuditedAction(SQLModel, table=True):
    """An action, stored once however many audit entries name its hash."""

    __tablename__ = "audit_action"

    id: str = Field(primary_key=True)
    parts: list[Any] = json_column([])
