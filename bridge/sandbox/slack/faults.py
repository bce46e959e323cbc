"""Which calls fail on purpose. The server decides what each kind looks like."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

# After these kinds the call has still taken effect.
EFFECTIVE = ("lost", "partial", "unshared")


@dataclass
class Fault:
    kind: str
    times: int = 1
    skip: int = 0
    retry_after: int = 1


class Faults:
    def __init__(self) -> None:
        self._planned: defaultdict[str, list[Fault]] = defaultdict(list)
        self._rate = 0.0
        self._kinds: Sequence[str] = ()
        self._random = random.Random(0)

    def plan(self, method: str, fault: Fault) -> None:
        self._planned[method].append(fault)

    def scatter(self, rate: float, seed: int, kinds: Sequence[str]) -> None:
        self._rate, self._kinds, self._random = rate, kinds, random.Random(seed)

    def clear(self) -> None:
        self._planned.clear()
        self._rate = 0.0

    def next(self, method: str) -> Fault | None:
        """A method's planned faults play out one after another, each with its own skip."""
        planned = self._planned[method]
        while planned and planned[0].times <= 0:
            del planned[0]
        if planned and planned[0].skip:
            planned[0].skip -= 1
        elif planned:
            planned[0].times -= 1
            return planned[0]
        if self._rate and self._random.random() < self._rate:
            return Fault(self._random.choice(self._kinds))
        return None
