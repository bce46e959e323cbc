"""What a person does on the page, done in the simulated Slack."""

from aiohttp import web

from bridge import SetupError
from bridge.sandbox.demo import cast
from bridge.sandbox.demo.blocks import thumbs_of
from bridge.sandbox.demo.feed import open_modals
from bridge.sandbox.demo.mrkdwn import as_sent
from bridge.sandbox.demo.stage import Stage
from bridge.sandbox.slack import Click, Message, reading
from bridge.sandbox.slack.wire import Json

_MAX_TEXT = 40_000


def person_of(request: web.Request) -> str:
    person = request.query.get("person", "")
    if person not in cast.PEOPLE:
        raise web.HTTPBadRequest(text="There is no such person.")
    return person


class Actions:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._slack = stage.slack

    async def say(self, request: web.Request) -> web.Response:
        person, channel = person_of(request), _channel_of(request)
        thread = self._message(request).ts if "ts" in request.query else None
        text = (await _typed(request)).strip()
        uploads = (await request.post()).getall("file", [])
        files = [self._store(each) for each in uploads if isinstance(each, web.FileField)]
        if not (text or files) or len(text) > _MAX_TEXT:
            raise web.HTTPBadRequest(text=f"A message takes 1 to {_MAX_TEXT:,} characters.")
        sent = as_sent(text, self._slack)
        message = await self._slack.say(person, channel, sent, thread, files=files)
        for_bot = self._slack.mention in sent or channel == cast.dm_of(person)
        return web.json_response({"ts": message.ts, "forBot": for_bot})

    async def click(self, request: web.Request) -> web.Response:
        message, label = self._message(request), request.query.get("label", "")
        person, thumbs = person_of(request), thumbs_of(message.blocks)
        if label in thumbs:
            heard = _heard(await self._slack.rate(person, message, up=label == thumbs[0]))
            self._stage.votes[person, message.ts] = label
            return heard
        if label not in message.buttons:
            raise web.HTTPConflict(text="That button is gone.")
        return _heard(await self._slack.click(person, message, label))

    async def alert(self, request: web.Request) -> web.Response:
        # As from Alertmanager: no user, no text, and everything in an attachment.
        title = reading.escape(await _typed(request))
        card = {"color": "danger", "title": title, "text": "service=checkout severity=page"}
        message = await self._slack.say(None, _channel_of(request), "", attachments=[card])
        return web.json_response({"ts": message.ts})

    async def home(self, request: web.Request) -> web.Response:
        await self._slack.open_home(person_of(request))
        return web.json_response({})

    async def submit(self, request: web.Request) -> web.Response:
        try:
            return _heard(await self._slack.submit(person_of(request), await _typed(request)))
        except AssertionError as refusal:
            raise web.HTTPBadRequest(text=f"{refusal}.") from None

    async def dismiss(self, request: web.Request) -> web.Response:
        for modal in open_modals(self._slack, person_of(request)):
            modal.open = False
        return web.json_response({})

    async def kill(self, request: web.Request) -> web.Response:
        if self._stage.state == "starting":
            raise web.HTTPConflict(text="The bridge is already restarting.")
        try:
            await self._stage.restart(kill=True)
        except SetupError as error:
            raise web.HTTPBadGateway(text=str(error)) from None
        return web.json_response({})

    def _message(self, request: web.Request) -> Message:
        message = self._slack.messages.get((_channel_of(request), request.query.get("ts", "")))
        if message is None:
            raise web.HTTPNotFound(text="That message is gone.")
        return message

    def _store(self, upload: web.FileField) -> Json:
        with upload.file as file:
            return self._slack.add_file(upload.filename, file.read(), upload.content_type)


def _channel_of(request: web.Request) -> str:
    channel = request.query.get("channel", "")
    if channel not in cast.channels_of(person_of(request)):
        raise web.HTTPBadRequest(text="There is no such channel.")
    return channel


async def _typed(request: web.Request) -> str:
    text = (await request.post()).get("text", "")
    if not isinstance(text, str):
        raise web.HTTPBadRequest(text="The text must be text, not a file.")
    # Browsers send a form's line breaks as CRLF.
    return text.replace("\r\n", "\n")


def _heard(click: Click) -> web.Response:
    if not click.acked:
        raise web.HTTPBadGateway(text="The bridge did not answer. Try again once it is running.")
    return web.json_response({})
