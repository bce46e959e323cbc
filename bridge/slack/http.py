"""Events and clicks over HTTP."""

import json

from aiohttp import web
from aiohttp.typedefs import Handler
from slack_sdk.signature import SignatureVerifier

from bridge.slack.listeners import Listeners


def events_handler(listeners: Listeners, signing_secret: str) -> Handler:
    verifier = SignatureVerifier(signing_secret)

    async def handle(request: web.Request) -> web.Response:
        try:
            signed = verifier.is_valid_request(await request.read(), dict(request.headers))
        except (ValueError, TypeError, OverflowError):  # A garbled header or body.
            signed = False
        if not signed:
            raise web.HTTPUnauthorized
        # An event is JSON, and a click is a form with JSON in it.
        form = await request.post()
        payload = json.loads(str(form.get("payload", "{}"))) if form else await request.json()
        if payload.get("type") == "url_verification":
            return web.json_response({"challenge": payload["challenge"]})
        return web.Response(status=200 if await listeners.take(payload) else 500)

    return handle
