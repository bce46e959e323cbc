"""Try again sends the message as it stands now."""

import pytest

from tests.scripts import says
from tests.world import ALICE, sqlite_only

pytestmark = sqlite_only


@pytest.fixture
async def in_doubt(world):
    world.agent.fail("SendStreamingMessage", "unheard")
    await world.start(says("Done."))
    question = await world.mention("refund 1000")
    notice = await world.card(question, "Try again")
    await world.ended()
    return question, notice


async def test_an_edit_is_what_is_sent(world, in_doubt):
    question, notice = in_doubt
    await (await world.slack.edit(question, f"{world.slack.mention} refund 10")).acked()
    await world.slack.click(ALICE, notice, "Try again")
    await world.shows(question, "Done.")
    assert [run.request for run in world.agent.runs] == ["Alice: refund 10"]


async def test_a_deletion_takes_the_button_away(world, in_doubt):
    question, notice = in_doubt
    with_button = notice.versions[-1]
    await world.slack.delete(question)
    await world.until(lambda: not notice.buttons)
    assert "may have acted" in notice.shown
    await world.slack.click(ALICE, notice, "Try again", version=with_button)
    await world.told(ALICE, "no longer does anything")
    assert not world.agent.runs
