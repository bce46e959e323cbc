"""The graph that langgraph.json names."""

import base64
import json

import scripted
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.language_models.chat_models import BaseChatModel, agenerate_from_stream
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk
from langgraph.types import interrupt


def heard(messages):
    request, files, results = "", [], []
    for message in messages:
        if message.type == "tool":
            results.append(message.content)
        elif message.type == "human":
            request, results = message.text or request, []
            blocks = message.content_blocks
            files += [base64.b64decode(block["base64"]) for block in blocks if "base64" in block]
    return request, files, results


def chunk_of(event):
    if "text" in event:
        return AIMessageChunk([{"type": "text", "text": event["text"], "index": 1}])
    if "thought" in event:
        return AIMessageChunk([{"type": "reasoning", "reasoning": event["thought"], "index": 0}])
    if "file" in event:
        encoded = base64.b64encode(event["file"]).decode()
        return AIMessageChunk([{"type": "image", "base64": encoded, "mime_type": "image/png"}])
    call = {"name": event["tool"], "args": json.dumps(event["arguments"]), "id": event["id"]}
    return AIMessageChunk([], tool_call_chunks=[call | {"index": 2}])


class ScriptedModel(BaseChatModel):
    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, *arguments, **options):
        raise NotImplementedError

    async def _agenerate(self, messages, *arguments, **options):
        return await agenerate_from_stream(self._astream(messages))

    async def _astream(self, messages, *arguments, **options):
        async for event in scripted.reply(*heard(messages)):
            yield ChatGenerationChunk(message=chunk_of(event))


def ask(message: str) -> str:
    """Ask the user."""
    return interrupt(message)


graph = create_agent(
    ScriptedModel(),
    tools=[scripted.find_order, scripted.track_parcel, scripted.refund_order, ask],
    middleware=[HumanInTheLoopMiddleware(interrupt_on={"refund_order": True})],
)
