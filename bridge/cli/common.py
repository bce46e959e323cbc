"""How every subcommand gets its settings and reports a set-up error."""

import os
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from bridge import SetupError

if TYPE_CHECKING:
    from bridge.config import Config

T = TypeVar("T")

ConfigPath = Annotated[
    str | None,
    typer.Option("--config", metavar="PATH", help="The policy file, in place of ./bridge.toml."),
]


def fail(problem: str) -> NoReturn:
    typer.echo(f"error: {problem}", err=True)
    raise typer.Exit(1)


def current_config(path: str | None) -> "Config":
    from bridge.config import load_config

    if path is not None and not path.strip():
        fail("--config needs the path of a policy file.")
    return load_config(Path.cwd(), dict(os.environ) | ({"BRIDGE_CONFIG": path} if path else {}))


def run_command(command: Callable[[], Coroutine[Any, Any, T]]) -> T:
    import uvloop

    from bridge.logs import configure_logs

    configure_logs()
    try:
        return uvloop.run(command())
    except SetupError as error:
        fail(str(error))
