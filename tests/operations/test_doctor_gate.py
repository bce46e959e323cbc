import asyncio
import signal

import pytest

from tests.operations.helpers import doctor, hello, nowhere, refund, started
from tests.world import sqlite_only

pytestmark = sqlite_only


async def try_gate(world, script, *options):
    world.agent.script = script
    return await doctor(world, "--gate", "refund it", *options)


@pytest.mark.parametrize("streaming", [True, False])
async def test_it_prints_the_request_and_sends_one_rejection(world, streaming):
    async def script(run):
        decision = await run.gate("refund_order", {"order": 2**70}, text="Sure?\x9b2J")
        await run.say("Refunded." if decision.approved else "Left alone.")

    world.agent.script, world.agent.streaming = script, streaming
    code, out, _ = await world.command("doctor", "--gate", "refund it")
    assert code == 0
    for shown in (
        '"noorle.gate_request"',
        f'"order": {2**70}',
        "took the rejection",
        "Left alone.",
    ):
        assert shown in out
    assert "\x9b" not in out
    assert [run.request for run in world.agent.runs] == ["refund it"]
    assert [decision.approved for decision in world.agent.decisions] == [False]
    assert not world.agent.cancelled
    assert not world.slack.calls


@pytest.mark.parametrize("cause", ["still at the same gate", "a service account cannot"])
async def test_a_rejection_that_is_not_taken_cancels_the_task(world, cause):
    if "service" in cause:
        world.settings["NOORLE_TOKEN"] = world.agent.service_token
    else:
        world.configure(gates={"reject": "{data: {type: 'noorle.gate_decision', verdict: 'no'}}"})
    status, detail = (await try_gate(world, refund))["gate"]
    assert status == "fail"
    assert cause in detail
    assert world.agent.cancelled == [world.agent.runs[0].task_id]
    assert not world.agent.decisions


async def test_a_second_gate_after_a_dropped_stream_is_not_left_open(world):
    async def script(run):
        await run.working()
        await run.drop()
        await refund(run)
        await refund(run)

    findings = await try_gate(world, script)
    assert findings["gate"][0] == findings["task"][0] == "ok"
    assert len(world.agent.decisions) == len(world.agent.cancelled) == len(world.agent.runs) == 1


async def test_a_request_that_the_dialect_does_not_know_gets_no_decision(world):
    world.configure(gates={"requests": "parts[?data.kind == 'other'].data"})
    status, detail = (await try_gate(world, refund))["gate"]
    assert status == "fail"
    assert "The dialect cannot decide that" in detail
    assert not world.agent.calls("SendMessage")
    assert world.agent.cancelled == [world.agent.runs[0].task_id]


async def test_a_prompt_that_opens_no_gate_fails(world):
    status, detail = (await try_gate(world, hello))["gate"]
    assert status == "fail"
    assert "None opened" in detail
    assert not world.agent.calls("SendMessage")


async def test_an_interrupt_cancels_the_task(world):
    world.agent.script = refund
    world.agent.fail("SendMessage", "hang")
    async with started(
        world, "doctor", "--gate", "go", stdout=asyncio.subprocess.DEVNULL
    ) as process:
        await world.until(lambda: world.agent.calls("SendMessage"), timeout=30)
        process.send_signal(signal.SIGINT)
        assert await process.wait() != 0
    assert world.agent.cancelled == [world.agent.runs[0].task_id]


async def test_among_several_agents_one_must_be_named(world):
    world.configure(agents={"far": {"address": nowhere()}})
    assert (await try_gate(world, refund))["agents"] == (
        "fail",
        "Give --agent one of: default, far.",
    )
    assert not world.agent.requests
    assert (await try_gate(world, refund, "--agent", "default"))["gate"][0] == "ok"
