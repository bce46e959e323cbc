"""Tasks that run for long and say little must not keep the means of showing an answer."""

import asyncio

from benchmarks.stress.scene import scene
from tests.world import ALICE

TASKS = 58


@scene()
async def quiet_tasks(stage):
    """One person has 58 quiet, long tasks."""
    may_end = asyncio.Event()

    async def script(run):
        await (run.say("Looking. ") if len(stage.agent.runs) % 2 else run.working())
        await may_end.wait()
        await run.say("Done.")

    def last_texts():
        return [(stage.texts(question) or [""])[-1] for question in questions]

    await stage.start(script)
    questions = []
    for number in range(TASKS):
        channel = stage.slack.add_channel(f"C1{number:03}", f"task-{number}").id
        questions.append(await stage.mention("take your time", ALICE, channel))
    await stage.until(lambda: all(last_texts()))
    await asyncio.sleep(12)
    may_end.set()
    await stage.until(lambda: all(text.endswith("Done.") for text in last_texts()), 70)
    shown = ["".join(stage.texts(question)).count("Done.") for question in questions]
    stage.expect("each task's answer shows once", shown == [1] * TASKS)
