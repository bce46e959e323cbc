"""The scripted model and its tools, served on loopback so that every framework has the same ones.

A reply is a line of JSON for each token, thought, file or tool call.
"""

import asyncio
import base64
import json
import re
import uuid
from dataclasses import dataclass, field

from aiohttp import web

THOUGHT = "Nobody should read this."
GREETING = "Hello from the model."
FIRST_HALF, SECOND_HALF = "One two three four", " five six seven."
READ, DRAWN = "I have read it.", "Here is the picture."
QUESTION, COLOUR, PAINTED = "Which colour?", "blue", "It is painted."
QUALIFIES, REFUNDED, NOT_REFUNDED = "The order qualifies.", "It is refunded.", "No refund, then."
FOUND, TRACKED = "I found the order.", "It arrives on Friday."
ORDER, RESULT = "order-4471", "receipt-8812"
PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(range(232, 256))
PAUSE = {"pause": True}


def says(text):
    return [{"text": token} for token in re.findall(r"\s*\S+", text)]


def calls(tool, **arguments):
    return [{"tool": tool, "arguments": arguments, "id": f"call-{uuid.uuid4().hex[:8]}"}]


def script(request, results):
    """What follows a request, given the results of the tools that were called for it so far."""
    match request.split()[-1], results:
        case "count", _:
            return [*says(FIRST_HALF), PAUSE, *says(SECOND_HALF)]
        case "read", _:
            return says(READ)
        case "draw", _:
            return [*says(DRAWN), {"file": base64.b64encode(PICTURE).decode()}]
        case "paint", []:
            return calls("ask", message=QUESTION)
        case "paint", [answer]:
            return says(PAINTED if COLOUR in answer else "I got no colour.")
        case "refund", []:
            return says(QUALIFIES) + calls("refund_order", order=ORDER)
        case "refund", [result]:
            return says(REFUNDED if RESULT in result else NOT_REFUNDED)
        case "track", []:
            return calls("find_order", order=ORDER)
        case "track", [_]:
            return says(FOUND) + calls("track_parcel", order=ORDER)
        case "track", _:
            return [PAUSE, *says(TRACKED)]
    return [{"thought": THOUGHT}, *says(GREETING)]


@dataclass
class Facts:
    replies: int = 0
    tools_run: list = field(default_factory=list)
    files: list = field(default_factory=list)
    # Whether the framework hung up on the model during its pause.
    abandoned: bool = False


class Model:
    def __init__(self):
        self.app = web.Application()
        self.app.add_routes([web.post("/reply", self._reply), web.post("/{tool}", self._run)])
        self.reset()

    def reset(self):
        self.facts = Facts()
        self.paused = False
        self.resumed = asyncio.Event()

    async def _reply(self, request):
        heard = await request.json()
        self.facts.replies += 1
        self.facts.files += map(base64.b64decode, heard["files"])
        response = web.StreamResponse()
        await response.prepare(request)
        for event in script(heard["request"], heard["results"]):
            if event is PAUSE:
                await self._pause()
            else:
                await response.write(json.dumps(event).encode() + b"\n")
                await asyncio.sleep(0.05)
        return response

    async def _pause(self):
        self.paused, facts = True, self.facts
        try:
            await self.resumed.wait()
        except asyncio.CancelledError:
            facts.abandoned = True
            raise

    async def _run(self, request):
        self.facts.tools_run.append((request.match_info["tool"], await request.text()))
        return web.Response(text=RESULT)
