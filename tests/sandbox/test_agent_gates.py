import asyncio

import pytest

from bridge.sandbox.agent import Decision

from .agent_caller import calling, decision, gate_of, gist, rest, take


async def refund(run):
    verdict = await run.gate("refund", {"order": 2**63 + 1})
    await run.say("yes" if verdict.approved else f"no: {verdict.reason}")


async def test_a_decision_resumes_the_task_and_its_open_stream():
    async with calling(refund) as (agent, caller):
        response = await caller.stream("hi")
        assert await take(response, 2) == ["WORKING", "INPUT_REQUIRED"]
        (run,) = agent.runs
        gate = gate_of((await caller.call("GetTask", {"id": run.task_id}))["result"])
        assert gate["arguments"] == {"order": 2**63 + 1}
        part = decision("reject", gate_id=gate["gate_id"], reason="late")
        assert gist(await caller.send(part, run=run, metadata={"by": "U1"})) == "task COMPLETED"
        assert await rest(response) == ["WORKING", "no: late", "COMPLETED"]
        (taken,) = agent.decisions
        assert (taken.task_id, taken.gate_id) == (run.task_id, gate["gate_id"])
        assert (taken.approved, taken.metadata) == (False, {"by": "U1"})


async def test_nothing_but_a_users_decision_for_this_gate_resumes_it():
    async with calling(refund) as (agent, caller):
        parked = await caller.send("hi")
        (run,) = agent.runs
        gate_id = gate_of(parked["result"]["task"])["gate_id"]
        good = decision("approve", gate_id=gate_id)
        for part in ("yes", decision("approve"), decision("maybe", gate_id=gate_id)):
            assert await caller.send(part, run=run) == parked
        assert "error" in await caller.send(decision("approve", gate_id="other"), run=run)
        assert "error" in await caller.send(good, taskId=run.task_id)
        assert "error" in await caller.send(good, contextId=run.context_id)
        for service in (
            {"Authorization": f"Bearer {agent.service_token}"},
            {"X-API-Key": agent.api_key},
        ):
            caller.headers = {"A2A-Version": "1.0", **service}
            assert "error" in await caller.send(good, run=run)
        assert (len(agent.refused), agent.decisions, agent.runs) == (8, [], [run])
        assert run.state == "TASK_STATE_INPUT_REQUIRED"


async def test_one_of_two_decisions_at_once_is_taken():
    async with calling(refund) as (agent, caller):
        gate_id = gate_of((await caller.send("hi"))["result"]["task"])["gate_id"]
        parts = [decision(verdict, gate_id=gate_id) for verdict in ("approve", "reject")]
        replies = await asyncio.gather(*(caller.send(part, run=agent.runs[0]) for part in parts))
        assert sorted(map(gist, replies)) == ["error -32602", "task COMPLETED"]
        assert len(agent.decisions) == 1


async def test_without_gate_ids_a_repeated_decision_lands_on_the_next_gate():
    async def script(run):
        for _ in range(2):
            await run.gate("refund", {}, gate_id=False)

    async with calling(script) as (agent, caller):
        first = (await caller.send("hi"))["result"]["task"]
        second = (await caller.send(decision("approve"), run=agent.runs[0]))["result"]["task"]
        assert gate_of(first) == gate_of(second)
        assert first["status"]["message"]["messageId"] != second["status"]["message"]["messageId"]
        await caller.send(decision("approve"), run=agent.runs[0])
        assert [taken.gate_number for taken in agent.decisions] == [1, 2]


async def test_questions_free_parks_and_authorization():
    heard = []

    async def script(run):
        heard.append(await run.ask("Which?"))
        heard.append(await run.ask("Sure?"))
        heard.append((await run.park([{"data": {"pick": 1}}]))["parts"])
        await run.authorize("Sign in")

    async with calling(script) as (agent, caller):
        await caller.send("hi")
        (run,) = agent.runs
        await caller.send("the first", run=run)
        await caller.send(decision("approve"), run=run)
        assert gist(await caller.send({"data": {"ok": 1}}, run=run)) == "task AUTH_REQUIRED"
        assert heard == ["the first", Decision(True), [{"data": {"ok": 1}}]]
        run.unpark()
        await agent.until(lambda: run.state == "TASK_STATE_COMPLETED")


@pytest.mark.parametrize(
    ("value", "answer"), [(None, "no: settled elsewhere"), (Decision(True), "yes")]
)
async def test_a_gate_settled_elsewhere(value, answer):
    async with calling(refund) as (agent, caller):
        agent.closes_when_parked = True
        assert await rest(await caller.stream("hi")) == ["WORKING", "INPUT_REQUIRED"]
        (run,) = agent.runs
        response = await caller.post("SubscribeToTask", {"id": run.task_id})
        assert await rest(response) == ["task INPUT_REQUIRED"]
        run.unpark(value)
        assert await agent.until(lambda: run.answer) == answer
        assert not agent.decisions


async def test_a_cancelled_gate_takes_no_decision():
    async with calling(refund) as (agent, caller):
        gate_id = gate_of((await caller.send("hi"))["result"]["task"])["gate_id"]
        (run,) = agent.runs
        await caller.call("CancelTask", {"id": run.task_id})
        assert "error" in await caller.send(decision("approve", gate_id=gate_id), run=run)
        assert not agent.decisions
