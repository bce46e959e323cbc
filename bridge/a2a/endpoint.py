"""Where an agent is, how it speaks, and what else to try when a call is turned away unread."""

from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from bridge.a2a import rest, rest03, v03, v1
from bridge.a2a.card import Card
from bridge.a2a.errors import METHOD_NOT_FOUND, AgentError, RpcError, is_wrong_path
from bridge.a2a.wire import JSON_RPC, Wire

# In the order in which we prefer them.
WIRES: tuple[Wire, ...] = (v1, v03, rest, rest03)


@dataclass(frozen=True)
class Route:
    url: str
    wire: Wire

    def __str__(self) -> str:
        return f"A2A {self.wire.VERSION} over {self.wire.BINDING}"


@dataclass
class Endpoint:
    address: str
    card: Card | None = None
    # The agent has given its card, or shown that it has none.
    was_asked_for_card: bool = False
    # The last route on which the agent understood a call.
    working: Route | None = None
    refuses_streams: bool = False

    @property
    def streams(self) -> bool:
        said = self.card.streams if self.card else None
        return not self.refuses_streams if said is None else said

    @property
    def route(self) -> Route:
        return self.working or self._routes()[0]

    def note_stream_refusal(self, error: RpcError) -> None:
        # -32004 is also the answer to one message that the agent cannot take.
        self.refuses_streams = error.code == METHOD_NOT_FOUND or "stream" in error.detail.lower()

    def next_route(self, failures: dict[Route, AgentError]) -> Route | None:
        """Choose what to try after these, each of which had the wrong path or the wrong version."""
        missing = [route for route, error in failures.items() if is_wrong_path(error)]
        # Something speaks A2A at these, so only another version of it is worth a try.
        found = {(route.url, route.wire.BINDING) for route in failures if route not in missing}
        # Both versions of JSON-RPC share one path.
        absent = {(route.url, JSON_RPC) for route in missing if route.wire.BINDING == JSON_RPC}
        for route in self._routes():
            place = route.url, route.wire.BINDING
            if route not in failures and place not in absent and (place in found or not found):
                return route
        return None

    def _routes(self) -> list[Route]:
        """List every route, the likeliest first. The first is always at the configured address."""
        offered = [
            Route(_beneath(self.address, each.url) or self.address, wire)
            for wire in WIRES
            for each in (self.card.interfaces if self.card else ())
            if (each.binding, each.version) == (wire.BINDING, wire.VERSION)
        ]
        first = Route(self.address, offered[0].wire if offered else v1)
        # A card may be wrong about the version, or about everything.
        urls = [self.address, *(route.url for route in offered)]
        guesses = [Route(url, wire) for wire in WIRES for url in urls]
        return [first, Route(self.address, v1), *offered, *guesses]


def under(url: str, path: str) -> str:
    """Add to an address's path, and keep its query."""
    whole = urlsplit(url)
    return whole._replace(path=whole.path.rstrip("/") + path).geturl() if path else url


def _beneath(address: str, advertised: str) -> str | None:
    """Put a card's path on our own host, if it lies beneath the configured address."""
    try:
        path = urlsplit(advertised).path
    except ValueError:
        return None
    base, plain = urlsplit(address).path.rstrip("/"), unquote(path)
    # A server may resolve any of these to a path outside the address.
    climbs = any(mark in plain for mark in ("..", "\\", "%"))
    if climbs or not plain.isprintable() or len(path) > 1000 or not path.startswith(f"{base}/"):
        return None
    return under(address, path.removeprefix(base))
