"""Several agents behind one bot."""

import pytest

from bridge.sandbox.agent import AgentSandbox
from tests.colleague.scripts import echo, requests, turn_ended
from tests.world import ALICE, APPROVALS, DM, GENERAL, OPS, sqlite_only

pytestmark = sqlite_only


@pytest.fixture
async def ops(world):
    """`desk` is the world's agent and goes anywhere. This one is bound to two channels."""
    async with AgentSandbox(echo) as agent:
        del world.settings["NOORLE_AGENT"]
        world.settings["OPS_TOKEN"] = agent.user_token
        agents = {
            "desk": {"address": world.agent.url, "credential": "noorle", "default_in": [APPROVALS]},
            "ops": {
                "address": agent.url,
                "credential": "env:OPS_TOKEN",
                "channels": [OPS, APPROVALS],
                "default_in": [OPS],
            },
        }
        await world.start(echo, agents=agents)
        agent.policies = agents
        yield agent
        await world.stop()


async def answered(world, text, **where):
    message = await world.mention(text, **where)
    await turn_ended(world, message)
    return message


async def test_a_channel_has_a_default_and_answers_say_who_speaks(world, ops):
    roots = [await answered(world, "hi", channel=each) for each in (OPS, APPROVALS, GENERAL, DM)]
    assert [world.slack.replies(root)[0].markdown for root in roots] == [
        f"**{name}**\n\nHeard Alice: hi" for name in ("ops", "desk", "desk", "desk")
    ]
    assert (len(ops.runs), len(world.agent.runs)) == (1, 3)


async def test_a_name_picks_an_agent_and_the_thread_keeps_it_until_reset(world, ops):
    root = await answered(world, "Ops: one", channel=APPROVALS)
    await world.restart()
    await answered(world, "note: two", under=root)
    await answered(world, "desk: three", under=root)
    await world.told(ALICE, "This thread talks to `ops`")
    assert [run.request for run in ops.runs] == ["Alice: one", "Alice: note: two"]
    await answered(world, "reset", under=root)
    await answered(world, "desk: four", under=root)
    assert requests(world) == ["Alice: four"]
    assert "contextId" not in world.agent.calls("SendStreamingMessage")[0].params["message"]


@pytest.mark.parametrize("channel", [GENERAL, DM])
async def test_a_bound_agent_cannot_be_reached_or_seen_from_elsewhere(world, ops, channel):
    await answered(world, "ops: restart it", channel=channel)
    await world.told(ALICE, "`ops` is not available here")
    await answered(world, "help", channel=channel)
    assert "`ops:`" not in (await world.told(ALICE, "Mention me")).text
    assert not ops.requests
    assert not world.agent.runs


async def test_help_lists_the_agents_of_a_channel(world, ops):
    await answered(world, "help", channel=OPS)
    assert "`desk:`, `ops:`" in (await world.told(ALICE, "Mention me")).text


async def test_a_thread_loses_an_agent_that_is_unbound_or_removed(world, ops):
    root = await answered(world, "one", channel=OPS)
    moved = ops.policies["ops"] | {"channels": [APPROVALS], "default_in": []}
    await world.restart(agents={"ops": moved})
    await answered(world, "two", under=root)
    await world.told(ALICE, "`ops` is not available here")
    await answered(world, "three", channel=DM)
    await world.told(ALICE, "No agent is available here")
    await world.restart(agents={"desk": ops.policies["desk"]})
    await answered(world, "four", under=root)
    await world.told(ALICE, "no longer set up")
    assert (len(ops.runs), len(world.agent.runs)) == (1, 0)
