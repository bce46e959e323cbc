"""Newcomers who have no part in a scene. Each asks in a channel of their own, then says stop."""

import asyncio
import itertools
import math
import time

QUESTION, ANSWER = "a bystander's question", "A bystander's answer.\n\n"
EVERY = 5
PATIENCE = 30


async def answer(run):
    await run.say(ANSWER)
    await asyncio.Event().wait()


class Bystanders:
    def __init__(self, slack, agent):
        self._slack, self._agent = slack, agent
        self._numbers = itertools.count()
        self._leaving = asyncio.Event()
        self.tasks = {}
        # Each wait is a pair of times: when it began, and when it ended.
        self.first_texts, self.stops = [], []

    async def come(self):
        async with asyncio.TaskGroup() as visits:
            while not self._leaving.is_set():
                # The first comes once the scene has had time to make its trouble.
                await asyncio.sleep(0.5)
                visits.create_task(self.visit())
                leaving = asyncio.create_task(self._leaving.wait())
                await asyncio.wait([leaving], timeout=EVERY - 0.5)
                leaving.cancel()

    def leave(self):
        self._leaving.set()

    async def visit(self):
        slack, number = self._slack, next(self._numbers)
        user = slack.add_user(f"U9BY{number:04d}", f"Bystander{number}")["id"]
        channel = slack.add_channel(f"C9BY{number:04d}", f"aside-{number}").id
        text = f"{QUESTION} {number}."

        def is_answered():
            return any(ANSWER.strip() in each.shown for each in slack.replies(question))

        def is_stopped():
            task = next(id for request, id in self.tasks.items() if text in request)
            return any(call.params["id"] == task for call in self._agent.calls("CancelTask"))

        question = await slack.say(user, channel, f"{slack.mention} {text}")
        if await _timed(is_answered, self.first_texts):
            await slack.say(user, channel, f"{slack.mention} stop", question.ts)
            await _timed(is_stopped, self.stops)


async def _timed(predicate, waits):
    began = time.time()
    while not predicate():
        if time.time() > began + PATIENCE:
            waits.append((began, math.inf))
            return False
        await asyncio.sleep(0.02)
    waits.append((began, time.time()))
    return True
