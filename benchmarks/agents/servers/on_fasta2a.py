import json

import scripted
import uvicorn
from fasta2a.pydantic_ai import agent_to_a2a
from pydantic_ai import Agent, CallDeferred, DeferredToolRequests, Tool
from pydantic_ai.models.function import DeltaThinkingPart, DeltaToolCall, FunctionModel


def heard(messages):
    request, files, results = "", [], []
    for part in (part for message in messages for part in message.parts):
        if part.part_kind == "tool-return":
            results.append(part.content)
        elif part.part_kind == "user-prompt" and isinstance(part.content, str):
            request, results = part.content, []
        elif part.part_kind == "user-prompt":
            files += [file.data for file in part.content]
    return request, files, results


async def stream(messages, info):
    async for event in scripted.reply(*heard(messages)):
        if "text" in event:
            yield event["text"]
        elif "thought" in event:
            yield {0: DeltaThinkingPart(content=event["thought"])}
        elif "tool" in event:
            arguments = json.dumps(event["arguments"])
            yield {1: DeltaToolCall(event["tool"], arguments, tool_call_id=event["id"])}


def ask(message: str) -> str:
    """Ask the user."""
    raise CallDeferred


refund = Tool(scripted.refund_order, requires_approval=True)
agent = Agent(
    FunctionModel(stream_function=stream),
    tools=[scripted.find_order, scripted.track_parcel, refund, ask],
    output_type=[str, DeferredToolRequests],
)
app = agent_to_a2a(agent, name=scripted.NAME, description=scripted.DESCRIPTION, url=scripted.URL)
uvicorn.run(app, host=scripted.HOST, port=scripted.PORT)
