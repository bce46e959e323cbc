"""What a scene is, and how the scenes are found."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.stress import scenes


@dataclass(frozen=True)
class Scene:
    name: str
    title: str
    play: Callable
    alone: bool
    replicas: int


def scene(*, alone=False, replicas=1):
    """Marks an `async def name(stage)`, whose docstring is its row in the table.

    A scene that keeps a core busy must play `alone`, or it would slow the others.
    """

    def mark(play):
        title = " ".join(inspect.getdoc(play).split("\n\n")[0].split()).rstrip(".")
        return Scene(play.__name__, title, play, alone, replicas)

    return mark


def all_scenes():
    names = (f"{scenes.__name__}.{each.name}" for each in pkgutil.iter_modules(scenes.__path__))
    members = (each for name in names for each in vars(importlib.import_module(name)).values())
    return {each.name: each for each in members if isinstance(each, Scene)}
