"""A server's way to the scripted model and its tools, which are in ../model.py."""

import base64
import json
import os

import httpx

HOST, PORT = "127.0.0.1", int(os.environ["PORT"])
URL = f"http://{HOST}:{PORT}"
VARIANT = os.environ["VARIANT"]
NAME, DESCRIPTION = "shop", "Looks after orders"

_http = httpx.AsyncClient(base_url=os.environ["MODEL_URL"], timeout=None, trust_env=False)


async def reply(request, files=(), results=()):
    heard = {
        "request": request,
        "files": [base64.b64encode(file).decode() for file in files],
        "results": [str(result) for result in results],
    }
    async with _http.stream("POST", "/reply", json=heard) as response:
        async for line in response.aiter_lines():
            event = json.loads(line)
            yield {"file": base64.b64decode(event["file"])} if "file" in event else event


async def run(tool, order):
    return (await _http.post(f"/{tool}", content=order)).text


async def find_order(order: str) -> str:
    """Look an order up."""
    return await run("find_order", order)


async def track_parcel(order: str) -> str:
    """Say where an order's parcel is."""
    return await run("track_parcel", order)


async def refund_order(order: str) -> str:
    """Refund an order in full."""
    return await run("refund_order", order)
