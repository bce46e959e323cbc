"""Who asks what and when. A seed fixes a scene, so every bot meets the same arrivals."""

import itertools
import random
from dataclasses import dataclass, replace

from benchmarks.words import numbered

WORDS, SECONDS = 450, 15
WORDS_A_SECOND = WORDS / SECONDS


@dataclass(frozen=True)
class Step:
    """A pause, then a call of a tool, then a burst of words."""

    tool: str
    after: float
    takes: float
    words: int

    @property
    def seconds(self):
        return self.after + self.takes + self.words / WORDS_A_SECOND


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
    # If there are any, all the words come in their bursts.
    steps: tuple[Step, ...] = ()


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
                seconds=min(words / WORDS_A_SECOND, 45),
                thinks=dice.uniform(2, 8) if dice.random() < 0.7 else 0,
                gated=dice.random() < 0.1 and not follows,
                follows=follows,
            )
        )
    return Scene("mixed", questions)


def long(seed):
    """Ten questions a minute for four minutes, each of which runs for one to four."""
    dice, tools = random.Random(seed), (f"tool_{number:04}" for number in itertools.count())
    questions = []
    for question in arrivals(seed, 40, 240, channels=10, askers=40):
        steps = _steps(dice, tools, seconds=dice.uniform(70, 240))
        words, seconds = sum(step.words for step in steps), sum(step.seconds for step in steps)
        questions.append(replace(question, words=words, seconds=seconds, steps=steps))
    return Scene("long", questions)


def _steps(dice, tools, seconds):
    steps, after = [], dice.uniform(0.5, 5)
    while seconds > 40:
        step = Step(next(tools), after, dice.uniform(1, 8), words=dice.choice([0, 30, 90]))
        steps.append(step)
        seconds -= step.seconds
        after = max(0, dice.uniform(10, 30) - step.seconds + step.after)
    return (*steps, Step(next(tools), after, dice.uniform(1, 8), words=180))
