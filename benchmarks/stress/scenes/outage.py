"""Slack fails as a whole, and comes back."""

import asyncio
import time

from benchmarks.stress.scene import scene
from benchmarks.stress.scenes.fairness import channels, members

ANSWERS, SECONDS = 120, 20


@scene(alone=True)
async def slack_outage(stage):
    """Slack gives 503 for 20 s, while 120 answers end."""
    slack, is_down, started = stage.slack, asyncio.Event(), []

    async def script(run):
        started.append(number := int(run.request.split()[-1]))
        # Half have begun to write, and a third end at the very moment when Slack fails.
        if number % 2:
            await run.say("It begins")
        await is_down.wait()
        await asyncio.sleep(number % 3 and number / ANSWERS * (SECONDS - 1))
        await run.say(" and ends." if number % 2 else "It begins and ends.")

    def is_whole(question):
        return " ".join(stage.texts(question)).split() == ["It", "begins", "and", "ends."]

    await stage.start(script, bystanders=False)
    questions = []
    for number, place in enumerate(zip(members(slack, 120), channels(slack, 120), strict=True)):
        questions.append(await stage.mention(f"number {number}", *place))
        await asyncio.sleep(0.04)
    await stage.until(lambda: len(started) == ANSWERS)
    await asyncio.sleep(2)
    with stage.slack_is_down():
        slack.fail_randomly(1, kinds=["503"])
        is_down.set()
        stage.let_bystanders_in()
        await asyncio.sleep(SECONDS)
        slack.heal()
    healed = time.time()
    while not all(map(is_whole, questions)) and time.time() < healed + 60:
        await asyncio.sleep(0.2)
    stage.within("all 120 are shown", time.time() - healed, 30)
    await asyncio.sleep(2)
    whole = sum(map(is_whole, questions))
    stage.expect("each is shown once", whole == ANSWERS, whole)
