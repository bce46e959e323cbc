"""What one round grants to steps, to paragraphs and to answers that were quiet."""

from collections import Counter

import pytest

from bridge.config.policy import SLACK_LIMITS
from bridge.slack.ratelimit.budget import POST, Budget, CallRequest, FinishReservation, Mode, Rank
from bridge.slack.ratelimit.round import Round

NOW = 1000
UPDATE = Mode.EDIT.refresh


def granted(requests, spent):
    budget = Budget(SLACK_LIMITS, 60, "replica")
    for method, count in spent.items():
        budget.windows[method].add(NOW - 55, count)
    return dict(Round(budget, Counter(), NOW).plan(requests).granted)


def refresh(rank, after, *, held=True):
    reservation = FinishReservation(Mode.EDIT, NOW - after, held)
    return CallRequest(rank, NOW, reservation=reservation, has_message=True, has_steps=True)


def test_the_last_edits_go_to_new_steps_but_not_to_one_that_has_just_had_one():
    text = refresh(Rank.REFRESH, after=30)
    step, hasty_step = refresh(Rank.FIRST_TEXT, after=3), refresh(Rank.FIRST_TEXT, after=0.2)
    assert list(granted([text, step, hasty_step], {UPDATE: 44})) == [step]
    assert list(granted([text], {UPDATE: 30})) == [text]


def test_an_answer_that_speaks_again_reserves_again():
    request = refresh(Rank.REFRESH, after=30, held=False)
    assert granted([request], {}) == {request: Mode.EDIT}


@pytest.mark.parametrize(("posts", "count"), [(200, 2), (260, 1), (280, 0)])
def test_paragraphs_leave_a_post_for_each_waiting_answer_and_first_ones_go_first(posts, count):
    waiting = [CallRequest(Rank.FIRST_TEXT, NOW, modes=(Mode.EDIT,)) for _ in range(20)]
    first = CallRequest(Rank.REFRESH, NOW, POST, "C1")
    later = CallRequest(Rank.REFRESH, NOW - 1, POST, "C2", has_message=True)
    found = granted([*waiting, later, first], {UPDATE: 50, POST: posts})
    assert set(found) == set([first, later][:count])
