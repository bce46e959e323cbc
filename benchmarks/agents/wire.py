"""What passes between the bridge and an agent: a tap that notes it, and a replay of the notes.

Each message, each cancel and each end of the model's pause starts a new phase. A replay holds a
frame back until its phase has come, so it needs no clock.
"""

import asyncio
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import httpx
from aiohttp import web

RECORDINGS = Path(__file__).parents[2] / "tests/agent/recordings"
EVENTS = "text/event-stream"
_KEPT = ("messageId", "contextId", "taskId", "parts")


@dataclass
class Exchange:
    phase: int
    call: str
    message: dict | None
    status: int = 0
    content_type: str = ""
    ended: bool = False
    # Each is (phase, body): an event of a stream, or the whole of another reply.
    frames: list = field(default_factory=list)


class Wire:
    def __init__(self):
        self.app = web.Application()
        self.app.router.add_route("*", "/{path:.*}", self._handle)
        self.exchanges = []
        self.phase = 0
        self._moved = asyncio.Event()

    def next_phase(self):
        self.phase += 1
        self._moved.set()
        self._moved = asyncio.Event()

    async def _handle(self, request):
        body = await request.json() if await request.read() else {}
        call = f"{request.method} {request.path} {body.get('method', '')}".strip()
        message = body.get("params", body).get("message")
        if message or "cancel" in call.lower():
            self.next_phase()
        if message:
            message = {key: message.get(key) for key in _KEPT}
        self.exchanges.append(exchange := Exchange(self.phase, call, message))
        return await self._answer(request, exchange)


class Tap(Wire):
    """Passes everything on unchanged, and hangs up on the agent when the bridge does."""

    def __init__(self, http, origin):
        super().__init__()
        self._http, self._origin = http, origin

    async def _answer(self, request, exchange):
        async with self._http.stream(
            request.method,
            httpx.URL(self._origin + request.raw_path),
            headers={**request.headers, "Accept-Encoding": "identity"},
            content=await request.read(),
        ) as reply:
            exchange.status = reply.status_code
            exchange.content_type = reply.headers.get("content-type", "")
            response, unread = await _begin(request, exchange), b""
            async for chunk in reply.aiter_raw():
                unread += chunk
                if EVENTS in exchange.content_type:
                    *lines, unread = unread.split(b"\n")
                    events = (line[5:] for line in lines if line.startswith(b"data:"))
                    exchange.frames += [(self.phase, _parsed(event)) for event in events]
                await response.write(chunk)
            if unread:
                exchange.frames.append((self.phase, _parsed(unread)))
            exchange.ended = True
            return response


class Replay(Wire):
    def __init__(self, recorded):
        super().__init__()
        self.recorded = recorded
        # A task's history echoes our messages, whose ids differ from run to run.
        self._message_ids = {}

    async def _answer(self, request, exchange):
        same = [each for each in self.recorded if each.call == exchange.call]
        assert same, f"the agent was never asked {exchange.call}; record it again"
        recorded = next((each for each in reversed(same) if each.phase <= self.phase), same[0])
        if exchange.message:
            self._message_ids[recorded.message["messageId"]] = exchange.message["messageId"]
        if not recorded.status:
            await asyncio.Future()
        response = await _begin(request, recorded)
        for phase, frame in recorded.frames:
            while self.phase < phase:
                await self._moved.wait()
            text = frame if isinstance(frame, str) else json.dumps(frame)
            for then, now in self._message_ids.items():
                text = text.replace(then, now)
            text = f"data: {text}\n\n" if EVENTS in recorded.content_type else text
            await response.write(text.encode())
        if not recorded.ended:
            await asyncio.Future()
        return response


async def _begin(request, exchange):
    headers = {"Content-Type": exchange.content_type}
    response = web.StreamResponse(status=exchange.status, headers=headers)
    await response.prepare(request)
    return response


def _parsed(body):
    try:
        return json.loads(body)
    except ValueError:
        return body.decode()


def save(name, cells):
    """Write a line for each call, and one for each of its frames."""
    lines = []
    for cell, exchanges in cells.items():
        # Of the same poll in one phase, a replay gives only the last.
        for exchange in {(each.phase, each.call): each for each in exchanges}.values():
            head = asdict(exchange)
            frames = head.pop("frames")
            lines += [{"cell": cell, **head}, *frames]
    RECORDINGS.mkdir(exist_ok=True)
    text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
    (RECORDINGS / f"{name}.jsonl").write_text(text)


def load(name):
    cells, path = {}, RECORDINGS / f"{name}.jsonl"
    for line in map(json.loads, path.read_text().splitlines() if path.exists() else ()):
        if isinstance(line, dict):
            exchanges = cells.setdefault(line.pop("cell"), [])
            exchanges.append(Exchange(**line))
        else:
            exchanges[-1].frames.append(line)
    return cells
