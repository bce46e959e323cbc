import scripted
import uvicorn
from google.adk.a2a.converters.request_converter import convert_a2a_request_to_agent_run_request
from google.adk.a2a.executor.a2a_agent_executor import A2aAgentExecutor
from google.adk.a2a.executor.config import A2aAgentExecutorConfig
from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import LlmAgent
from google.adk.agents.run_config import StreamingMode
from google.adk.models import BaseLlm, LlmResponse
from google.adk.tools import FunctionTool, request_input
from google.genai import types


def heard(contents):
    request, files, results = "", [], []
    for content in contents:
        for part in content.parts if content.role == "user" else ():
            if part.text:
                request, results = part.text, []
            elif part.inline_data:
                files.append(part.inline_data.data)
            elif part.function_response:
                results.append(part.function_response.response)
    return request, files, results


def part_of(event):
    if "text" in event:
        return types.Part(text=event["text"])
    if "thought" in event:
        return types.Part(text=event["thought"], thought=True)
    if "file" in event:
        return types.Part.from_bytes(data=event["file"], mime_type="image/png")
    name = request_input.name if event["tool"] == "ask" else event["tool"]
    return types.Part.from_function_call(name=name, args=event["arguments"])


class ScriptedModel(BaseLlm):
    model: str = "scripted"

    async def generate_content_async(self, llm_request, stream=False):
        """As BaseLlm asks: partial responses when streaming, and always the whole one last."""
        whole = []
        async for event in scripted.reply(*heard(llm_request.contents)):
            part = part_of(event)
            if stream and part.text:
                yield LlmResponse(content=types.ModelContent([part]), partial=True)
            if part.text and whole and whole[-1].text and whole[-1].thought == part.thought:
                part = types.Part(text=whole.pop().text + part.text, thought=part.thought)
            whole.append(part)
        yield LlmResponse(content=types.ModelContent(whole))


def streamed_request(*arguments):
    request = convert_a2a_request_to_agent_run_request(*arguments)
    request.run_config.streaming_mode = StreamingMode.SSE
    return request


def streaming_executor(runner):
    config = A2aAgentExecutorConfig(request_converter=streamed_request)
    return A2aAgentExecutor(runner=runner, config=config)


refund = FunctionTool(scripted.refund_order, require_confirmation=True)
agent = LlmAgent(
    name=scripted.NAME,
    description=scripted.DESCRIPTION,
    model=ScriptedModel(),
    tools=[scripted.find_order, scripted.track_parcel, refund, request_input],
)
factory = streaming_executor if scripted.VARIANT == "sse" else None
app = to_a2a(agent, host=scripted.HOST, port=scripted.PORT, agent_executor_factory=factory)
uvicorn.run(app, host=scripted.HOST, port=scripted.PORT)
