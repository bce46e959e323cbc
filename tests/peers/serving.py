"""Serve an ASGI app on loopback in the test's own event loop, and note what it is asked."""

import asyncio
import contextlib
import json
import socket

import uvicorn


class Peer:
    def __init__(self):
        self.url = None
        self.requests = []  # each JSON-RPC call, as sent

    def calls(self, method):
        return [call for call in self.requests if call["method"] == method]


class Server(uvicorn.Server):
    def capture_signals(self):
        # The signals are pytest's.
        return contextlib.nullcontext()


def recording(app, peer):
    async def recorded_app(scope, receive, send):
        body = bytearray()

        async def recorded_receive():
            event = await receive()
            if event["type"] == "http.request":
                body.extend(event.get("body", b""))
                if body and not event.get("more_body"):
                    peer.requests.append(json.loads(body))
            return event

        await app(scope, recorded_receive, send)

    return recorded_app


@contextlib.asynccontextmanager
async def serving(peer, build_app):
    """Run `build_app(port)`. The port comes first because an agent's card names it."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        peer.url = f"http://127.0.0.1:{port}/"
        app = recording(build_app(port), peer)
        config = uvicorn.Config(
            app, log_config=None, lifespan="on", ws="none", timeout_graceful_shutdown=1
        )
        server = Server(config)
        running = asyncio.create_task(server.serve([listener]))
        try:
            while not server.started:
                assert not running.done(), "the peer did not start"
                await asyncio.sleep(0.01)
            yield peer
        finally:
            server.should_exit = True
            await running
