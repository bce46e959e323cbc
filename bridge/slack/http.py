"""Events and clicks over HTTP."""

from aiohttp import web
from aiohttp.typedefs import Handler
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp
from slack_sdk.signature import SignatureVerifier


def events_handler(app: AsyncApp, signing_secret: str) -> Handler:
    verifier = SignatureVerifier(signing_secret)

    async def handle(request: web.Request) -> web.Response:
        try:
            signed = verifier.is_valid_request(await request.read(), dict(request.headers))
        except (ValueError, TypeError, OverflowError):  # A garbled header or body.
            signed = False
        if not signed:
            raise web.HTTPUnauthorized
        return await to_aiohttp_response(await app.async_dispatch(await to_bolt_request(request)))

    return handle
