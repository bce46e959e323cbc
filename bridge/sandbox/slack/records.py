"""What the sandbox notes down for tests to look at."""

from dataclasses import dataclass

from .reading import render
from .wire import Json


@dataclass(slots=True)
class Call:
    method: str
    args: Json
    time: float
    error: str | None = None
    detail: str = ""
    fault: str | None = None


@dataclass(frozen=True, slots=True)
class Sighting:
    """A ping or a previewed link, and the message that held it."""

    channel: str
    ts: str
    text: str


@dataclass(frozen=True, slots=True)
class Ephemeral:
    user: str
    channel: str
    thread_ts: str | None
    text: str
    visible: bool


@dataclass(slots=True)
class Modal:
    user: str
    view: Json
    open: bool = True

    @property
    def shown(self) -> str:
        return render([self.view["title"], *self.view["blocks"]])


@dataclass(slots=True)
class Trigger:
    user: str
    issued: float
    used: bool = False


@dataclass(frozen=True, slots=True)
class Click:
    """A button press or a modal's submission. `response` is what came with the ack."""

    payload: Json
    acked: bool
    response: Json
