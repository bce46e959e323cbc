import json

import scripted
from strands import Agent, tool
from strands.models import Model
from strands.multiagent.a2a import A2AServer
from strands.vended_interventions.hitl import HumanInTheLoop
from strands.vended_tools.handoff_to_user import make_handoff_to_user


def heard(messages):
    request, files, results = "", [], []
    for message in messages:
        for block in message["content"] if message["role"] == "user" else ():
            if "text" in block:
                request, results = block["text"], []
            elif "image" in block:
                files.append(block["image"]["source"]["bytes"])
            elif "toolResult" in block:
                results.append(block["toolResult"]["content"])
    return request, files, results


class ScriptedModel(Model):
    def update_config(self, **config):
        pass

    def get_config(self):
        return {}

    def structured_output(self, *arguments, **options):
        raise NotImplementedError

    async def stream(self, messages, *arguments, **options):
        reason = "end_turn"
        yield {"messageStart": {"role": "assistant"}}
        async for event in scripted.reply(*heard(messages)):
            if "text" in event:
                yield {"contentBlockDelta": {"delta": {"text": event["text"]}}}
            elif "thought" in event:
                thought = {"reasoningContent": {"text": event["thought"]}}
                yield {"contentBlockDelta": {"delta": thought}}
                yield {"contentBlockStop": {}}
            elif "tool" in event:
                reason = "tool_use"
                start = {"toolUse": {"name": event["tool"], "toolUseId": event["id"]}}
                delta = {"toolUse": {"input": json.dumps(event["arguments"])}}
                yield {"contentBlockStop": {}}
                yield {"contentBlockStart": {"start": start}}
                yield {"contentBlockDelta": {"delta": delta}}
        yield {"contentBlockStop": {}}
        yield {"messageStop": {"stopReason": reason}}


def new_agent(context_id):
    tools = [scripted.find_order, scripted.track_parcel, scripted.refund_order]
    return Agent(
        name=scripted.NAME,
        description=scripted.DESCRIPTION,
        model=ScriptedModel(),
        tools=[*map(tool, tools), make_handoff_to_user(name="ask")],
        interventions=[HumanInTheLoop(allowed_tools=["find_order", "track_parcel", "ask"])],
        callback_handler=None,
    )


A2AServer(
    agent_factory=new_agent,
    host=scripted.HOST,
    port=scripted.PORT,
    enable_a2a_compliant_streaming=scripted.VARIANT == "compliant",
).serve()
