"""The scene that the others are compared with."""

import asyncio

from benchmarks.stress.scene import scene


@scene()
async def quiet(stage):
    """Nothing but the bystanders."""
    await stage.start()
    await asyncio.sleep(6)
