"""A real google-adk agent over A2A, with a tool that needs confirmation and a scripted model.

A message with "refund" in it makes the model call the tool, "refund both" twice in one step.
Any other gets PLAIN. The model is a plain object, so ADK builds no Google client and looks for
no credentials.
"""

import contextlib

from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.agents import LlmAgent
from google.adk.models import BaseLlm, LlmResponse
from google.adk.tools import FunctionTool
from google.genai import types

from .serving import Peer, serving

PLAIN = "Hello from ADK."
BEFORE_TOOL = "The order qualifies."
REFUNDED = "Refunded."
NOT_REFUNDED = "Not refunded."


class ScriptedModel(BaseLlm):
    model: str = "scripted"

    async def generate_content_async(self, llm_request, stream=False):
        parts = next_parts(llm_request.contents[-1].parts)
        yield LlmResponse(content=types.Content(role="model", parts=parts))


def next_parts(heard):
    if results := [part.function_response.response for part in heard if part.function_response]:
        refunded = all("refunded" in result for result in results)
        return [types.Part(text=REFUNDED if refunded else NOT_REFUNDED)]
    request = "".join([part.text for part in heard if part.text][-1:]).lower()
    if "refund" not in request:
        return [types.Part(text=PLAIN)]
    calls = [
        types.Part.from_function_call(name="refund_order", args={"order_id": order})
        for order in ([4471, 4472] if "both" in request else [4471])
    ]
    return [types.Part(text=BEFORE_TOOL), *calls]


class AdkAgent(Peer):
    def __init__(self):
        super().__init__()
        self.refunds = []  # the order id of each time the tool really ran


@contextlib.asynccontextmanager
async def adk_agent():
    peer = AdkAgent()

    def refund_order(order_id: int) -> dict:
        """Refund an order in full."""
        peer.refunds.append(order_id)
        return {"refunded": order_id}

    tool = FunctionTool(refund_order, require_confirmation=True)
    agent = LlmAgent(name="refunds", model=ScriptedModel(), tools=[tool])
    async with serving(peer, lambda port: to_a2a(agent, host="127.0.0.1", port=port)):
        yield peer
