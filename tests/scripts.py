"""Small agent scripts that many tests share."""

import asyncio


def says(*chunks, pause=0):
    async def script(run):
        for chunk in chunks:
            await run.say(chunk)
            await asyncio.sleep(pause)

    return script


def in_chunks(text, size, pause=0):
    return says(*(text[at : at + size] for at in range(0, len(text), size)), pause=pause)


class Stepped:
    """An agent that says each chunk when the test tells it to."""

    def __init__(self):
        self._steps = asyncio.Queue()

    async def __call__(self, run):
        while (step := await self._steps.get()) is not None:
            await (run.say(step) if isinstance(step, str) else step(run))

    def then(self, *steps):
        for step in steps:
            self._steps.put_nowait(step)
        return self

    def end(self, *steps):
        return self.then(*steps, None)
