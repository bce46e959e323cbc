"""An agent on a2a-sdk's own server: a reading of the protocol that is not ours.

A word in the message's last text part picks what it does:

    bare   a message with no task
    fail   some text, then a failed task
    slow   a chunk every 50 ms until it is cancelled
    gate   some text, then a park with a data part; any reply resumes it
    echo   the message's files, sent back
    count  "One ", and "two " and "three." as the test releases `steps`
    other  CHUNKS, one by one
"""

import asyncio
import contextlib
import itertools
import re

from a2a.helpers import new_data_part, new_task_from_user_message, new_text_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, AgentInterface, AgentSkill
from google.protobuf.json_format import MessageToDict
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from .serving import Peer, serving

CHUNKS = ["Sun", "flow", "ers face ", "east."]
BARE = "Just a message."
FAILURE = "The ledger is locked."
GATE = {"gate_id": "gate-1", "tool": "refund_order", "arguments": {"order": "4471"}}


class SdkAgent(Peer, AgentExecutor):
    def __init__(self):
        super().__init__()
        self.messages = []  # those that started a task or got a bare reply
        self.replies = []  # those that resumed a parked task
        self.cancelled = []
        self.steps = asyncio.Semaphore(0)

    async def execute(self, context, event_queue):
        message = MessageToDict(context.message)
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        if context.current_task:
            self.replies.append(message)
            await self.resume(task, message)
            return

        self.messages.append(message)
        request = [part["text"] for part in message["parts"] if "text" in part][-1]
        words = re.findall(r"\w+", request.lower())
        if "bare" in words:
            await event_queue.enqueue_event(new_text_message(BARE, context_id=context.context_id))
            return

        await event_queue.enqueue_event(new_task_from_user_message(context.message))
        await task.start_work()
        if "fail" in words:
            await say(task, ["Opening the ledger."])
            await task.failed(task.new_agent_message([new_text_part(FAILURE)]))
        elif "slow" in words:
            await say(task, (f"tick{number} " for number in itertools.count()))
        elif "echo" in words:
            await task.add_artifact([part for part in context.message.parts if part.raw])
            await task.complete()
        elif "count" in words:
            await say(task, ["One "])
            for chunk in ("two ", "three."):
                await self.steps.acquire()
                await task.add_artifact([new_text_part(chunk)], artifact_id="answer", append=True)
            await task.complete()
        elif "gate" in words:
            await say(task, ["The order qualifies."])
            parts = [new_text_part("May I refund it?"), new_data_part(GATE)]
            await task.requires_input(task.new_agent_message(parts))
        else:
            await say(task, CHUNKS)
            await task.complete()

    async def resume(self, task, message):
        approved = any(p.get("data", {}).get("decision") == "approve" for p in message["parts"])
        await task.start_work()
        await say(task, ["Refunded." if approved else "Not refunded."], artifact="outcome")
        await task.complete()

    async def cancel(self, context, event_queue):
        self.cancelled.append(context.task_id)
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


async def say(task, chunks, artifact="answer"):
    for index, chunk in enumerate(chunks):
        await task.add_artifact([new_text_part(chunk)], artifact_id=artifact, append=index > 0)
        await asyncio.sleep(0.05)


def only_0_3(route):
    """The SDK serves 0.3 only beside 1.0, so this refuses 1.0's methods as a 0.3 server does."""

    async def endpoint(request):
        call = await request.json()
        if "/" in call["method"]:
            return await route.endpoint(request)
        error = {"code": -32601, "message": "Method not found"}
        return JSONResponse({"jsonrpc": "2.0", "id": call["id"], "error": error})

    return Route(route.path, endpoint, methods=["POST"])


def routes_for(handler, binding, version, path):
    is_old = version == "0.3"
    if binding == "JSONRPC":
        routes = create_jsonrpc_routes(handler, path or "/", enable_v0_3_compat=is_old)
        return [only_0_3(route) for route in routes] if is_old else routes
    routes = create_rest_routes(handler, enable_v0_3_compat=is_old, path_prefix=path)
    return [route for route in routes if route.path.startswith(f"{path}/v1/") == is_old]


@contextlib.asynccontextmanager
async def sdk_agent(streaming=True, binding="JSONRPC", version="1.0", path="", has_card=False):
    """Its card names a port at which nothing listens, as a card behind a proxy does."""
    agent = SdkAgent()

    def build_app(port):
        card = AgentCard(
            name="sdk-agent",
            description="Answers by keyword",
            version="1",
            default_input_modes=["text/plain"],
            default_output_modes=["text/plain"],
            skills=[AgentSkill(id="chat", name="Chat", description="Chats", tags=["test"])],
            capabilities=AgentCapabilities(streaming=streaming),
            supported_interfaces=[
                AgentInterface(
                    url=f"http://127.0.0.1:1{path}",
                    protocol_binding=binding,
                    protocol_version=version,
                )
            ],
        )
        handler = DefaultRequestHandler(agent, InMemoryTaskStore(), card)

        @contextlib.asynccontextmanager
        async def lifespan(app):
            yield
            await handler.aclose()

        routes = create_agent_card_routes(card) if has_card else []
        routes += routes_for(handler, binding, version, path)
        return Starlette(routes=routes, lifespan=lifespan)

    async with serving(agent, build_app):
        yield agent
