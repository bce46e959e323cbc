"""An agent loop for both versions of a2a-sdk, which has none of its own.

It asks a question in plain text, and for approval in the form of the `noorle` dialect.
"""

import uuid

import scripted
from a2a.server.agent_execution import AgentExecutor
from a2a.server.tasks import TaskUpdater


class Executor(AgentExecutor):
    """A subclass supplies `new_task`, `text`, `data` and `file`, and reads a message's parts."""

    def __init__(self):
        self.parked = {}

    async def execute(self, context, event_queue):
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        request, results = context.get_user_input(), []
        if context.current_task:
            answer = request
            request, results, call = self.parked.pop(context.task_id)
            if call["tool"] == "ask":
                results.append(answer)
            elif ("approve", call["id"]) in self.decisions(context.message):
                results.append(await scripted.run(call["tool"], **call["arguments"]))
            else:
                results.append("rejected")
        else:
            await event_queue.enqueue_event(self.new_task(context.message))
        await task.start_work()

        while call := await self.speak(task, request, self.files(context.message), results):
            if parts := self.request_for(call):
                self.parked[context.task_id] = request, results, call
                await task.requires_input(task.new_agent_message(parts))
                return
            results.append(await scripted.run(call["tool"], **call["arguments"]))
        await task.complete()

    async def speak(self, task, request, files, results):
        """Send one reply of the model, and return the call that it ends with."""
        artifact, begun, call = str(uuid.uuid4()), False, None
        async for event in scripted.reply(request, files, results):
            if "text" in event:
                await task.add_artifact([self.text(event["text"])], artifact, append=begun)
                begun = True
            elif "file" in event:
                await task.add_artifact([self.file(event["file"], "picture.png", "image/png")])
            elif "tool" in event:
                call = event
        return call

    def request_for(self, call):
        if call["tool"] == "ask":
            return [self.text(call["arguments"]["message"])]
        if call["tool"] == "refund_order":
            gate = {"gate_id": call["id"], "tool": call["tool"], "arguments": call["arguments"]}
            return [self.data(gate)]
        return None

    def decisions(self, message):
        return [(data.get("decision"), data.get("gate_id")) for data in self.data_in(message)]

    async def cancel(self, context, event_queue):
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()
