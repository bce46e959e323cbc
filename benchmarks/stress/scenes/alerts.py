"""A bot that posts far more alerts than anybody could read."""

import asyncio

from benchmarks.stress.scene import scene

CHANNEL, LIMIT = "C0OPS", 100


@scene(alone=True)
async def alert_storm(stage):
    """600 alerts in 12 s, of which 100 may run."""

    async def investigates(run):
        await run.words("The disk is nearly full. " * 20, 10)

    trigger = {"name": "alerts", "channel": CHANNEL, "from": "B0ALERTS", "prompt": "Look."}
    await stage.start(investigates, triggers=[trigger | {"max_per_hour": LIMIT}])
    for number in range(600):
        await stage.slack.say(None, CHANNEL, f"[FIRING] disk {number}")
        await asyncio.sleep(0.02)
    await asyncio.sleep(8)
    runs = sum("[FIRING" in run.request.replace("\\", "") for run in stage.agent.runs)
    stage.expect(f"{LIMIT} run", runs == LIMIT, runs)
