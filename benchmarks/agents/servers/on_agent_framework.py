import base64

import scripted
from agent_framework import (
    Agent,
    BaseChatClient,
    ChatResponse,
    ChatResponseUpdate,
    Content,
    FunctionInvocationLayer,
    FunctionTool,
    ResponseStream,
    tool,
)
from agent_framework.a2a import A2AExecutor
from sdk_app import serve


def heard(messages):
    request, files, results = "", [], []
    for message in messages:
        for content in message.contents if message.role != "assistant" else ():
            if content.type == "text":
                request, results = content.text, []
            elif content.type == "data":
                files.append(base64.b64decode(content.uri.partition(",")[2]))
            elif content.type == "function_result":
                results.append(content.result)
    return request, files, results


def content_of(event):
    if "text" in event:
        return Content.from_text(event["text"])
    if "thought" in event:
        return Content.from_text_reasoning(text=event["thought"])
    if "file" in event:
        return Content.from_data(event["file"], "image/png")
    return Content.from_function_call(event["id"], event["tool"], arguments=event["arguments"])


class ScriptedClient(FunctionInvocationLayer, BaseChatClient):
    def _inner_get_response(self, *, messages, stream, options, **more):
        async def updates():
            async for event in scripted.reply(*heard(messages)):
                yield ChatResponseUpdate(role="assistant", contents=[content_of(event)])

        if stream:
            return ResponseStream(updates(), finalizer=ChatResponse.from_updates)
        return ChatResponse.from_update_generator(updates())


# A tool with no function is the framework's way to hand a call back to its caller.
ask = FunctionTool(name="ask", description="Ask the user.", func=None)
refund = tool(scripted.refund_order, approval_mode="always_require")
agent = Agent(
    ScriptedClient(),
    name=scripted.NAME,
    tools=[scripted.find_order, scripted.track_parcel, refund, ask],
)
serve(A2AExecutor(agent, stream=scripted.VARIANT == "stream"))
