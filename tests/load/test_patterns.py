"""No argument can make a rule's pattern hold the process up, or slip past it."""

import pytest

from bridge.approvals.patterns import matches_any
from tests.approvals.support import gated, open_gate, verdicts
from tests.world import ALICE, BOB, sqlite_only

SLOW = "^(a|aa)+$"


@pytest.mark.parametrize("pattern", [".*delete.*", ".*(delete|drop).*", r"(.*)\bdelete\b.*"])
@pytest.mark.parametrize("filling", ["x", "delet ", "é\n"])
def test_a_pattern_between_wildcards_gives_the_right_result(logs, pattern, filling):
    text = filling * (60_000 // len(filling))
    assert not matches_any(pattern, [text])
    assert matches_any(pattern, ["other", f"{text} DELETE "])
    assert not logs


@sqlite_only
async def test_a_pattern_that_runs_out_of_time_matches_and_is_named_once(world):
    rule = {"pattern": SLOW, "approvers": [BOB]}
    script = gated(arguments={"word": "a" * 200 + "!"})
    _, card = await open_gate(world, script, approvals={"rules": [rule]})
    await world.slack.click(ALICE, card, "Approve")
    await world.until(lambda: len(card.versions) > 1)
    assert verdicts(world) == []
    await world.slack.click(BOB, card, "Approve")
    assert await world.ended() == ["completed"]
    assert [entry["pattern"] for entry in world.logged("ran out of time")] == [SLOW]
