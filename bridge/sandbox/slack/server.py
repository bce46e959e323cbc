"""The HTTP side: every call passes latency, injected faults and the rules, and is recorded."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from .faults import EFFECTIVE, Fault, Faults
from .limits import Limiter
from .methods import METHODS, files
from .records import Call
from .wire import Args, RateLimited, Refused
from .workspace import Workspace

MAX_BODY = 1 << 30
SIGN_IN_PAGE = "<!DOCTYPE html><html><head><title>Slack</title></head><body>Sign in</body></html>"


class Server:
    def __init__(self, slack: Workspace) -> None:
        self.faults = Faults()
        self.calls: list[Call] = []
        self.refusals: list[Call] = []
        self.call_counts: Counter[str] = Counter()
        self.rate_limited = 0
        self._slack = slack
        self._pdf_host = ""  # a second port stands for slack-files.com
        self._limiter = Limiter()
        self._closing = asyncio.Event()
        app = web.Application(client_max_size=MAX_BODY, middlewares=[self._guard])
        app.router.add_get("/api/{method}", self._api)
        app.router.add_post("/api/{method}", self._api)
        app.router.add_post("/upload/{file}", self._upload)
        app.router.add_get("/files/{file}/{variant}/{name}", self._download)
        app.router.add_get("/link", slack.delivery.sockets.serve)
        # Handlers outlive their client, so a call still lands after the app is killed.
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=False, shutdown_timeout=0.5
        )

    async def start(self) -> str:
        await self._runner.setup()
        for _ in range(2):
            await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        url, self._pdf_host = (f"http://127.0.0.1:{port}" for _, port in self._runner.addresses)
        return url

    async def close(self) -> None:
        self._closing.set()
        for site in self._runner.sites:
            await site.stop()  # first, or a Socket Mode client would connect again
        await self._slack.delivery.sockets.close()
        await self._runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except web.HTTPException:
            raise
        except ConnectionError:
            return _drop(request)  # the app died while sending, so the call was never made
        except Exception as error:
            # Otherwise a bug in the sandbox would pass for one of Slack's own 500s.
            self._slack.tasks.errors.append(error)
            raise

    async def _api(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        args = await _read_args(request)
        token = _bearer(request) or str((args or Args()).get("token", ""))

        def perform(fault: str | None) -> web.Response:
            if args is None:
                raise Refused("invalid_json")
            self._admit(method, token, args)
            unshared = fault == "unshared" and method == "files.completeUploadExternal"
            given = Args(args, channel_id=None) if unshared else args
            return web.json_response({"ok": True, **METHODS[method][0](self._slack, given)})

        response = await self._run(request, method, args or Args(), perform, _api_error)
        response.headers["x-oauth-scopes"] = ",".join(sorted(self._slack.scopes))
        return response

    def _admit(self, method: str, token: str, args: Args) -> None:
        slack = self._slack
        if method not in METHODS:
            raise Refused("unknown_method")
        slack.check_token(token, slack.app_token if method.startswith("apps.") else slack.bot_token)
        if scope := METHODS[method][1]:
            slack.check_scope(scope)
        if slack.rate_limits:
            self._limiter.spend(method, args.text("channel"), slack.minute)

    async def _upload(self, request: web.Request) -> web.Response:
        if request.content_type == "multipart/form-data":
            parts = (await request.post()).values()
            data = b"".join(part.file.read() for part in parts if isinstance(part, web.FileField))
        else:
            data = await request.read()

        def perform(fault: str | None) -> web.Response:
            files.receive(self._slack, request.match_info["file"], data)
            return web.Response(text=f"OK - {len(data)}")

        return await self._run(request, "upload", Args(request.match_info), perform, _file_error)

    async def _download(self, request: web.Request) -> web.Response:
        args = Args(request.match_info)

        def perform(fault: str | None) -> web.Response:
            self._slack.check_token(_bearer(request), self._slack.bot_token)
            self._slack.check_scope("files:read")
            data, mimetype = files.download(self._slack, args["file"], args["variant"])
            # Measured in github.com/curie-eng/curie/issues/2715
            if (args["variant"], mimetype) == ("private", "application/pdf"):
                raise web.HTTPFound(f"{self._pdf_host}/files/{args['file']}/download/file.pdf")
            return web.Response(body=data, headers={"content-type": mimetype})

        return await self._run(request, "download", args, perform, _download_error)

    async def _run(
        self,
        request: web.Request,
        method: str,
        args: Args,
        perform: Callable[[str | None], web.Response],
        refuse: Callable[[Refused], web.Response],
    ) -> web.Response:
        if self._slack.latency:
            await asyncio.sleep(self._slack.latency)
        fault = self.faults.next(method)
        call = Call(method, args, time.time(), fault=fault.kind if fault else None)
        self.call_counts[method] += 1
        if self._slack.keep_history:
            self.calls.append(call)
        if fault and fault.kind not in EFFECTIVE:
            call.error = fault.kind
            return await self._fail(request, fault, refuse)

        try:
            response = perform(call.fault)
        except Refused as refusal:
            call.error, call.detail = refusal.error, refusal.detail
            self.refusals.append(call)
            self.rate_limited += isinstance(refusal, RateLimited)
            response = refuse(refusal)
        if call.fault in ("lost", "partial") and call.error is None:
            call.error = call.fault
            response = refuse(Refused("internal_error"))
        return _drop(request) if call.fault == "lost" else response

    async def _fail(
        self, request: web.Request, fault: Fault, refuse: Callable[[Refused], web.Response]
    ) -> web.Response:
        if fault.kind == "hang":
            await self._closing.wait()
            return _drop(request)
        if fault.kind in ("429", "ratelimited"):
            return _api_error(RateLimited(fault.retry_after))
        if fault.kind == "latin-1":
            page = "<html><body>Accès refusé</body></html>"
            return web.Response(status=502, body=page.encode("latin-1"), content_type="text/plain")
        if fault.kind.isdigit():
            page = "<html><body>Server error</body></html>"
            return web.Response(status=int(fault.kind), text=page, content_type="text/html")
        return refuse(Refused(fault.kind))


async def _read_args(request: web.Request) -> Args | None:
    """None stands for a JSON body that is not an object."""
    if request.content_type != "application/json":
        return Args({**request.query, **await request.post()})
    try:
        body = json.loads(await request.read() or b"{}")
    except ValueError:
        return None
    return Args({**request.query, **body}) if isinstance(body, dict) else None


def _bearer(request: web.Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else ""


def _drop(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()


def _api_error(refusal: Refused) -> web.Response:
    body = {"ok": False, "error": refusal.error, **refusal.fields}
    if refusal.detail:
        body["response_metadata"] = {"messages": [f"[ERROR] {refusal.detail}"]}
    if isinstance(refusal, RateLimited):
        headers = {"Retry-After": str(refusal.retry_after)}
        return web.json_response(body, status=429, headers=headers)
    return web.json_response(body)


def _file_error(refusal: Refused) -> web.Response:
    status = {"file_not_found": 404, "internal_error": 500}.get(refusal.error, 400)
    return web.Response(status=status, text=refusal.error)


def _download_error(refusal: Refused) -> web.Response:
    if refusal.error in ("file_not_found", "internal_error"):
        return _file_error(refusal)
    # The file host meets bad credentials as it would a browser, status 200 and all.
    return web.Response(text=SIGN_IN_PAGE, content_type="text/html")
