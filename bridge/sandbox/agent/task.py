"""An A2A task: its state, and the frames that tell its callers of each change."""

from datetime import UTC, datetime
from typing import Protocol
from uuid import uuid4

from .connection import Connection
from .wire import PARKED, TERMINAL, Json, State


class Habits(Protocol):
    """Where Noorle's pages and the A2A specification differ."""

    opens_with_task: bool
    closes_when_parked: bool


class Task:
    def __init__(self, context_id: str, habits: Habits) -> None:
        self.id = str(uuid4())
        self.context_id = context_id
        self.state = State.SUBMITTED
        self.artifacts: dict[str, list[Json]] = {}
        # False once a bare message has answered the request: then there never was a task.
        self.exists = True
        self._habits = habits
        self._ids = {"taskId": self.id, "contextId": context_id}
        self._status: Json = {"state": self.state}
        self._history: list[Json] = []
        self._connections: list[Connection] = []

    def snapshot(self) -> Json:
        task: Json = {"id": self.id, "contextId": self.context_id, "status": self._status}
        if self.artifacts:
            task["artifacts"] = [
                {"artifactId": name, "parts": parts} for name, parts in self.artifacts.items()
            ]
        if self._history:
            task["history"] = self._history
        return task

    def attach(self, connection: Connection) -> None:
        self._connections.append(connection)

    def subscribe(self, connection: Connection) -> None:
        connection.send({"task": self.snapshot()})
        if connection.streams and not self._streams_end():
            self.attach(connection)
        else:
            connection.end()

    def detach(self) -> list[Connection]:
        """Stop sending to the present callers, and hand over their connections."""
        connections, self._connections = self._connections, []
        return [connection for connection in connections if not connection.ended]

    def streams(self) -> list[Connection]:
        return [each for each in self._connections if each.streams and not each.ended]

    def publish(self, result: Json) -> None:
        for stream in self.streams():
            stream.send(result)

    def move(self, state: State, parts: list[Json] | None = None) -> None:
        if state is State.WORKING and self.state is State.SUBMITTED:
            self._announce()
        else:
            self._begin()
        self.state = state
        self._status = {"state": state, "timestamp": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"}
        if parts:
            self._status["message"] = _message(parts) | self._ids
        self.publish({"statusUpdate": {**self._ids, "status": self._status}})
        if state is not State.WORKING:
            self._release_callers()

    def add(self, artifact: str, parts: list[Json], append: bool, last: bool) -> None:
        self._begin()
        if append:
            self.artifacts.setdefault(artifact, []).extend(parts)
        else:
            self.artifacts[artifact] = list(parts)
        chunk = {"artifactId": artifact, "parts": parts}
        update = {**self._ids, "artifact": chunk, "append": append, "lastChunk": last}
        self.publish({"artifactUpdate": update})

    def reply(self, parts: list[Json]) -> None:
        if self.state is State.SUBMITTED:
            self.state, self.exists = State.COMPLETED, False
            for connection in self.detach():
                connection.finish({"message": _message(parts) | {"contextId": self.context_id}})
        else:
            self._begin()
            self._history.append(_message(parts) | self._ids)
            self.publish({"message": self._history[-1]})

    def _begin(self) -> None:
        if self.state in TERMINAL:
            raise RuntimeError(f"the script went on after its task reached {self.state}")
        if self.state is State.SUBMITTED:
            self.move(State.WORKING)

    def _announce(self) -> None:
        if self._habits.opens_with_task:
            self.publish({"task": self.snapshot()})

    def _streams_end(self) -> bool:
        return self.state in TERMINAL or (self.state in PARKED and self._habits.closes_when_parked)

    def _release_callers(self) -> None:
        for connection in self.detach():
            if not connection.streams:
                connection.finish({"task": self.snapshot()})
            elif self._streams_end():
                connection.end()
            else:
                self.attach(connection)


def _message(parts: list[Json]) -> Json:
    return {"messageId": str(uuid4()), "role": "ROLE_AGENT", "parts": parts}
