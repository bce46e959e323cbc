"""How every subcommand gets its settings and reports a set-up error."""

import os
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import typer

from bridge import SetupError

if TYPE_CHECKING:
    from bridge.config import Config

T = TypeVar("T")


def fail(problem: str) -> NoReturn:
    typer.echo(f"error: {problem}", err=True)
    raise typer.Exit(1)


def current_config() -> "Config":
    from bridge.config import load_config

    return load_config(Path.cwd(), dict(os.environ))


def run_command(command: Callable[[], Coroutine[Any, Any, T]]) -> T:
    import uvloop

    from bridge.logs import configure_logs

    configure_logs()
    try:
        return uvloop.run(command())
    except SetupError as error:
        fail(str(error))
