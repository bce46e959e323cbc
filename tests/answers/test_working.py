"""Working statuses may be tokens, the whole text so far, or lines of progress."""

import random

import pytest

from bridge.a2a.working import WorkingText


def heard(pieces):
    working = WorkingText()
    for piece in pieces:
        working.add(piece)
    return working.text


@pytest.mark.parametrize(
    "tokens",
    [
        ["2", "2", "5", " euros"],
        ["1", "10", " apples", " left"],
        ["Open", "AI", " makes", " it", "."],
        ["使用", "Python", "即可"],
        ["Hi", "👋", " there"],
        ["#", "##", " Title", "\n", "\n", "Text"],
        ["The answer is forty-t", "wo, as expected."],
    ],
)
def test_no_token_is_lost(tokens):
    assert heard(tokens) == "".join(tokens)
    assert heard([*tokens, "".join(tokens)]) == "".join(tokens)


@pytest.mark.parametrize("before", ["Thinking", "Checking the order", "Step 1 of 2...", "45%"])
def test_a_line_of_progress_gives_way(before):
    assert heard([before, "It", " is", " 42"]) == heard([before, "It is 42"]) == "It is 42"


def test_text_that_grows_is_kept_once():
    text, chance = "It is 42, as the table of 11 rows shows.", random.Random(1)
    for _ in range(200):
        ends = sorted(chance.sample(range(1, len(text)), chance.randrange(1, 30)))
        assert heard([*(text[:end] for end in ends), text]) == text
