"""What a module for one version and binding of A2A gives the client."""

from typing import Any, NamedTuple, Protocol

from bridge.a2a.errors import RpcError
from bridge.a2a.model import Call, Frame, Message

JSON_RPC = "JSON-RPC"
HTTP_JSON = "HTTP+JSON"


class Request(NamedTuple):
    method: str
    # It goes after the agent's own path.
    path: str
    body: dict[str, Any] | None


class Wire(Protocol):
    VERSION: str
    BINDING: str

    def request(self, call: Call, subject: Message | str) -> Request:
        """Build a call about a message, or about the task with this id."""

    def decode(self, data: str | bytearray) -> Frame:
        """Read a body or an event. Raises RpcError or Malformed."""

    def refusal(self, status: int, body: dict[str, Any]) -> RpcError | None:
        """Find the agent's own error in a reply with an HTTP error status."""
