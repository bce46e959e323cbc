"""The benchmark must be able to fail: a bot gains nothing by losing or repeating a word."""

import pytest

from benchmarks.words import account, first_seen, numbered, prose

A, B, C = WORDS = numbered(0, 3)
SENT = {A: 1, B: 2, C: 3}


def delivery(versions, messages, sent=SENT):
    seen = first_seen(versions)
    return account(WORDS, asked_at=0, sent=sent, seen=seen, messages=messages, ended_at=100)


def test_each_word_counts_from_the_first_version_that_held_it():
    another_answer = prose(numbered(3, 5))
    versions = [(1.5, A), (4, f"{A} {B}"), (5, C)]
    found = delivery(versions, [f"{A} {B}", "a card", C, another_answer])
    assert found.whole
    assert found.lags == [0.5, 2, 2]
    assert (found.first_text, found.finish, found.messages) == (1.5, 2, 2)


@pytest.mark.parametrize("earlier", [[], [(3, prose(WORDS))]], ids=["never shown", "taken back"])
def test_a_lost_word_counts_until_the_end(earlier):
    found = delivery([*earlier, (4, f"{A} {C}")], [f"{A} {C}"])
    assert (found.whole, found.lost, found.doubled) == (False, 1, 0)
    assert (found.lags[1], found.finish) == (98, 97)


def test_a_question_that_never_reached_the_agent_counts_from_the_mention():
    found = delivery([], [], sent={})
    assert (found.lost, found.lags, found.first_text) == (3, [100] * 3, 100)


@pytest.mark.parametrize(
    ("messages", "lost", "doubled"),
    [([f"{A} {B}", f"{B} {C}"], 0, 1), ([f"{A} {C} {B}"], 0, 0), ([f"{A}{B} {C}"], 2, 0)],
    ids=["doubled", "out of order", "run together"],
)
def test_a_damaged_answer_is_not_whole(messages, lost, doubled):
    found = delivery([(4, text) for text in messages], messages)
    assert (found.whole, found.lost, found.doubled) == (False, lost, doubled)
