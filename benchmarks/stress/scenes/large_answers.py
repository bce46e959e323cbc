"""Answers that are large, dense or past a limit."""

import asyncio
import math
import time

from benchmarks.stress.scene import scene
from bridge.a2a.frames import MAX_VALUES
from bridge.a2a.sizes import (
    MAX_ARTIFACTS,
    MAX_HIDDEN_BYTES,
    MAX_MESSAGES,
    MAX_STATUS_PARTS,
    MAX_TEXT_BYTES,
)
from bridge.a2a.sse import MAX_FRAME_BYTES
from tests.colleague.scripts import turn_ended

LONG_LIST = "```\ncode\n```\n\n" + "- an item of the list\n" * 204_000


def files_in(stage, question):
    return [file for message in stage.slack.replies(question) for file in message.files]


async def answered(stage, script):
    """Ask, and return the question with its outcome once the turn has ended."""
    stage.script = script
    question = await stage.mention("go")
    return question, await turn_ended(stage, question)


async def arrives_whole(stage, what, *texts):
    async def script(run):
        for number, text in enumerate(texts):
            await run.say(text, artifact=str(number))

    question, outcome = await answered(stage, script)
    whole = b"".join(map(stage.slack.file_bytes, files_in(stage, question))).decode()
    stage.expect(what, outcome == "completed" and all(text.strip() in whole for text in texts))


async def is_refused(stage, what, script, words):
    """It is timed until the task is cancelled. The notice follows the text that came before."""
    began = time.time()
    question, _ = await answered(stage, script)
    (run,) = [run for run in stage.agent.runs if run.metadata["slack"]["message_ts"] == question.ts]
    cancels = [c.time for c in stage.agent.calls("CancelTask") if c.params["id"] == run.task_id]
    is_told = cancels and any(words in text for text in stage.texts(question))
    stage.within(f"{what} cancelled", cancels[0] - began if is_told else math.inf, 5)


@scene(alone=True)
async def large_artifact(stage):
    """A 4.5 MB artifact of a fence and a long list, then a short one."""
    await stage.start()
    await arrives_whole(stage, "all of it arrives", LONG_LIST, "The end.")


@scene(alone=True, replicas=2)
async def large_on_replicas(stage):
    """The 4.5 MB artifact on two replicas."""
    await large_artifact.play(stage)
    stage.expect("neither takes it from the other", not stage.logged("taken this thread over"))


@scene(alone=True)
async def short_quotes(stage):
    """60,000 short quotes, each of which opens a fence."""
    await stage.start()
    await arrives_whole(stage, "all of it arrives", "> ```\na\n" * 60_000, "The end.")


@scene(alone=True)
async def many_floats(stage):
    """A data part with as many floats as a frame may hold, and one with 3 million."""

    def floats(count):
        # It is sent as ready-made text, which spares the sandbox a stall of its own.
        part = '{"data": [' + "0.1234," * count + "0.5]}"
        update = '{"artifactUpdate": {"artifact": {"parts": [' + part + "]}}}"

        async def script(run):
            await run.working()
            await run.frame('data: {"result": ' + update + "}\n\n")

        return script

    await stage.start()
    question, _ = await answered(stage, floats(MAX_VALUES - 100))
    stage.expect("the first arrives", files_in(stage, question))
    await is_refused(stage, "the second", floats(3_000_000), f"over {MAX_VALUES:,} values")


@scene(alone=True)
async def many_parts(stage):
    """Snapshots with 20,000 parts that carry metadata: text, hidden data, and a history."""
    words = [{"text": "word ", "metadata": {"number": number}} for number in range(20_000)]
    hidden = [{"data": {"number": n}, "metadata": {"thought": True}} for n in range(20_000)]
    history = [{"messageId": str(n), "parts": [part]} for n, part in enumerate(words)]

    def snapshot(**fields):
        async def script(run):
            await run.working()
            await run.frame({"task": run.task.snapshot() | fields})

        return script

    await stage.start()
    for what, fields in {
        "the text": {"artifacts": [{"parts": words}]},
        "the text after the data": {"artifacts": [{"parts": [*hidden, {"text": "word"}]}]},
        "the history": {"history": history},
    }.items():
        question, outcome = await answered(stage, snapshot(**fields))
        is_shown = any("word" in text for text in stage.texts(question))
        stage.expect(f"{what} shows", outcome == "completed" and is_shown)


@scene(alone=True)
async def tenfold_answers(stage):
    """Ten times the limits on an answer's text, a frame and the number of artifacts."""

    async def text(run):
        for _ in range(100):
            await run.say("word " * (MAX_TEXT_BYTES // 50))
            # The simulated Slack shares this loop, and must get to time its calls.
            await asyncio.sleep(0.03)

    async def frame(run):
        await run.working()
        await run.frame(b"data: ")
        for _ in range(10):
            await run.frame(b"x" * MAX_FRAME_BYTES)
            await asyncio.sleep(0.5)

    async def artifacts(run):
        for number in range(10 * MAX_ARTIFACTS):
            await run.say("", artifact=str(number))

    await stage.start()
    await is_refused(stage, "the text", text, "over 5 MB of text")
    await is_refused(stage, "the frame", frame, "over 32 MiB")
    await is_refused(stage, "the artifacts", artifacts, f"over {MAX_ARTIFACTS:,} artifacts")


@scene(alone=True)
async def tenfold_extras(stage):
    """Ten times the limits on hidden data, A2A messages and a status's parts."""

    async def hidden(run):
        part = {"data": {"rows": "x" * (MAX_HIDDEN_BYTES // 50)}, "metadata": {"thought": True}}
        for _ in range(500):
            await run.send_parts([part])
            await asyncio.sleep(0.03)

    async def messages(run):
        await run.working()
        for number in range(10 * MAX_MESSAGES):
            message = {"messageId": str(number), "role": "ROLE_AGENT", "parts": [{"text": ""}]}
            await run.frame({"message": message | {"taskId": run.task_id}})

    async def parts(run):
        run.task.move("TASK_STATE_WORKING")
        run.task.move("TASK_STATE_WORKING", [{"text": "a"}] * 10 * MAX_STATUS_PARTS)

    await stage.start()
    await is_refused(stage, "the data", hidden, "over 50 MB")
    await is_refused(stage, "the messages", messages, f"over {MAX_MESSAGES} messages")
    await is_refused(stage, "the parts", parts, f"over {MAX_STATUS_PARTS} parts")
