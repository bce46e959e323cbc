"""What is stored of logins: the logins, the flows that get them, and each person's contexts."""

from enum import StrEnum

from sqlmodel import Double, Field, SQLModel

from bridge.store.columns import enum_column, json_column, moment_column

# The id of the login that `noorle-bridge login` stores. Any other is a person's Slack ID.
SHARED = "shared"


class Login(SQLModel, table=True):
    id: str = Field(primary_key=True)
    sealed: str
    refreshing_until: float = Field(default=0, sa_type=Double)


class FlowEnd(StrEnum):
    LINKED = "linked"
    EXPIRED = "expired"
    DENIED = "denied"
    # Noorle gave no code, or refused the one that it had given.
    FAILED = "failed"
    LOGGED_OUT = "logged_out"


class DeviceFlow(SQLModel, table=True):
    """A person's latest try at logging in, which all their waiting messages share.

    A linked one is kept until they have been told of the account.
    """

    __tablename__ = "device_flow"

    person: str = Field(primary_key=True)
    # The codes and the address, which are wiped when it ends.
    sealed: str = ""
    interval: float = Field(default=0, sa_type=Double)
    # Whoever moves this forward makes the poll.
    poll_at: float = Field(default=0, sa_type=Double)
    expires_at: float = Field(default=0, sa_type=Double)
    end: FlowEnd | None = enum_column(FlowEnd, default=None)
    ended_at: float | None = moment_column()


class Conversation(SQLModel, table=True):
    """One asker's own context in a thread, which takes the place of the thread's."""

    thread_id: str = Field(primary_key=True)
    person: str = Field(primary_key=True)
    # It holds only while both still match: the login's account, and the thread's own `seen_ts`.
    account: str
    began_after: str | None
    context_id: str | None = None
    seen_ts: str | None = None
    # Answers to other people can be posted after this person's message, so they count apart.
    answers_seen_ts: str | None = None
    # The ts of the latest turns that went to this context.
    sent: list[str] = json_column([])
    # The ts of messages before `seen_ts` that were passed over, as they had yet to be sent.
    skipped: list[str] = json_column([])
