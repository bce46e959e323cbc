"""What comes after trouble: a backlog, a full disk, and a turn that ends its process."""

import asyncio
import resource
import time

import httpx

from benchmarks.stress.scene import scene
from tests.colleague.scripts import Busy, turn_ended
from tests.load.test_late_messages import typed_earlier
from tests.scripts import says
from tests.world import ALICE, BOB, GENERAL, OPS


@scene()
async def late_messages(stage):
    """80 DMs that were typed minutes apart are delivered together."""
    messages = await typed_earlier(stage.slack, 80, apart=120)
    await stage.start(says("Noted."))
    for message in messages:
        await stage.slack.redeliver(message)

    def reached():
        return sum("number" in run.request for run in stage.agent.runs)

    await asyncio.sleep(12)
    stage.expect("reach the agent", reached() == 80, reached())


@scene()
async def full_disk(stage):
    """SQLite cannot write."""

    async def readiness():
        async with httpx.AsyncClient(trust_env=False) as http:
            return (await http.get(f"http://127.0.0.1:{stage.port}/readyz")).status_code

    stage.expects_bugs = True
    await stage.start(says("Hello."), bystanders=False)
    pid = stage.processes[0].pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    with stage.acks_may_be_missed():
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        stage.expect("`/readyz` gives 503", await readiness() == 503)
        question = await stage.slack.say(ALICE, GENERAL, f"{stage.slack.mention} hi")
        # Slack gives up on a delivery after 3 s, and tries once more at once.
        await asyncio.sleep(7)
        stage.expect("nothing is acknowledged", not question.is_acked)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    stage.let_bystanders_in()
    await stage.slack.redeliver(question)
    stage.expect("a redelivery is answered", await turn_ended(stage, question) == "completed")
    began = time.time()
    while await readiness() != 200:
        await asyncio.sleep(0.2)
    stage.within("ready again", time.time() - began, 6)


@scene()
async def fatal_turn(stage):
    """The process is killed whenever it takes one turn up, and another turn is quiet meanwhile."""

    def take_ups():
        return sum(call.params["id"] == fatal_task for call in stage.agent.calls("SubscribeToTask"))

    busy = Busy()
    await stage.start(busy, bystanders=False)
    fatal, quiet = await stage.mention("slow"), await stage.mention("slow", BOB, OPS)
    for question in (fatal, quiet):
        await stage.shows(question, "So far")
    fatal_task = stage.agent.runs[0].task_id
    for takeovers in range(4):
        await stage.until(lambda wanted=takeovers: take_ups() >= wanted)
        await stage.processes[-1].kill()
        await stage.start(bystanders=takeovers == 3)
    await stage.shows(fatal, "went down three times")
    stage.expect("takeovers before it ends with a notice", take_ups() == 3, take_ups())
    busy.finish("Bob: slow")
    stage.expect("the other is answered", await turn_ended(stage, quiet) == "completed")
