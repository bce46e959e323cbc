"""A plain Bolt bot, for comparison. `edits` updates once a second; `streams` is the SDK's way."""

import asyncio
import json
import os
import sys
import uuid

import aiohttp
import uvloop
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.http_retry.builtin_async_handlers import AsyncRateLimitErrorRetryHandler
from slack_sdk.web.async_client import AsyncWebClient


async def ask_agent(http, text):
    message = {"messageId": str(uuid.uuid4()), "role": "ROLE_USER", "parts": [{"text": text}]}
    call = {"jsonrpc": "2.0", "id": 1, "method": "SendStreamingMessage"}
    async with http.post(
        os.environ["NOORLE_AGENT"],
        json=call | {"params": {"message": message}},
        headers={"Authorization": f"Bearer {os.environ['NOORLE_TOKEN']}", "A2A-Version": "1.0"},
    ) as response:
        async for line in response.content:
            if line.startswith(b"data:") and (
                update := json.loads(line[5:])["result"].get("artifactUpdate")
            ):
                yield "".join(part["text"] for part in update["artifact"]["parts"])


async def by_edits(client, event, chunks):
    text = shown = await anext(chunks)

    async def read():
        nonlocal text
        async for chunk in chunks:
            text += chunk

    reading = asyncio.create_task(read())
    channel = event["channel"]
    post = await client.chat_postMessage(channel=channel, thread_ts=event["ts"], markdown_text=text)
    while not reading.done() or shown != text:
        await asyncio.wait([reading], timeout=1)
        if shown != text:
            shown = text
            await client.chat_update(channel=channel, ts=post["ts"], markdown_text=shown)


async def by_stream(client, event, chunks):
    stream = await client.chat_stream(
        channel=event["channel"],
        thread_ts=event["ts"],
        recipient_team_id=event["team"],
        recipient_user_id=event["user"],
    )
    async for chunk in chunks:
        await stream.append(markdown_text=chunk)
    await stream.stop()


async def main(mode):
    write = {"edits": by_edits, "streams": by_stream}[mode]
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        # Bolt copies this client, with its address, for each event and for Socket Mode.
        client = AsyncWebClient(
            os.environ["SLACK_BOT_TOKEN"], os.environ["SLACK_API_URL"], session=http
        )
        client.retry_handlers.append(AsyncRateLimitErrorRetryHandler(max_retry_count=10))
        app = AsyncApp(client=client)

        @app.event("app_mention")
        async def answer(event):
            await write(client, event, ask_agent(http, event["text"]))

        await AsyncSocketModeHandler(app, os.environ["SLACK_APP_TOKEN"]).connect_async()
        # Our input closes when the benchmark ends, however it ends.
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    uvloop.run(main(sys.argv[1]))
