"""`doctor --ask` runs one turn, and says what Slack would show."""

from tests.approvals.support import gated, verdicts
from tests.world import sqlite_only

pytestmark = sqlite_only


async def test_it_prints_the_frames_and_the_answer_and_posts_nothing(world):
    world.agent.script = lambda run: run.say("It is 42.")
    code, out, _ = await world.command("doctor", "--ask", "what is it?")
    frames, _, shown = out.partition("Slack would show")
    assert code == 0
    assert "artifactUpdate" in frames
    assert "It is 42." in shown
    assert not world.slack.messages


async def test_it_fails_where_there_is_no_answer(world):
    world.agent.script = lambda run: run.complete()
    code, out, _ = await world.command("doctor", "--ask", "what is it?")
    assert code == 1
    assert "There is none" in out


async def test_it_rejects_a_gate(world):
    world.agent.script = gated()
    _, out, _ = await world.command("doctor", "--ask", "refund it")
    assert "refund_order" in out.partition("Slack would show")[2]
    assert verdicts(world) == [False]
