"""Scripts and helpers that the tests here share."""

import asyncio

import pytest

postgres_only = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)

LONG = "".join(f"Paragraph {number} {'word ' * 150}ends.\n\n" for number in range(24))


class Halves:
    """An agent that says half of each answer, and the rest once `go_on` is set."""

    def __init__(self):
        self.go_on = asyncio.Event()

    async def __call__(self, run):
        if "refund" in run.request:
            decision = await run.gate("refund_order", {"order": 4471})
            await run.say("Refunded." if decision.approved else "Left alone.")
        elif "quick" in run.request:
            await run.say("At once.")
        elif "silent" in run.request:
            await self.go_on.wait()
            await run.reply("At last.")
        else:
            await run.say(f"{LONG if 'long' in run.request else ''}First half,")
            await self.go_on.wait()
            await run.say(" second half.")


def halves(world):
    world.agent.script = script = Halves()
    return script.go_on


def deliver_to(world, port):
    """Over HTTP, so that the test chooses the replica on which events and clicks land."""
    world.slack.request_urls[:] = [f"http://127.0.0.1:{port}/slack/events"]


def use_http_on_any_port(world):
    world.use_http()
    world.settings["PORT"] = "0"


async def ended(world, count):
    """Leaves time for a takeover on a loaded machine."""
    await world.until(lambda: len(world.logged("turn ended")) >= count, 40)
    return await world.ended(count)
