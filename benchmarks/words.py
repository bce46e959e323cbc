"""Answers made of numbered words, so that each word can be followed from the agent to Slack."""

import re
from collections import Counter
from dataclasses import dataclass

_WORD = re.compile(r"\bw[0-9a-f]{5}\b")
_PARAGRAPH = 60


def numbered(first, count):
    return [f"w{number:05x}" for number in range(first, first + count)]


def prose(words):
    paragraphs = (words[at : at + _PARAGRAPH] for at in range(0, len(words), _PARAGRAPH))
    return "\n\n".join(map(" ".join, paragraphs))


def words_in(text):
    return _WORD.findall(text)


def first_seen(versions, find=words_in):
    """When each word first showed, among (time, text) pairs in any order."""
    seen = {}
    for time, text in sorted(versions, reverse=True):
        seen.update(dict.fromkeys(find(text), time))
    return seen


@dataclass(frozen=True)
class Delivery:
    """What became of one answer."""

    lags: list[float]
    first_text: float
    finish: float
    messages: int
    lost: int
    doubled: int
    whole: bool


def account(words, *, asked_at, sent, seen, messages, ended_at):
    """`sent` and `seen` give each word's time; `messages` are the thread's texts at the end.

    A word that Slack does not hold at the end counts as arriving at `ended_at`, and one that the
    agent was never asked for as sent with the question.
    """
    own = set(words)
    pages = [[word for word in words_in(text) if word in own] for text in messages]
    held = [word for page in pages for word in page]
    counts = Counter(held)
    arrived = [seen[word] if word in counts else ended_at for word in words]
    return Delivery(
        lags=[at - sent.get(word, asked_at) for word, at in zip(words, arrived, strict=True)],
        first_text=min(arrived) - asked_at,
        finish=max(arrived) - sent.get(words[-1], asked_at),
        messages=sum(map(bool, pages)),
        lost=len(words) - len(counts),
        doubled=len(held) - len(counts),
        whole=held == words,
    )
