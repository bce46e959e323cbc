import pytest

from bridge.sandbox.agent import Run

from .agent_caller import calling, decision, gate_of, gist


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(Run, "words", lambda run, text, seconds: run.say(text))


async def test_it_picks_by_the_request_and_recalls_context_and_files():
    async with calling(None) as (agent, caller):
        await caller.send("the code is 17")
        file = {"raw": "aGk=", "filename": "plan.txt"}
        reply = await caller.send("refund talk", "hello", file, contextId=agent.runs[0].context_id)
        assert gist(reply) == "task COMPLETED"
        assert "the code is 17" in agent.runs[1].answer
        assert "plan.txt" in agent.runs[1].answer


@pytest.mark.parametrize(
    ("text", "tool", "done"),
    [
        ("Refund 4471", "refund_order", "Refunded"),
        ("drop the cluster", "delete_cluster", "Deleted"),
    ],
)
@pytest.mark.parametrize("verdict", ["approve", "reject"])
async def test_gates(text, tool, done, verdict):
    async with calling(None) as (agent, caller):
        gate = gate_of((await caller.send(text))["result"]["task"])
        assert gate["tool"] == tool
        await caller.send(decision(verdict, gate_id=gate["gate_id"]), run=agent.runs[0])
        assert (done in agent.runs[0].answer) == (verdict == "approve")


async def test_the_other_scenes():
    async with calling(None) as (agent, caller):
        await caller.send("a long one")
        assert len(agent.runs[-1].answer) > 24_000
        await caller.send("ask me a question")
        await caller.send("the German one", run=agent.runs[-1])
        assert "the German one" in agent.runs[-1].answer
        task = (await caller.send("as CSV"))["result"]["task"]
        assert task["artifacts"][-1]["parts"][0]["filename"] == "orders.csv"
        assert gist(await caller.send("now fail")) == "task FAILED"
