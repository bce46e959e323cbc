"""Who asks what and when. A seed fixes a scene, so every bot meets the same arrivals."""

import random
from dataclasses import dataclass

from benchmarks.words import numbered

WORDS, SECONDS = 450, 15


@dataclass(frozen=True, eq=False)
class Question:
    at: float
    asker: str
    channel: str
    words: int = WORDS
    seconds: float = SECONDS
    thinks: float = 0
    # The agent parks at a gate halfway through its answer.
    gated: bool = False
    follows: "Question | None" = None


@dataclass(frozen=True)
class Scene:
    name: str
    questions: list[Question]
    rate_limits: bool = True

    def answers(self):
        """Each question's words, none of which is in any other answer."""
        first, answers = 0, []
        for question in self.questions:
            answers.append(numbered(first, question.words))
            first += question.words
        return answers


def arrivals(seed, count, seconds, channels, askers):
    dice = random.Random(seed)
    times = sorted(dice.uniform(0, seconds) for _ in range(count))
    places = [f"C{index % channels}" for index in range(count)]
    dice.shuffle(places)
    return [
        Question(at - times[0], f"U{index % askers}", places[index])
        for index, at in enumerate(times)
    ]


def solo(seed):
    return Scene("solo", arrivals(seed, 1, 0, channels=1, askers=1))


def busy(seed):
    return Scene("busy", arrivals(seed, 40, 120, channels=10, askers=40))


def rush(seed):
    return Scene("rush", arrivals(seed, 180, 120, channels=30, askers=180))


def flood(seed):
    return Scene("flood", arrivals(seed, 500, 10, channels=500, askers=200), rate_limits=False)


def mixed(seed):
    """Sixty questions in two minutes, half of them in three bursts."""
    dice = random.Random(seed)
    bursts = [dice.uniform(0, 110) for _ in range(3)]
    times = [dice.uniform(0, 120) for _ in range(30)]
    times += [burst + dice.uniform(0, 4) for burst in bursts for _ in range(10)]
    # From one line to ten pages.
    lengths = [8] * 15 + [80] * 20 + [450] * 18 + [2_000] * 5 + [5_000, 12_500]
    dice.shuffle(lengths)
    questions = []
    for index, (at, words) in enumerate(zip(sorted(times), lengths, strict=True)):
        # What is typed at an open gate is rightly refused, so follow-ups keep clear of gates.
        ungated = [question for question in questions if not question.gated]
        follows = dice.choice(ungated) if ungated and dice.random() < 0.2 else None
        channel = f"D{index}" if dice.random() < 0.25 else f"C{dice.randrange(8)}"
        questions.append(
            Question(
                at,
                follows.asker if follows else f"U{index}",
                follows.channel if follows else channel,
                words,
                seconds=min(words / 30, 45),
                thinks=dice.uniform(2, 8) if dice.random() < 0.7 else 0,
                gated=dice.random() < 0.1 and not follows,
                follows=follows,
            )
        )
    return Scene("mixed", questions)
