"""Keeps other sites out: with --agent, this page can act under the user's credential."""

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
    "Cache-Control": "no-store",
}


def guard(app: web.Application, port: int) -> None:
    origins = {str(URL(f"http://{name}:{port}")) for name in ("127.0.0.1", "localhost")}

    @web.middleware
    async def only_this_page(request: web.Request, handler: Handler) -> web.StreamResponse:
        own = f"http://{request.headers.get('Host')}"
        # A browser names the origin on everything but a plain GET.
        origin = request.headers.get("Origin", own if request.method == "GET" else None)
        if own not in origins or origin != own:
            raise web.HTTPForbidden(text=f"Open the demo at http://127.0.0.1:{port}/")
        return await handler(request)

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)

    app.middlewares.append(only_this_page)
    app.on_response_prepare.append(add_headers)
