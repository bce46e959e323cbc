"""Many files and large ones, on their way in and out."""

import asyncio
import base64
import time

from benchmarks.stress.scene import scene
from benchmarks.stress.scenes.large_answers import files_in, is_refused
from bridge.a2a.sizes import MAX_FILES
from bridge.sandbox.agent import AgentSandbox
from tests.colleague.scripts import turn_ended
from tests.scripts import says
from tests.world import ALICE, APPROVALS, BOB, DANA, GENERAL, OPS

MIB = 2**20


def small_files(count):
    async def script(run):
        await run.say("Here they are.")
        for number in range(count):
            await run.send_parts([{"raw": "eA==", "filename": f"{number}.txt"}], "files")

    return script


@scene()
async def many_files(stage):
    """An answer with 250 files and `stop` after 100, and one with ten times the limit."""
    await stage.start(small_files(250))
    question = await stage.mention("export")
    await stage.until(lambda: len(files_in(stage, question)) >= 100, 120)
    began = time.time()
    await stage.say("stop", under=question)
    await stage.until(lambda: any("Stopped by" in text for text in stage.texts(question)))
    stage.stopped(began, time.time())
    posted = len(files_in(stage, question))
    stage.expect("files posted", posted <= 110, posted)
    await is_refused(stage, "the second", small_files(10 * MAX_FILES), f"over {MAX_FILES} files")


@scene(alone=True)
async def large_files(stage):
    """Three answers at once, each with five files of 19 MiB."""
    data = bytes(range(256)) * (19 * MIB // 256)
    raw = base64.b64encode(data)

    async def script(run):
        await run.working()
        for number in range(5):
            # It is sent as ready-made text, which spares the sandbox a stall of its own.
            start = b'data: {"result": {"artifactUpdate": {"artifact": {"artifactId": "%d", '
            await run.frame(start % number + b'"parts": [{"filename": "%d", "raw": "' % number)
            await run.frame(raw)
            await run.frame(b'"}]}}}}\n\n')
            await asyncio.sleep(0.3)

    await stage.start(script)
    askers = zip((ALICE, BOB, DANA), (GENERAL, OPS, APPROVALS), strict=True)
    questions = [await stage.mention("export", *asker) for asker in askers]
    for question in questions:
        await turn_ended(stage, question)
    files = [file for question in questions for file in files_in(stage, question)]
    whole = sum(stage.slack.file_bytes(file) == data for file in files)
    stage.expect("files that arrive whole", whole == 15, whole)


@scene(alone=True)
async def agent_down(stage):
    """One agent is down, and four messages with 48 MiB of files each wait for it."""

    def files(count):
        return [stage.slack.add_file(f"{n}.bin", data, "application/zip") for n in range(count)]

    data = b"z" * 16 * MIB
    async with AgentSandbox(says("Back.")) as down:
        await down.stop_listening()
        agents = {
            "up": {"address": stage.agent.url, "credential": "noorle"},
            "down": {"address": down.url, "credential": "env:DOWN", "channels": [OPS]},
        }
        del stage.settings["NOORLE_AGENT"]
        stage.settings["DOWN"] = down.user_token
        await stage.start(says("Read."), agents=agents, default_agent="up")
        waiting = [await stage.mention("down read", BOB, OPS, files=files(3)) for _ in range(4)]
        await asyncio.sleep(5)
        began = time.time()
        await stage.shows(await stage.mention("read", files=files(2)), "Read.")
        stage.within("32 MiB of files for another agent are answered", time.time() - began, 5)
        await down.listen()
        outcomes = [await turn_ended(stage, question) for question in waiting]
        stage.expect("the four are answered on its return", outcomes == ["completed"] * 4)
